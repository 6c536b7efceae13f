package dev.counterfoil.ledger;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Problem.Kind;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReseedingTest {
    private static final String INSERT = "INSERT INTO tickets (x) VALUES (0)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "H2, 0",
        "POSTGRESQL, 0",
        "FIREBIRD, 0",
        "H2, 1",
        "POSTGRESQL, 1",
        "MARIADB, 1",
        "FIREBIRD, 1",
        "H2, -1",
        "POSTGRESQL, -1",
        "MARIADB, -1"
    })
    void letsTheFailingInsertSucceed(Site site, int stepOfNamedSequence) {
        TestDatabase database = site.newDatabase(folder);
        int sign = stepOfNamedSequence < 0 ? -1 : 1;
        if (stepOfNamedSequence == 0) {
            createWithIdentity(site, database);
        } else if (site == Site.FIREBIRD) {
            database.execute(
                    "CREATE SEQUENCE ids",
                    "CREATE TABLE tickets (id INTEGER PRIMARY KEY, x INTEGER)",
                    "CREATE TRIGGER fill FOR tickets BEFORE INSERT AS BEGIN IF (NEW.id IS NULL) THEN NEW.id = GEN_ID(ids, 1); END");
        } else {
            database.execute(
                    "CREATE SEQUENCE ids INCREMENT BY " + sign + (sign < 0 ? " MINVALUE -9999999999 MAXVALUE -1" : "")
                            + (site == Site.MARIADB ? " NOCACHE" : ""),
                    "CREATE TABLE tickets (id INTEGER DEFAULT "
                            + (site == Site.POSTGRESQL ? "nextval('ids')" : "NEXT VALUE FOR ids")
                            + " PRIMARY KEY, x INTEGER)");
        }
        for (int id : new int[] {1, 2, 40}) {
            database.execute("INSERT INTO tickets VALUES (" + id * sign + ", 1)");
        }
        assertThatThrownBy(() -> database.execute(INSERT)).isNotNull();

        try (Book book = Book.open(database.url())) {
            List<Problem> problems = CheckingTest.check(book);
            assertThat(problems)
                    .extracting(Problem::kind, Problem::mendWith)
                    .containsExactly(tuple(Kind.BEHIND, 41L * sign));
            String name = problems.get(0).counter();
            Reseed preview = plan(book, ReseedRequest.of(name)).moves().get(0);
            book.init();
            assertRefused(() -> reseed(book, name, 40L * sign, "Too low"), Reason.WOULD_REPEAT, "40");
            assertRefused(() -> reseed(book, name, (1L << 40) * sign, "Too high"), Reason.EXHAUSTED, "214748364");
            assertThat(book.counters()).isEmpty();

            assertThat(reseed(book, name, null, "After the import")).isEqualTo(preview);
            database.execute(INSERT);
            assertThat(database.column("SELECT id FROM tickets WHERE x = 0"))
                    .containsExactly(Integer.toString(41 * sign));
            assertThat(CheckingTest.check(book)).isEmpty();
            assertThat(book.counters()).isEmpty();
            assertThat(book.history(Reseeding.RESEEDS, Filter.ALL, Long.MAX_VALUE, 2))
                    .extracting(HistoryRow::entry)
                    .extracting(
                            Detail.STAGE::text,
                            Entry::reference,
                            Entry::reason,
                            Detail.BEFORE::number,
                            Detail.AFTER::number)
                    .containsExactly(
                            tuple("done", name, "After the import", 2L * sign, 41L * sign),
                            tuple("intended", name, "After the import", 2L * sign, 41L * sign));
        }
    }

    /** The rows are deleted at once, so that no key would stop a value from being given twice. */
    @ParameterizedTest
    @EnumSource
    void neverGoesBackWhileOthersInsert(Site site) throws Exception {
        TestDatabase database = site.newDatabase(folder);
        createWithIdentity(site, database);
        AtomicBoolean done = new AtomicBoolean();
        try (Book book = Book.open(database.url(), Options.defaults().withWaitLimit(Duration.ofMinutes(1)));
                Connection other = DriverManager.getConnection(
                        database.url() + (site == Site.SQLITE ? "?busy_timeout=60000" : ""));
                Statement statement = other.createStatement()) {
            book.init();
            String name = book.foundCounters().get(0).name();
            assertThat(reseed(book, name, 1000L, "Room").after()).isEqualTo(1000);
            FutureTask<List<Long>> inserting = new FutureTask<>(() -> {
                List<Long> ids = new ArrayList<>();
                do {
                    statement.execute(INSERT);
                    try (ResultSet row = statement.executeQuery("SELECT MAX(id) FROM tickets")) {
                        row.next();
                        ids.add(row.getLong(1));
                    }
                    statement.execute("DELETE FROM tickets");
                    Thread.sleep(site == Site.SQLITE ? 20 : 0);
                } while (!done.get());
                return ids;
            });
            new Thread(inserting).start();
            try {
                while (book.foundCounters().get(0).next() == 1000 && !inserting.isDone()) {
                    Thread.sleep(1);
                }
                for (int lead = 2; lead < 300; lead *= 2) {
                    long wanted = book.foundCounters().get(0).next() + lead;
                    try {
                        assertThat(reseed(book, name, wanted, "Racing").after()).isGreaterThanOrEqualTo(wanted);
                    } catch (RefusedException overtaken) {
                        assertThat(overtaken.reason()).isEqualTo(Reason.WOULD_REPEAT);
                    }
                }
            } finally {
                done.set(true);
            }
            assertThat(inserting.get()).isSorted().doesNotHaveDuplicates().startsWith(1000L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void staysWhereOthersHaveTakenItSinceThePreview(Site site) {
        TestDatabase database = site.newDatabase(folder);
        createWithIdentity(site, database);
        try (Book book = Book.open(database.url())) {
            book.init();
            ReseedPlan plan = plan(
                    book, new ReseedRequest(List.of(book.foundCounters().get(0).name()), 2L, 0, null, false, false));
            List<String> script = book.reseeding().script(plan);
            database.execute(INSERT, INSERT, INSERT, "DELETE FROM tickets");

            assertThat(book.reseeding().run(plan, "Late", null).moves())
                    .extracting(Reseed::before, Reseed::after)
                    .containsExactly(tuple(4L, 4L));
            run(database, script);
            assertThat(book.foundCounters().get(0).next()).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aScriptMovesSequencesAndRows(Site site) {
        TestDatabase database = site.withNextIds(folder);
        createWithIdentity(site, database);
        database.execute("INSERT INTO orders VALUES (150, NULL)");
        try (Book book = Book.open(database.url())) {
            List<String> names =
                    book.foundCounters().stream().map(FoundCounter::name).toList();
            run(database, book.reseeding().script(plan(book, new ReseedRequest(names, 200L, 0, null, false, false))));
            assertThat(book.foundCounters()).extracting(FoundCounter::next).containsExactly(200L, 200L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void goesBackButNeverOntoARowThatCameSinceThePreview(Site site) {
        TestDatabase database = site.withNextIds(folder);
        createWithIdentity(site, database);
        database.execute(
                "INSERT INTO orders VALUES (7, NULL)",
                INSERT,
                INSERT,
                INSERT,
                INSERT,
                "DELETE FROM tickets WHERE id > 1");
        ReseedRequest back = new ReseedRequest(List.of(), null, 0, null, true, false);
        try (Book book = Book.open(database.url())) {
            book.init();
            ReseedPlan stale = plan(book, back);
            database.execute("INSERT INTO orders VALUES (8, NULL)", "INSERT INTO tickets VALUES (2, 0)");

            Reseeding.Outcome refused = book.reseeding().run(stale, "Test rows", null);
            assertThat(refused.moves()).isEmpty();
            assertThat(refused.left()).hasSize(2);
            book.reseeding().run(plan(book, back), "Test rows", null);
            // Nothing keeps others from a generator of Firebird's.
            assertThat(book.foundCounters())
                    .extracting(FoundCounter::next)
                    .containsExactly(9L, site == Site.FIREBIRD ? 5L : 3L);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void oneThatIsInUseIsLeftAndTheOthersAreMoved(Site site) throws SQLException {
        TestDatabase database = site.newDatabase(folder);
        createWithIdentity(site, database);
        database.execute("CREATE TABLE other (id SERIAL PRIMARY KEY)", "CREATE TABLE wares (id SERIAL PRIMARY KEY)");
        try (Book book = Book.open(database.url());
                Connection application = database.connect();
                Statement statement = application.createStatement()) {
            book.init();
            List<String> names =
                    book.foundCounters().stream().map(FoundCounter::name).toList();
            application.setAutoCommit(false);
            statement.execute(INSERT);

            Reseeding.Outcome outcome = book.reseeding()
                    .run(plan(book, new ReseedRequest(names, 50L, 0, null, false, false)), "Room", null);
            assertThat(outcome.left()).containsOnlyKeys(names.get(1));
            assertThat(book.foundCounters()).extracting(FoundCounter::next).containsExactly(50L, 2L, 50L);
            assertThat(book.reseeding().recorded(names.get(1), Filter.ALL))
                    .extracting(row -> Detail.STAGE.text(row.entry()))
                    .containsExactly("intended", "failed");
        }
    }

    @Test
    void aSequenceThatMayBeBehindWithinItsCacheIsNotCalledWellAndIsPutRight() {
        TestDatabase database = Site.MARIADB.newDatabase(folder);
        database.execute(
                "CREATE SEQUENCE ids",
                "CREATE TABLE tickets (id INTEGER DEFAULT NEXT VALUE FOR ids PRIMARY KEY, x INTEGER)",
                INSERT,
                "INSERT INTO tickets VALUES (2, 1), (500, 1)");
        try (Book book = Book.open(database.url())) {
            assertThat(CheckingTest.all(book))
                    .extracting(Problem::kind, Problem::remedy)
                    .containsExactly(tuple(Kind.NOT_CHECKED, Problem.Remedy.RESEED));
            book.init();
            book.reseeding().run(plan(book, ReseedRequest.of()), "Imported", null);
            database.execute(INSERT, INSERT, "DELETE FROM tickets WHERE id = 502");
            book.reseeding().run(plan(book, ReseedRequest.of()), "Again", null);
            database.execute(INSERT);
            assertThat(database.column("SELECT id FROM tickets WHERE x = 0 ORDER BY id"))
                    .containsExactly("1", "501", "503");
        }
    }

    @Test
    void aSequenceThatHasGoneRoundIsMovedInItsPresentRound() {
        TestDatabase database = Site.MARIADB.newDatabase(folder);
        database.execute(
                "CREATE SEQUENCE ids MAXVALUE 100 CYCLE NOCACHE",
                "CREATE TABLE tickets (id INT DEFAULT NEXT VALUE FOR ids PRIMARY KEY)",
                "DO SETVAL(ids, 100)",
                "DO NEXTVAL(ids)",
                "INSERT INTO tickets VALUES (40)");
        try (Book book = Book.open(database.url())) {
            book.init();
            assertThat(reseed(book, "ids", null, "Imported").after()).isEqualTo(41);
        }
    }

    private static void run(TestDatabase database, List<String> script) {
        for (String part : script) {
            // Firebird runs a query only when its row is fetched.
            if (part.startsWith("SELECT")) {
                database.column(part.replace(";", ""));
            } else {
                database.execute(part.split(";\\s*", 0));
            }
        }
    }

    private static ReseedPlan plan(Book book, ReseedRequest request) {
        return book.reseeding().plan(request, Watchlist.USUAL);
    }

    /** Moves one counter, or throws why it was left. */
    static Reseed reseed(Book book, String name, Long next, String reason) {
        Reseeding.Outcome outcome = book.reseeding()
                .run(plan(book, new ReseedRequest(List.of(name), next, 0, null, false, false)), reason, null);
        if (outcome.moves().isEmpty()) {
            throw outcome.left().get(name);
        }
        return outcome.moves().get(0);
    }

    private static void createWithIdentity(Site site, TestDatabase database) {
        String identity = site.isMySql()
                ? "AUTO_INCREMENT PRIMARY KEY"
                : site == Site.SQLITE ? "PRIMARY KEY AUTOINCREMENT" : "GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY";
        database.execute("CREATE TABLE tickets (id INTEGER " + identity + ", x INTEGER)");
    }
}
