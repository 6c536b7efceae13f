package dev.counterfoil.exchange.columns;

import java.util.Locale;

/** What a column is for. */
public enum ColumnRole {
    NUMBER,
    DATE,
    REFERENCE,
    /** Marks cancelled rows. */
    STATUS,
    /** Tells invoices from payments and the like. */
    TYPE;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
