package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.connect.PracticeData;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.help.HelpPage;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LanguageAndHelpTest extends WindowTest {
    @Test
    void aChosenLanguageShowsAtOnceAndIsRemembered() throws Exception {
        Locale chosen = Language.SPOKEN.get(Language.SPOKEN.size() - 1);
        String verb = Language.of(chosen).catalogue().getString("screen.issue.issue.one");
        book.create(Settings.named("Invoices").pattern("INV-{N}").build());
        openWindow();
        Node before = find("#issue");
        act("language");
        choose("#language", chosen);
        click("#submit");
        assertThat(this.<Node>find("#issue")).isNotSameAs(before);
        assertThat(textOf("#issue")).isEqualTo(verb);
        fill("#reference", "Example Bakery");
        click("#issue");
        assertThat(clipboard()).isEqualTo("INV-1");
        closeWindow();
        assertThat(workstation.preferences().find("language")).contains(chosen.getLanguage());
        openWindow();
        assertThat(textOf("#issue")).isEqualTo(verb);
    }

    @Test
    void f1OpensThePageForWhatIsAtHandAndLeavesTheFormAsTyped() {
        book.create(Settings.named("Invoices").build());
        openWindow();
        assertThat(focusedId()).isEqualTo("reference");
        press(KeyCode.F1);
        assertThat(textOf("#help-page")).contains("Next, not taken yet");
        press(KeyCode.ESCAPE);
        act("reset");
        fill("#reason", "Half typed");
        press(KeyCode.F1);
        press(KeyCode.F1);
        assertThat(textOf("#help-page")).contains("The next number is wrong");
        press(KeyCode.ESCAPE);
        assertThat(shows("#help-page")).isFalse();
        assertThat(textOf("#reason")).isEqualTo("Half typed");
    }

    @Test
    void whatIsHalfTypedSurvivesAChangeOfLanguageWithItsMeaning() {
        book.create(Settings.named("Invoices")
                .addColumn("Amount", Column.Type.AMOUNT)
                .build());
        workstation.preferences().put("language", "fr");
        openWindow();
        LocalDate day = ask(() -> session().counter().today()).minusDays(2);
        fill("#value-1", "1190,5");
        fill("#date", Formats.date(day));
        fill("#reference", "Example Ba");
        act("language");
        choose("#language", Locale.UK);
        click("#submit");
        assertThat(textOf("#value-1")).isEqualTo("1,190.50");
        type("kery");
        press(KeyCode.ENTER);
        Allocation issued = book.numbers().find("Invoices", "1").orElseThrow();
        assertThat(issued.reference()).isEqualTo("Example Bakery");
        assertThat(issued.date()).isEqualTo(day);
    }

    @Test
    void aNewCounterAndThePracticeBookAreWrittenAsInThatCountry() {
        workstation.preferences().put("language", "de");
        openWindow();
        act("new-counter");
        assertThat(textOf("#pattern")).isEqualTo("RE-{YYYY}-{N:4}");
        PracticeData.fill(options -> workstation.open(workstation.local(), options));
        assertThat(book.counters())
                .extracting(counter -> counter.last().substring(0, 3))
                .containsExactly("GS-", "LS-", "RE-");
    }

    @Test
    void f1KnowsTheOverviewAndAFormThatOpensAfterARead() {
        book.create(Settings.named("Invoices").build());
        openWindow();
        act("restore");
        press(KeyCode.F1);
        assertThat(helpPage()).isEqualTo(HelpPage.BACKUPS);
        press(KeyCode.ESCAPE);
        press(KeyCode.ESCAPE);
        act("overview");
        press(KeyCode.F1);
        assertThat(helpPage()).isEqualTo(HelpPage.OVERVIEW);
    }

    private HelpPage helpPage() {
        return this.<ComboBox<HelpPage>>find("#help-topic").getValue();
    }

    @Test
    void aPickedTokenGoesWhereTheCaretWas() {
        openWindow();
        act("new-counter");
        fill("#pattern", "RE--{N}");
        TextField pattern = find("#pattern");
        MenuButton tokens = find("#tokens");
        fx(() -> {
            pattern.positionCaret(3);
            tokens.requestFocus();
            tokens.getItems().stream()
                    .filter(item -> item.getText().matches("Year, such as \\d{4} +\\{YYYY}"))
                    .forEach(item -> item.fire());
        });
        assertThat(textOf("#pattern")).isEqualTo("RE-{YYYY}-{N}");
    }

    @Test
    void formatsAndPluralsFollowTheLanguage() {
        LocalDate day = LocalDate.of(2025, 3, 31);
        Language american = Language.of(Locale.US);
        assertThat(Language.NEUTRAL.date(day)).isEqualTo("2025-03-31");
        assertThat(american.switchedTo(Locale.UK).date(day)).isEqualTo("03/31/2025");
        assertThat(american.switchedTo(Locale.GERMANY).date(day)).isEqualTo("31.03.2025");
        assertThat(Language.of(Locale.CANADA_FRENCH).switchedTo(Locale.FRANCE).formats())
                .isEqualTo(Locale.CANADA_FRENCH);
        assertThat(Language.of(Locale.FRANCE).countedKey("rows", 0)).isEqualTo("rows.one");
        assertThat(Language.of(Locale.GERMANY).countedKey("rows", 0)).isEqualTo("rows.many");
    }
}
