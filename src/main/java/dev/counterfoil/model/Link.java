package dev.counterfoil.model;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where another program keeps a counter: a row of a table, or a field of a RavenDB document.
 *
 * @param table the table, or null for a document
 * @param keyColumn the column that picks the row; null for a document, and for a table of one row
 * @param key the row's key as text, or the document's id; empty for a table of one row
 * @param valueColumn the column or field that holds the value
 * @param holds what that value means
 * @param moreKeys the rest of a key that has several columns
 */
public record Link(
        @Nullable String table,
        @Nullable String keyColumn,
        String key,
        String valueColumn,
        Holds holds,
        List<Key> moreKeys) {
    /** What a stored value means. */
    public enum Holds {
        LAST,
        NEXT
    }

    /** One column of a row's key, with its value as text. */
    public record Key(String column, String value) {}

    public Link {
        moreKeys = List.copyOf(moreKeys);
        if (keyColumn == null ? (table != null && !key.isEmpty()) || !moreKeys.isEmpty() : table == null) {
            throw InvalidInputException.because("input.link-key-column");
        }
        String more = moreKeys.stream().map(each -> each.column + each.value).collect(Collectors.joining());
        Texts.checked(Message.of("input.name.link"), table + keyColumn + key + valueColumn + more, 800);
    }

    public Link(@Nullable String table, @Nullable String keyColumn, String key, String valueColumn, Holds holds) {
        this(table, keyColumn, key, valueColumn, holds, List.of());
    }

    /** Returns a link to the row with these keys or, if there are none, to a table's only row. */
    public static Link row(String table, List<Key> keys, String valueColumn, Holds holds) {
        return keys.isEmpty()
                ? new Link(table, null, "", valueColumn, holds)
                : new Link(
                        table, keys.get(0).column, keys.get(0).value, valueColumn, holds, keys.subList(1, keys.size()));
    }

    /** Returns a link to a document whose field holds the last value issued. */
    public static Link document(String id, String field) {
        return new Link(null, null, id, field, Holds.LAST);
    }

    /** Returns every column of the row's key. */
    public List<Key> keys() {
        return keyColumn == null
                ? List.of()
                : Stream.concat(Stream.of(new Key(keyColumn, key)), moreKeys.stream())
                        .toList();
    }

    public Link withHolds(Holds meaning) {
        return new Link(table, keyColumn, key, valueColumn, meaning, moreKeys);
    }

    /** Tells whether two links lead to the same value, whatever they say it means. */
    public boolean isSameRow(@Nullable Link other) {
        if (other == null || !Objects.equals(table, other.table) || !valueColumn.equals(other.valueColumn)) {
            return false;
        }
        // Each picks exactly one row, so a key picks the same as one that has more columns.
        return table == null
                ? key.equals(other.key)
                : keys().containsAll(other.keys()) || other.keys().containsAll(keys());
    }

    /** Returns the table and each value of the key, with slashes between them, or the document's id. */
    @Override
    public String toString() {
        return table == null
                ? key
                : Stream.concat(Stream.of(table), keys().stream().map(Key::value))
                        .collect(Collectors.joining("/"));
    }
}
