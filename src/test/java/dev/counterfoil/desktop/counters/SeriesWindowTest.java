package dev.counterfoil.desktop.counters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.PeriodTotals;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class SeriesWindowTest extends WindowTest {
    private final int year = LocalDate.now(ZoneId.systemDefault()).getYear();

    private void beginCounter(StartingPoint point) {
        book.create(Settings.named("Other").pattern("O{N}").build());
        openWindow();
        act("new-counter");
        assertThat(Stream.of("#codes", "#payment-scheme", "#fiscal-day")).noneMatch(this::shows);
        fill("#name", "Invoices");
        choose("#preset", point);
    }

    private void issue(String reference) {
        fill("#reference", reference);
        click("#issue");
    }

    @Test
    void aBranchIsPickedByCompletionAndCanBecomeTheDefault() {
        beginCounter(StartingPoint.CODES);
        fill("#codes", "ber, ham");
        assertThat(textOf("#preview")).contains("BER-" + year + "-001", "HAM-" + year + "-001");
        screenshot("series-new-codes");
        click("#submit");
        untilText("#next-number", "depends on the code");

        issue("Order 1");
        assertThat(focusedId()).isEqualTo("code");
        type("h");
        until(() -> Window.getWindows().stream()
                .anyMatch(shown ->
                        shown instanceof PopupWindow && shown.getScene().lookup(".list-cell:filled") != null));
        press(KeyCode.ENTER);
        untilText("#next-number", "HAM-" + year + "-001");
        assertThat(book.totals("Invoices")).isEmpty();
        screenshot("series-card-code");
        click("#default-code");
        click("#issue");
        untilText("#issued-number", "HAM-" + year + "-001");

        fill("#code", "BRE");
        issue("Order 2");
        untilText("#issue-message", "BRE is not a code");
        assertThat(focusedId()).isEqualTo("code");
        fill("#code", "ber");
        click("#issue");
        untilText("#issued-number", "BER-" + year + "-001");
        assertThat(textOf("#code")).isEqualTo("HAM");
        book.change("Invoices", settings -> settings.name("Sales"), "Renamed");
        assertThat(workstation.defaultCodes().find(() -> book, "Sales")).contains("HAM");
        book.change("Sales", settings -> settings.name("Invoices"), "Renamed back");
        act("refresh");

        act("reset");
        fill("#form-code", "BER");
        fill("#next", "50");
        untilText("#reset-after", "BER-" + year + "-050");
        screenshot("series-reset");
        fill("#reason", "Paper book");
        click("#submit");
        assertThat(book.codes().peek("Invoices", "BER", null)).endsWith("050");

        click("#periods-tab");
        untilText("#period-list", "HAM · " + year);
        screenshot("series-periods");
        fill("#period-code", "b");
        assertThat(this.<ListView<?>>find("#period-list").getItems()).hasSize(1);
        act("close");
        fill("#reason", "Year end");
        click("#submit");
        assertThat(book.totals("Invoices")).hasSize(2).allMatch(PeriodTotals::closed);
    }

    @Test
    void aNewCodeIsAskedAboutOnce() {
        beginCounter(StartingPoint.CODES);
        click("#submit");
        fill("#code", "acme");
        issue("Order 1");
        untilText("#issue-message", "ACME has never been used");
        assertThat(book.totals("Invoices")).isEmpty();
        screenshot("series-new-code");
        click("#issue-anyway");
        untilText("#issued-number", "ACME-" + year + "-001");

        fill("#code", "ACME");
        issue("Order 2");
        untilText("#issued-number", "ACME-" + year + "-002");
    }

    @Test
    void rangesAreAddedAndTheirEndIsAnnounced() {
        beginCounter(StartingPoint.RANGES);
        click("#submit");
        fill("#range-first", "501");
        fill("#range-last", "502");
        fill("#reason", "Authorisation 17");
        click("#submit");
        untilText("#next-number", "B0100000501");
        issue("Order 1");
        untilText("#warnings", "1 authorised number");
        issue("Order 2");
        act("find-counter");
        untilText("#counters", "Used up");

        act("overview");
        selectRow(ask(() -> session().counters().get(0).name()));
        click("#remedy-change_settings");
        untilText("#authorised", "Authorisation 17");
        fill("#range-first", "901");
        fill("#range-last", "1000");
        fill("#reason", "Authorisation 52");
        screenshot("series-ranges");
        click("#submit");
        until(() -> !shows("#warnings"));
    }

    @Test
    void aPaymentReferenceIsCopiedAndFindsItsNumber() {
        beginCounter(StartingPoint.PAYMENT);
        String reference = PaymentScheme.RF.findReference(year + "0001").orElseThrow();
        assertThat(textOf("#preview")).contains(reference);
        screenshot("series-new-payment");
        click("#submit");
        issue("Order 1");
        click("#payment-reference");
        assertThat(clipboard()).isEqualTo(reference);

        issue("Order 2");
        fill("#numbers-search", reference.replaceAll("(.{4})", "$1 "));
        TableView<Allocation> numbers = find("#numbers");
        until(() ->
                numbers.getItems().stream().map(Allocation::reference).toList().equals(List.of("Order 1")));
        fx(() -> numbers.getSelectionModel().selectFirst());
        untilText("#story", reference);
        screenshot("series-payment");
    }

    @Test
    void aCounterThatNeverRestartedBeginsWithTheComingTaxYear() {
        book.create(Settings.named("Invoices").pattern("F{N}").build(), "F147");
        openWindow();
        act("edit");
        fill("#pattern", "{FY}/{N}");
        choose("#restart", Restart.FISCAL);
        choose("#fiscal-start", Month.APRIL);
        fill("#fiscal-day", "6");
        assertThat(textOf("#preview")).contains("/148").endsWith("/1");
        fill("#reason", "New adviser");
        screenshot("series-begin-restart");
        click("#submit");

        assertThat(MonthDay.from(
                        book.findCounter("Invoices").orElseThrow().settings().restartFrom()))
                .isEqualTo(MonthDay.of(4, 6));
    }
}
