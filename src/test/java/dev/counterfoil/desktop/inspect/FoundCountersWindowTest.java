package dev.counterfoil.desktop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Link;
import dev.counterfoil.testing.TestDatabase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FoundCountersWindowTest extends WindowTest {
    private TestDatabase database;

    @BeforeEach
    void openAnotherProgramsDatabase() {
        database = TestDatabase.sqlite(home);
        database.execute(
                "CREATE TABLE NextIDs (TableName TEXT, NextID INTEGER)",
                "INSERT INTO NextIDs VALUES ('orders', 24998), ('customers', 311)",
                "CREATE TABLE orders (id INTEGER PRIMARY KEY)",
                "CREATE TABLE hibernate_sequences (sequence_name TEXT, next_val INTEGER)",
                "INSERT INTO hibernate_sequences VALUES ('default', 51)",
                "CREATE TABLE visits (id INTEGER PRIMARY KEY AUTOINCREMENT)",
                "INSERT INTO visits VALUES (8000000000000000000)",
                "CREATE TABLE tally (what TEXT, n INTEGER)",
                "INSERT INTO tally VALUES ('quotes', 8)");
        openWindow(database.url());
    }

    @Test
    void findsLinksIssuesAndResets() {
        screenshot("found-list");
        select("NextIDs/orders");
        assertThat(textOf("#facts")).contains("24999");
        screenshot("found-detail");
        click("#link");
        assertThat(textOf("#feeds")).isEqualTo("orders.id");
        assertThat(textOf("#link-condition")).contains("locks the row");
        assertThat(textOf("#link-set-up")).contains("creates its own tables");
        assertThat(database.column("SELECT name FROM sqlite_master WHERE name LIKE 'counterfoil%'"))
                .isEmpty();
        screenshot("found-link");

        click("#submit");
        click("#issue");
        untilText("#issued-number", "24999");
        act("overview");
        assertThat(textOf("#standings")).contains("NextIDs/customers").doesNotContain("NextIDs/orders");
        openRow("orders");
        click("#open-counter");

        database.execute("INSERT INTO orders VALUES (30000)");
        act("refresh");
        until(() -> !session().counter().warnings().isEmpty());
        screenshot("found-behind");
        act("reset");
        fill("#next", "30001");
        fill("#reason", "Behind its table");
        click("#submit");
        until(() -> session().counter().warnings().isEmpty());
        assertThat(database.column("SELECT NextID FROM NextIDs WHERE TableName = 'orders'"))
                .containsExactly("30000");

        select("NextIDs/customers");
        click("#link");
        assertThat(shows("#link-set-up")).isFalse();
    }

    @Test
    void aBlockAllocatorIsLinkedOnlyOnceBothQuestionsAreAnswered() {
        select("hibernate_sequences/default");
        click("#link");
        click("#submit");
        assertThat(textOf("#holds-error")).contains("Choose one");
        choose("#holds", Link.Holds.LAST);
        click("#submit");
        assertThat(textOf("#form-error")).contains("block size");
        screenshot("found-link-block");

        click("#block-size");
        click("#submit");
        untilText("#next-number", "52");
    }

    @Test
    void aSequenceIsOnlyListedAndWarnsAsItRunsOut() {
        select("visits.id");
        assertThat(textOf("#facts")).contains("86%");
        assertThat(textOf("#found-note")).contains("may skip");
        assertThat(textOf(".form-sheet")).contains("64 bits").doesNotContain("Widen");
        assertThat(shows("#link")).isFalse();
        screenshot("found-sequence");

        click("#cancel");
        fill("#overview-filter", "CUST");
        assertThat(textOf("#standings")).contains("customers").doesNotContain("visits");
    }

    @Test
    void anyTableCanBeMappedAndLinked() {
        act("map");
        choose("#map-table", "tally");
        choose("#map-key", "what");
        choose("#map-value", "n");
        choose("#holds", Link.Holds.NEXT);
        untilText("#map-rows", "tally/quotes");
        screenshot("found-map");
        click("#submit");
        fill("#pattern", "Q-{N:3}");
        click("#submit");
        untilText("#next-number", "Q-008");
    }

    private void select(String name) {
        act("overview");
        openRow(name);
    }
}
