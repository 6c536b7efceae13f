package dev.counterfoil.desktop.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Settings;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class RecoveryWindowTest extends WindowTest {
    private static void sql(String url, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
    }

    @Test
    void aWindowThatSeesTheHistoryShrinkStopsTheBookAndOneScreenClearsIt() throws Exception {
        String url = "jdbc:sqlite:" + home.resolve("server.db");
        try (Counterfoil ben = Counterfoil.open(url)) {
            ben.init();
            ben.create(Settings.named("Invoices").pattern("INV-{N:4}").build(), "INV-0156");
            ben.create(Settings.named("Credits").pattern("CR-{N:4}").build(), "CR-0002");
            ben.issue("Invoices");
            sql(url, "backup to " + home.resolve("dump.db"));
            ben.issue("Invoices");
            openWindow(url);
            sql(url, "restore from " + home.resolve("dump.db"));

            untilText("#held", "2 counters are on hold");
            until(() -> ben.counters().stream().allMatch(counter -> counter.next() == null));
            click("#held-review");
            assertThat(textOf("#last-numbers")).contains("INV-0157", "INV-0158\n(not in the book)", "CR-0002");
            fill("#went-out-0", "CR-0003");
            fill("#reason", "Restored from Monday's dump");
            screenshot("last-numbers");
            click("#submit");

            assertThat(ben.counters()).extracting(Counter::next).containsExactly("CR-0004", "INV-0159");
            until(() -> !shows("#held"));
        }
    }

    @Test
    void anAdminPutsTheBookOnHold() {
        book.create(Settings.named("Invoices").build());
        openWindow();

        act("hold");
        fill("#reason", "The server is being restored");
        click("#submit");

        untilText("#warnings", "The server is being restored");
        screenshot("on-hold");
        assertThatThrownBy(() -> book.issue("Invoices")).hasMessageContaining("on hold");
    }
}
