package dev.counterfoil.store.sql.found;

import java.math.BigInteger;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column as the catalogue or a result describes it.
 *
 * @param type its {@link Types JDBC type}
 * @param digits how many digits a decimal has before its point, or 0 if there is no bound
 */
public record ForeignColumn(String name, int type, String typeName, int digits) {
    private static final Map<String, Integer> BITS = Map.ofEntries(
            Map.entry("TINYINT", 7),
            Map.entry("SMALLINT", 15),
            Map.entry("INT2", 15),
            Map.entry("SMALLSERIAL", 15),
            Map.entry("MEDIUMINT", 23),
            Map.entry("INT", 31),
            Map.entry("INT4", 31),
            Map.entry("INTEGER", 31),
            Map.entry("SERIAL", 31),
            Map.entry("REAL", 24),
            Map.entry("FLOAT", 24),
            Map.entry("FLOAT4", 24),
            Map.entry("FLOAT8", 53),
            Map.entry("DOUBLE", 53));

    private static final Pattern SIZE = Pattern.compile("\\((\\d+)(?:,(\\d+))?\\)");

    static ForeignColumn of(ResultSetMetaData result, int index) throws SQLException {
        return new ForeignColumn(
                result.getColumnName(index),
                result.getColumnType(index),
                result.getColumnTypeName(index),
                result.getPrecision(index) - Math.max(0, result.getScale(index)));
    }

    public boolean isNumber() {
        return switch (type) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> true;
            case Types.NUMERIC, Types.DECIMAL, Types.REAL, Types.FLOAT, Types.DOUBLE -> true;
            default -> false;
        };
    }

    public BigInteger max() {
        return max(typeName, digits);
    }

    /** Returns the highest whole number that a type holds exactly. */
    public static BigInteger max(String typeName, int digits) {
        String type = typeName.toUpperCase(Locale.ROOT);
        String base = type.split("[ (]", 2)[0];
        if (digits > 0 && digits < 19 && (base.startsWith("NUM") || base.startsWith("DEC"))) {
            return BigInteger.TEN.pow(digits).subtract(BigInteger.ONE);
        }
        int bits = BITS.getOrDefault(base, 63);
        return BigInteger.ONE
                .shiftLeft(base.contains("INT") && type.contains("UNSIGNED") ? bits + 1 : bits)
                .subtract(BigInteger.ONE);
    }

    /** As above, for a type as it is declared, such as {@code numeric(10,0)}. */
    public static BigInteger max(String declared) {
        Matcher size = SIZE.matcher(declared);
        return max(
                declared,
                !size.find()
                        ? 0
                        : Integer.parseInt(size.group(1)) - Integer.parseInt(Objects.toString(size.group(2), "0")));
    }
}
