package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.sql.Types;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/** Finds how far the column that a counter feeds has come. */
record HighestValue(SqlSession sql, CatalogueQueries queries, TableFinder.Place place, FedColumn fed) {
    private static final Set<Integer> TEXTS =
            Set.of(Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR);

    Optional<Long> find() {
        ForeignColumn column = place.column();
        if (!queries.holdsNumbers(column)) {
            if (!TEXTS.contains(column.type())) {
                throw BROKEN_LINK.because("link.column-not-a-number", fed.name(), column.typeName());
            }
            return amongTexts();
        }
        // An SQLite column without a type holds either kind.
        boolean untyped = column.typeName().isEmpty();
        if (!fed.bareValues()) {
            return untyped ? amongTexts() : Optional.empty();
        }
        String highest = sql.text("SELECT " + queries.selected("MAX(" + sql.quote(column.name()) + ")") + from());
        Long value = ColumnValues.small(ColumnValues.whole(highest));
        if (value != null || highest.isEmpty()) {
            return Optional.ofNullable(value);
        }
        if (untyped) {
            return amongTexts();
        }
        throw BROKEN_LINK.because("link.column-not-whole", fed.name(), highest);
    }

    /** Texts do not sort by their values once those outgrow their padding, so each is read. */
    private Optional<Long> amongTexts() {
        String name = sql.quote(place.column().name());
        return sql
                .list(
                        "SELECT " + name + from() + " WHERE " + name + " LIKE ? ESCAPE '!'",
                        row -> fed.valueOf().apply(ColumnValues.text(row, 1)),
                        sql.dialect().escapeLike(fed.prefix()) + "%")
                .stream()
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder());
    }

    private String from() {
        return " FROM " + place.table().quoted(sql);
    }
}
