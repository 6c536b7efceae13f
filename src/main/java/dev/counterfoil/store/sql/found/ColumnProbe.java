package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The look at one column of one counter. Only values that the counter can reach count. One that counts towards zero, as after a restart
 * at the negative end, is compared with its own side of zero; what the column holds on the other is where its range ends.
 */
record ColumnProbe(SqlSession sql, CatalogueQueries queries, BigInteger next, Course course, FilledColumn column) {
    /** How far back a column is read where that takes as long as there are rows on the way. */
    private static final BigInteger NEAR = BigInteger.valueOf(10_000);

    /**
     * What a column holds.
     *
     * @param stop its nearest value across zero, or null
     * @param fits false if it holds something that may be one of the counter's values and cannot be read as one
     */
    record Contents(@Nullable BigInteger highest, @Nullable BigInteger stop, boolean fits) {
        static Contents of(ResultSet row) throws SQLException {
            BigInteger highest = ColumnValues.whole(row.getString(2));
            return new Contents(
                    highest, ColumnValues.whole(row.getString(3)), highest != null || row.getString(2) == null);
        }
    }

    /** One that merely starts a little before zero is meant to cross it. */
    private boolean nearsZero() {
        return course.isBeyond(BigInteger.ZERO, next)
                && course.isBeyond(course.end(), BigInteger.ZERO)
                && (course.isBeyond(course.start(), next)
                        || course.start().abs().compareTo(NEAR) > 0);
    }

    /** Returns the query, for a column of numbers, that {@link Contents#of} reads. Unless it is to be whole, it may miss a highest value that lies far behind. */
    String query(int number, boolean whole) {
        String name = sql.quote(column.name());
        String upTo = course.countsUp() ? " <= " : " >= ";
        String from = course.countsUp() ? " >= " : " <= ";
        BigInteger last = nearsZero() ? BigInteger.valueOf(-course.step().signum()) : course.end();
        List<String> conditions = new ArrayList<>();
        if (course.isBeyond(course.limitOf(column.max()), last)) {
            conditions.add(name + upTo + last);
        }
        BigInteger near = next.subtract(course.step().multiply(NEAR));
        if (!whole && sql.dialect().has(Dialect.Trait.ONE_WAY_INDEXES) && near.bitLength() < 64) {
            conditions.add(name + from + near);
        }
        String stop = nearsZero()
                ? "(SELECT " + (course.countsUp() ? "MIN(" : "MAX(") + name + ")" + column.from(sql) + " WHERE " + name
                        + from + "0)"
                : "CAST(NULL AS DECIMAL(18))";
        return "SELECT " + number + ", " + queries.selected((course.countsUp() ? "MAX(" : "MIN(") + name + ")") + ", "
                + queries.selected(stop) + column.from(sql)
                + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions));
    }

    /** Reads the column by itself. Texts do not sort by their values, so each is read. */
    Contents read() {
        String text = column.text();
        if (text == null) {
            return sql.list(query(0, true), Contents::of).get(0);
        }
        Pattern form = Pattern.compile(text);
        LongSummaryStatistics values = new LongSummaryStatistics();
        AtomicBoolean unclear = new AtomicBoolean();
        long rows = sql.stream(
                "SELECT " + sql.quote(column.name()) + column.from(sql) + " WHERE " + sql.quote(column.name())
                        + " IS NOT NULL",
                row -> {
                    Matcher value = form.matcher(ColumnValues.text(row, 1));
                    if (value.matches() && !course.isBeyond(new BigInteger(value.group(1)), course.end())) {
                        values.accept(Long.parseLong(value.group(1)));
                    } else if (text.equals(FilledColumn.ANY_TEXT)
                            && !value.matches()
                            && ColumnValues.text(row, 1).chars().anyMatch(Character::isDigit)) {
                        unclear.set(true);
                    }
                });
        return values.getCount() == 0
                ? new Contents(null, null, rows == 0)
                : new Contents(
                        BigInteger.valueOf(course.countsUp() ? values.getMax() : values.getMin()),
                        null,
                        !unclear.get());
    }
}
