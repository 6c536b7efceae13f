package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Verification;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A book in memory on 15 June 2025, with plain SQL beside it. Every test must leave a book that verifies. */
abstract class LedgerTest {
    static final LocalDate TODAY = LocalDate.of(2025, 6, 15);
    static final Options OPTIONS = Options.defaults()
            .withActor("tester")
            .withClock(Clock.fixed(Instant.parse("2025-06-15T12:00:00Z"), ZoneOffset.UTC));

    final JdbcDataSource database = newDatabase();
    Book book;

    static JdbcDataSource newDatabase() {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
        return database;
    }

    @BeforeEach
    void openBook() {
        book = Book.open(database, OPTIONS);
        book.init();
    }

    @AfterEach
    void leavesABookThatVerifies() {
        try {
            assertThat(book.verify(Progress.NONE)).allMatch(Verification::passed);
        } finally {
            book.close();
            sql("SHUTDOWN");
        }
    }

    static Settings.Builder plain() {
        return Settings.named("inv").zone(ZoneOffset.UTC).pattern("F{N:3}");
    }

    static Settings.Builder yearly() {
        return plain().pattern("{YYYY}-{N:3}").restart(Restart.YEARLY);
    }

    void issue(int count) {
        book.issue("inv", Request.one().withCount(count));
    }

    String next() {
        return book.issue("inv").number();
    }

    String on(String date) {
        return book.issue("inv", Request.one().withDate(LocalDate.parse(date)))
                .get(0)
                .number();
    }

    PeriodTotals totals() {
        assertThat(book.totals("inv")).hasSize(1);
        return book.totals("inv").get(0);
    }

    List<String> openFindings() {
        return book.verify("inv", Progress.NONE).findings().stream()
                .filter(finding -> !finding.acknowledged())
                .map(found -> found.description().text())
                .toList();
    }

    static void refused(RefusedException.Reason reason, String naming, ThrowingCallable call) {
        assertThatThrownBy(call)
                .hasMessageContaining(naming)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }

    static void invalid(String naming, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContaining(naming);
    }

    void sql(String statement) {
        try (Connection connection = database.getConnection();
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
