package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The cells of a list that the book cannot keep as they are. Each is named, and its text goes on the record of its number. */
final class OddCells {
    private static final int NAMED = 20;

    private final Map<String, Map<String, String>> byNumber = new HashMap<>();
    private final List<Message> named = new ArrayList<>();
    private long count;

    void add(String number, String title, Cell cell, Row.Place place) {
        if (byNumber.computeIfAbsent(Texts.fold(number), unused -> new TreeMap<>())
                                .putIfAbsent(title, cell.spelledOut())
                        == null
                && ++count <= NAMED) {
            named.add(Message.of("column.in-line", title, place.quote(cell)));
        }
    }

    Register.Line addTo(Register.Line line) {
        Map<String, String> texts = byNumber.isEmpty() ? null : byNumber.get(Texts.fold(line.number()));
        return texts == null
                ? line
                : new Register.Line(line.number(), line.date(), line.reference(), line.voided(), line.values(), texts);
    }

    Optional<Message> findNote() {
        return count == 0
                ? Optional.empty()
                : Optional.of(Message.of(
                        "column.odd-cells", count > NAMED ? Message.of("text.and-more", named, count - NAMED) : named));
    }
}
