package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.desktop.common.SearchProgress;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CancellationException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The everyday screens of a counter with own columns, in the corners where they could mislead. */
class ClerksDeskTest extends WindowTest {
    @BeforeEach
    void invoices() {
        book.create(Settings.named("Invoices")
                .pattern("INV-{N:4}")
                .addColumn("Amount", Column.Type.AMOUNT)
                .addColumn("Paid", Column.Type.DATE)
                .build());
        book.issue("Invoices", Request.one().withReference("Mock Motors").withValue("Amount", "1190.50"));
        book.issue("Invoices", Request.one().withReference("Example Bakery").withValue("Amount", "80"));
        book.issue("Invoices", Request.one().withReference("Sample & Sons").withValue("Amount", "11900"));
        openWindow();
        untilText("#totals", "3 numbers");
    }

    @Test
    void aReservedBlockIsNotTheLastNumberAndPushesNoColumnOutOfSight() {
        book.codes().reserve("Invoices", null, 3, "Van 2", null);
        act("refresh");
        act("find-counter");
        untilText("#counters", "Reserved to INV-0006");
        untilText("#totals", "3 reserved");
        TableView<?> numbers = find("#numbers");
        assertThat(ask(() -> CutOffText.isWiderThanItsPlace(numbers))).isFalse();
        resize(1024, 600);
        screenshot("reserved-block");
        assertThat(ask(() -> CutOffText.isWiderThanItsPlace(numbers))).isFalse();
        book.issue("Invoices");
        act("refresh");
        untilText("#counters", "Last INV-0007");
    }

    @Test
    void theListIsSortedFromTheKeyboard() {
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        press(KeyCode.DOWN);
        screenshot("sort");
        press(KeyCode.ENTER);
        assertThat(references()).containsExactly("Example Bakery", "Mock Motors", "Sample & Sons");
        assertThat(focusedId()).isEqualTo("numbers");
    }

    @Test
    void anAmountIsFoundWithoutItsDecimals() {
        fill("#numbers-search", "1.190");
        untilText("#totals", "1 number");
        assertThat(references()).containsExactly("Mock Motors");
    }

    @Test
    void theSmallWindowTakesOwnColumns() {
        double usual = 250;
        act("mini");
        until(() -> window().stage().getHeight() > usual);
        type("Demo Dental");
        press(KeyCode.TAB);
        type("12.50");
        screenshot("mini-columns");
        press(KeyCode.ENTER);
        untilText("#issued-number", "INV-0004");
        assertThat(book.numbers().latest("Invoices", null, 1).get(0).values()).containsValue("12.50");
    }

    @Test
    void aWrongValueIsExplainedAcrossTheCard() {
        fill("#value-1", "12,50,-x");
        click("#issue");
        Label error = find("#value-1-error");
        screenshot("wrong-value");
        assertThat(error.getText()).contains("Amount takes an amount");
        assertThat(ask(error::getHeight)).isLessThan(2 * error.getFont().getSize());
    }

    @Test
    void formsSayWhereOwnColumnsGoAndBeginWithTheGap() {
        act("record");
        assertThat(textOf("#in-the-list")).contains("Amount, Paid");
        fill("#record-number", "INV-0006");
        screenshot("record-with-columns");
        click("#submit");
        act("explain");
        assertThat(List.of(textOf("#explain-first"), textOf("#explain-last"))).containsExactly("INV-0004", "INV-0005");
    }

    @Test
    void aTakenPatternLeadsToTheTickThatAllowsItWhereEnterSaves() {
        act("new-counter");
        fill("#name", "Quotes");
        fill("#last", "INV-0500");
        click("#submit");
        assertThat(focusedId()).isEqualTo("allow-same-pattern");
        screenshot("same-pattern");
        press(KeyCode.SPACE);
        press(KeyCode.ENTER);
        assertThat(book.counters()).hasSize(2);
    }

    @Test
    void whatAFormHasToSayMovesNoneOfItsFields() {
        act("reset");
        Node reason = find("#reason");
        Bounds before = ask(() -> reason.localToScene(reason.getLayoutBounds()));
        fill("#next", "2");
        find("#withdraw");
        screenshot("reset-back");
        assertThat(ask(() -> reason.localToScene(reason.getLayoutBounds()))).isEqualTo(before);
    }

    @Test
    void aPeriodWithAnOpenBlockIsNotYetAccountedFor() {
        book.codes().reserve("Invoices", null, 2, "Van 2", null);
        act("refresh");
        act("next-tab");
        act("next-tab");
        untilText("#period-list", "2 still open");
        book.record("Invoices", "INV-0007", null, null);
        act("refresh");
        untilText("#period-list", "1 unexplained · INV-0006");
        screenshot("period-gap");
    }

    @Test
    void aQuestionOutlastsMidnightAndFitsItsBox() {
        book.change("Invoices", settings -> settings.zone(ZoneId.of("Etc/GMT+12")), "West");
        act("refresh");
        String before = textOf("#date");
        click("#issue");
        Label question = find("#issue-message");
        book.change("Invoices", settings -> settings.zone(ZoneId.of("Etc/GMT-14")), "A day later");
        act("refresh");
        assertThat(textOf("#date")).isNotEqualTo(before);
        assertThat(textOf("#issue-message")).contains("No new number has been taken");
        for (int width = 900; width < 1400; width += 25) {
            resize(width, 600);
            assertThat(ask(() -> question.getParent().getLayoutBounds().getHeight() - question.getHeight()))
                    .isGreaterThan(13);
        }
        fill("#date", "2025-02-01");
        screenshot("other-date");
    }

    @Test
    void aPathIsChosenBesideItsFieldAndMayBePastedWithQuotes() {
        Path backup = home.resolve("book.cfbackup");
        willChoose(backup);
        act("backup");
        act("restore");
        assertThat(shows(".sheet-body #choose-file")).isTrue();
        fill("#file", "\"" + backup + "\"");
        ComboBox<?> purpose = find("#purpose");
        fx(purpose.getSelectionModel()::selectLast);
        click("#submit");
        untilText("#restored", "INV-0003");
        assertThat(textOf("#form-title")).isEqualTo("The trial succeeded");
        click("#open-restored");
        find("#leave-trial");
        screenshot("trial-book");
        assertThat(shows("#warnings")).isFalse();
        assertThat(ask(() -> session().action("reset").isPossible(session()))).isFalse();
    }

    @Test
    void aLongSearchShowsHowFarItHasComeAndCanBeCancelled() {
        SearchProgress strip =
                ask(() -> (SearchProgress) window().stage().getScene().lookup("#search-progress"));
        Progress progress = ask(strip::begin);
        progress.at(2, 5);
        until(strip::isVisible);
        screenshot("search-progress");
        click("#cancel-search");
        assertThat(shows("#search-progress")).isFalse();
        assertThatThrownBy(() -> progress.at(3, 5)).isInstanceOf(CancellationException.class);
    }

    private List<String> references() {
        TableView<Allocation> numbers = find("#numbers");
        return ask(() -> numbers.getItems().stream().map(Allocation::reference).toList());
    }
}
