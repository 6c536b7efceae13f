package dev.counterfoil.store.sql;

import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Period;
import dev.counterfoil.store.sql.connection.Dialect;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** A WHERE clause and the values of its parameters. */
final class WhereClause {
    private final StringJoiner sql = new StringJoiner(" AND ");
    private final List<Object> values = new ArrayList<>();

    WhereClause(String first, Object... values) {
        add(first, values);
    }

    static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }

    private void add(String condition, Object... more) {
        sql.add(condition);
        Collections.addAll(values, more);
    }

    void addFilter(Filter filter, Dialect dialect) {
        if (!filter.kinds().isEmpty()) {
            Object[] words =
                    filter.kinds().stream().sorted().map(EntryKind::word).toArray();
            add("kind IN (" + marks(words.length) + ")", words);
        }

        if (filter.period() != null) {
            add("period = ?", Period.keyOf(filter.period()));
        }
        if (filter.from() != null) {
            add("doc_date >= ?", sortable(filter.from()));
        }
        if (filter.to() != null) {
            add("doc_date <= ?", sortable(filter.to()));
        }
        if (filter.search() != null) {
            add("search_text LIKE ? ESCAPE '!'", "%" + dialect.escapeLike(filter.search()) + "%");
        }
    }

    /** Dates compare as text, which goes wrong for a year with a sign. */
    private static String sortable(LocalDate date) {
        return date.getYear() > 9999 ? "9999-99-99" : date.toString();
    }

    String sql() {
        return sql.toString();
    }

    Object[] values() {
        return values.toArray();
    }
}
