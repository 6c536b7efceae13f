package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import java.io.IOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** This computer's {@link LastSeen} records of one book. */
final class ComputerMemory {
    private static final System.Logger LOG = System.getLogger(ComputerMemory.class.getName());

    private final LastSeenFolder folder;
    private final Store store;

    ComputerMemory(Path folder, Store store) {
        this.folder = new LastSeenFolder(folder, store::location);
        this.store = store;
    }

    String location() {
        return store.location();
    }

    /** Returns a counter's records of every location or, if it has none, that of a vanished counter of its name. */
    List<LastSeenFolder.RecordFile> about(Draft draft) {
        List<LastSeenFolder.RecordFile> files = folder.everywhere(draft.state.id);
        return !files.isEmpty()
                ? files
                : findVanished(draft.store, draft.state.name()).stream().toList();
    }

    Optional<LastSeen> find(long counter) {
        return folder.find(counter).flatMap(text -> LastSeen.parse(counter, text));
    }

    /** Returns the records of this location. Take them before the rows that they are compared with, which are then newer. */
    List<LastSeen> all() {
        return folder.named().stream()
                .flatMap(counter -> find(counter).stream())
                .toList();
    }

    /** Returns the record of a counter of this name that had numbers, or may have had, and is no longer in the database. */
    Optional<LastSeenFolder.RecordFile> findVanished(Reading reading, String name) {
        return folder.findNamed(Texts.fold(name)).stream()
                .flatMap(counter -> folder.everywhere(counter).stream())
                .filter(file -> file.here()
                        && LastSeen.parse(file)
                                .filter(seen -> seen.marks().isEmpty())
                                .isEmpty()
                        && reading.counters().stream().noneMatch(row -> row.id() == file.counter()))
                .findFirst();
    }

    /** Records a counter as it stands, with numbers that were seen on the way. */
    void remember(Draft draft, Evidence compared, List<Entry> numbers) {
        CounterState state = draft.state;
        update(state.id, state.name(), stored -> {
            boolean overtaken = stored != null && stored.position() >= state.head && !stored.equals(compared.own());
            return overtaken ? null : seen(draft, stored, numbers, compared.settledIn(state));
        });
    }

    void mark(LastSeen record, LastSeen.BookHold bookHold) {
        update(
                record.counter(),
                record.name(),
                stored -> stored != null && stored.hash().equals(record.hash()) ? stored.with(bookHold) : null);
    }

    private void update(long counter, String name, UnaryOperator<@Nullable LastSeen> change) {
        boolean interrupted = Thread.interrupted();
        try {
            folder.update(
                    counter,
                    Texts.fold(name),
                    text -> Optional.ofNullable(change.apply(text.flatMap(found -> LastSeen.parse(counter, found))
                                    .orElse(null)))
                            .map(LastSeen::text));
        } catch (IOException | UnavailableException | OverlappingFileLockException e) {
            // A commit stands and its caller must hear of it; the record only lags until the next one.
            LOG.log(System.Logger.Level.WARNING, "The record of the last numbers seen could not be written: " + e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private LastSeen seen(Draft draft, @Nullable LastSeen earlier, List<Entry> numbers, Set<String> settled) {
        CounterState state = draft.state;
        Map<String, HighestNumber> marks = new TreeMap<>(earlier == null ? Map.of() : earlier.marks());
        for (Series series : draft.isPreview() ? state.periods.all() : state.periods.known()) {
            String key = LastSeen.key(series.period, series.index);
            if (series.highest < 0) {
                marks.remove(key);
            } else {
                marks.put(
                        key,
                        new HighestNumber(
                                series.highest,
                                series.highest == series.lastValue && series.lastNumber != null
                                        ? series.lastNumber
                                        : SeriesTexts.text(draft, series, series.highest, state.head)));
            }
        }
        NavigableMap<Long, LastSeen.SeenNumber> recent = new TreeMap<>();
        if (earlier != null && Objects.equals(earlier.recovery(), state.recovery)) {
            earlier.recent().forEach(number -> recent.put(number.position(), number));
        }
        numbers.forEach(entry -> recent.put(entry.position(), LastSeen.SeenNumber.of(entry)));
        return new LastSeen(
                state.id,
                state.name(),
                location(),
                state.head,
                state.hash,
                state.writtenAt,
                state.recovery,
                marks,
                earlier != null && earlier.markedAt() > 0 && earlier.marks().equals(marks)
                        ? earlier.markedAt()
                        : state.writtenAt,
                recent.values().stream()
                        .skip(Math.max(0, recent.size() - Draft.REMEMBERED))
                        .toList(),
                settled,
                LastSeen.BookHold.NONE);
    }
}
