package dev.counterfoil.exchange.document;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Fingerprint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the files in a counter's folder against its numbers, and against the fingerprints that are on their record. */
public final class NumberFiles {
    /** A file that is not as it was recorded. */
    public record Change(Allocation number, String file, boolean gone) {
        public Message description() {
            return Message.of(gone ? "fingerprint.gone" : "fingerprint.changed", file, number.number());
        }
    }

    /**
     * What recording came to.
     *
     * @param recorded the entries that were written
     * @param known how many numbers had their files on the record as they are
     * @param without how many standing numbers have no file
     * @param left the changes that were not recorded, for want of a reason or of any file
     */
    public record Recorded(List<Entry> recorded, long known, long without, List<Change> left) {
        public Message description() {
            return Message.of("fingerprint.done", recorded.size(), known, without);
        }
    }

    private final Book book;
    private final String counter;
    private final DocumentFolder folder;
    private final Function<String, List<Path>> files;
    private final Map<Long, List<Fingerprint>> recorded;

    public NumberFiles(Book book, Settings counter, Path folder) {
        this.book = book;
        this.counter = counter.name();
        this.folder = new DocumentFolder(folder, counter.fileName());
        this.files = this.folder.indexAll();
        this.recorded = recorded(book, counter.name());
    }

    /** Returns the latest fingerprints of each number that has any, by the position of its entry. */
    public static Map<Long, List<Fingerprint>> recorded(Book book, String counter) {
        Map<Long, List<Fingerprint>> latest = new HashMap<>();
        book.readHistory(
                counter,
                Filter.ALL.withKinds(Set.of(EntryKind.NOTE)),
                Progress.NONE,
                row -> Optional.of(Fingerprint.in(row.entry()))
                        .filter(some -> !some.isEmpty())
                        .ifPresent(some -> latest.put(row.entry().about(), some)));
        return latest;
    }

    /** Hands over the numbers of a period, or for null of all, but for those that were taken back. */
    public void forEach(@Nullable String period, Progress progress, Consumer<Allocation> numbers) {
        book.readHistory(
                counter,
                Filter.ALL.withPeriod(period),
                progress,
                row -> Optional.ofNullable(row.allocation())
                        .filter(number -> number.status() != Allocation.Status.WITHDRAWN)
                        .ifPresent(numbers));
    }

    public boolean hasFile(Allocation number) {
        return !files.apply(number.number()).isEmpty();
    }

    /** Returns how a number's files differ from their fingerprints. One that was only moved or renamed does not. */
    public List<Change> changes(Allocation number) {
        return recorded.containsKey(number.entry()) ? changes(number, now(number)) : List.of();
    }

    private List<Change> changes(Allocation number, List<Fingerprint> now) {
        List<Change> changes = new ArrayList<>();
        List<Fingerprint> before = recorded.getOrDefault(number.entry(), List.of());
        for (Fingerprint then : before) {
            boolean inPlace = now.stream().anyMatch(file -> file.name().equals(then.name()));
            List<Fingerprint> others =
                    now.stream().filter(file -> !before.contains(file)).toList();
            if (!now.contains(then)
                    && (inPlace || others.stream().noneMatch(file -> file.hash().equals(then.hash())))) {
                changes.add(new Change(number, then.name(), others.isEmpty()));
            }
        }
        return changes;
    }

    private List<Fingerprint> now(Allocation number) {
        return files.apply(number.number()).stream().map(folder::fingerprint).toList();
    }

    /** Records the files that are not on the record yet. With a reason, also those of a number whose files have changed. */
    public Recorded record(@Nullable String period, @Nullable String reason, Progress progress) {
        Map<String, List<Fingerprint>> wanted = new LinkedHashMap<>();
        List<Change> left = new ArrayList<>();
        long[] knownAndWithout = new long[2];
        forEach(period, progress, number -> {
            List<Fingerprint> now = now(number);
            List<Change> changes = changes(number, now);
            if (!changes.isEmpty() && (reason == null || now.isEmpty())) {
                left.addAll(changes);
            } else if (now.isEmpty()) {
                knownAndWithout[1] += number.status() == Allocation.Status.ISSUED ? 1 : 0;
            } else if (Set.copyOf(now).equals(Set.copyOf(recorded.getOrDefault(number.entry(), List.of())))) {
                knownAndWithout[0]++;
            } else {
                wanted.put(number.number(), now);
            }
        });
        List<Entry> entries = wanted.isEmpty() ? List.of() : book.numbers().fingerprint(counter, wanted, reason);
        return new Recorded(entries, knownAndWithout[0], knownAndWithout[1], left);
    }
}
