package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Checks a database, and this computer's automatic backups of it. */
public final class Checkup {
    private static final Duration TOO_LONG = Duration.ofDays(2);

    private Checkup() {}

    /** Returns all that is wrong in a database, worst first. */
    public static List<Problem> run(Workstation workstation, SavedConnection connection, Book book, Progress progress) {
        List<Problem> problems = new ArrayList<>(book.inspection().check(progress));
        if (workstation.isOwn(connection)) {
            findOldBackup(workstation.backups(), book.counters())
                    .map(why -> new Problem(connection.name(), Problem.Kind.BACKUP_OLD, why, Problem.Remedy.BACK_UP))
                    .ifPresent(problems::add);
        }
        problems.sort(Problem.WORST_FIRST);
        return problems;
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
            return backups.findFailure().map(why -> Message.of("check.no-backup", why));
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
