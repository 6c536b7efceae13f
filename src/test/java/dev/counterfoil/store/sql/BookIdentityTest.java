package dev.counterfoil.store.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Books in two schemas of one database. */
class BookIdentityTest {
    private final TestDatabase database = PostgresServer.shared().newDatabase();

    @TempDir
    Path folder;

    private Book inSchema(String schema) {
        database.execute("CREATE SCHEMA " + schema);
        return Book.open(
                database.url() + "&currentSchema=" + schema, Options.defaults().withLastSeenFolder(folder));
    }

    private static long issue(Book book) {
        return book.issue("invoices", Request.one().withCreateIfMissing(true))
                .get(0)
                .value();
    }

    @Test
    void oneComputerIssuesFromBoth() {
        try (Book a = inSchema("a");
                Book b = inSchema("b")) {
            a.init();
            b.init();

            assertThat(List.of(issue(a), issue(a), issue(b), issue(b), issue(a)))
                    .containsExactly(1L, 2L, 1L, 2L, 3L);
        }
    }

    @Test
    void aMoveThatNamedItsTargetWithoutTheSchemaResumes() {
        try (Book a = inSchema("a");
                Book b = inSchema("b")) {
            a.init();
            issue(a);
            String asReleaseOneWroteIt = PostgresServer.shared().address(database.name());
            database.execute("UPDATE a.counterfoil_book SET schema_version = 1, status = 'MOVING', moved_to = '"
                    + asReleaseOneWroteIt + "'");

            a.moveTo(b, Progress.NONE);

            assertThat(issue(b)).isEqualTo(2);
            assertThatThrownBy(() -> issue(a))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("moved");
        }
    }
}
