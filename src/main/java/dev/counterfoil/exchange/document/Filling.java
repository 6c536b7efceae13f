package dev.counterfoil.exchange.document;

import org.jspecify.annotations.Nullable;

/**
 * What takes the place of a placeholder.
 *
 * @param text as it stands in running text
 * @param value the date or amount that a spreadsheet can reckon with, if it is one
 */
record Filling(String text, @Nullable Object value) {
    static final Filling EMPTY = new Filling("", null);
}
