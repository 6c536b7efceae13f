package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A column that a counter's values go into.
 *
 * @param max the highest of the counter's values that it can take
 * @param text for a text, a regular expression whose first group is the value in it; otherwise null
 * @param computed whether the counter's values cannot be told from what it holds
 * @param inherited whether other tables inherit from its own, and are to be left out when it is read
 */
public record FilledColumn(
        ForeignTable table,
        String name,
        String type,
        BigInteger max,
        @Nullable String text,
        boolean computed,
        boolean inherited) {
    public static final BigInteger UNBOUNDED = BigInteger.valueOf(Long.MAX_VALUE);

    /** The form of a text of which nothing is known but that it has one run of digits. */
    static final String ANY_TEXT = "\\D*(\\d{1,18})\\D*";

    /** A column of whole numbers. */
    public FilledColumn(ForeignTable table, String name, String type, BigInteger max) {
        this(table, name, type.toLowerCase(Locale.ROOT), max, null, false, false);
    }

    /** As above, with a type as it is declared, such as {@code numeric(10,0)}. */
    public FilledColumn(ForeignTable table, String name, String type) {
        this(table, name, type, ForeignColumn.max(type));
    }

    public String label() {
        return table.label() + "." + name;
    }

    boolean holdsBareValues() {
        return text == null && !computed;
    }

    String from(SqlSession sql) {
        return (inherited ? " FROM ONLY " : " FROM ") + table.quoted(sql);
    }
}
