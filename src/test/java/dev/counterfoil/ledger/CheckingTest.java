package dev.counterfoil.ledger;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Problem.Kind;
import dev.counterfoil.model.Problem.Severity;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Role;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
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
                "CREATE TABLE parents (id BIGINT GENERATED ALWAYS AS IDENTITY (START 1800000000) PRIMARY KEY)",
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
                "INSERT INTO big SELECT generate_series(1, 1000001)",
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
                    .containsExactly("counterfoil", "filtered_id_seq", "hidden", "nextids", "secret_id_seq");
            assertThat(all(book))
                    .filteredOn(Problem::isNote)
                    .extracting(
                            Problem::counter, problem -> problem.description().code())
                    .containsExactly(tuple("big_id_seq", "check.no-index"));
            database.execute(problems.get(problems.size() - 1).sql());
            assertThat(check(book)).extracting(Problem::counter).doesNotContain("secret_id_seq");

            owner.addUser(reader, Role.ADMIN);
            assertRefused(
                    () -> ReseedingTest.reseed(book, "open_id_seq", null, "Not mine"), Reason.NOT_ALLOWED, "owns it");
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
                    .containsExactly(tuple(Kind.BEHIND, Problem.Remedy.RESEED, 102L));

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
            assertThat(check(book).get(1))
                    .extracting(Problem::kind, Problem::runsOut)
                    .containsExactly(
                            Kind.RUNNING_OUT, book.counters().get(0).today().plusDays(1));
            book.issue("bills", Request.one().withCount(19));
            assertThat(check(book).get(0).kind()).isEqualTo(Kind.USED_UP);
        }
    }

    /** Each sequence stands at 1, and is used by a column that holds 7. */
    @Test
    void findsTheColumnsOfEveryWayToCallASequence() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        List<String> names = List.of(
                "late",
                "cast_to_text",
                "padded",
                "formatted",
                "triggered",
                "selected",
                "domain",
                "parted",
                "inherited",
                "wrapped");
        names.forEach(name -> database.execute("CREATE SEQUENCE " + name));
        database.execute(
                "CREATE DOMAIN key AS INT DEFAULT nextval('domain')",
                """
        CREATE TABLE t (a INT DEFAULT nextval('LATE'::text), b TEXT DEFAULT nextval('cast_to_text')::text,
            c TEXT DEFAULT 'R''(' || lpad(nextval('padded')::text, 4, '0') || '/x', d VARCHAR(9) DEFAULT to_char(nextval('formatted'), 'FM000'),
            "E" INT, f INT, g key, h INT GENERATED ALWAYS AS (a + 1) STORED)""",
                "INSERT INTO t VALUES (7, '7', 'R''(0007/x', '007', 7, 7, 7), (2, 'x99', 'other 99', NULL, 2, 2, 2)",
                """
        CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            -- NEW.a := nextval('triggered');
            IF NEW."E" IS NULL THEN NEW."E" := coalesce(NEW."E", nextval('triggered')); END IF;
            SELECT nextval('public.selected') INTO NEW.f; RETURN NEW; END $$""",
                "CREATE TRIGGER fill BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION fill()",
                "CREATE TABLE p (day INT, id INT DEFAULT nextval('parted'), PRIMARY KEY (day, id)) PARTITION BY RANGE (day)",
                "CREATE FUNCTION next_id() RETURNS bigint LANGUAGE sql AS $$ SELECT nextval('wrapped') $$",
                "CREATE TABLE w (id INT DEFAULT next_id())",
                "INSERT INTO w VALUES (7)",
                "CREATE TABLE p1 PARTITION OF p DEFAULT",
                "INSERT INTO p SELECT generate_series(1, 20000), 7",
                "CREATE TABLE parent (id INT DEFAULT nextval('inherited'))",
                "CREATE TABLE child (id INT DEFAULT 0) INHERITS (parent)",
                "INSERT INTO parent VALUES (7)",
                "INSERT INTO child VALUES (99)");
        try (Book book = Book.open(database.url())) {
            assertThat(all(book))
                    .allMatch(problem -> problem.kind() == Kind.BEHIND && problem.mendWith() == 8)
                    .extracting(Problem::counter)
                    .containsExactlyInAnyOrderElementsOf(names);
            assertThat(book.inspection().glance(Watchlist.USUAL, Map.of()).rows())
                    .allMatch(row -> row.columns().size() == 1);

            all(book).forEach(problem -> database.execute(problem.sql()));
            database.execute("SELECT setval('late', 2147483000), setval('padded', 9999), setval('formatted', 850)");
            assertThat(all(book))
                    .extracting(Problem::counter, Problem::kind, Problem::severity)
                    .containsExactly(
                            tuple("padded", Kind.USED_UP, Severity.CRITICAL),
                            tuple("late", Kind.RUNNING_OUT, Severity.CRITICAL),
                            tuple("formatted", Kind.RUNNING_OUT, Severity.WARNING));
        }
    }

    @Test
    void ranksByTheShareUsedAndItsSqlMendsIt() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute(
                "CREATE TABLE far (id BIGSERIAL PRIMARY KEY)",
                "CREATE TABLE passed (id BIGINT GENERATED ALWAYS AS IDENTITY (START 3000000000) PRIMARY KEY)",
                "CREATE TABLE lines (far INT REFERENCES far, passed INT REFERENCES passed)",
                "CREATE TABLE ending (id SERIAL PRIMARY KEY)",
                "SELECT setval('ending_id_seq', 1800000000)",
                "CREATE TABLE negative (id SERIAL PRIMARY KEY)",
                "INSERT INTO negative VALUES (1), (2147483647)",
                "ALTER SEQUENCE negative_id_seq MINVALUE -2147483648 RESTART -2147483648",
                "INSERT INTO negative DEFAULT VALUES");
        try (Book book = Book.open(database.url())) {
            assertThat(all(book))
                    .extracting(
                            Problem::counter,
                            Problem::severity,
                            problem -> problem.description().code())
                    .containsExactly(
                            tuple("passed_id_seq", Severity.CRITICAL, "check.narrow-key-passed"),
                            tuple("ending_id_seq", Severity.WARNING, "check.running-out"),
                            tuple("far_id_seq", Severity.NOTE, "check.narrow-key"));
            all(book).forEach(problem -> database.execute(problem.sql()));
            assertThat(all(book)).isEmpty();

            database.execute("ALTER SEQUENCE negative_id_seq RESTART -100");
            assertThat(all(book))
                    .singleElement()
                    .satisfies(
                            problem -> assertThat(problem.description().text()).contains("99%", "101 values"));
            database.execute("INSERT INTO negative VALUES (-50)");
            assertThat(all(book).get(0).mendWith()).isEqualTo(-49);
        }
    }

    @Test
    void listsOfCodesAreANoteOnlyWhileNothingElseIsBehind() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute(
                "CREATE TABLE kinds (id SERIAL PRIMARY KEY)",
                "INSERT INTO kinds VALUES (1), (2)",
                "CREATE TABLE t0 (id SERIAL, kind INT REFERENCES kinds)");
        try (Book book = Book.open(database.url())) {
            assertThat(check(book)).hasSize(1);
            database.execute(IntStream.range(1, 30)
                    .mapToObj(i -> "CREATE TABLE t" + i + " (id SERIAL)")
                    .toArray(String[]::new));
            assertThat(all(book))
                    .extracting(Problem::kind, Problem::severity)
                    .containsExactly(tuple(Kind.BEHIND, Severity.NOTE));
            database.execute("INSERT INTO t1 VALUES (1)");
            assertThat(check(book)).hasSize(2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MARIADB", "MYSQL"})
    void aFullColumnIsUsedUp(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE tiny (id TINYINT AUTO_INCREMENT PRIMARY KEY)",
                "CREATE TABLE grouped (a INT, id INT AUTO_INCREMENT, PRIMARY KEY (a, id)) ENGINE = MyISAM",
                "INSERT INTO grouped (a) VALUES (1), (1), (2)",
                "INSERT INTO tiny VALUES (126)",
                "INSERT INTO tiny VALUES (NULL)");
        try (Book book = Book.open(database.url())) {
            assertThat(check(book)).extracting(Problem::kind).containsExactly(Kind.USED_UP);
            database.execute(check(book).get(0).sql(), "INSERT INTO tiny VALUES (NULL)");
            assertThat(all(book)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aLockedTableIsNamedAndTheRestIsChecked(Site site) throws SQLException {
        TestDatabase database = site.withNextIds(folder);
        database.execute(
                "CREATE TABLE busy (id SERIAL PRIMARY KEY)",
                "CREATE TABLE tabSeries (name VARCHAR(9), current INT)",
                "INSERT INTO orders VALUES (500, NULL)");
        try (Book book = Book.open(database.url());
                Connection migration = database.connect();
                Statement statement = migration.createStatement()) {
            migration.setAutoCommit(false);
            statement.execute(
                    site.isMySql() ? "LOCK TABLES busy WRITE, tabSeries WRITE" : "LOCK TABLE busy, tabSeries");

            assertThat(check(book))
                    .extracting(
                            Problem::kind,
                            problem -> problem.description()
                                    .text()
                                    .toLowerCase(Locale.ROOT)
                                    .split(" ", -1)[0])
                    .containsExactly(
                            tuple(Kind.BEHIND, "it"),
                            tuple(Kind.NOT_CHECKED, "busy"),
                            tuple(Kind.NOT_CHECKED, "tabseries"));
        }
    }

    @Test
    void aSettingThatCanLoseACommitIsAFindingOnlyForABook() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute("ALTER DATABASE " + database.name() + " SET synchronous_commit = off");
        try (Book book = Book.open(database.url())) {
            assertThat(all(book)).isEmpty();
            book.init();
            assertThat(check(book))
                    .extracting(Problem::kind, Problem::counter)
                    .containsExactly(tuple(Kind.UNSAFE_SETTING, "synchronous_commit"));
        }
    }

    @Test
    void looksGiveASequenceAPaceThatARepairIsNoPartOf() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute("CREATE TABLE t (id SMALLSERIAL PRIMARY KEY)", "INSERT INTO t VALUES (20000)");
        Instant start = LocalDate.of(2026, 1, 1)
                .atTime(12, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant();
        Trend trend = Trend.NONE;
        for (int day = 0; day <= 40; day++) {
            try (Book book = Book.open(
                    database.url(),
                    Options.defaults().withClock(Clock.fixed(start.plus(Duration.ofDays(day)), ZoneOffset.UTC)))) {
                Standing row = book.inspection()
                        .glance(Watchlist.USUAL, Map.of("t_id_seq", Trend.parse(trend.toString())))
                        .rows()
                        .get(0);
                trend = row.trend();
                // On the first day after the repair, 12,000 values are left, of which 100 go each day.
                assertThat(row.runsOut())
                        .isEqualTo(day < 2 ? null : LocalDate.of(2026, 1, 2).plusDays(120));
            }
            database.execute("SELECT setval('t_id_seq', " + (20767 + 100 * day) + ")");
        }
        assertThat(trend.looks()).hasSize(24);
    }

    /** Returns the notes too. */
    static List<Problem> all(Book book) {
        return book.inspection()
                .examine(Watchlist.USUAL, Map.of(), true, Progress.NONE)
                .problems();
    }

    static List<Problem> check(Book book) {
        return book.inspection().check(Progress.NONE);
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL", "MARIADB"})
    void oneWhoseValuesAreAlsoInAComputedColumnIsNotWellAndDoesNotGoBack(Site site) {
        TestDatabase database = site.newDatabase(folder);
        String next = site == Site.POSTGRESQL ? "nextval('ids')" : "NEXT VALUE FOR ids";
        database.execute(
                "CREATE SEQUENCE ids START WITH 20260001 MINVALUE 20260001 MAXVALUE 20269999",
                "CREATE TABLE plain (id INT DEFAULT " + next + ")",
                "CREATE TABLE doubled (id INT DEFAULT (2 * " + next + "))");
        try (Book book = Book.open(database.url())) {
            assertThat(all(book))
                    .extracting(problem -> problem.description().code())
                    .containsExactly("check.computed");
            assertThat(book.reseeding()
                            .plan(new ReseedRequest(List.of("ids"), null, 0, null, true, false), Watchlist.USUAL)
                            .moves())
                    .isEmpty();
        }
    }

    @Test
    void whatIsNoNumberHidesNoneAndAShortRunUpToZeroIsNoRange() {
        TestDatabase file = Site.SQLITE.newDatabase(folder);
        file.execute(
                "CREATE TABLE NextIDs (TableName TEXT, NextID INT)",
                "INSERT INTO NextIDs VALUES ('o', 10)",
                "CREATE TABLE o (id INT PRIMARY KEY)",
                "INSERT INTO o VALUES (700), ('')");
        TestDatabase server = Site.POSTGRESQL.newDatabase(folder);
        server.execute(
                "CREATE TABLE t (id INT GENERATED BY DEFAULT AS IDENTITY (MINVALUE -10 START -10))",
                "INSERT INTO t SELECT generate_series(-10, 50)");
        try (Book one = Book.open(file.url());
                Book other = Book.open(server.url())) {
            assertThat(all(one)).extracting(Problem::kind).containsExactly(Kind.NOT_CHECKED);
            assertThat(all(other)).extracting(Problem::mendWith).containsExactly(51L);
            assertThat(other.reseeding()
                            .plan(ReseedRequest.of(), Watchlist.USUAL.with(null, null, List.of("T_*")))
                            .moves())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL"})
    void aNarrowKeyIsJudgedByWhatTheColumnHoldsAndGivesTheShareUsed(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE parts (id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY)",
                "CREATE TABLE uses (part SMALLINT REFERENCES parts)",
                "INSERT INTO parts VALUES (32700)");
        try (Book book = Book.open(database.url())) {
            Standing row = book.inspection()
                    .examine(Watchlist.USUAL, Map.of(), true, Progress.NONE)
                    .rows()
                    .get(0);

            assertThat(row.problems())
                    .extracting(Problem::kind, Problem::severity)
                    .containsExactly(
                            tuple(Kind.BEHIND, Problem.Severity.CRITICAL),
                            tuple(Kind.NARROW_KEY, Problem.Severity.CRITICAL));
            assertThat(row.used()).isEqualTo(32_700 / 32_767.0);
        }
    }
}
