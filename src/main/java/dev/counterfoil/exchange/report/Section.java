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
     * @param holdsPositions whether its figures name entries, and so are not grouped as quantities are
     */
    record Column(Message heading, int width, boolean holdsPositions) {}

    /** A cell that is already written out, for a page. */
    record Shown(String text, boolean figure, Look look) {
        /** Returns it as one word, which is never broken. */
        Shown whole() {
            return new Shown(text.replace(' ', '\u00A0'), figure, look);
        }
    }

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
        columns.add(new Column(heading, width, false));
        return this;
    }

    /** Adds the columns with which a list of entries begins: the counter, and the position in its history. */
    Section withEntry() {
        with(Message.of("report.column.counter"), 11)
                .columns
                .add(new Column(Message.of("report.column.entry"), 5, true));
        return this;
    }

    /** Adds the columns that say who wrote an entry, when and why. */
    Section withSignature(int widthOfReason) {
        return with(Message.of("report.column.who"), 11)
                .with(Message.of("report.column.when"), 11)
                .with(Message.of("report.column.why"), widthOfReason);
    }

    boolean holdsFigures(int column) {
        Object first = rows.isEmpty() ? "" : rows.get(0).get(column);
        return first instanceof Long || (first instanceof Shown shown && shown.figure());
    }

    void add(@Nullable Object... cells) {
        rows.add(Stream.of(cells).<Object>map(cell -> cell == null ? "" : cell).toList());
    }
}
