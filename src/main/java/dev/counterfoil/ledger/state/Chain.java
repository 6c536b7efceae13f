package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Entry;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.values.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The history's hash. Each part is written as its length in UTF-8 bytes, a colon, its text and a line feed; an absent
 * part as a hyphen and a line feed. Stored histories depend on this, so it can never change.
 */
public final class Chain {
    /** What the first entry follows. */
    public static final String ORIGIN = "0".repeat(64);

    private Chain() {}

    /** Returns the hash that an entry should have; its own {@code hash} is not looked at. */
    public static String hash(String previous, Entry entry) {
        List<@Nullable Object> parts = partsOf(entry);
        parts.add(0, previous);
        return hashOf(parts.toArray());
    }

    /** Returns what is hashed of an entry, in order, as a list that can be added to. */
    static List<@Nullable Object> partsOf(Entry entry) {
        return new ArrayList<>(Arrays.asList(
                entry.position(),
                entry.kind().word(),
                entry.periodKey(),
                entry.series(),
                entry.value(),
                entry.number(),
                entry.date(),
                entry.reference(),
                entry.reason(),
                entry.actor(),
                entry.login(),
                EntryColumns.time(entry.at()),
                entry.key(),
                entry.about(),
                entry.detail()));
    }

    public static String hashOf(@Nullable Object... parts) {
        StringBuilder text = new StringBuilder(400);
        for (Object part : parts) {
            if (part == null) {
                text.append("-\n");
            } else {
                String value = part.toString();
                text.append(value.getBytes(StandardCharsets.UTF_8).length)
                        .append(':')
                        .append(value)
                        .append('\n');
            }
        }
        return Sha256.hex(text.toString());
    }
}
