package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns, or as JSON lines. The first rows set the widths, so that any number of them can stream. */
public final class TextTable {
    private static final int MEASURED = 1000;

    private final Output out;
    private final int[] widths;
    private final List<List<String>> waiting = new ArrayList<>();
    private long rows;

    TextTable(Output out, List<String> headings) {
        this.out = out;
        this.widths = new int[headings.size()];
        hold(headings);
    }

    /** Adds a row with one cell for each heading; a null cell is empty. */
    public void add(JsonLine fields, @Nullable Object... cells) {
        rows++;
        if (out.isJson()) {
            out.result(fields, "");
            return;
        }
        hold(Arrays.stream(cells)
                .map(cell ->
                        Output.safe(cell instanceof Message message ? out.say(message) : Objects.toString(cell, "")))
                .toList());
        if (rows >= MEASURED) {
            finish();
        }
    }

    public boolean isEmpty() {
        return rows == 0;
    }

    /** As {@link #finish()}, with a note in place of a table without rows. */
    public void finish(Message whenEmpty) {
        finish();
        if (isEmpty()) {
            out.note(whenEmpty);
        }
    }

    /** Prints what is still held. A table without rows prints nothing. */
    public void finish() {
        if (rows > 0) {
            waiting.forEach(this::print);
            waiting.clear();
        }
    }

    private void hold(List<String> cells) {
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], width(cells.get(i)));
        }
        waiting.add(cells);
    }

    private void print(List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            line.append(cells.get(i)).append(" ".repeat(widths[i] - width(cells.get(i)) + 2));
        }
        out.text(line.toString().stripTrailing());
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
