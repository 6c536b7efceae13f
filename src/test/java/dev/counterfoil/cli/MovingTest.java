package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovingTest {
    private CommandLineRunner cli;
    private List<JsonNode> history;

    @BeforeEach
    void fill(@TempDir Path folder) {
        cli = new CommandLineRunner(folder);
        cli.ok("create", "Süd", "--pattern", "Ü-{N:3}");
        cli.ok("issue", "Süd", "--count", "6", "--ref", "Bäckerei \"漢\" 🧾 \\", "--key", "Order 1 ");
        cli.ok("void", "Süd", "Ü-002", "--reason", "Cancelled");
        cli.ok("reset", "Süd", "--next", "5", "--withdraw", "--reason", "Trial");
        cli.ok("issue", "Süd", "--key", "order-2");
        history = cli.ok("history", "Süd", "--json").json();
    }

    @Test
    void movingThroughPostgresAndMariaDbBackToH2KeepsEveryHash() {
        String from = "local";
        for (String to : tour()) {
            cli.ok("move", "--db", from, "--to", to);
            cli.run("issue", "Süd", "--db", from).failsWith(3, "has moved");
            assertHoldsTheBook(to);
            from = to;
        }
        assertThat(cli.ok("issue", "Süd", "--db", from).lines()).containsExactly("Ü-006");
    }

    @Test
    void restoringThroughPostgresAndMariaDbBackToH2KeepsEveryHash() {
        String file = cli.folder().resolve("book.cfbackup").toString();
        String from = "local";
        for (String to : tour()) {
            cli.ok("backup", "--db", from, "--out", file);
            cli.ok("restore", file, "--db", to);
            cli.run("issue", "Süd", "--db", to).failsWith(3, "acknowledge");
            cli.ok("acknowledge", "Süd", "--reason", "Checked", "--db", to);
            assertHoldsTheBook(to);
            from = to;
        }
        assertThat(cli.ok("issue", "Süd", "--db", from).lines()).containsExactly("Ü-006");
    }

    @Test
    void anInterruptedMoveCanBeResumedAndThenNotUndone() {
        String target = interruptMove();

        cli.ok("move", "--to", target);

        cli.run("move", "--to", target, "--undo").failsWith(3, "cannot be undone");
        assertThat(cli.ok("issue", "Süd", "--db", target).lines()).containsExactly("Ü-006");
    }

    @Test
    void anInterruptedMoveCanBeUndone() {
        String target = interruptMove();

        cli.ok("move", "--to", target, "--undo");

        assertThat(cli.ok("issue", "Süd").lines()).containsExactly("Ü-006");
        cli.run("issue", "Süd", "--create", "--db", target).failsWith(4);
    }

    private List<String> tour() {
        return List.of(
                PostgresServer.shared().newDatabase().url(),
                MariaDbServer.shared().newDatabase().url(),
                TestDatabase.h2(cli.folder()).url());
    }

    /** Each stop must have the whole history of the one before. */
    private void assertHoldsTheBook(String db) {
        cli.ok("verify", "--db", db);
        assertThat(cli.ok("issue", "Süd", "--key", "order-2", "--db", db).lines())
                .containsExactly("Ü-005");
        List<JsonNode> now = cli.ok("history", "Süd", "--json", "--db", db).json();
        assertThat(now).startsWith(history.toArray(JsonNode[]::new));
        history = now;
    }

    private String interruptMove() {
        String url = TestDatabase.h2(cli.folder()).url();
        Workstation workstation = Workstation.at(cli.home());
        try (Book source = workstation.open(workstation.local(), Options.defaults());
                Book target = Book.open(url)) {
            assertThatThrownBy(() -> source.moveTo(target, (done, total) -> {
                        throw new IllegalStateException("Interrupted");
                    }))
                    .hasMessage("Interrupted");
        }
        cli.run("issue", "Süd").failsWith(3, "is moving");
        assertThat(cli.run("issue", "Süd", "--db", url).exit()).isIn(3, 4);
        return url;
    }
}
