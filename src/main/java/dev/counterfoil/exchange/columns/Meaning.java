package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a word in a heading speaks of, in English, German, French and Spanish. */
enum Meaning {
    INVOICE(
            "invoice invoices invoiced inv rechnung rechnungen rechn re rg rng facture factures facturation fact factura facturas facturacion fra fattura factuur faktura faktury"),
    DOCUMENT(
            "document documento doc beleg piece receipt voucher bill billing billed creditnote gutschrift quittung avoir folio"),
    ISSUE("issue issued ausstellung ausgestellt emission emise emision expedicion finalized finalised raised"),
    POSTING("transaction txn posting accounting buchung ecriture entry asiento"),
    NUMBER("number numbers nummer numero"),
    SHORT_NUMBER("no nr num n nro"),
    ID("id uuid guid code codigo"),
    REFERENCE("ref reference referenz referencia feld"),
    DATE("date dated datetime datum fecha day tag"),
    /** Makes a date of what goes before it, as in {@code invoiced_at}. */
    WHEN("at on am vom le"),
    /** When a row was put in, which is often the document's day too. */
    ENTERED("created creation entered added erstellt erstellung erfasst erfassung saisie creacion"),
    /** Any other event in an invoice's life. */
    EVENT(
            "due fallig faellig falligkeit faelligkeit echeance vence vencimiento expiry expected planned paid bezahlt paye payee pagado"
                    + " pagada cobro cobrado modified updated geandert valid let lettrage delivery delivered ship shipped shipping lieferung liefer"
                    + " leistung livraison entrega period start end until bis sent versand reminder mahnung eingang received birth"),
    PAYMENT("payment zahlung paiement reglement pago"),
    CUSTOMER(
            "customer client cliente kunde debitor empfanger empfaenger recipient destinataire tenant mieter buyer kaufer party partner"
                    + " aux tiers billto razon raison patient member mitglied mandant payer"),
    FIRM("company firma societe empresa organisation organization"),
    NAME("name nom nombre contact kontakt nachname surname"),
    TEXT("description desc memo text lib libelle subject betreff beschreibung bezeichnung concepto descripcion objet"),
    REMARK("notes note remark remarks comment comments bemerkung bemerkungen notiz kommentar remarque observaciones"),
    STATUS("status statut etat estado situacion zustand docstatus"),
    TYPE("type typ art tipo nature kind"),
    JOURNAL("journal diario"),
    AMOUNT(
            "amount total subtotal sum balance net gross tax vat betrag summe netto brutto mwst ust steuer umsatz montant ht ttc tva importe iva"),
    /** Found only in the postings of a ledger. */
    SIDE("debit soll debe gegenkonto"),
    /** Found in a list of invoices' lines. */
    ITEM(
            "item items product sku stock qty quantity price line artikel menge preis pos position quantite prix article produit cantidad precio"),
    /** Something else that has a number, a date or a name of its own. */
    OTHER(
            "order po purchase purchaseorder estimate quote auftrag bestell bestellung angebot commande devis pedido account accounts konto compte"
                    + " cuenta bank iban check cheque phone telefon tel mobile fax email mail address adresse direccion street strasse city ort"
                    + " ville ciudad zip postal postcode plz country land pays pais currency wahrung devise moneda category kategorie template"
                    + " salesperson person user owner vendor supplier lieferant fournisseur proveedor group terms series subscription"),
    /** Says nothing either way. */
    FILLER("of the de du des del d la l der sales sale ausgang lfd laufende display full comp social sociale is last");

    private static final Map<String, Meaning> BY_WORD = new HashMap<>();
    private static final int SHORTEST_PART = 2;

    static {
        for (Meaning meaning : values()) {
            Words.setOf(meaning.words).forEach(word -> BY_WORD.put(word, meaning));
        }
    }

    private final String words;

    Meaning(String words) {
        this.words = words;
    }

    /** Returns what a word means: one thing, several if it is put together like Rechnungsdatum, or none. */
    static List<Meaning> of(String word) {
        Meaning whole = BY_WORD.getOrDefault(
                word, word.matches(".{4,}[sn]") ? BY_WORD.get(word.substring(0, word.length() - 1)) : null);
        if (whole != null) {
            return List.of(whole);
        }
        for (int cut = Math.min(word.length() - SHORTEST_PART, 14); cut >= SHORTEST_PART; cut--) {
            Meaning first = BY_WORD.get(word.substring(0, cut));
            if (first == null || (cut < 4 && first != INVOICE && first != SHORT_NUMBER)) {
                continue;
            }
            // German joins words with an s or an n.
            for (int next = cut; next <= ("sn".indexOf(word.charAt(cut)) < 0 ? cut : cut + 1); next++) {
                List<Meaning> rest = word.length() - next < SHORTEST_PART ? List.of() : of(word.substring(next));
                if (!rest.isEmpty()) {
                    return Stream.concat(Stream.of(first), rest.stream()).toList();
                }
            }
        }
        return List.of();
    }
}
