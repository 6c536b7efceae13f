package dev.counterfoil.ledger.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NamedValues;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.StoredEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The notes of the highest numbers that releases 1.0 and 1.1 kept, one for each counter and location. What a note knows beyond the
 * book goes into the copy as an entry that says where its periods go on, and the note is then deleted.
 */
public final class OldNotes {
    private static final String CHECK = "\ncheck=";

    private OldNotes() {}

    /** Tells whether they know of a book at a location. */
    public static boolean know(Path root, String location) {
        return Files.isDirectory(names(root, location));
    }

    /** Takes in the notes of a book's counters, and of those that have vanished from its location. */
    public static void heed(Path root, Copy copy, Consumer<Function<Reading, Boolean>> book, String location)
            throws IOException {
        List<Path> counters = Disk.list(root.resolve("counters"), "\\d{1,18}");
        if (!counters.isEmpty()) {
            book.accept(store -> {
                List<CounterRow> rows = store.counters();
                for (Path counter : counters) {
                    long id = Long.parseLong(String.valueOf(counter.getFileName()));
                    heed(
                            counter,
                            id,
                            rows.stream().filter(row -> row.id() == id).findFirst(),
                            String.valueOf(names(root, location).getFileName()),
                            copy,
                            store);
                }
                return true;
            });
        }
    }

    private static void heed(Path counter, long id, Optional<CounterRow> row, String place, Copy copy, Reading store) {
        try {
            for (Path file : Disk.list(counter, row.isPresent() ? "[0-9a-f]{32}" : place)) {
                Optional<Entry> known =
                        findNews(new String(Files.readAllBytes(file), UTF_8), row, file.endsWith(place), store);
                if (known.isPresent()) {
                    copy.add(id, List.of(new StoredEntry(known.get(), 0, false)), Set.of(), null);
                } else if (row.isPresent()) {
                    copy.addHead(store, row.get());
                }
                Disk.delete(file);
            }
        } catch (NoSuchFileException anotherProcessWasFirst) {
            return;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // It stays while it has the notes of another book.
        counter.toFile().delete();
    }

    /** A note of another location counts only if numbers would repeat: 1.1 may have settled it long ago. */
    private static Optional<Entry> findNews(String text, Optional<CounterRow> row, boolean here, Reading store) {
        NamedValues note = NamedValues.parse(text);
        NewEntry news = new NewEntry(EntryKind.ACKNOWLEDGE).with(Detail.BEHIND, note.text("name"));
        CounterState after = new CounterState(0, SettingsHistory.UNREADABLE);
        after.head = row.map(CounterRow::head).orElse(0L);
        try {
            Tip tip = new Tip(note.number("entry", 0), note.required("hash"));
            Map<String, HighestNumber> marks = HighestNumber.parse(note.under("seen."));
            Optional<CounterState> state = row.map(found -> CounterState.read(found, store));
            boolean whole = note.required("version").equals("1")
                    ? tip.hash().length() == 64
                    : Sha256.hex(text.substring(0, text.lastIndexOf(CHECK))).startsWith(note.required("check"))
                            && note.required("check").length() == 16;
            boolean ahead = marks.entrySet().stream()
                    .anyMatch(mark -> state.filter(
                                    found -> found.nextIn(mark.getKey().split("/", 2)[0])
                                            > mark.getValue().value())
                            .isEmpty());
            if (whole
                    && row.map(found -> tip.isIn(store, found) || !(here || ahead))
                            .orElse(!ahead || "DONE".equals(note.text("book-hold")))) {
                return Optional.empty();
            }
            marks.forEach((series, mark) -> news.number(mark.value(), mark.number())
                    .withEach(Detail.NEXT, Map.of(series.contains("/") ? series : series + "/0", mark.value() + 1)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | Periods.Altered damaged) {
            // Nobody can tell what it knew, so an admin has to look.
        }
        // It follows no entry, and so is never put back.
        after.hash = Sha256.hex(text);
        return Optional.of(
                news.reason(Message.of("copy.old-note")).entry(after, "Counterfoil 1", null, Instant.EPOCH, null));
    }

    private static Path names(Path root, String location) {
        return root.resolve("names").resolve(Sha256.hex(location).substring(0, 32));
    }
}
