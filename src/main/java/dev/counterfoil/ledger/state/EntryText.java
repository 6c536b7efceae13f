package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An entry on one line, as a computer keeps it and hands it in: its parts in the order of the hash, between tabs. */
public final class EntryText {
    private EntryText() {}

    /** The mark of a withdrawal is left out. It comes later than the entry, and {@link Withdrawals} gives it again. */
    public static String of(StoredEntry stored) {
        Entry entry = stored.entry();
        StringJoiner line = new StringJoiner("\t");
        List<@Nullable Object> parts = Chain.partsOf(entry);
        parts.addAll(List.of(entry.hash(), stored.approved()));
        for (Object part : parts) {
            line.add(
                    part == null
                            ? ""
                            : part.toString()
                                    .replace("\\", "\\b")
                                    .replace("\t", "\\t")
                                    .replace("\n", "\\n")
                                    .replace("\r", "\\r"));
        }
        return line.toString();
    }

    /** Reads a line, or returns nothing if it is not one that {@link #of} wrote. */
    public static Optional<StoredEntry> parse(String line) {
        String[] parts = line.split("\t", -1);
        IntFunction<@Nullable String> text = index -> parts[index].isEmpty()
                ? null
                : parts[index]
                        .replace("\\r", "\r")
                        .replace("\\n", "\n")
                        .replace("\\t", "\t")
                        .replace("\\b", "\\");
        try {
            Entry entry = new Entry(
                    Long.parseLong(parts[0]),
                    EntryKind.of(parts[1]),
                    text.apply(2),
                    Integer.parseInt(parts[3]),
                    parts[4].isEmpty() ? null : Long.valueOf(parts[4]),
                    text.apply(5),
                    EntryColumns.readDate(text.apply(6)),
                    text.apply(7),
                    text.apply(8),
                    Objects.toString(text.apply(9), ""),
                    text.apply(10),
                    EntryColumns.readTime(parts[11]),
                    text.apply(12),
                    Long.parseLong(parts[13]),
                    text.apply(14),
                    parts[15]);
            return Optional.of(new StoredEntry(entry, 0, Boolean.parseBoolean(parts[16])));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }
}
