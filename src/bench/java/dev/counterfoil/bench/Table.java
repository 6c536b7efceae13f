package dev.counterfoil.bench;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table that prints each row as it comes. */
final class Table {
    private final StringBuilder text = new StringBuilder();

    Table(String... headings) {
        row((Object[]) headings);
        row(Collections.nCopies(headings.length, "---").toArray());
    }

    void row(Object... cells) {
        String line = Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
        System.out.println(line);
        text.append(line).append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
