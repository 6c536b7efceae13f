package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.SavedConnection;
import java.net.URI;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ConnectTest extends WindowTest {
    @Test
    void connectsToPostgresAndSetsItUp() throws Exception {
        PostgresServer server = PostgresServer.shared();
        TestDatabase database = server.newDatabase();
        String login = "owner_" + database.name();
        server.admin()
                .execute(
                        "CREATE USER " + login + " PASSWORD 'secret-1'",
                        "ALTER DATABASE " + database.name() + " OWNER TO " + login);
        openWindow();
        act("connect");
        fill("#connection-name", "Example Ltd");
        fill("#host", "127.0.0.1");
        fill("#port", Integer.toString(server.port()));
        fill("#database", database.name());
        fill("#login", login);
        fill("#password", "wrong");
        click("#test");
        assertThat(textOf("#form-error")).containsAnyOf("TLS", "SSL");
        screenshot("connect-tls");
        ComboBox<?> tls = find("#tls");
        fx(tls.getSelectionModel()::selectLast);
        click("#submit");
        assertThat(textOf("#form-error")).contains("password");
        assertThat(workstation.connections().list()).isEmpty();
        fill("#password", "secret-1");
        click("#test");
        assertThat(textOf("#form-error")).contains("Connected to PostgreSQL", "not set up");
        screenshot("connect");
        click("#submit");

        assertThat(textOf("#book")).isEqualTo("Example Ltd · PostgreSQL");
        assertThat(database.column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                .isEmpty();
        screenshot("not-set-up");
        click("#set-up");
        click("#submit");
        find("#empty");

        closeWindow();
        openWindow();
        type("wrong");
        press(KeyCode.ENTER);
        assertThat(textOf("#password-error")).contains("password");
        assertThat(textOf(".app-root")).contains(database.name()).doesNotContain("jdbc:");
        screenshot("password");
        type("secret-1");
        press(KeyCode.ENTER);
        assertThat(textOf("#who")).isEqualTo(login + " · admin");

        act("connections");
        click("#edit-connection");
        assertThat(textOf("#database")).isEqualTo(database.name());
        fill("#password", "secret-1");
        click("#keep-password");
        click("#submit");
        closeWindow();
        openWindow();
        find("#empty");

        act("connections");
        click("#edit-connection");
        fill("#connection-name", "Sample Ltd");
        click("#submit");
        closeWindow();
        openWindow();
        find("#empty");
        assertThat(textOf("#book")).isEqualTo("Sample Ltd · PostgreSQL");
    }

    @Test
    void connectsToRavenDbAndIssuesThere() {
        RavenServer server = RavenServer.shared();
        String database = server.newDatabase();
        openWindow();
        act("connect");
        choose("#engine", Engine.RAVENDB);
        fill("#connection-name", "Documents");
        fill("#host", "127.0.0.1");
        fill("#port", Integer.toString(URI.create(server.url()).getPort()));
        fill("#database", database);
        ComboBox<?> tls = find("#tls");
        fx(tls.getSelectionModel()::selectLast);
        click("#submit");
        assertThat(textOf("#book")).isEqualTo("Documents · RavenDB");
        click("#set-up");
        click("#submit");
        find("#empty");

        press(KeyCode.SHORTCUT, KeyCode.N);
        type("Invoices");
        press(KeyCode.TAB);
        type("R-041");
        press(KeyCode.ENTER);
        type("Example Bakery");
        press(KeyCode.ENTER);

        assertThat(textOf("#issued-number")).isEqualTo("R-042");
        untilText("#numbers", "Example Bakery");
    }

    @Test
    void eachRoleIsOfferedOnlyWhatItMayDo() {
        PostgresServer server = PostgresServer.shared();
        TestDatabase database = server.newDatabase();
        String login = "user_" + database.name();
        server.admin().execute("CREATE USER " + login + " PASSWORD 'secret-1'");
        try (Book admin = Book.open(database.url())) {
            admin.init();
            admin.create(Settings.named("Invoices").build());
            admin.addUser(login, Role.CLERK);
            openWindow();
            fx(() -> window().switchTo(
                            new SavedConnection(
                                    "Office", null, server.address(database.name()), login, null, null, false),
                            "secret-1"));
            click("#issue");
            assertThat(textOf("#issued-number")).isEqualTo("1");
            assertThat(menuItems())
                    .contains("menu-void", "menu-verify")
                    .doesNotContain("menu-edit", "menu-new-counter", "menu-reinstate");
            assertThat(menuItems()).filteredOn(id -> id != null).hasSizeLessThan(25);
            press(KeyCode.SHORTCUT, KeyCode.R);
            assertThat(List.of("#reset", "#edit", "#new-counter", "#form-title"))
                    .noneMatch(this::shows);

            admin.addUser(login, Role.AUDITOR);
            act("refresh");
            assertThat(List.of("#issue", "#void")).noneMatch(this::shows);
            assertThat(menuItems()).contains("menu-verify").doesNotContain("menu-void");
            screenshot("auditor");
        }
    }

    @Test
    void aLostServerIsNeverReplacedByAnotherBookAndIsFoundAgain() {
        book.create(Settings.named("Local").build());
        try (PostgresServer server = PostgresServer.startNew()) {
            String url = server.newDatabase().url();
            try (Book admin = Book.open(url)) {
                admin.init();
                admin.create(Settings.named("Invoices").build());
            }
            server.kill();
            openWindow(url);
            assertThat(textOf("#failed")).contains("Example Ltd");
            screenshot("unreachable");
            server.start();
            find("#overview");
            fx(() -> session().select("Invoices"));
            click("#issue");

            server.kill();
            find("#connection-problem");
            TextField reference = find("#reference");
            fx(() -> reference.setText("Typed while it was down"));
            click("#issue");
            assertThat(textOf("#issue-message")).contains("No number was taken for");
            screenshot("connection-lost");
            fx(() -> {
                session().run("next-tab");
            });
            find("#history");
            settle();
            assertThat(textOf("#tabs")).contains("Nothing answers");
            fx(() -> session().background().run(session().book()::counters, read -> {}));
            untilText("#form-error", "Nothing answers");
            server.start();
            untilText("#form-error", "can be reached again");
            click("#cancel");
            until(() -> !shows("#connection-problem"));
            untilText("#issue-message", "can be reached again");
            settle();
            assertThat(textOf(".app-root")).doesNotContain("Nothing answers");
            click("#issue");
            assertThat(textOf("#issued-number")).isEqualTo("2");
            assertThat(textOf("#issued-caption")).contains("Typed while it was down");
        }
    }

    @Test
    void everyEngineIsOnOfferWithItsOwnFields() {
        openWindow();
        act("connect");
        ComboBox<Engine> engines = find("#engine");
        assertThat(engines.getItems()).containsExactlyInAnyOrder(Engine.values());
        for (Engine engine : Engine.values()) {
            choose("#engine", engine);
            assertThat(shows("#untested"))
                    .as("%s", engine)
                    .isEqualTo(shows("#driver"))
                    .isEqualTo(!engine.isTested());
            assertThat(shows("#certificate")).as("%s", engine).isEqualTo(engine == Engine.RAVENDB);
            assertThat(shows("#file")).as("%s", engine).isEqualTo(engine == Engine.SQLITE);
        }
        screenshot("connect-oracle");
        click("#raw");
        fill("#connection-name", "File");
        fill("#url", "jdbc:sqlite:" + home.resolve("office.db"));
        click("#submit");
        find("#not-set-up");
        assertThat(home.resolve("office.db")).doesNotExist();
    }

    private List<String> menuItems() {
        MenuBar bar = find("#menus");
        return ask(() -> bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(MenuItem::isVisible)
                .map(MenuItem::getId)
                .toList());
    }
}
