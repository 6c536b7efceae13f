package dev.counterfoil.ledger;

import dev.counterfoil.store.Store;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one computer last saw of a counter, after a commit of its own.
 *
 * @param recovery the counter's latest recovery at that time, to tell it from one that came after
 * @param marks the highest used value of each period
 */
record Seen(
        long counter,
        String name,
        long position,
        String hash,
        @Nullable String recovery,
        Map<String, Mark> marks) {
    record Mark(long value, String number) {
        static Mark higher(Mark one, Mark other) {
            return other.value > one.value ? other : one;
        }
    }

    /** Reads a record; one that a crash left unreadable counts as none. */
    static Optional<Seen> parse(long counter, String text) {
        try {
            Fields fields = Fields.parse(text);
            return Optional.of(new Seen(
                    counter,
                    fields.required("name"),
                    Long.parseLong(fields.required("entry")),
                    fields.required("hash"),
                    fields.text("recovery"),
                    marks(fields)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    static Map<String, Mark> marks(Fields fields) {
        Map<String, Mark> marks = new TreeMap<>();
        fields.under("seen.").forEach((period, text) -> {
            int space = text.indexOf(' ');
            marks.put(period, new Mark(Long.parseLong(text.substring(0, space)), text.substring(space + 1)));
        });
        return marks;
    }

    static Fields put(Fields fields, Map<String, Mark> marks) {
        marks.forEach((period, mark) -> fields.put("seen." + period, mark.value + " " + mark.number));
        return fields;
    }

    String text() {
        return put(
                        new Fields()
                                .put("version", Store.VERSION)
                                .put("name", name)
                                .put("entry", position)
                                .put("hash", hash)
                                .put("recovery", recovery),
                        marks)
                .toString();
    }
}
