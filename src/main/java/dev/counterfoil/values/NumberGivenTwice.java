package dev.counterfoil.values;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A number that went out once in a part of the history that is lost, and again in this one.
 *
 * @param number its text
 * @param entry the position of the entry that issued it here
 * @param lostReference what it was for in the lost part; null if it had no reference, or the computer never saw it
 * @param reference what it is for here, or null
 */
public record NumberGivenTwice(
        String number,
        long entry,
        @Nullable String lostReference,
        @Nullable String reference) {
    /** Returns those that an entry puts on the record. */
    public static List<NumberGivenTwice> in(Entry entry) {
        List<NumberGivenTwice> all = new ArrayList<>();
        Detail.TWICE.each(entry).forEach((position, line) -> {
            String[] parts = line.split("\t", -1);
            if (parts.length == 3 && position.matches("\\d{1,18}")) {
                all.add(new NumberGivenTwice(
                        parts[0],
                        Long.parseLong(position),
                        parts[1].isEmpty() ? null : parts[1],
                        parts[2].isEmpty() ? null : parts[2]));
            }
        });
        return all;
    }

    /** Returns the line of {@link Detail#TWICE} that puts it on the record. */
    public Map<String, String> line() {
        return Map.of(
                Long.toString(entry),
                String.join("\t", number, Objects.toString(lostReference, ""), Objects.toString(reference, "")));
    }

    public Message description() {
        return Message.of("hold.twice", number, named(lostReference), named(reference), entry)
                .marked(this);
    }

    private static Message named(@Nullable String reference) {
        return reference == null ? Message.of("hold.twice-unnamed") : Message.of("hold.twice-named", reference);
    }
}
