package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Message;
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
 * @param rows texts, messages, counts and dates, with an empty text for nothing
 */
record Section(Message title, Message explanation, List<Column> columns, List<List<Object>> rows) {
    /**
     * A column.
     *
     * @param heading what it holds
     * @param width its share of a page's width
     */
    record Column(Message heading, int width) {}

    /** A cell that is already written out, for a page. */
    record Shown(String text, boolean figure, Look look) {}

    enum Look {
        PLAIN,
        STRUCK,
        BOLD
    }

    Section(Message title, Message explanation) {
        this(title, explanation, new ArrayList<>(), new ArrayList<>());
    }

    /** Adds a column. */
    Section with(Message heading, int width) {
        columns.add(new Column(heading, width));
        return this;
    }

    boolean holdsFigures(int column) {
        Object first = rows.isEmpty() ? "" : rows.get(0).get(column);
        return first instanceof Long || (first instanceof Shown shown && shown.figure());
    }

    void add(@Nullable Object... cells) {
        rows.add(Stream.of(cells).<Object>map(cell -> cell == null ? "" : cell).toList());
    }
}
