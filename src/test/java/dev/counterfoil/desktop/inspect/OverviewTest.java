package dev.counterfoil.desktop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class OverviewTest extends WindowTest {
    @Test
    void anAdminOpensOnTheProblemsAndMendsThem() throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        database.execute(
                "CREATE TABLE orders (id SERIAL PRIMARY KEY)",
                "INSERT INTO orders VALUES (1), (41)",
                "CREATE TABLE parents (id BIGSERIAL PRIMARY KEY)",
                "CREATE TABLE children (parent INT REFERENCES parents)");
        openWindow(database.url());
        untilText("#problems", "orders.id already holds 41");
        assertThat(textOf("#found-list")).contains("behind");

        click("#remedy-reseed");
        untilText("#reseed-statement", "RESTART WITH 42");
        fill("#next", "7");
        assertThat(textOf("#reseed-outcome")).contains("The first value past it is 42");
        fill("#next", "");
        fill("#reason", "Orders were imported");
        screenshot("reseed");
        click("#submit");
        untilText("#overview-count", "1");
        database.execute("INSERT INTO orders DEFAULT VALUES");
        click("#remedy-outside");
        assertThat(clipboard()).contains("Widen children.parent");

        closeWindow();
        try (Book other = Book.open(database.url())) {
            other.create(Settings.named("tickets").end(1L).build());
            other.issue("tickets");
            other.create(Settings.named("invoices").build());
            other.record("invoices", "3", null, null);
        }
        openWindow();
        untilText("#problems", "numbers missing");
        assertThat(textOf("#problems")).containsSubsequence("used up", "key too narrow", "numbers missing");
        screenshot("overview");
        click("#remedy-record");
        assertThat(textOf("#form-title")).contains("Record", "invoices");
        click("#cancel");
        act("overview");
        untilText("#problems", "numbers missing");
        click("#remedy-explain");
        assertThat(textOf("#counter-name")).isEqualTo("invoices");
        assertThat(textOf("#explain-first")).isEqualTo("1");
        int problems = Integer.parseInt(textOf("#overview-count"));
        fill("#reason", "Spoiled forms");
        click("#submit");
        untilText("#overview-count", Integer.toString(problems - 1));
        fx(() -> session().select("reseeds"));
        settle();
        screenshot("reseeds");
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
        untilText("#all-well", "All is well");
    }
}
