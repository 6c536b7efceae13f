package dev.counterfoil.tasks;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Verification;
import dev.counterfoil.workstation.LocalRestore;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a backup back: into a database that has no counters, as a trial, or in the place of this computer's own book. */
public record Restoring(Workstation workstation, Path file) {
    /** A period, and when its last number was entered; not known for one from which the counter was taken over. */
    public record Last(Review.Standing period, Optional<Instant> entered) {}

    /**
     * What is in the restored book.
     *
     * @param periods the last numbers to confirm; a counter that has none stands once
     * @param handedIn what this computer and the other witnesses that it could read have beyond the backup
     * @param setAside where the book went that it replaced
     */
    public record Outcome(
            List<Verification> chains, List<Last> periods, List<HandedIn> handedIn, Optional<Path> setAside) {
        public List<String> lastNumbersOf(String counter) {
            return periods.stream()
                    .map(Last::period)
                    .filter(period -> period.counter().equals(counter))
                    .flatMap(period -> Stream.ofNullable(period.lastInBook()))
                    .toList();
        }
    }

    /** Begins from this computer's copy of a book, whose database need not answer. */
    public static Restoring ofCopy(Workstation workstation, SavedConnection connection) {
        return new Restoring(workstation, workstation.useCopy(connection, workstation.localRestore()::backUpCopy));
    }

    public Outcome into(SavedConnection connection, Book book, boolean trial, Progress progress) {
        List<Verification> chains =
                trial ? BackupFile.restoreTrial(book, file, progress) : BackupFile.restore(book, file, progress);
        if (!trial) {
            workstation.backups(connection).hearWitnesses(book, file);
        }
        return outcome(book, chains, Optional.empty());
    }

    /** Restores it beside this computer's own book. The step that is returned puts it in place, once that book is closed. */
    public Supplier<Outcome> besideOwnBook(Progress progress) {
        LocalRestore restore = workstation.localRestore();
        List<Verification> chains = restore.prepare(book -> BackupFile.restore(book, file, progress));
        return () -> {
            Optional<Path> setAside = restore.putInPlace();
            return workstation.use(workstation.local(), null, book -> {
                book.copies().compare();
                setAside.ifPresent(aside -> LocalRestore.hearSetAside(book, aside));
                workstation.backups().hearWitnesses(book, file);
                return outcome(book, chains, setAside);
            });
        };
    }

    private static Outcome outcome(Book book, List<Verification> chains, Optional<Path> setAside) {
        Review review = book.recovery().review();
        Map<Long, String> inBackup = review.names();
        // The periods that have begun since the backup say nothing about it.
        Set<Long> named = review.standings().stream()
                .filter(period -> period.lastInBook() != null)
                .map(Review.Standing::id)
                .collect(Collectors.toCollection(HashSet::new));
        return new Outcome(
                chains,
                review.standings().stream()
                        .filter(period -> inBackup.containsKey(period.id())
                                && (period.lastInBook() != null || named.add(period.id())))
                        .map(period -> period.named(requireNonNull(inBackup.get(period.id()))))
                        .map(period -> new Last(
                                period,
                                Optional.ofNullable(period.lastInBook())
                                        .flatMap(number -> book.numbers().find(period.counter(), number))
                                        .map(Allocation::at)))
                        .toList(),
                review.handedIn(),
                setAside);
    }
}
