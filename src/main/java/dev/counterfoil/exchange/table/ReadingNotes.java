package dev.counterfoil.exchange.table;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a user should know about how a file was read.
 *
 * @param layout its encoding and columns
 * @param leftOut the sheets and rows that were not used
 */
public record ReadingNotes(List<String> layout, List<String> leftOut) {
    public static final ReadingNotes NONE = new ReadingNotes(List.of(), List.of());
    private static final int NAMED = 8;

    /** Adds a note on some rows, if there are any. */
    public ReadingNotes leavingOut(String why, List<Row.Place> rows) {
        if (rows.isEmpty()) {
            return this;
        }
        String note = "Left out, " + why + ": "
                + rows.stream().limit(NAMED).map(Row.Place::toString).collect(Collectors.joining(", "))
                + (rows.size() > NAMED ? " and " + (rows.size() - NAMED) + " more" : "");
        return new ReadingNotes(
                layout, Stream.concat(leftOut.stream(), Stream.of(note)).toList());
    }

    public List<String> all() {
        return Stream.concat(layout.stream(), leftOut.stream()).toList();
    }
}
