package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/**
 * Where another program keeps a counter: a row of a table, or a field of a RavenDB document.
 *
 * @param table the table, or null for a document
 * @param keyColumn the column that picks the row, or null for a document
 * @param key the row's key as text, or the document's id
 * @param valueColumn the column or field that holds the value
 * @param holds what that value means
 */
public record Link(@Nullable String table, @Nullable String keyColumn, String key, String valueColumn, Holds holds) {
    /** What a stored value means. */
    public enum Holds {
        LAST,
        NEXT
    }

    public Link {
        if ((table == null) != (keyColumn == null)) {
            throw new InvalidInputException(Message.of("input.link-key-column"));
        }
        Texts.checked(Message.of("input.name.link"), table + keyColumn + key + valueColumn, 800);
    }

    /** Returns a link to a document whose field holds the last value issued. */
    public static Link document(String id, String field) {
        return new Link(null, null, id, field, Holds.LAST);
    }

    /** Returns {@code table/key}, or the document's id. */
    @Override
    public String toString() {
        return table == null ? key : table + "/" + key;
    }
}
