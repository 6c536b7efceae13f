package dev.counterfoil.store.sql.connection;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads values whose type is another program's choice. */
public final class ColumnValues {
    private ColumnValues() {}

    /** Returns a text without the padding of a CHAR column; NULL is empty. */
    public static String text(ResultSet row, int column) throws SQLException {
        return Objects.toString(row.getString(column), "").stripTrailing();
    }

    /** Returns a whole number of any size; NULL is 0. */
    public static BigInteger number(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(whole(row.getString(column)), BigInteger.ZERO);
    }

    /** Returns a whole number of any size, or null for NULL and for anything else. */
    public static @Nullable BigInteger whole(@Nullable String text) {
        try {
            return text == null ? null : new BigDecimal(text.strip()).toBigIntegerExact();
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }

    /** Returns the value if it fits 64 bits, and otherwise null. */
    public static @Nullable Long small(@Nullable BigInteger value) {
        return value == null || value.bitLength() > 63 ? null : value.longValue();
    }
}
