package dev.counterfoil.desktop;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Makes the manual's pictures, with made-up data: {@code mvn test -Dtest=ManualScreenshotsTest,OfficeDeskTest -Dscreenshots
 * -Duser.name=anna -Duser.language=en -Duser.country=GB}. Each {@code target/screenshots/manual-NAME.png} becomes
 * {@code assets/screenshot-NAME.png}, in 256 colours and with a form cropped to itself.
 */
@EnabledIfSystemProperty(named = "screenshots", matches = ".*")
class ManualScreenshotsTest extends WindowTest {
    private static final List<String> CUSTOMERS = List.of(
            "Example Bakery", "Sample & Sons", "Demo Dental", "Mock Motors", "Specimen Florists", "Placeholder Print");
    private static final List<String> AMOUNTS =
            List.of("480.00", "1190.00", "86.40", "2315.75", "152.00", "640.20", "975.50");

    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
    private final String series = "INV-" + today.getYear() + "-";

    @Test
    void firstSteps() {
        workstation = new Workstation(Folders.under(home.resolve("new")), new MemoryKeyring());
        openWindow();
        resize(1100, 680);
        screenshot("manual-welcome");
        click("#start-local");
        act("new-counter");
        type("Invoices");
        press(KeyCode.TAB);
        type(series + "0147");
        untilText("#preview", series + "0148");
        screenshot("manual-new-counter");
    }

    @Test
    void aClerksDay() {
        book.create(
                yearly("Invoices", "INV")
                        .addColumn("Amount", Column.Type.AMOUNT)
                        .addColumn("Paid", Column.Type.DATE)
                        .build(),
                series + "0131");
        book.create(yearly("Quotes", "Q").build(), "Q-" + today.getYear() + "-0058");
        for (int i = 0; i < 16; i++) {
            LocalDate day = daysAgo(40 - 2 * i);
            String number = book.issue(
                            "Invoices",
                            Request.one()
                                    .withDate(day)
                                    .withActor(i % 3 == 1 ? "ben" : "anna")
                                    .withReference(CUSTOMERS.get(i % CUSTOMERS.size()))
                                    .withValue("Amount", AMOUNTS.get(i % AMOUNTS.size())))
                    .get(0)
                    .number();
            if (i == 12) {
                book.voidNumber("Invoices", number, "Cancelled");
            } else if (i < 14 && i % 4 != 2) {
                book.numbers()
                        .note("Invoices", number, Map.of("Paid", day.plusDays(9).toString()));
            }
        }
        openWindow();
        resize(1280, 720);
        fill("#reference", "Fictional Farm Shop");
        press(KeyCode.TAB);
        type("357");
        press(KeyCode.ENTER);
        untilText("#issued-number", series + "0148");
        untilText("#totals", "17 numbers");

        act("share");
        resize(1100, 680);
        screenshot("manual-share");
        click("#cancel");

        act("restore");
        fill("#file", "E:\\Backups\\" + today + ".cfbackup");
        ComboBox<?> purpose = find("#purpose");
        fx(() -> purpose.getSelectionModel().selectFirst());
        screenshot("manual-restore");
    }

    @Test
    void anEarlierList() throws Exception {
        openWindow();
        resize(1280, 720);
        StringBuilder rows = new StringBuilder("Invoice no.,Date,Customer,Amount,Status");
        for (int i = 1; i <= 24; i++) {
            if (i != 15 && i != 16) {
                rows.append("%n%s%04d,%s,%s,%s,%s"
                        .formatted(
                                series,
                                i,
                                daysAgo(100 - 4 * i),
                                CUSTOMERS.get(i % CUSTOMERS.size()),
                                AMOUNTS.get(i % AMOUNTS.size()),
                                i == 4 ? "cancelled" : "sent"));
            }
        }
        willChoose(Files.writeString(home.resolve("invoices.csv"), rows));
        act("import");

        untilText("#notes", "Amount");
        screenshot("manual-import");
        click("#submit");
        untilText("#totals", "22 numbers");
        book.codes().reserve("Invoices", null, 5, "Van 2", null);
        act("refresh");
        act("next-tab");
        act("next-tab");
        screenshot("manual-periods");
    }

    @Test
    void anOlderCopy() throws SQLException {
        String url = "jdbc:sqlite:" + home.resolve("server.db");
        try (Book server = Book.open(url)) {
            server.init();
            server.create(yearly("Invoices", "INV").build(), series + "0146");
            server.issue("Invoices", Request.one().withReference(CUSTOMERS.get(0)));
            sql(url, "backup to " + home.resolve("dump.db"));
            server.issue("Invoices", Request.one().withReference(CUSTOMERS.get(1)));
            openWindow(url);
            resize(1100, 680);
            sql(url, "restore from " + home.resolve("dump.db"));
            click("#held-review");
            untilText("#last-numbers", series + "0148");
            fill("#reason", "Restored from Monday's backup");
            screenshot("manual-last-numbers");
        }
    }

    private static void sql(String url, String command) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    private static Settings.Builder yearly(String name, String prefix) {
        return Settings.named(name).pattern(prefix + "-{YYYY}-{N:4}").restart(Restart.YEARLY);
    }

    /** Stays within this year, so that the numbers are of one period. */
    private LocalDate daysAgo(int days) {
        return today.withDayOfYear(Math.max(1, today.getDayOfYear() - days));
    }

    @Test
    void anAdminsTable() {
        TestDatabase shop = PostgresServer.shared().newDatabase();
        List<String> tables = List.of(
                "orders",
                "order_lines",
                "payments",
                "addresses",
                "carts",
                "customers",
                "products",
                "reviews",
                "shipments");
        for (int i = 0; i < tables.size(); i++) {
            String table = tables.get(i);
            shop.execute(
                    "CREATE TABLE " + table + " (id SERIAL PRIMARY KEY)",
                    "INSERT INTO " + table + " VALUES (" + 48_211 * (i * 7 % 9 + 1) + ")",
                    "SELECT setval('" + table + "_id_seq', max(id)) FROM " + table + " HAVING " + (i > 2));
        }
        shop.execute(
                "CREATE TABLE events (id INT GENERATED ALWAYS AS IDENTITY (START 1997159792) PRIMARY KEY)",
                "INSERT INTO events DEFAULT VALUES",
                "CREATE SEQUENCE voucher_codes");
        openWindow(shop.url());
        resize(1180, 470);
        untilText("#overview-summary", "3 behind");
        screenshot("manual-overview");
    }
}
