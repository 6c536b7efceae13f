package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Four computers, two of which mostly read, work on two counters while dumps or old files are put back under them. The
 * judge keeps its own list of what each was told. A number may go out again only before any computer that knew of a lost
 * one has come back to the book; from then on the admin asks them all, as the manual says.
 */
class RestoreFaultTest {
    private static final List<String> COUNTERS = List.of("a", "b");

    private static final Options NO_COPY = Options.defaults().withLastSeenFolder(null);

    @TempDir
    Path folder;

    private final Random random = new Random(Long.getLong("faults.seed", 1));

    /** The texts that each computer was shown, and those that the database holds now and held at the dump. */
    private final List<Set<String>> known = List.of(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());

    private Set<String> inBook = new HashSet<>();
    private String url;
    private int holds;

    @ParameterizedTest
    @EnumSource(names = {"H2", "SQLITE", "POSTGRESQL"})
    void nothingThatAComputerKnewOfGoesOutAgain(Engine engine) throws IOException {
        TestDatabase database = switch (engine) {
            case H2 -> TestDatabase.h2(folder.resolve("live"));
            case SQLITE -> TestDatabase.sqlite(folder.resolve("live"));
            default -> PostgresServer.shared().newDatabase();
        };
        Files.createDirectories(folder.resolve("live"));
        url = database.url();
        try (Book book = Book.open(url, NO_COPY)) {
            book.init();
            COUNTERS.forEach(name ->
                    book.create(Settings.named(name).pattern(name + "{N}").build()));
        }
        int rounds = Math.max(3, Integer.getInteger("faults", 0) / 50);
        for (int round = 0; round < rounds; round++) {
            work(3);
            copy(engine, database, true);
            Set<String> dumped = Set.copyOf(inBook);
            work(5);
            copy(engine, database, false);
            inBook = new HashSet<>(dumped);
            work(6);
            askEveryone();
        }

        assertThat(holds).isPositive();
        try (Book book = Book.open(url, NO_COPY)) {
            assertThat(book.verify(Progress.NONE)).allMatch(Verification::passed);
        }
    }

    private void work(int steps) {
        for (int step = 0; step < steps; step++) {
            int computer = random.nextInt(known.size());
            String counter = COUNTERS.get(random.nextInt(COUNTERS.size()));
            boolean reads = computer >= 2 && random.nextInt(4) > 0;
            boolean knowsOfALoss = !inBook.containsAll(known.get(computer));
            boolean stopped = false;
            try (Book book = open(computer)) {
                if (reads) {
                    // As an open window does.

                    List<Counter> counters = book.counters();
                    stopped = counters.stream().allMatch(each -> each.next() == null);
                    counters.stream()
                            .map(Counter::last)
                            .filter(inBook::contains)
                            .forEach(known.get(computer)::add);
                } else {
                    String number = book.issue(counter).number();
                    assertThat(known.get(computer).add(number))
                            .as("%s went to a computer that had seen it", number)
                            .isTrue();
                    assertThat(inBook.add(number)).isTrue();
                }
            } catch (RefusedException refusal) {
                assertThat(refusal.reason()).isEqualTo(RefusedException.Reason.ON_HOLD);
                stopped = true;
            }
            assertThat(stopped || !knowsOfALoss)
                    .as("computer %d went on, knowing %s", computer, known.get(computer))
                    .isTrue();
            if (stopped) {
                holds++;
                try (Book stranger = Book.open(url, NO_COPY)) {
                    COUNTERS.forEach(name ->
                            assertThatThrownBy(() -> stranger.issue(name)).isInstanceOf(RefusedException.class));
                }
                askEveryone();
            }
        }
    }

    private void askEveryone() {
        for (int computer = 0; computer < known.size(); computer++) {
            try (Book book = open(computer)) {
                book.copies().compare();
            }
        }
        try (Book admin = Book.open(url, NO_COPY)) {
            admin.recovery().goOn(admin.recovery().review(), Map.of(), "Restored", Review.Way.PUT_BACK);
        }
        // From here on, an issue of any of these fails the test.
        known.forEach(inBook::addAll);
    }

    private Book open(int computer) {
        return Book.open(url, Options.defaults().withLastSeenFolder(folder.resolve("computer" + computer)));
    }

    private void copy(Engine engine, TestDatabase database, boolean out) throws IOException {
        if (engine == Engine.POSTGRESQL) {
            PostgresServer server = PostgresServer.shared();
            String dump = database.name() + ".dump";
            ProcessBuilder program =
                    out ? server.program("pg_dump", "-Fc", "-f", dump) : server.program("pg_restore", "--clean", dump);
            program.command()
                    .addAll(List.of(
                            "-h",
                            "127.0.0.1",
                            "-p",
                            "" + server.port(),
                            "-U",
                            server.adminLogin(),
                            "-d",
                            database.name()));
            Tools.run(program);
            return;
        }
        Path from = folder.resolve(out ? "live" : "old");
        Path to = folder.resolve(out ? "old" : "live");
        Tools.deleteTree(Files.createDirectories(to));
        Files.createDirectories(to);
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(file.getFileName()));
            }
        }
    }
}
