package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.WithAmounts;
import dev.counterfoil.testing.TestDatabase;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An office with a year and a half of made-up invoices, on a laptop. */
class OfficeDeskTest extends WindowTest {
    private static final List<String> CUSTOMERS = List.of(
            "Example Bakery",
            "Sample & Sons",
            "Demo Dental Practice",
            "Mock Motors",
            "Specimen Florists",
            "Placeholder Print",
            "Müller Musterbau GmbH",
            "Fictional Farm Shop",
            "Imaginary Instruments Ltd");
    private static final int INVOICES = 940;

    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
    private int keystrokes;

    private void open(Locale spoken) {
        Language language = Language.of(spoken);
        workstation.preferences().put("language", spoken.getLanguage());
        Settings invoices =
                WithAmounts.addTo(
                                Settings.named("Invoices").pattern("INV-{N:4}").build(), "19", language)
                        .toBuilder()
                        .addColumn("Project", Column.Type.TEXT)
                        .addColumn("Sent", Column.Type.TICK)
                        .changeColumn("Sent", column -> column.withLater(true))
                        .build();
        book.create(invoices);
        book.create(WithAmounts.addTo(
                Settings.named("Credit notes").pattern("CN-{N:3}").build(), "19", language));
        Random random = new Random(28);
        book.issueEach(
                "Invoices",
                IntStream.range(0, INVOICES)
                        .mapToObj(i -> {
                            int customer = random.nextInt(CUSTOMERS.size());
                            LocalDate day = today.minusDays(25 + (INVOICES - i) / 2);
                            return Request.one()
                                    .withDate(day)
                                    .withActor(i % 3 == 1 ? "ben" : "anna")
                                    .withReference(CUSTOMERS.get(customer))
                                    .withValue(
                                            invoices.columns().get(0).title(),
                                            BigDecimal.valueOf(2_000 + random.nextInt(400_000), 2)
                                                    .toString())
                                    .withValue(
                                            invoices.columns().get(4).title(),
                                            i < INVOICES - 60 || i % 3 == 0
                                                    ? day.plusDays(12).toString()
                                                    : "")
                                    .withValue(
                                            invoices.columns().get(5).title(),
                                            (customer + 1) + " Example Street\n12345 Sampleton")
                                    .withValue("Sent", "yes");
                        })
                        .toList());
        openWindow();
        resize(1366, 768);
        untilText("#totals", Integer.toString(INVOICES));
    }

    private void keys(String text) {
        keystrokes += text.length();
        text.chars().forEach(c -> type(Character.toString(c)));
    }

    private void key(KeyCode... keys) {
        keystrokes += keys.length;
        press(keys);
    }

    private Allocation row(String counter, String number) {
        return book.numbers().find(counter, number).orElseThrow();
    }

    private long rowsInSight() {
        TableView<?> table = find("#numbers");
        return ask(() -> {
            Node rows = table.lookup(".clipped-container");
            return (long) (rows.getLayoutBounds().getHeight() / table.getFixedCellSize());
        });
    }

    @Test
    void aWeeksWorkByKeyboard() throws IOException {
        open(Locale.UK);
        keys("mul");
        untilText("#completion", "ler Musterbau GmbH");
        screenshot("desk-completion");
        key(KeyCode.TAB);
        keys("1250.50");
        assertThat(textOf("#value-6")).isEqualTo("7 Example Street ↵ 12345 Sampleton");
        screenshot("desk-typed");
        key(KeyCode.ENTER);
        untilText("#issued-number", "INV-0941");
        assertThat(keystrokes).isLessThanOrEqualTo(20);
        assertThat(row("Invoices", "INV-0941").reference()).isEqualTo("Müller Musterbau GmbH");
        Map<Integer, String> values = Map.of(
                1,
                "1250.50",
                2,
                "237.60",
                3,
                "1488.10",
                4,
                today.plusDays(30).toString(),
                6,
                "7 Example Street\n12345 Sampleton");
        assertThat(row("Invoices", "INV-0941").values()).isEqualTo(values);
        untilText("#totals", "941");
        screenshot("manual-numbers");

        press(KeyCode.SHORTCUT, KeyCode.T);
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        until(() -> !session().selectedNumbers().get().isEmpty());
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        press(KeyCode.DOWN);
        screenshot("desk-like");
        press(KeyCode.ENTER);
        untilText("#made-for", "INV-0941");
        screenshot("desk-credit");
        assertThat(shows(".sidebar")).isFalse();
        press(KeyCode.ENTER);
        untilText("#issued-number", "CN-001");
        assertThat(row("Credit notes", "CN-001").values()).isEqualTo(values);
        assertThat(row("Invoices", "INV-0941").followedBy()).containsExactly("CN-001");

        press(KeyCode.SHORTCUT, KeyCode.K);
        type("inv");
        press(KeyCode.ENTER);
        press(KeyCode.SHORTCUT, KeyCode.T);
        untilText("#totals", "41 numbers");
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.DOWN);
        press(KeyCode.SHIFT, KeyCode.DOWN);
        press(KeyCode.SHIFT, KeyCode.DOWN);
        List<Allocation> three = ask(() -> session().selectedNumbers().get());
        BigDecimal gross = three.stream()
                .map(row -> new BigDecimal(row.values().get(3)))
                .reduce(BigDecimal::add)
                .orElseThrow();
        assertThat(textOf("#story")).contains("3 rows", String.format(Locale.UK, "%,.2f", gross));
        screenshot("manual-unpaid");
        press(KeyCode.F4);
        screenshot("desk-fill");
        press(KeyCode.ENTER);
        untilText("#totals", "38 numbers");
        assertThat(three)
                .allMatch(paid -> today.toString()
                        .equals(row("Invoices", paid.number()).values().get(5)));

        press(KeyCode.SHORTCUT, KeyCode.T);
        press(KeyCode.SHORTCUT, KeyCode.G);
        untilText("#groups", "Mock Motors");
        screenshot("manual-totals");
        press(KeyCode.SHORTCUT, KeyCode.P);
        until(() -> !launched.isEmpty());
        List<Allocation> overdue =
                book.numbers().list("Invoices", Filter.ALL, INVOICES + 1, Progress.NONE).rows().stream()
                        .filter(row -> !row.values().containsKey(5)
                                && LocalDate.parse(row.values().get(4)).isBefore(today))
                        .toList();
        BigDecimal owed = overdue.stream()
                .filter(row -> "Mock Motors".equals(row.reference()))
                .map(row -> new BigDecimal(row.values().get(3)))
                .reduce(BigDecimal::add)
                .orElseThrow();
        assertThat(Sheets.pdfText(launched.get(0)))
                .contains(overdue.size() + " numbers", String.format(Locale.UK, "%,.2f", owed))
                .doesNotContain("INV-0941");
    }

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void fifteenRowsShowWithEightColumnsAndAFilterAndNothingIsCutOff(Locale spoken) {
        open(spoken);
        act("next-tab");
        act("filter-list");
        TableView<?> table = find("#numbers");
        fx(() -> table.getSelectionModel().select(2));
        look(spoken, "filter");
        assertThat(rowsInSight()).isGreaterThanOrEqualTo(15);
        assertThat(shows(".overdue")).isTrue();
        for (String form : List.of("correct", "columns", "save-view", "fill", "like", "template")) {
            act(form);
            look(spoken, form);
            click("#cancel");
        }
        act("totals");
        act("totals");
        look(spoken, "months");
        act("totals");
        act("filter-list");
        resize(860, 500);
        screenshot("desk-" + spoken.getLanguage() + "-smallest");
        assertThat(rowsInSight()).isGreaterThanOrEqualTo(3);
    }

    private void look(Locale spoken, String screen) {
        settle();
        screenshot("desk-" + spoken.getLanguage() + "-" + screen);
        assertThat(ask(() -> CutOffText.in(
                        window().stage().getScene().getRoot(),
                        text -> text.contains("Example Street") || CUSTOMERS.contains(text))))
                .as(screen)
                .isEmpty();
    }

    @Test
    void theKeysAroundTheListAndTheForm() {
        open(Locale.UK);
        type("Mock");
        press(KeyCode.ENTER);
        untilText("#issue-message", "Net is empty");
        assertThat(focusedId()).isEqualTo("value-1");
        type("10");
        press(KeyCode.ENTER);
        untilText("#totals", "941");
        assertThat(row("Invoices", "INV-0941").reference()).isEqualTo("Mock");

        resize(900, 700);
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.RIGHT);
        type("20");
        press(KeyCode.TAB);
        until(() -> "23.80".equals(row("Invoices", "INV-0941").values().get(3)));
        settle();
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(row("Invoices", "INV-0941").values()).containsEntry(3, "11.90");

        IntStream.range(0, 7).forEach(i -> press(KeyCode.RIGHT));
        TableView<?> table = find("#numbers");
        assertThat(ask(() -> table.getVisibleLeafColumns().stream()
                        .map(TableColumn::getText)
                        .toList()))
                .startsWith("Number", "Customer")
                .endsWith("Sent")
                .doesNotContain("Date");
        screenshot("desk-scrolled");
    }

    @Test
    void aFurtherCounterIsOfferedAnotherPrefixAndCanHaveAmounts() {
        open(Locale.UK);
        act("new-counter");
        assertThat(textOf("#pattern")).startsWith("DN-");
        fill("#name", "Services");
        click("#amounts");
        screenshot("desk-new");
        click("#submit");
        untilText("#tabs", "Overdue");
        assertThat(book.findCounter("Services").orElseThrow().settings().columns())
                .hasSize(6);
    }

    @Test
    void anAddressGoesWithItsCustomer() throws IOException {
        open(Locale.UK);
        keys("mul");
        untilText("#completion", "ler Musterbau GmbH");
        key(KeyCode.TAB);
        assertThat(textOf("#value-6")).contains("7 Example Street");

        fill("#reference", "Another Example Ltd");

        assertThat(textOf("#value-6")).isEmpty();
    }

    @Test
    void aCorrectionKeepsWhatIsTypedOverAndIsUndoneEvenAfterATryThatFailed() {
        open(Locale.UK);
        type("Mock");
        press(KeyCode.TAB);
        type("100");
        press(KeyCode.ENTER);
        untilText("#totals", "941");
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.F2);
        fill("#value-1", "200");
        fill("#value-2", "19");
        fill("#reason", "Half is free of tax");
        click("#submit");
        until(() -> "219.00".equals(row("Invoices", "INV-0941").values().get(3)));
        settle();
        TestDatabase database = new TestDatabase("own", workstation.local().url());
        database.execute("ALTER TABLE counterfoil_entry ADD CONSTRAINT full_up CHECK (FALSE) NOCHECK");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        find("#form-error");
        database.execute("ALTER TABLE counterfoil_entry DROP CONSTRAINT full_up");
        click("#cancel");

        act("undo");

        assertThat(row("Invoices", "INV-0941").values()).containsEntry(3, "119.00");
    }

    @Test
    void aCorrectionLeavesAClearedTaxCleared() {
        book.create(WithAmounts.addTo(
                Settings.named("Invoices").pattern("INV-{N:4}").build(), "19", Language.of(Locale.UK)));
        book.issue("Invoices", Request.one().withValue("Net", "100"));
        book.numbers().note("Invoices", "INV-0001", Map.of("VAT", ""));
        openWindow();
        untilText("#numbers", "INV-0001");
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.F2);
        fill("#value-1", "200");
        fill("#reason", "Typed wrongly");
        click("#submit");

        assertThat(row("Invoices", "INV-0001").values())
                .containsEntry(3, "200.00")
                .doesNotContainKey(2);
    }
}
