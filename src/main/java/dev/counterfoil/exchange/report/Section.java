package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Language;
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
    record Column(Message heading, int width) {
        /** An entry's position is a name and no quantity, so its digits are not grouped. */
        boolean holdsPositions() {
            return heading.code().equals("report.column.entry");
        }
    }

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

    /** Returns a row for a spreadsheet: its messages as text, and its dates and figures as they are. */
    static List<@Nullable Object> said(List<? extends @Nullable Object> cells, Language language) {
        return cells.stream()
                .<@Nullable Object>map(cell -> cell instanceof Message message ? language.say(message) : cell)
                .toList();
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
