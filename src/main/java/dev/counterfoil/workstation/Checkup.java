package dev.counterfoil.workstation;

import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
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
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Checks a database, and what this computer keeps of it. */
public final class Checkup {
    private static final Duration TOO_LONG = Duration.ofDays(2);

    private Checkup() {}

    /** Returns how all that is in a database stands, by a watchlist that {@code change} makes of the one that is kept. With {@code verify}, it reads every history and this computer's copy. */
    public static Health run(
            Workstation workstation,
            SavedConnection connection,
            Book book,
            UnaryOperator<Watchlist> change,
            boolean verify,
            Progress progress) {
        Watchlist watchlist = change.apply(workstation.looks(connection).watchlist());
        Health health = remembering(
                workstation, connection, trends -> book.inspection().examine(watchlist, trends, verify, progress));
        List<Message> unsafe = new ArrayList<>();
        if (book.copies().findKnownId().isPresent()) {
            if (book.describe().status() == Database.Status.LIVE) {
                unsafe.addAll(verify ? book.copies().verify() : List.of());
                book.copies()
                        .catchUp(true)
                        .or(() -> findOldBackup(workstation.backups(connection), book.counters()))
                        .ifPresent(unsafe::add);
                workstation.stopEarlierHosts(connection, book);
            } else if (book.describe().status() == Database.Status.NOT_SET_UP) {
                workstation.findGone(connection).ifPresent(unsafe::add);
            }
        }
        return health.with(
                unsafe.stream()
                        .map(why ->
                                new Problem(connection.name(), Problem.Kind.BACKUP_OLD, why, Problem.Remedy.BACK_UP))
                        .toList(),
                watchlist);
    }

    /** Returns how its counters stand, without reading a history. */
    public static Health glance(Workstation workstation, SavedConnection connection, Book book) {
        return remembering(
                workstation,
                connection,
                trends -> book.inspection().glance(workstation.looks(connection).watchlist(), trends));
    }

    /** A check is worth more than its memory, as for a monitor's account that has no home folder. */
    private static Health remembering(
            Workstation workstation, SavedConnection connection, Function<Map<String, Trend>, Health> look) {
        Looks looks = workstation.looks(connection);
        Map<String, Trend> trends = Map.of();
        try {
            trends = looks.trends();
        } catch (CounterfoilException e) {
            workstation.log().error("Earlier looks could not be read", e);
        }
        Health health = look.apply(trends);
        try {
            looks.remember(health, trends);
        } catch (CounterfoilException e) {
            workstation.log().error("A look could not be kept", e);
        }
        return health;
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
