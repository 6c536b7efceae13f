package dev.counterfoil.ledger;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Problem.Kind;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Role;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CheckingTest {
    @TempDir
    Path folder;

    @Test
    void namesExactlyOnePlantedFaultOfEachKind() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute(
                "CREATE TABLE sound (id SERIAL PRIMARY KEY)",
                "CREATE TABLE sound_line (id BIGINT REFERENCES sound)",
                "INSERT INTO sound DEFAULT VALUES",
                "CREATE SEQUENCE ring MAXVALUE 3 CYCLE",
                "CREATE TABLE slots (slot INT DEFAULT nextval('ring'))",
                "INSERT INTO slots SELECT FROM generate_series(1, 5)",
                "CREATE SEQUENCE tens",
                "CREATE TABLE computed (id INT DEFAULT nextval('tens') * 10, code TEXT DEFAULT 'A' || nextval('tens'))",
                "INSERT INTO computed DEFAULT VALUES",
                "CREATE SEQUENCE countdown START 100 INCREMENT -1 MINVALUE 1 MAXVALUE 100",
                "CREATE TABLE orders (id SERIAL PRIMARY KEY)",
                "INSERT INTO orders VALUES (1), (41)",
                "CREATE SEQUENCE spent MAXVALUE 2 START 2",
                "SELECT nextval('spent')",
                "CREATE SEQUENCE shared START 30000",
                "CREATE TABLE wide (id BIGINT DEFAULT nextval('shared'))",
                "CREATE TABLE slim (id SMALLINT DEFAULT nextval('shared'))",
                "CREATE TABLE parents (id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY)",
                "CREATE TABLE children (parent INT REFERENCES parents)",
                "CREATE SEQUENCE wheel MAXVALUE 999 CYCLE",
                "CREATE TABLE tickets (id INT UNIQUE DEFAULT nextval('wheel'))");
        try (Book book = Book.open(database.url())) {
            book.init();
            for (String name : List.of("fine", "held", "edited", "gaps")) {
                book.create(Settings.named(name).build());
                book.issue(name, Request.one().withReference(name));
            }
            book.recovery().hold("held", "A second copy");
            book.record("gaps", "4", null, null);
            database.execute("UPDATE counterfoil_entry SET reference = 'other' WHERE reference = 'edited'");

            List<Problem> problems = check(book);
            assertThat(problems)
                    .extracting(Problem::kind, Problem::counter)
                    .containsExactly(
                            tuple(Kind.HOLD, "held"),
                            tuple(Kind.UNVERIFIED, "edited"),
                            tuple(Kind.BEHIND, "orders_id_seq"),
                            tuple(Kind.USED_UP, "spent"),
                            tuple(Kind.RUNNING_OUT, "shared"),
                            tuple(Kind.NARROW_KEY, "parents_id_seq"),
                            tuple(Kind.CYCLES, "wheel"),
                            tuple(Kind.UNEXPLAINED, "gaps"));
            assertThat(problems.get(2).mendWith()).isEqualTo(42);
            assertThat(problems.get(4).description().text()).contains("slim.id", "32767");
            assertThat(problems.get(5).description().text()).contains("children.parent");
            assertThat(problems.get(7).description().text()).endsWith("Missing: 2 – 3.");
            assertThat(book.foundCounters())
                    .filteredOn(FoundCounter::runningOut)
                    .extracting(FoundCounter::name)
                    .containsExactly("shared", "spent");
        }
    }

    @Test
    void whatCannotBeReadIsNotChecked() {
        TestDatabase database = Site.POSTGRESQL.withNextIds(folder);
        String reader = Site.POSTGRESQL.newLogin(database, "checker");
        database.execute(
                "CREATE TABLE open (id SERIAL PRIMARY KEY)",
                "INSERT INTO open VALUES (7)",
                "CREATE TABLE big (id SERIAL)",
                "INSERT INTO big SELECT generate_series(1, 10001)",
                "CREATE TABLE filtered (id SERIAL PRIMARY KEY)",
                "ALTER TABLE filtered ENABLE ROW LEVEL SECURITY",
                "CREATE TABLE secret (id SERIAL PRIMARY KEY)",
                "GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO " + reader,
                "GRANT SELECT ON open, big, filtered TO " + reader,
                "CREATE SEQUENCE hidden");
        try (Book owner = Book.open(database.url());
                Book book = Book.open(Site.POSTGRESQL.as(reader, database).url())) {
            owner.init();
            List<Problem> problems = check(book);
            assertThat(problems.get(0))
                    .extracting(Problem::kind, Problem::counter)
                    .containsExactly(Kind.BEHIND, "open_id_seq");
            assertThat(problems.subList(1, problems.size()))
                    .allMatch(problem -> problem.kind() == Kind.NOT_CHECKED)
                    .extracting(Problem::counter)
                    .containsExactly(
                            "big_id_seq", "counterfoil", "filtered_id_seq", "hidden", "nextids", "secret_id_seq");

            owner.addUser(reader, Role.ADMIN);
            assertRefused(
                    () -> book.reseeding().reseed("open_id_seq", null, "Not mine"), Reason.NOT_ALLOWED, "owns it");
            assertThat(owner.history(Reseeding.RESEEDS, Filter.ALL, Long.MAX_VALUE, 2))
                    .extracting(row -> Detail.STAGE.text(row.entry()))
                    .containsExactly("failed", "intended");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MARIADB", "MYSQL"})
    void aLoginThatIsNotShownEveryTableIsToldSo(Site site) {
        TestDatabase database = site.withNextIds(folder);
        String reader = site.newLogin(database, "checker");
        database.execute("GRANT SELECT ON orders TO " + reader);
        try (Book book = Book.open(site.as(reader, database).url())) {
            assertThat(check(book))
                    .extracting(problem -> problem.description().code())
                    .contains("check.tables-hidden");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRowThatIsBehindIsNamedOnceAlsoWhenLinked(Site site) {
        TestDatabase database = site.withNextIds(folder);
        try (Book book = Book.open(database.url())) {
            database.execute("INSERT INTO orders VALUES (100, NULL)");
            assertThat(check(book)).isEmpty();
            database.execute("INSERT INTO orders VALUES (101, NULL)");
            assertThat(check(book))
                    .extracting(Problem::kind, Problem::remedy, Problem::mendWith)
                    .containsExactly(tuple(Kind.BEHIND, Problem.Remedy.LINK, 102L));

            book.init();
            book.create(Site.orders().build());
            assertThat(check(book))
                    .extracting(Problem::counter, Problem::remedy)
                    .containsExactly(tuple("orders", Problem.Remedy.RESET));
            book.change("orders", settings -> settings.feeds("orders.id"), "Watched");
            assertThat(check(book))
                    .extracting(Problem::counter, Problem::remedy)
                    .containsExactly(tuple("orders", Problem.Remedy.RESET));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL"})
    void ourCounterRunsOutWithItsColumnAtThePresentPace(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE bills (id NUMERIC(2) PRIMARY KEY)",
                "CREATE TABLE notes (bill NUMERIC(1) REFERENCES bills)");
        try (Book book = Book.open(database.url())) {
            book.init();
            book.create(Settings.named("bills").feeds("bills.id").build());
            book.issue("bills", Request.one().withCount(79));
            assertThat(check(book)).extracting(Problem::kind).containsExactly(Kind.NARROW_KEY);
            book.issue("bills");
            assertThat(check(book).get(0))
                    .extracting(Problem::kind, Problem::runsOut)
                    .containsExactly(
                            Kind.RUNNING_OUT, book.counters().get(0).today().plusDays(1));
            book.issue("bills", Request.one().withCount(19));
            assertThat(check(book).get(0).kind()).isEqualTo(Kind.USED_UP);
        }
    }

    static List<Problem> check(Book book) {
        return book.inspection().check(Progress.NONE);
    }
}
