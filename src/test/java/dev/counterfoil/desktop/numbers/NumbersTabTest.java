package dev.counterfoil.desktop.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NumbersTabTest extends WindowTest {
    private static final LocalDate DAY = LocalDate.of(2025, 3, 4);

    @BeforeEach
    void makeACounter() {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        book.create(Settings.named("Invoices")
                .pattern("INV-{YYYY}-{N:4}")
                .restart(Restart.YEARLY)
                .addColumn("Amount", Column.Type.AMOUNT)
                .addColumn("Paid", Column.Type.DATE)
                .addColumn("Sent", Column.Type.TICK)
                .build());
        issue("Müller GmbH", "1190");
        issue("Example Bakery", "59.50");
        issue("Sample Florist", "200");
    }

    private void issue(String reference, String amount) {
        book.issue(
                "Invoices", Request.one().withDate(DAY).withReference(reference).withValue("Amount", amount));
    }

    private Map<Integer, String> values(String number) {
        return book.numbers().find("Invoices", number).orElseThrow().values();
    }

    private void untilRows(int... values) {
        TableView<Allocation> table = find("#numbers");
        until(() -> Arrays.equals(
                table.getItems().stream().mapToInt(row -> (int) row.value()).toArray(), values));
    }

    @Test
    void cellsAreFilledByKeyboardAsInASpreadsheet() {
        openWindow();
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        type("7");
        assertThat(shows("#cell-input"))
                .as("typing with the cursor in no column")
                .isFalse();

        press(KeyCode.RIGHT);
        type("1.250,5x");
        press(KeyCode.ENTER);
        assertThat(textOf("#notice")).contains("Amount", "1.190,50");
        fill("#cell-input", "1.250,5");
        screenshot("numbers-cell");
        // Another clerk's number must not take the cell away.
        issue("Next door", "1");
        fx(session()::refresh);
        settle();
        press(KeyCode.TAB);
        type("20.3.25");
        press(KeyCode.TAB);
        untilRows(4, 3, 2, 1);
        press(KeyCode.SPACE);
        assertThat(values("INV-2025-0003")).isEqualTo(Map.of(1, "1250.50", 2, "2025-03-20", 3, "yes"));
        untilText("#story", "changed Amount from 200,00 to 1.250,50");
        assertThat(textOf("#totals")).contains("4 numbers", "2.501,00");

        press(KeyCode.LEFT);
        press(KeyCode.DELETE);
        press(KeyCode.LEFT);
        press(KeyCode.F2);
        type("9");
        press(KeyCode.ESCAPE);
        assertThat(values("INV-2025-0003")).isEqualTo(Map.of(1, "1250.50", 3, "yes"));

        type("1");
        press(KeyCode.ENTER);
        type("2");
        press(KeyCode.SHORTCUT, KeyCode.L);
        assertThat(values("INV-2025-0003")).containsEntry(1, "1.00");
        assertThat(values("INV-2025-0002")).containsEntry(1, "2.00");
        assertThat(focusedId()).isEqualTo("reference");
    }

    @Test
    void theCardTakesValuesForOneNumberOnly() {
        openWindow();
        type("Example Dairy");
        press(KeyCode.TAB);
        type("lots");
        press(KeyCode.ENTER);
        assertThat(textOf("#value-1-error")).contains("Amount");
        assertThat(book.findCounter("Invoices").orElseThrow().last()).isEqualTo("INV-2025-0003");
        fill("#value-1", "1.190 €");
        press(KeyCode.TAB);
        press(KeyCode.TAB);
        press(KeyCode.SPACE);
        screenshot("numbers-card");
        press(KeyCode.ENTER);
        assertThat(values(clipboard())).isEqualTo(Map.of(1, "1190.00", 3, "yes"));

        type("Example Mill");
        press(KeyCode.ENTER);
        click("#issue-anyway");
        assertThat(values(clipboard())).isEmpty();
    }

    @Test
    void aCellThatIsLeftKeepsItsValueForItsOwnNumber() {
        book.create(book.findCounter("Invoices").orElseThrow().settings().toBuilder()
                .name("Other")
                .allowSamePattern(true)
                .build());
        book.issue("Other", Request.one().withDate(DAY).withCount(2));
        openWindow();
        robot.doubleClickOn("1.190,00");
        until(() -> shows("#cell-input"));
        type("7");
        robot.clickOn("Example Bakery");
        settle();
        assertThat(values("INV-2025-0001")).containsEntry(1, "7.00");

        type("9");
        press(KeyCode.DELETE);
        assertThat(values("INV-2025-0002")).as("after a click on the reference").containsEntry(1, "59.50");

        press(KeyCode.RIGHT);
        type("8");
        fx(() -> session().select("Other"));
        settle();

        assertThat(values("INV-2025-0002")).containsEntry(1, "8.00");
        assertThat(book.numbers().latest("Other", null, 2))
                .hasSize(2)
                .allMatch(row -> row.values().isEmpty());
    }

    @Test
    void headingsSortAndFiltersNarrowTheTotals() throws IOException {
        book.numbers().note("Invoices", "INV-2025-0003", Map.of("Paid", "2025-03-20"));
        book.issue("Invoices", Request.one().withDate(DAY.minusYears(1)).withValue("Amount", "5"));
        openWindow();
        untilRows(3, 2, 1, 1);
        choose("#numbers-period", Optional.of("2025"));
        click("#by-1");
        untilRows(2, 3, 1);

        act("filter-list");
        press(KeyCode.DOWN);
        press(KeyCode.DOWN);
        untilRows(2, 1);
        untilText("#totals", "1.249,50");
        screenshot("numbers-filter");
        willChoose(home.resolve("unpaid.csv"));
        act("save-list");
        assertThat(Files.readAllLines(home.resolve("unpaid.csv")))
                .hasSize(3)
                .element(1)
                .asString()
                .startsWith("INV-2025-0002;2025-03-04;Example Bakery;59,50;");

        fill("#numbers-search", "mueller");
        untilRows(1);
    }

    @Test
    void aBlockOrASelectionIsVoidedInOneForm() {
        book.codes().reserve("Invoices", null, 20, "Van 2", DAY);
        openWindow();
        press(KeyCode.SHORTCUT, KeyCode.F);
        type("INV-2025-0007");
        press(KeyCode.ENTER);
        untilText("#story", "reserved it for Van 2");
        press(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(textOf("#through")).isEqualTo("INV-2025-0023");
        fill("#number", "INV-2025-0006");
        assertThat(textOf("#submit")).contains("Void 18 numbers");
        screenshot("void-range");
        fill("#reason", "Book returned");
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(book.totals("Invoices").get(0).voided()).isEqualTo(18);

        fill("#numbers-search", "");
        untilText("#totals", "21 numbers, 18 void, 2 reserved");
        TableView<Allocation> table = find("#numbers");
        fx(() -> table.getSelectionModel().selectIndices(17, 18, 19, 21));
        click("#void");
        assertThat(textOf("#form-title")).contains("4 numbers");
        type("Wrong client");
        screenshot("numbers-void");
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        untilText("#totals", "23 numbers, 22 void");
        assertThat(textOf("#totals")).contains("59,50");
    }

    @Test
    void twelveRowsShowOnASmallLaptop() {
        IntStream.range(0, 20).forEach(i -> issue("Example customer " + i, i * 321 + ".90"));
        book.codes().reserve("Invoices", null, 20, "Van 2", DAY);
        book.voidNumber("Invoices", "INV-2025-0021", "Wrong client");
        book.correct("Invoices", "INV-2025-0022", null, "Example Dairy", "Typing error");
        book.numbers().note("Invoices", "INV-2025-0022", Map.of("Paid", "2025-03-20", "Sent", "yes"));
        openWindow();
        // What a task bar and a title bar leave of 768.
        resize(1366, 705);
        screenshot("numbers");
        assertThat(wholeRows()).isGreaterThanOrEqualTo(12);

        resize(1366, 768);
        TableView<Allocation> table = find("#numbers");
        fx(() -> table.getSelectionModel().select(2));
        untilText("#story", "from “Example customer 18” to “Example Dairy”: Typing error");
        screenshot("numbers-story");
        assertThat(wholeRows()).isGreaterThanOrEqualTo(12);
        resize(860, 500);
        screenshot("numbers-small");
    }

    private int wholeRows() {
        TableView<Allocation> table = find("#numbers");
        return ask(
                () -> (int) (table.lookup(".virtual-flow").getLayoutBounds().getHeight() / table.getFixedCellSize()));
    }

    @Test
    void anAdminAddsRenamesAndHidesColumns() {
        openWindow();
        act("columns");
        type("Order");
        fill("#column-title-5", "paid");
        press(KeyCode.ENTER);
        assertThat(textOf("#column-title-5-error")).contains("already has");
        screenshot("columns");
        fill("#column-title-5", "");
        fill("#column-title-1", "Gross");
        ComboBox<?> use = find("#column-use-3");
        fx(() -> use.getSelectionModel().selectLast());
        click("#submit");

        untilText("#totals", "Gross  1.449,50");
        assertThat(textOf("#numbers")).contains("Order").doesNotContain("Sent");
    }

    @Test
    void theHistoryNamesWhatChangedInWords() {
        book.numbers().note("Invoices", "INV-2025-0001", Map.of("Amount", "1200"));
        book.correct("Invoices", "INV-2025-0001", DAY.plusDays(1), null, "Typing error");
        openWindow();
        press(KeyCode.SHORTCUT, KeyCode.T);
        untilText("#history", "Amount: 1.190,00 → 1.200,00");
        screenshot("history");
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.ENTER);

        assertThat(textOf("#entry-details"))
                .contains("Date before | 04.03.2025")
                .doesNotContain("date-before", "2025-03-04");
    }
}
