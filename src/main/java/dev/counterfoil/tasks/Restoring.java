package dev.counterfoil.tasks;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.BookRecovery;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Verification;
import dev.counterfoil.workstation.LocalRestore;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a backup back: into a database that has no counters, as a trial, or in the place of this computer's own book. */
public record Restoring(Path file) {
    /** A period, and when its last number was entered; not known for one from which the counter was taken over. */
    public record Last(BookRecovery.Standing period, Optional<Instant> entered) {}

    /**
     * What is in the restored book.
     *
     * @param periods the last numbers to confirm; a counter that has none stands once
     * @param setAside where the book went that it replaced
     */
    public record Outcome(List<Verification> chains, List<Last> periods, Optional<Path> setAside) {
        public List<String> lastNumbersOf(String counter) {
            return periods.stream()
                    .map(Last::period)
                    .filter(period -> period.counter().equals(counter))
                    .flatMap(period -> Stream.ofNullable(period.lastInBook()))
                    .toList();
        }
    }

    public Outcome into(Book book, boolean trial, Progress progress) {
        List<Verification> chains =
                trial ? BackupFile.restoreTrial(book, file, progress) : BackupFile.restore(book, file, progress);
        return new Outcome(chains, lastNumbers(book), Optional.empty());
    }

    /** Restores it beside this computer's own book. The step that is returned puts it in place, once that book is closed. */
    public Supplier<Outcome> besideOwnBook(Workstation workstation, Progress progress) {
        LocalRestore restore = workstation.backups().localRestore();
        List<Verification> chains = restore.prepare(book -> BackupFile.restore(book, file, progress));
        return () -> {
            Optional<Path> setAside = restore.putInPlace();
            try (Book book = workstation.open(workstation.local(), Options.defaults())) {
                return new Outcome(chains, lastNumbers(book), setAside);
            }
        };
    }

    private static List<Last> lastNumbers(Book book) {
        List<BookRecovery.Standing> periods = book.recovery().standings();
        // The periods that have begun since the backup say nothing about it.
        Set<String> named = periods.stream()
                .filter(period -> period.lastInBook() != null)
                .map(BookRecovery.Standing::counter)
                .collect(Collectors.toCollection(HashSet::new));
        return periods.stream()
                .filter(period -> period.lastInBook() != null || named.add(period.counter()))
                .map(period -> new Last(
                        period,
                        Optional.ofNullable(period.lastInBook())
                                .flatMap(number -> book.numbers().find(period.counter(), number))
                                .map(Allocation::at)))
                .toList();
    }
}
