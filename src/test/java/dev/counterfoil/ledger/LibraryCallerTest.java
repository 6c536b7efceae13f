package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryCallerTest extends LedgerTest {
    @Test
    void aRequestNamesItsActor() {
        book.create(plain().build());
        book.issue("inv", Request.one().withActor("anna"));
        book.issueEach("inv", List.of(Request.one().withActor("ben"), Request.one()));
        book.withActor("carla").voidNumber("inv", "F001", "Cancelled");

        assertThat(book.history("inv", Filter.ALL, Long.MAX_VALUE, 9))
                .extracting(row -> row.entry().actor())
                .containsExactly("carla", "tester", "ben", "anna", "tester");
    }

    @Test
    void aVoidAndACorrectionCommitOrRollBackWithTheCaller() throws SQLException {
        book.create(plain().build());
        issue(2);
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            book.voidNumber(connection, "inv", "F001", "Cancelled");
            connection.rollback();
            book.correct(connection, "inv", "F001", null, "Alder", "Typo");
            book.voidNumber(connection, "inv", "F002", "Cancelled");
            connection.commit();
        }

        assertThat(book.numbers().find("inv", "F001").orElseThrow())
                .extracting(Allocation::status, Allocation::reference)
                .containsExactly(Allocation.Status.ISSUED, "Alder");
        assertThat(totals().voided()).isEqualTo(1);
    }

    @Test
    void theHighestStartIssuesItsOneValue() {
        book.create(plain().pattern("{N}").start(Long.MAX_VALUE - 1).build());

        assertThat(next()).isEqualTo("9223372036854775806");
        refused(Reason.EXHAUSTED, "used up", this::next);
        assertThat(totals().total()).isEqualTo(1);
    }

    @Test
    void aFailureHasACodeAndArguments() {
        assertThatThrownBy(this::next)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.description()).isEqualTo(Message.of("counter.missing", "inv")));
    }

    @Test
    void aDatabaseThatIsDownFailsInTheTermsOfTheApi(@TempDir Path folder) {
        JdbcDataSource down = new JdbcDataSource();
        down.setURL("jdbc:h2:" + folder.resolve("absent") + ";IFEXISTS=TRUE");

        try (Book unreachable = Book.open(down, OPTIONS.withLastSeenFolder(folder))) {
            assertThatThrownBy(() -> unreachable.issue("inv")).isInstanceOf(UnavailableException.class);
            assertThatThrownBy(unreachable::describe).isInstanceOf(UnavailableException.class);
        }
    }

    @Test
    void aRowOfAProgramThatTakesBlocksIsLinkedOnlyOnceThatIsRuledOut() {
        sql(
                "CREATE TABLE hibernate_sequences (sequence_name VARCHAR(40) PRIMARY KEY, next_val BIGINT); INSERT INTO hibernate_sequences VALUES ('orders', 7)");
        Settings.Builder linked =
                plain().link(new Link("hibernate_sequences", "sequence_name", "orders", "next_val", Link.Holds.NEXT));

        refused(Reason.BROKEN_LINK, "one value at a time", () -> book.create(linked.build()));
        book.create(linked.oneAtATime(true).build());
        assertThat(next()).isEqualTo("F007");
    }
}
