package dev.counterfoil.desktop.sharing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.SavedConnection;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class UsersSheetTest extends WindowTest {
    @Test
    void givesAndRemovesARoleAndOffersAClerkNoAdminsWork() {
        TestDatabase database = PostgresServer.shared().newDatabase();
        String anna = "anna_" + database.name();
        database.execute("CREATE USER " + anna + " PASSWORD 'made-up'");
        try (Book server = Book.open(database.url())) {
            server.init();
            server.create(Settings.named("invoices").build());
            openWindow(database.url());
            act("users");
            fill("#login", "nobody");
            click("#submit");
            assertThat(textOf("#form-error")).contains("no login nobody");

            fill("#login", anna);
            click("#submit");
            assertThat(server.users()).containsEntry(anna, Role.CLERK);
            TableView<Logins.Person> table = find("#users");
            fx(() -> table.getSelectionModel().select(new Logins.Person(anna, Role.CLERK, null)));
            screenshot("users");
            click("#remove");
            screenshot("users-remove");
            click("#submit");
            assertThat(textOf("#users")).contains("postgres (you)").doesNotContain(anna);
            assertThat(server.users()).doesNotContainKey(anna);
            click("#cancel");
            server.addUser(anna, Role.CLERK);
        }

        String address = PostgresServer.shared().address(database.name());
        fx(() -> window().switchTo(new SavedConnection("Office", null, address, anna, null, null, false), "made-up"));
        settle();
        click("#issue");
        untilText("#issued-number", "1");
        assertThat(ask(() -> session().actions().stream()
                        .filter(action -> action.isAllowed(session()))
                        .map(Action::id)
                        .toList()))
                .contains("void", "backup", "doctor")
                .doesNotContain("reset", "edit", "new-counter", "users", "restore", "move");
    }
}
