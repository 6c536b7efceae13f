package dev.counterfoil.desktop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Files;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OverviewTest extends WindowTest {
    @Test
    void aReaderSavesTheSqlAndAnOwnerRepairsAllAtOnce() throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        String reader = Site.POSTGRESQL.newLogin(database, "reader");
        for (int i = 10; i < 35; i++) {
            database.execute(
                    "CREATE TABLE t" + i + " (id SERIAL PRIMARY KEY)",
                    "INSERT INTO t" + i + " VALUES (" + 100 * i + ")");
        }
        database.execute(
                "CREATE SEQUENCE seq_orders",
                "CREATE TABLE orders (id INT PRIMARY KEY)",
                "INSERT INTO orders VALUES (41)",
                "GRANT pg_read_all_data TO " + reader);

        connectAs(reader, database);
        untilText("#overview-summary", "25 behind · 1 not compared");
        resize(1366, 700);
        TableView<Standing> table = find("#standings");
        assertThat(ask(() ->
                        table.lookup(".clipped-container").getLayoutBounds().getHeight() / table.getFixedCellSize()))
                .isGreaterThanOrEqualTo(20);
        selectRow("seq_orders");
        click("#remedy-name_column");
        assertThat(textOf("#fills")).isEqualTo("orders.id");
        click("#submit");
        untilText("#overview-summary", "26 behind");
        willChoose(home.resolve("table.csv"));
        click("#save-table");
        assertThat(Files.readAllLines(home.resolve("table.csv")))
                .hasSize(27)
                .anyMatch(line -> line.contains("behind,t10_id_seq,t10.id,integer,1000,1,0"));
        fx(table.getSelectionModel()::selectAll);
        click("#reseed");
        fill("#reason", "Rows were loaded");
        willChoose(home.resolve("reseed.sql"));
        click("#save-sql");
        assertThat(Files.readString(home.resolve("reseed.sql")))
                .contains("-- Rows were loaded", "seq_orders\"', 42, false");
        closeWindow();

        openWindow(database.url());
        fill("#overview-filter", "t1");
        untilText("#reseed", "Reseed 10");
        fill("#overview-filter", "");
        click("#reseed");
        fill("#margin", "10");
        untilText("#reseed-lines", "RESTART WITH 52");
        fill("#reason", "Rows were loaded");
        click("#submit");
        untilText("#overview-summary", "26 well");
        database.execute("INSERT INTO t34 DEFAULT VALUES");
        assertThat(database.column("SELECT relname FROM pg_class WHERE relname LIKE 'counterfoil%'"))
                .isEmpty();
        openRow("t10_id_seq");
        untilText("#moves", "moved from 1 to 1011 · Rows were loaded");
        click("#cancel");
        click("#all-databases");
        untilText("#databases", "26 well");
        click("#cancel");

        click("#watchlist");
        fill("#ignore", "t2*, T3?_id_seq");
        click("#submit");
        untilText("#overview-summary", "11 well · 15 ignored");
        act("gaps");
        fill("#gaps-column", "t34.id");
        click("#submit");
        untilText("#gaps", "3401 | 3410");
    }

    /** Goes there from the first screen. */
    private void connectAs(String login, TestDatabase database) {
        workstation.preferences().put(Preferences.LAST_CONNECTION, "gone");
        openWindow();
        click("#start-inspect");
        fill("#connection-name", "shop");
        click("#raw");
        fill("#url", Site.POSTGRESQL.server().address(database.name()).replace("jdbc:", ""));
        fill("#login", login);
        fill("#password", Site.PASSWORD);
        click("#submit");
    }

    @Test
    void aFileIsSearchedForGapsFromTheFirstScreen() throws Exception {
        workstation.preferences().put(Preferences.LAST_CONNECTION, "gone");
        openWindow();
        willChoose(Files.writeString(
                home.resolve("list.csv"), "Invoice No,Date,Customer\nR-1,2026-01-05,Alder\nR-4,2026-01-03,Birch\n"));
        click("#start-gaps");
        untilText("#summary", "Missing: 2. Used twice: 0. Dated out of order: 1.");
        screenshot("gaps");
        willChoose(home.resolve("gaps.csv"));
        click("#submit");
        assertThat(Files.readString(home.resolve("gaps.csv"))).contains("missing,R-2,R-3,2");
    }

    @Test
    void anAdminOpensOnTheProblemsAndMendsThem() throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        database.execute(
                "CREATE TABLE orders (id SERIAL PRIMARY KEY)",
                "INSERT INTO orders VALUES (1), (41)",
                "CREATE TABLE parents (id BIGINT GENERATED ALWAYS AS IDENTITY (START 1800000000) PRIMARY KEY)",
                "CREATE TABLE children (parent INT REFERENCES parents)");
        try (Book other = Book.open(database.url())) {
            other.init();
            other.create(Settings.named("tickets").end(1L).build());
            other.issue("tickets");
            other.create(Settings.named("invoices").build());
            other.record("invoices", "3", null, null);
        }
        workstation.connections().save(SavedConnection.of("Example Ltd", database.url()), null);
        openWindow();

        untilText("#overview-summary", "1 behind · 1 used up · 1 key too narrow · 1 with gaps");
        selectRow("orders_id_seq");
        assertThat(textOf("#overview-selection")).contains("orders.id already holds 41");
        screenshot("overview");
        click("#remedy-reseed");
        untilText("#reseed-lines", "RESTART WITH 42");
        fill("#next", "7");
        untilText("#reseed-detail", "The first value past it is 42");
        fill("#next", "2000000000");
        find("#allow-jump");
        screenshot("reseed-jump");
        fill("#next", "");
        fill("#reason", "Orders were imported");
        click("#submit");
        untilText("#overview-count", "3");
        database.execute("INSERT INTO orders DEFAULT VALUES");
        assertThat(database.column("SELECT COUNT(*) FROM counterfoil_entry WHERE reference = 'orders_id_seq'"))
                .containsExactly("2");
        assertThat(ask(() -> session().counters().size())).isEqualTo(2);

        openRow("parents_id_seq");
        click("#copy-sql");
        assertThat(clipboard()).contains("ALTER COLUMN \"parent\" TYPE bigint");
        click("#remedy-outside");
        assertThat(clipboard()).contains("Widen children.parent");

        selectRow("invoices");
        click("#remedy-record");
        assertThat(textOf("#form-title")).contains("Record", "invoices");
        click("#cancel");
        act("overview");
        selectRow("invoices");
        click("#remedy-explain");
        assertThat(textOf("#counter-name")).isEqualTo("invoices");
        assertThat(textOf("#explain-first")).isEqualTo("1");
        fill("#reason", "Spoiled forms");
        click("#submit");
        untilText("#overview-count", "2");
    }

    @Test
    void anEmptyBookHasNoOverviewInItsSidebar() {
        openWindow();
        find("#empty");
        assertThat(shows("#overview")).isFalse();
    }

    @Test
    void theOwnBookOpensOnItsCounterAndIsWell() {
        book.create(Settings.named("invoices").build());
        openWindow();
        assertThat(textOf("#counter-name")).isEqualTo("invoices");
        assertThat(shows("#overview-count")).isFalse();
        screenshot("overview-entry");
        click("#overview");
        untilText("#overview-summary", "1 well");
    }

    @Test
    void aDamagedHistoryIsCountedUntilItIsConfirmedWhateverElseIsMended() throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        SavedConnection connection = SavedConnection.of("Example Ltd", database.url());
        try (Book other = Book.open(database.url())) {
            other.init();
            other.create(Settings.named("invoices").build());
            other.create(Settings.named("quotes").build());
            other.issue("quotes", Request.one().withReference("Alder").withCount(3));
            other.record("invoices", "3", null, null);
            // A backup that fails would be one more problem.
            workstation.backups(connection).runIfDue(other, false);
        }
        database.execute(
                "SET session_replication_role = replica",
                "UPDATE counterfoil_entry SET reference = 'Birch' WHERE reference = 'Alder'");
        workstation.connections().save(connection, null);
        openWindow();
        untilText("#overview-count", "2");

        selectRow("invoices");
        click("#remedy-explain");
        fill("#reason", "Spoiled forms");
        click("#submit");

        untilText("#overview-count", "1");

        fx(() -> session().select("quotes"));
        click("#acknowledge");
        fill("#reason", "Looked into");
        click("#submit");
        until(() -> !shows("#overview-count"));
    }

    @Test
    void theLongestMenuFitsALaptop() {
        book.create(Settings.named("invoices").build());
        openWindow();
        resize(1366, 768);
        MenuBar bar = find("#menus");
        Menu file = bar.getMenus().get(0);
        Menu advanced = (Menu) file.getItems().get(file.getItems().size() - 3);

        fx(file::show);
        press(KeyCode.UP);
        press(KeyCode.UP);
        press(KeyCode.RIGHT);
        until(advanced::isShowing);

        assertThat(advanced.getItems()).hasSizeGreaterThan(20);
        assertThat(ask(() -> advanced.getItems().get(0).getParentPopup().getHeight()))
                .isBetween(400.0, 720.0);
        fx(advanced::hide);
        fx(file::hide);
    }
}
