package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns that pick a row of a counter table, of which there may be none. */
record RowKey(List<ForeignColumn> columns, CatalogueQueries queries) {
    List<String> names() {
        return columns.stream().map(ForeignColumn::name).toList();
    }

    String condition(SqlSession sql) {
        return condition(sql, index -> "?");
    }

    /** As above, with the values written out. */
    String condition(SqlSession sql, List<String> values) {
        List<Object> bound = bound(values);
        return condition(
                sql,
                index -> bound.get(index) instanceof String text
                        ? sql.dialect().literal(text)
                        : bound.get(index).toString());
    }

    private String condition(SqlSession sql, IntFunction<String> value) {
        return columns.isEmpty()
                ? "1 = 1"
                : IntStream.range(0, columns.size())
                        .mapToObj(i -> compared(sql, columns.get(i)) + " = " + value.apply(i))
                        .collect(Collectors.joining(" AND "));
    }

    private String compared(SqlSession sql, ForeignColumn column) {
        return column.isNumber() ? sql.quote(column.name()) : queries.asText(sql.quote(column.name()), column);
    }

    /** Tells whether a row could have these values, which none has that is not of its column's type. */
    boolean admits(List<String> values) {
        return IntStream.range(0, columns.size())
                .allMatch(i -> !columns.get(i).isNumber() || ColumnValues.whole(values.get(i)) != null);
    }

    /** Returns the parameters of {@link #condition}. */
    List<Object> bound(List<String> values) {
        List<Object> bound = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            BigInteger number = columns.get(i).isNumber() ? ColumnValues.whole(values.get(i)) : null;
            bound.add(
                    number == null
                            ? values.get(i)
                            : Objects.<Object>requireNonNullElse(ColumnValues.small(number), new BigDecimal(number)));
        }
        return bound;
    }

    /** Reads the key from the first columns of a result; null if it has a NULL. */
    @Nullable
    List<String> read(ResultSet row) throws SQLException {
        List<String> values = new ArrayList<>();
        for (ForeignColumn column : columns) {
            String value = row.getString(values.size() + 1);
            if (value == null) {
                return null;
            }
            values.add(column.type() == Types.CHAR || column.type() == Types.NCHAR ? value.stripTrailing() : value);
        }
        return values;
    }

    List<Link.Key> with(List<String> values) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Link.Key(columns.get(i).name(), values.get(i)))
                .toList();
    }
}
