package dev.counterfoil.exchange.table;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column is for, with the headings by which it is known, the surest first. */
public enum ColumnRole {
    NUMBER(
            "(sales)?(invoice|inv|rechnungs?|rechn|re|rg|rng)(number|num|no|nr|n|id|nummer|ref|reference)"
                    + "|(numero|num|no|nr|nro|n)(de)?(la)?(facture|factura|fra)|(facture|factura)(numero|num|no|nro|n)",
            "(document|doc|bill|receipt|voucher|creditnote|belegs?|gutschrifts?|quittungs?)(number|num|no|nr|nummer)"
                    + "|(numero|num|no|n)(de|d)?(piece|document|documento|avoir)|invoices?|rechnung|facture|factura|folio|beleg",
            "numbers?|nummer|numero",
            "no|nr|num|n|nro|lfdnr"),
    DATE(
            "(invoice|inv|rechnungs?|re|rg)(date|datum)|(date|fecha)(of|de)?(la)?(invoice|facture|facturation|factura|facturacion)",
            "(document|doc|issue|bill|billing|belegs?|ausstellungs)(date|datum)|(date|fecha)(of|de|d)?(issue|emission|emision|expedicion|piece)"
                    + "|(date)?issued(on)?",
            "date|datum|fecha|dated|datetime"),
    REFERENCE(
            "(customer|client|kunden?|cliente)(name|nom|nombre)?|(name|nom|nombre)(of|du|del|de)?(customer|client|cliente)"
                    + "|bill(ed)?to|(rechnungs)?empfa?e?nger|razonsocial|raisonsociale|debitor",
            "reference|ref|referenz|referencia",
            "name|nom|nombre|company|firma|societe|empresa|recipient|tenant|mieter|buyer|party|contact(name)?",
            "(customer|client|kunden|cliente)(id|no|nr|number|nummer|code)|(code|codigo|no|n|numero)(de)?(client|cliente)"),
    STATUS(
            "cancell?ed|void(ed)?|storniert|storno|annulee?|anulad[oa]",
            "(invoice|rechnungs)?status|statut|etat|estado|situacion|zustand",
            "(payment|zahlungs)status");

    /** The rank of a heading that is not known. */
    static final int UNKNOWN = 9;

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList() cannot be changed.
    private final List<Pattern> headings;

    ColumnRole(String... headings) {
        this.headings = Stream.of(headings).map(Pattern::compile).toList();
    }

    /** Returns how surely a heading names this role: 0 is surest. */
    int rank(String heading) {
        if (heading.isEmpty() || heading.length() > 80) {
            return UNKNOWN;
        }
        String key =
                String.join("", Words.of(ASIDE.matcher(heading).replaceAll("").replace("#", "no")));
        for (int rank = 0; rank < headings.size(); rank++) {
            if (headings.get(rank).matcher(key).matches()) {
                return rank;
            }
        }
        return UNKNOWN;
    }

    /** Returns the column of a row that names this role most surely, or -1. */
    int columnIn(Row row) {
        int best = -1;
        int bestRank = UNKNOWN;
        for (int column = 0; column < row.cells().size(); column++) {
            int rank = rank(row.cell(column).text());
            if (rank < bestRank) {
                best = column;
                bestRank = rank;
            }
        }
        return best;
    }

    /** Returns how many roles a row names. */
    static int countIn(Row row) {
        return (int) Stream.of(values()).filter(role -> role.columnIn(row) >= 0).count();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
