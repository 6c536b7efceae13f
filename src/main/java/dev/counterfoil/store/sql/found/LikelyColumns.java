package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Texts;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Proposes the primary key that a counter's name suggests, as {@code orders_seq} and {@code gen_order_id} do {@code orders.id}.
 *
 * @param keys by the folded name of their table
 */
record LikelyColumns(Map<String, TableFinder.Key> keys) {
    private static final Pattern MARKS =
            Pattern.compile("^(.*\\.)?((SEQ|SEQUENCE|GEN|SQ|S)_)?|_?(SEQUENCE|SEQ|GENERATOR|GEN|SQ)$");

    Optional<String> find(String counter) {
        String stem = MARKS.matcher(Texts.fold(counter)).replaceAll("");
        // What follows the table's name may name the column.
        for (int end = stem.length(); end > 0; end = stem.lastIndexOf('_', end - 1)) {
            String table = stem.substring(0, end);
            String rest = stem.substring(Math.min(stem.length(), end + 1));
            Optional<String> found = Stream.of(table, table + "S", table + "ES", table.replaceFirst("Y$", "IES"))
                    .flatMap(name -> Stream.ofNullable(keys.get(name)))
                    .filter(key -> rest.isEmpty() || rest.equals("ID") || rest.equals(Texts.fold(key.column())))
                    .map(TableFinder.Key::label)
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
