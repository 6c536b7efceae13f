package dev.counterfoil.exchange.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One table of the report.
 *
 * @param title its heading, and the name of its sheet
 * @param explanation what it shows, in a sentence or two
 * @param columns its columns
 * @param rows texts, counts and dates, with an empty text for nothing
 */
record Section(String title, String explanation, List<Column> columns, List<List<Object>> rows) {
    /**
     * A column.
     *
     * @param heading what it holds
     * @param width its share of a page's width
     */
    record Column(String heading, int width) {}

    /** Begins a section whose columns are each given as {@code heading:width}. */
    static Section of(String title, String explanation, String... columns) {
        return new Section(
                title,
                explanation,
                Stream.of(columns)
                        .map(column -> column.split(":", -1))
                        .map(parts -> new Column(parts[0], Integer.parseInt(parts[1])))
                        .toList(),
                new ArrayList<>());
    }

    void add(@Nullable Object... cells) {
        rows.add(Stream.of(cells).<Object>map(cell -> cell == null ? "" : cell).toList());
    }
}
