package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Words;
import java.util.regex.Pattern;

/** Tells by a row's type, or by its journal, whether it is an invoice. A credit note is one, since it has a number too. */
public final class RowTypes {
    private static final Pattern INVOICE = Pattern.compile(
            ".*\\b(invoices?|\\w*rechnung(en)?|factures?|facturas?|credit (note|memo)|gutschrift|avoirs?|abono|sales?|ventes?|ventas?|verkauf"
                    + "|accrec\\w*|out refund)\\b.*|v[et]\\w?|ven\\w?|inv|ar");
    private static final Pattern PURCHASE = Pattern.compile(
            ".*\\b(bills?|purchases?|expenses?|vendor|supplier|eingangs\\w+|einkauf|achats?|fournisseurs?|compras?|gastos?|proveedor"
                    + "|accpay\\w*|in (invoice|refund)|estimate|quote|angebot|devis|presupuesto|order|pro ?forma\\w*)\\b.*");
    private static final Pattern PAYMENT = Pattern.compile(
            ".*\\b(payments?|pmt|\\w*zahlung(en|seingang)?|geldeingang|paiements?|reglements?|rglt|encaissements?|pagos?|cobros?)\\b.*");
    private static final Pattern OTHER = Pattern.compile(
            ".*\\b(deposit|check|cheque|transfer|uberweisung|virement|bank|banque|banco|caisse|journal|entry|adjustment|statement|reminder|mahnung|charge)\\b.*");
    /** A down payment invoice is an invoice, while an invoice payment is not. */
    private static final Pattern CHIEFLY_INVOICE = Pattern.compile(".*(invoice|rechnung)|factur[ea]\\b.*");

    private RowTypes() {}

    /** Tells whether a type is surely that of an invoice or credit note. */
    public static boolean isInvoice(String type) {
        return INVOICE.matcher(plain(type)).matches() && !isOther(type);
    }

    /** Tells whether a type is surely something else. */
    public static boolean isOther(String type) {
        String words = plain(type);
        return PURCHASE.matcher(words).matches()
                || ((PAYMENT.matcher(words).matches()
                                || (OTHER.matcher(words).matches()
                                        && !INVOICE.matcher(words).matches()))
                        && !CHIEFLY_INVOICE.matcher(words).matches());
    }

    /** Tells whether a posting's text speaks of a payment. */
    public static boolean mentionsPayment(String text) {
        return PAYMENT.matcher(plain(text)).matches();
    }

    private static String plain(String text) {
        return String.join(" ", Words.of(text.substring(0, Math.min(text.length(), 200))));
    }
}
