package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.faults.Answer.Outcome;
import dev.counterfoil.faults.Checker.Finding;
import dev.counterfoil.faults.Checker.Kind;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Request;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of finding can come about, and a sound book has none. */
class CheckerTest {
    private final List<Call> calls = new ArrayList<>();
    private Site site;

    @BeforeEach
    void issueThreeNumbers(@TempDir Path folder) {
        site = Site.Embedded.sqlite(folder);
        try (Book book = Book.open(site.url())) {
            book.init();
            for (String key : List.of("a", "b", "ç")) {
                Request request = Request.one().withKey(key).withReference(key).withCreateIfMissing(true);
                calls.add(issue(
                        key, Outcome.DONE, book.issue("plain", request).get(0).number()));
            }
        }
    }

    @Test
    void aSoundBookPasses() throws SQLException {
        assertThat(findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHAIN    | UPDATE counterfoil_entry SET actor = 'someone else' WHERE entry_no = 3
            LOST     | DELETE FROM counterfoil_entry WHERE entry_no = 4
            GAP      | UPDATE counterfoil_counter SET next_value = 5
            REPEATED | UPDATE counterfoil_entry SET number_text = '1' WHERE entry_no = 3
            """)
    void aChangeToTheTablesIsFound(Kind kind, String sql) throws SQLException {
        try (Connection connection = site.connect();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
        assertThat(findings()).contains(kind);
    }

    @Test
    void aNumberTakenAfterNothingWasTakenIsFound() throws SQLException {
        calls.set(1, issue("b", Outcome.UNAVAILABLE, "Nothing was taken."));
        assertThat(findings()).containsExactly(Kind.UNTOLD);
    }

    @Test
    void anExceptionThatIsNotPromisedIsFound() throws SQLException {
        calls.add(issue("d", Outcome.BROKE, "NullPointerException"));
        assertThat(findings()).containsExactly(Kind.BROKE);
    }

    private List<Kind> findings() throws SQLException {
        return Checker.check(calls, Tables.read(site)).stream()
                .map(Finding::kind)
                .toList();
    }

    private static Call issue(String key, Outcome outcome, String text) {
        return new Call(key, "issue", "plain", "1", List.of(new Answer(outcome, text)));
    }
}
