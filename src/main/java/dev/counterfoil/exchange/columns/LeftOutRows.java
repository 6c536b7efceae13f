package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the rows that are not used, by reason, and keeps the first of them to be named and marked. */
public final class LeftOutRows {
    private static final int NAMED = 8;
    private static final int MARKED = 200;

    /** Why a row is not used. */
    public enum Why {
        TOTAL_OR_REMARK,
        NO_NUMBER,
        NO_INVOICE,
        CANCELLED,
        DRAFT,
        FILLED_IN_AHEAD
    }

    private final Map<Why, Long> counts = new EnumMap<>(Why.class);
    private final Map<Why, List<Object>> names = new EnumMap<>(Why.class);
    private final Map<Row.Place, Why> marked = new HashMap<>();

    public void add(Why why, Row.Place place) {
        add(why, place, null);
    }

    /** Adds a row, which a note calls by its number if one is given. */
    public void add(Why why, Row.Place place, @Nullable String number) {
        long count = counts.merge(why, 1L, Long::sum);
        if (count <= NAMED) {
            names.computeIfAbsent(why, unused -> new ArrayList<>()).add(number == null ? place.describe() : number);
        }
        if (count <= MARKED) {
            marked.put(place, why);
        }
    }

    /** Returns the first rows of each reason. */
    public Map<Row.Place, Why> marked() {
        return marked;
    }

    List<Message> notes() {
        List<Message> notes = new ArrayList<>();
        counts.forEach((why, count) -> {
            List<Object> first = names.get(why);
            Object rows = count > NAMED ? Message.of("text.and-more", first, count - NAMED) : first;
            notes.add(
                    switch (why) {
                        case TOTAL_OR_REMARK -> Message.of("file.left-out-totals", rows);
                        case NO_NUMBER -> Message.of("file.left-out-no-number", rows);
                        case NO_INVOICE -> Message.counted("file.left-out-no-invoice", count, rows);
                        case CANCELLED -> Message.of("file.left-out-cancelled", rows);
                        case DRAFT -> Message.of("file.left-out-drafts", rows);
                        case FILLED_IN_AHEAD -> Message.of("file.left-out-ahead", rows);
                    });
        });
        return notes;
    }
}
