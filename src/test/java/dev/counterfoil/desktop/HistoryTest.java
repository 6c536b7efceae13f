package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HistoryTest extends WindowTest {
    @BeforeEach
    void makeACounter() {
        book.create(Settings.named("Invoices")
                .pattern("{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .build());
        book.issue("Invoices", Request.one().withDate(LocalDate.of(2024, 5, 6)).withReference("Exmaple Bakery"));
    }

    @Test
    void aClosingNamesItsPeriod() {
        book.closePeriod("Invoices", "2024", "Year end");
        openHistory();

        untilText("#history", "2024 · Year end");
    }

    @Test
    void theDetailsLeaveOutARequestsFingerprint() {
        Entry created = book.withKey("first").create(Settings.named("tickets").build());
        openHistory();
        fx(() -> session().select("tickets"));
        settle();
        fx(() -> session().selectedRowProperty().set(new HistoryRow(created, null)));
        act("details");

        assertThat(textOf("#entry-details")).contains(created.hash()).doesNotContain(Detail.REQUEST.text(created));
    }

    @Test
    void theHistoryReadsInGermanAndKeepsWhatWasWritten() {
        book.correct("Invoices", "2024-1", null, "Example Bakery", "Tippfehler");
        book.changeColumns("Invoices", settings -> settings.addColumn("Netto", Column.Type.AMOUNT));
        book.numbers().note("Invoices", "2024-1", Map.of("Netto", "1190.5"));
        book.importRegister(
                "Invoices",
                new Register(
                        "alt.csv",
                        List.of(new Register.Line("2023-1", null, null, true)),
                        List.of(),
                        false,
                        null,
                        Map.of(),
                        false),
                Progress.NONE);
        book.change("Invoices", settings -> settings.end(900L).strictDateOrder(true), "Vorgabe");
        workstation.preferences().put("language", "de");
        openHistory();
        resize(1366, 768);
        screenshot("history-german");

        assertThat(textOf("#history"))
                .contains(
                        "Exmaple Bakery (jetzt: Example Bakery)",
                        "Tippfehler · Referenz vorher: Exmaple Bakery",
                        "Spalten geändert · Neue Spalte: Netto (Betrag)",
                        "Netto: 1.190,50",
                        "Storniert in alt.csv",
                        "Vorgabe · Endet bei: keine Angabe → 900 · Strenge Datumsfolge: nein → ja");
        fx(() -> this.<TableView<?>>find("#history").getSelectionModel().selectFirst());
        act("details");
        screenshot("details-german");
        assertThat(textOf("#entry-details")).contains("Strenge Datumsfolge", "nein → ja");
    }

    @Test
    void theColumnsFitWhateverIsSearched() {
        book.issue("Invoices", Request.one().withCount(250));
        book.voidNumber("Invoices", "2024-1", "Wrong client");
        openHistory();
        TableView<HistoryRow> table = find("#history");
        for (String search : List.of("nothing", "2024-1", "")) {
            fill("#history-search", search);
            until(() -> table.getItems().size() == (search.isEmpty() ? 200 : search.equals("nothing") ? 0 : 2));
            settle();
            assertThat(ask(() -> table.getVisibleLeafColumns().stream()
                            .mapToDouble(column -> column.getWidth())
                            .sum()))
                    .isBetween(table.getWidth() - 30, table.getWidth());
        }
    }

    @Test
    void olderPagesArriveOnScrolling() {
        book.issue("Invoices", Request.one().withCount(448));
        openHistory();
        TableView<HistoryRow> table = find("#history");
        assertThat(table.getItems()).hasSize(200);
        until(() -> {
            table.scrollTo(table.getItems().size() - 1);
            return table.getItems().size() == 450;
        });
        assertThat(table.getItems())
                .extracting(row -> row.entry().position())
                .doesNotHaveDuplicates()
                .startsWith(450L)
                .endsWith(1L);
    }

    @Test
    void filtersNarrowByKindPersonPeriodAndDates() {
        try (Book ben = workstation.open(workstation.local(), Options.defaults().withActor("ben"))) {
            ben.issue("Invoices", Request.one().withDate(LocalDate.of(2025, 1, 2)));
            book.issue("Invoices", Request.one().withDate(LocalDate.of(2025, 3, 4)));
        }
        openHistory();
        click("#filters");
        choose("#filter-kind", Set.of(EntryKind.ISSUE));
        untilRows("2025-2", "2025-1", "2024-1");
        fill("#filter-period", "2025");
        untilRows("2025-2", "2025-1");
        fill("#filter-from", "2025-02-01");
        untilRows("2025-2");
        screenshot("filters");
        fill("#filter-from", "");
        fill("#filter-person", "ben");
        untilRows("2025-1");
        click("#filters");
        untilRows("2025-2", "2025-1", "2024-1", null);
    }

    @Test
    void aNumberIsCorrectedVoidedAndReinstated() {
        openHistory();
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(clipboard()).isEqualTo("2024-1");
        press(KeyCode.F2);
        fill("#new-reference", "Example Bakery");
        fill("#reason", "Typing error");
        screenshot("correct");
        press(KeyCode.ENTER);
        assertThat(standing().reference()).isEqualTo("Example Bakery");
        assertThat(focusedId()).isEqualTo("reference");

        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.DOWN);

        press(KeyCode.ENTER);
        assertThat(textOf("#entry-details")).contains("Exmaple Bakery", "Example Bakery");
        screenshot("details");
        click("#details-void");
        type("Sent twice");
        press(KeyCode.ENTER);
        assertThat(focusedId()).isEqualTo("cancel");
        assertThat(standing().status()).isEqualTo(Allocation.Status.ISSUED);
        click("#submit");
        assertThat(standing().status()).isEqualTo(Allocation.Status.VOID);

        act("reinstate");
        type("It was not");
        press(KeyCode.ENTER);
        assertThat(standing().status()).isEqualTo(Allocation.Status.ISSUED);
    }

    private void openHistory() {
        openWindow();
        act("next-tab");
    }

    private Allocation standing() {
        return book.numbers().find("Invoices", "2024-1").orElseThrow();
    }

    private void untilRows(String... numbers) {
        TableView<HistoryRow> table = find("#history");
        until(() -> table.getItems().stream()
                .map(row -> row.entry().number())
                .toList()
                .equals(Arrays.asList(numbers)));
    }
}
