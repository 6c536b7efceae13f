package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Words;
import java.util.regex.Pattern;

/** Tells by a row's type, or by its journal, whether it is an invoice. A credit note is one, since it has a number too. */
public final class RowTypes {
    private static final Pattern INVOICE =
            Pattern.compile(within("type.invoice") + "|" + String.join("|", Words.listed("type.invoice-code")));
    private static final Pattern PURCHASE = Pattern.compile(within("type.purchase"));
    private static final Pattern PAYMENT = Pattern.compile(within("type.payment"));
    private static final Pattern OTHER = Pattern.compile(within("type.other"));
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

    private static String within(String list) {
        return ".*\\b(" + String.join("|", Words.listed(list)).replace('_', ' ') + ")\\b.*";
    }

    private static String plain(String text) {
        return String.join(" ", Words.of(text.substring(0, Math.min(text.length(), 200))));
    }
}
