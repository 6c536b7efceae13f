package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Checks a database, and what this computer keeps of it. */
public final class Checkup {
    private static final Duration TOO_LONG = Duration.ofDays(2);

    private Checkup() {}

    /** Returns all that is wrong in a database, worst first. */
    public static List<Problem> run(Workstation workstation, SavedConnection connection, Book book, Progress progress) {
        List<Problem> problems = new ArrayList<>(book.inspection().check(progress));
        if (book.copies().findKnownId().isPresent()) {
            List<Message> unsafe = new ArrayList<>();
            if (book.describe().status() == Database.Status.LIVE) {
                unsafe.addAll(book.copies().verify());
                book.copies()
                        .catchUp(true)
                        .or(() -> findOldBackup(workstation.backups(connection), book.counters()))
                        .ifPresent(unsafe::add);
                workstation.stopEarlierHosts(connection, book);
            } else if (book.describe().status() == Database.Status.NOT_SET_UP) {
                workstation.findGone(connection).ifPresent(unsafe::add);
            }
            unsafe.forEach(why ->
                    problems.add(new Problem(connection.name(), Problem.Kind.BACKUP_OLD, why, Problem.Remedy.BACK_UP)));
        }
        problems.sort(Problem.WORST_FIRST);
        return problems;
    }

    /** Says where this computer copies a book to, if it does. */
    public static Optional<Message> findWhereCopied(Workstation workstation, SavedConnection connection) {
        AutomaticBackups backups = workstation.backups(connection);
        return workstation
                .findLastSeen(connection)
                .map(seen -> !backups.areBesideBook()
                        ? Message.of("copy.second-place", backups.folder())
                        : workstation.isFile(connection)
                                ? Message.of("copy.no-second-place")
                                : Message.of("copy.here"));
    }

    private static Optional<Message> findOldBackup(AutomaticBackups backups, List<Counter> counters) {
        Instant newest = counters.stream()
                .map(Counter::lastActivity)
                .max(Comparator.naturalOrder())
                .orElse(null);
        if (newest == null) {
            return Optional.empty();
        }
        Instant last = backups.findLast().orElse(null);
        if (last == null) {
            return backups.findFailure(Language.NEUTRAL).map(why -> Message.of("check.no-backup", why));
        }
        Duration behind = Duration.between(last, newest);
        return behind.compareTo(TOO_LONG) < 0
                ? Optional.empty()
                : Optional.of(Message.of(
                        "check.backup-old",
                        behind.toDays(),
                        LocalDate.ofInstant(last, ZoneId.systemDefault()),
                        backups.folder()));
    }
}
