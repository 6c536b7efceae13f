package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Verification;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.jdbcx.JdbcDataSource;

/**
 * An office of three to five computers whose book is lost and restored again and again. Its checker knows nothing of the ledger: it
 * notes what each computer was told or has fetched, and which of that each host has since been shown.
 */
final class RestoreSimulation implements AutoCloseable {
    private static final Instant NOON = Instant.parse("2025-06-15T12:00:00Z");
    private static final Options NO_COPY =
            Options.defaults().withLastSeenFolder(null).withClock(Clock.fixed(NOON, ZoneOffset.UTC));

    /** Ways to break the rule, by which the checker is proved. */
    enum Sabotage {
        NONE,
        /** A computer comes back to the book without its copy. */
        FORGETS,
        /** What was handed in is thrown away. */
        DISCARDS
    }

    /** That a number went to a document, whose reference no other has; that it was voided; or that it was paid. */
    private record Fact(EntryKind kind, String number, String document) {}

    private static final class Host {
        final JdbcDataSource database = new JdbcDataSource();

        /** What was written here or restored with it, and what computers knew that have been here since. */
        final Set<Fact> shown = new HashSet<>();

        Host() {
            database.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
        }
    }

    private final class Computer {
        final Set<Fact> knows = new HashSet<>();
        final boolean desk = random.nextBoolean();
        final Clock clock = Clock.fixed(
                NOON.plusSeconds(random.nextInt(3) == 0 ? random.nextInt(7_200) - 3_600 : 0), ZoneOffset.UTC);
        Path copy = folder.resolve("computer" + ++made);
        Host at = live;

        /** A program stays open, also while its database is put back. */
        Book running;

        Book open() {
            if (sabotage == Sabotage.FORGETS && !at.shown.containsAll(knows)) {
                leave();
                copy = folder.resolve("computer" + ++made);
            }
            if (running == null) {
                running = Book.open(
                        at.database,
                        Options.defaults()
                                .withClock(clock)
                                .withActor(copy.getFileName().toString())
                                .withLastSeenFolder(copy));
            }
            return running;
        }

        void leave() {
            if (running != null) {
                running.close();
                running = null;
            }
        }
    }

    private record Backup(Path file, Path dump, Set<Fact> facts) {}

    private final Random random;
    private final Path folder;
    private final Sabotage sabotage;
    private final List<Host> hosts = new ArrayList<>();
    private final List<Computer> computers = new ArrayList<>();
    private final List<Backup> backups = new ArrayList<>();
    private Host live = new Host();
    private int made;

    /** How often each thing has happened, by which a run shows that it has tried them all. */
    final Map<String, Integer> happened;

    RestoreSimulation(long seed, Path folder, Sabotage sabotage, Map<String, Integer> happened) {
        this.random = new Random(seed);
        this.folder = folder;
        this.sabotage = sabotage;
        this.happened = happened;
        hosts.add(live);
        try (Book admin = Book.open(live.database, NO_COPY)) {
            admin.init();
            admin.create(settings("a"));
        }
        IntStream.range(0, 3 + random.nextInt(3)).forEach(i -> computers.add(new Computer()));
    }

    private static Settings settings(String name) {
        Settings.Builder settings = Settings.named(name).zone(ZoneOffset.UTC).addColumn("Paid", Column.Type.TEXT);
        return (name.equals("b")
                        ? settings.pattern("b{YYYY}-{N}").restart(Restart.YEARLY)
                        : settings.pattern(name + "-{N}"))
                .build();
    }

    void restoreOnce() {
        work(2);
        backUp();
        work(5);
        Backup backup = backups.get(Math.max(0, backups.size() - 1 - random.nextInt(4) / 3));
        restore(backup);
        if (random.nextInt(4) == 0) {
            count("lost computers");
            computers.remove(random.nextInt(computers.size())).leave();
            computers.add(new Computer());
        }
        for (Computer computer : computers) {
            // The others are late, or go on with the old host.
            if (random.nextInt(3) > 0) {
                moveToTheLiveHost(computer);
                look(computer);
            }
        }
        work(1);
        goOn(live);
        work(4);
    }

    /** Everybody comes to the book, which must then give numbers again. */
    void finish() {
        computers.forEach(this::moveToTheLiveHost);
        computers.forEach(this::look);
        goOn(live);
        for (Computer computer : computers) {
            issue(computer, computer.open().counters().get(0).name());
        }
    }

    private void moveToTheLiveHost(Computer computer) {
        if (!computer.at.equals(live)) {
            computer.leave();
            computer.at = live;
        }
    }

    private void backUp() {
        Backup backup =
                new Backup(folder.resolve(++made + ".cfbackup"), folder.resolve(made + ".sql"), new HashSet<>());
        try (Book admin = Book.open(live.database, NO_COPY)) {
            BackupFile.write(admin, backup.file, Progress.NONE);
            backup.facts.addAll(facts(admin));
        }
        sql(live, "SCRIPT TO '" + backup.dump + "'");
        backups.add(backup);
    }

    private void restore(Backup backup) {
        count("restores");
        if (random.nextInt(3) == 0) {
            count("dumps put back unannounced");
            sql(live, "DROP ALL OBJECTS; RUNSCRIPT FROM '" + backup.dump + "'");
            live.shown.clear();
        } else {
            Host old = live;
            live = new Host();
            hosts.add(live);
            try (Book admin = Book.open(live.database, NO_COPY)) {
                BackupFile.restore(admin, backup.file, Progress.NONE);
            }
            if (random.nextBoolean()) {
                computers.stream().filter(computer -> computer.at.equals(old)).forEach(this::moveToTheLiveHost);
            }
        }
        live.shown.addAll(backup.facts);
    }

    private void work(int steps) {
        for (int step = 0; step < steps; step++) {
            Computer computer = computers.get(random.nextInt(computers.size()));
            if (random.nextInt(3) == 0) {
                computer.leave();
            }
            List<Counter> counters;
            try (Book admin = Book.open(computer.at.database, NO_COPY)) {
                counters = admin.counters();
            }
            Counter counter = counters.get(random.nextInt(counters.size()));
            try {
                switch (random.nextInt(12)) {
                    case 0 -> look(computer);
                    case 1, 2 -> amend(computer, counter.name());
                    case 3, 4 -> changeSettings(computer.open(), counter);
                    default -> issue(computer, counter.name());
                }
            } catch (RefusedException refusal) {
                if (refusal.reason() == RefusedException.Reason.ON_HOLD && random.nextBoolean()) {
                    goOn(computer.at);
                }
            }
        }
    }

    private void issue(Computer computer, String counter) {
        String document = "document " + ++made;
        LocalDate date = LocalDate.of(2025 - random.nextInt(2), 6, 1);
        List<Allocation> numbers = computer.open()
                .issue(
                        counter,
                        Request.one().withReference(document).withDate(date).withCount(1 + random.nextInt(2)));
        count(computer.at.equals(live) ? "issues" : "issues at an old host");
        for (Allocation number : numbers) {
            assertThat(Stream.concat(computer.at.shown.stream(), computer.knows.stream()))
                    .as("a repeat of " + number.number())
                    .noneMatch(fact -> fact.number.equals(number.number()));
            wrote(computer, new Fact(EntryKind.ISSUE, number.number(), document));
        }
    }

    private void amend(Computer computer, String counter) {
        Book book = computer.open();
        List<Allocation> latest = book.numbers().latest(counter, null, 4);
        if (!latest.isEmpty()) {
            Allocation number = latest.get(random.nextInt(latest.size()));
            Entry entry = random.nextBoolean()
                    ? book.voidNumber(counter, number.number(), "Cancelled")
                    : book.numbers().note(counter, number.number(), Map.of("Paid", "yes"));
            wrote(computer, new Fact(entry.kind(), entry.number(), entry.reference()));
        }
    }

    private void wrote(Computer computer, Fact fact) {
        computer.knows.add(fact);
        computer.at.shown.add(fact);
    }

    /** Names and patterns come from small pools, so that what was lost is made again. */
    private void changeSettings(Book book, Counter counter) {
        String pattern = counter.settings().pattern().toString();
        switch (random.nextInt(5)) {
            case 0 ->
                book.change(
                        counter.name(),
                        settings ->
                                settings.name(List.of("a", "b", "old", "older").get(random.nextInt(4))),
                        "Renamed");
            case 1 ->
                book.reset(
                        counter.name(),
                        Reset.to(1).withPattern(NumberPattern.parse(pattern.replace("-", "x-"))),
                        "New look");
            case 2 ->
                book.change(counter.name(), settings -> settings.pattern("c" + pattern.substring(1)), "New letter");
            default -> book.create(settings(List.of("a", "b", "c").get(random.nextInt(3))));
        }
        count("changes of settings");
    }

    /** As a window does; a desk then has the whole book. */
    private void look(Computer computer) {
        computer.leave();
        Book book = computer.open();
        computer.at.shown.addAll(computer.knows);
        book.counters();
        if (computer.desk) {
            book.copies().keepWhole(Optional::empty);
            book.copies().catchUp(true);
            computer.leave();
            try (Book admin = Book.open(computer.at.database, NO_COPY)) {
                computer.knows.addAll(facts(admin));
            }
        }
    }

    private void goOn(Host host) {
        for (int writes = random.nextInt(3) == 0 ? random.nextInt(4) : -1; ; writes = -1) {
            try (Book admin = new Book(dyingAfter(writes, SqlStore.open(host.database, NO_COPY)), NO_COPY)) {
                Review review = admin.recovery().review();
                Review.Way way = sabotage == Sabotage.DISCARDS ? Review.Way.PRACTICE : Review.Way.PUT_BACK;
                for (HandedIn lot :
                        admin.recovery().goOn(review, Map.of(), "Restored", way).handedIn()) {
                    count(lot.putBack() > 0 ? "lots put back" : "lots carried over");
                }
                requireNothingLost(host, admin);
                return;
            } catch (Killed killed) {
                count("kills while going on");
            }
        }
    }

    /** What the book cannot hold beside its own entries, such as a number that it gave again, must be named in its history. */
    private static void requireNothingLost(Host host, Book admin) {
        List<String> named = new ArrayList<>();
        for (Verification chain : admin.verify(Progress.NONE)) {
            assertThat(chain.passed()).as("%s", chain).isTrue();
            admin.readHistory(
                    chain.counter(),
                    Filter.ALL.withKinds(Set.of(EntryKind.ACKNOWLEDGE)),
                    Progress.NONE,
                    row -> named.add(String.valueOf(row.entry().detail())));
        }
        Set<Fact> held = facts(admin);
        for (Fact fact : host.shown) {
            assertThat(held.contains(fact)
                            || named.stream()
                                    .anyMatch(detail -> detail.contains(fact.number) && detail.contains(fact.document)))
                    .as("lost: %s", fact)
                    .isTrue();
        }
    }

    private static Set<Fact> facts(Book book) {
        Set<Fact> facts = new HashSet<>();
        for (Counter counter : book.counters()) {
            for (Allocation number : book.numbers().latest(counter.name(), null, 10_000)) {
                facts.add(new Fact(EntryKind.ISSUE, number.number(), number.reference()));
                if (number.status() == Allocation.Status.VOID) {
                    facts.add(new Fact(EntryKind.VOID, number.number(), number.reference()));
                }
                if (!number.values().isEmpty()) {
                    facts.add(new Fact(EntryKind.NOTE, number.number(), number.reference()));
                }
            }
        }
        return facts;
    }

    private static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Returns a store whose process ends before it can begin more than so many transactions; with -1, never. */
    private static Store dyingAfter(int writes, Store store) {
        AtomicInteger left = new AtomicInteger(writes);
        return (Store) java.lang.reflect.Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("write") && left.getAndDecrement() == 0) {
                        throw new Killed();
                    }
                    try {
                        return method.invoke(store, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private void count(String what) {
        happened.merge(what, 1, Integer::sum);
    }

    private static void sql(Host host, String statement) {
        try (Connection connection = host.database.getConnection();
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        computers.forEach(Computer::leave);
        hosts.forEach(host -> sql(host, "SHUTDOWN"));
        Tools.deleteTree(folder);
    }
}
