package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the window does while someone has to wait. */
public class WaitingTest extends WindowTest {
    private static final Semaphore READS = new Semaphore(1);

    @BeforeEach
    void makeACounter() {
        book.create(Settings.named("Invoices").build());
        book.issue("Invoices", Request.one().withReference("Example Bakery"));
    }

    @Test
    void aSlowOpeningIsExplainedAndWhatIsTypedMeanwhileIsKept() {
        Opening opening = new Opening(
                new CompletableFuture<>(),
                CompletableFuture.completedFuture(Message.of("database.recovering")),
                new CompletableFuture<>());
        startWindow(new Startup(
                workstation,
                Optional.of(workstation.local()),
                Optional.of(opening),
                Optional.empty(),
                Optional.empty()));
        try {
            untilText("#opening", "being undone");
            fx(() -> "Müllre\b\ber\r"
                    .chars()
                    .forEach(typed -> Event.fireEvent(
                            window().stage().getScene(),
                            new KeyEvent(
                                    KeyEvent.KEY_TYPED,
                                    Character.toString(typed),
                                    "",
                                    KeyCode.UNDEFINED,
                                    false,
                                    false,
                                    false,
                                    false))));
        } finally {
            opening.book().complete(OpenBook.open(workstation, workstation.local(), null, notice -> {}));
        }
        settle();
        type(" Ltd");

        assertThat(textOf("#reference")).isEqualTo("Müller Ltd");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("2");
    }

    /** Called by the database for each entry that it reads. */
    public static boolean letThrough(long position) {
        READS.acquireUninterruptibly();
        READS.release();
        return true;
    }

    @ParameterizedTest
    @ValueSource(strings = {"numbers", "history"})
    void aLongSearchShowsItsProgressAndCanBeCancelled(String list) throws Exception {
        try (Connection connection =
                        DriverManager.getConnection(workstation.local().url());
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE ALIAS let_through FOR '" + WaitingTest.class.getName() + ".letThrough'");
            sql.execute("ALTER TABLE counterfoil_entry RENAME TO entries");
            sql.execute("CREATE VIEW counterfoil_entry AS SELECT * FROM entries WHERE let_through(entry_no)");
        }
        openWindow();
        if (list.equals("history")) {
            TabPane tabs = find("#tabs");
            fx(() -> tabs.getSelectionModel().select(1));
            settle();
        }
        TextField search = find("#" + list + "-search");
        TableView<?> table = find("#" + list);
        assertThat(shows("#search-progress")).isFalse();

        READS.acquire();
        try {
            fx(() -> search.setText("Bakery"));
            Button cancel = find("#cancel-search");
            fx(cancel::fire);
        } finally {
            READS.release();
        }
        settle();
        assertThat(shows("#search-progress")).isFalse();
        assertThat(table.getItems()).isEmpty();
        assertThat(textOf("#" + list)).contains("The search was cancelled.");

        fill("#" + list + "-search", "Example");
        until(() -> table.getItems().size() == 1);
    }
}
