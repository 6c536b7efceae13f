package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a user should know about how a file was read.
 *
 * @param layout its encoding and columns
 * @param leftOut the sheets and rows that were not used
 * @param rowsLeftOut the first of those rows, to be marked where the file is shown
 */
public record ReadingNotes(List<Message> layout, List<Message> leftOut, Map<Row.Place, LeftOutRows.Why> rowsLeftOut) {
    public static final ReadingNotes NONE = new ReadingNotes(List.of(), List.of(), Map.of());

    /** Adds notes on rows that were not used. */
    public ReadingNotes with(LeftOutRows rows) {
        return new ReadingNotes(
                layout, Stream.concat(leftOut.stream(), rows.notes().stream()).toList(), rows.marked());
    }

    /** Adds a note on something else that was not used. */
    public ReadingNotes with(Message note) {
        return new ReadingNotes(
                layout, Stream.concat(leftOut.stream(), Stream.of(note)).toList(), rowsLeftOut);
    }

    public List<Message> all() {
        return Stream.concat(layout.stream(), leftOut.stream()).toList();
    }
}
