package dev.counterfoil.ledger;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Problem.Kind;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Reseed;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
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
            Reseed preview = book.reseeding().previewReseed(name, null);
            book.init();
            assertRefused(() -> book.reseeding().reseed(name, 40L * sign, "Too low"), Reason.WOULD_REPEAT, "40");
            assertRefused(
                    () -> book.reseeding().reseed(name, (1L << 40) * sign, "Too high"), Reason.EXHAUSTED, "214748364");
            assertThat(book.counters()).isEmpty();

            assertThat(book.reseeding().reseed(name, null, "After the import")).isEqualTo(preview);
            database.execute(INSERT);
            assertThat(database.column("SELECT id FROM tickets WHERE x = 0"))
                    .containsExactly(Integer.toString(41 * sign));
            assertThat(CheckingTest.check(book)).isEmpty();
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
            assertThat(book.reseeding().reseed(name, 1000L, "Room").after()).isEqualTo(1000);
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
                        assertThat(book.reseeding()
                                        .reseed(name, wanted, "Racing")
                                        .after())
                                .isGreaterThanOrEqualTo(wanted);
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
        try (Store store = SqlStore.open(database.url(), Options.defaults())) {
            Catalogue.Movable sequence = store.catalogue()
                    .sequence(store.catalogue().counters().get(0).name());
            database.execute(INSERT, INSERT, INSERT, "DELETE FROM tickets");
            assertThat(sequence.moveTo(2))
                    .extracting(Reseed::before, Reseed::after)
                    .containsExactly(4L, 4L);
        }
    }

    private static void createWithIdentity(Site site, TestDatabase database) {
        String identity = site.isMySql()
                ? "AUTO_INCREMENT PRIMARY KEY"
                : site == Site.SQLITE ? "PRIMARY KEY AUTOINCREMENT" : "GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY";
        database.execute("CREATE TABLE tickets (id INTEGER " + identity + ", x INTEGER)");
    }
}
