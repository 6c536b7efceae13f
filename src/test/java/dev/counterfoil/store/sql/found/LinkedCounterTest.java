package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.RestartTransactionException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.PeriodTotals;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LinkedCounterTest {
    @TempDir
    Path folder;

    private TestDatabase database;
    private Book book;

    private void link(Site site) {
        database = site.withNextIds(folder);
        book = Book.open(database.url(), Options.defaults().withWaitLimit(Duration.ofMinutes(1)));
        book.init();
        book.create(Site.orders().feeds("orders.id").build());
    }

    @AfterEach
    void close() {
        if (book != null) {
            book.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL, 1000", "MARIADB, 1000", "MYSQL, 200", "H2, 200"})
    void racesAPlainProgramWithEveryValueAccountedFor(Site site, int count) throws Exception {
        link(site);
        Callable<List<Long>> ours =
                () -> Stream.generate(() -> book.issue("orders").value())
                        .limit(count / 4)
                        .toList();
        Callable<List<Long>> theirs = () -> {
            List<Long> values = new ArrayList<>();
            try (Connection connection = database.connect()) {
                connection.setAutoCommit(false);
                while (values.size() < count / 4) {
                    values.add(takeElsewhere(connection));
                    connection.commit();
                }
            }
            return values;
        };
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Long> values = new ArrayList<>();
        for (Future<List<Long>> taken : threads.invokeAll(List.of(ours, theirs, ours, theirs))) {
            values.addAll(taken.get());
        }
        threads.shutdown();

        assertThat(values.stream().sorted())
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(101, 100 + count).boxed().toList());
        assertThat(book.totals("orders"))
                .extracting(PeriodTotals::total, PeriodTotals::elsewhere, PeriodTotals::unexplained, PeriodTotals::next)
                .containsExactly(tuple(count / 2L, count / 2L, 0L, 101L + count));
        assertThat(book.verify("orders", Progress.NONE).findings()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL", "MARIADB", "MYSQL"})
    void anOldSnapshotNeverYieldsAValueTakenSince(Site site) throws SQLException {
        link(site);
        book.close();
        String url = database.url() + (site == Site.H2 ? ";WRITE_DELAY=0" : "");
        try (Connection caller = DriverManager.getConnection(url);
                Connection other = DriverManager.getConnection(url);
                Statement statement = caller.createStatement();
                Book joined = Book.open(url)) {
            caller.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            caller.setAutoCommit(false);
            statement.execute("SELECT * FROM NextIDs");
            assertThat(takeElsewhere(other)).isEqualTo(101);

            if (!site.isMySql()) {
                assertThatThrownBy(() -> joined.issue(caller, "orders"))
                        .isInstanceOf(RestartTransactionException.class);
                caller.rollback();
            }
            assertThat(joined.issue(caller, "orders").value()).isEqualTo(102);
            caller.rollback();
            assertThat(takeElsewhere(other)).isEqualTo(102);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL", "FIREBIRD"})
    void givesUpWhileTheOtherProgramHoldsTheRow(Site site) throws SQLException {
        link(site);
        try (Connection other = database.connect();
                Book hasty = Book.open(database.url(), Options.defaults().withWaitLimit(Duration.ofSeconds(1)))) {
            other.setAutoCommit(false);
            takeElsewhere(other);
            assertThatThrownBy(() -> hasty.issue("orders"))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            failure -> assertThat(failure.reason()).isEqualTo(UnavailableException.Reason.BUSY));
            other.commit();
        }
        assertThat(book.issue("orders").value()).isEqualTo(102);
    }

    @ParameterizedTest
    @EnumSource
    void followsTheRowWhateverBecomesOfIt(Site site) {
        link(site);
        assertThat(book.issue("orders").value()).isEqualTo(101);
        assertThatThrownBy(() -> book.create(Site.orders().name("twin").build()))
                .hasMessageContaining("orders");

        setRow("110");
        assertThat(book.issue("orders").value()).isEqualTo(111);
        assertThatThrownBy(() -> book.reset("orders", Reset.to(105).withWithdraw(true), "Back"))
                .isInstanceOf(RefusedException.class);

        setRow("50");
        assertRefused(() -> book.issue("orders"), ON_HOLD);
        book.reset("orders", Reset.to(112), "The old program was restored");
        assertThat(database.column("SELECT NextID FROM NextIDs")).containsExactly("111");

        database.execute("INSERT INTO orders VALUES (200, 'Made-up Ltd')");
        assertThat(book.counters().get(0).warnings())
                .extracting(Counter.Warning::kind, Counter.Warning::mendWith)
                .containsExactly(tuple(Counter.Warning.Kind.BEHIND_COLUMN, 201L));
        assertThat(book.verify("orders", Progress.NONE).passed()).isFalse();
        book.reset("orders", Reset.to(201), "Behind its table");
        assertThat(book.verify("orders", Progress.NONE).passed()).isTrue();

        setRow("NULL");
        assertRefused(() -> book.issue("orders"), BROKEN_LINK, "NULL");
        setRow("200");
        database.execute("INSERT INTO NextIDs VALUES ('orders', 1)");
        assertRefused(() -> book.issue("orders"), BROKEN_LINK, "2 rows");
        database.execute("DELETE FROM NextIDs");
        assertRefused(() -> book.issue("orders"), BROKEN_LINK, "no row");
        database.execute("INSERT INTO NextIDs VALUES ('orders', 200)");
        assertThat(book.issue("orders").value()).isEqualTo(201);

        book.change("orders", settings -> settings.archived(true), "Released");
        book.create(Site.orders().name("again").build());
        assertThat(book.issue("again").value()).isEqualTo(202);
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "SQLITE", "POSTGRESQL", "MARIADB"})
    void aDroppedTableBreaksOnlyItsOwnCounter(Site site) {
        link(site);
        book.create(Settings.named("plain").build());
        book.issue("orders");
        database.execute("DROP TABLE NextIDs", "DROP TABLE orders");

        assertThat(book.counters()).extracting(Counter::next).containsExactly(null, "1");
        assertRefused(() -> book.issue("orders"), BROKEN_LINK, "NextIDs");
        book.change("orders", settings -> settings.archived(true), "Its program is gone");
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL", "MARIADB", "MYSQL"})
    void aFullColumnIsRefusedUntilItIsWidened(Site site) {
        link(site);
        setRow("2147483646");
        assertThat(book.issue("orders").value()).isEqualTo(Integer.MAX_VALUE);
        assertRefused(() -> book.issue("orders"), EXHAUSTED, "2147483647");

        database.execute("ALTER TABLE NextIDs "
                + (site.isMySql() ? "MODIFY NextID" : "ALTER COLUMN NextID SET DATA TYPE") + " BIGINT");
        assertThat(book.issue("orders").value()).isEqualTo(Integer.MAX_VALUE + 1L);
    }

    @ParameterizedTest
    @EnumSource(names = {"MARIADB", "MYSQL"})
    void refusesATableWithoutTransactions(Site site) {
        link(site);
        database.execute("ALTER TABLE NextIDs ENGINE = MyISAM");
        try (Book later = Book.open(database.url())) {
            assertRefused(() -> later.issue("orders"), BROKEN_LINK, "no part in transactions");
            assertRefused(() -> later.create(Site.orders().name("twin").build()), BROKEN_LINK, "InnoDB");
            assertThat(later.foundCounters().get(0).link()).isNull();
        }
        assertThat(database.column("SELECT NextID FROM NextIDs")).containsExactly("100");
    }

    private void setRow(String value) {
        database.execute("UPDATE NextIDs SET NextID = " + value);
    }

    private static long takeElsewhere(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate("UPDATE NextIDs SET NextID = NextID + 1 WHERE TableName = 'orders'");
            try (ResultSet row = statement.executeQuery("SELECT NextID FROM NextIDs WHERE TableName = 'orders'")) {
                row.next();
                return row.getLong(1);
            }
        }
    }
}
