package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.Workstation;
import java.time.LocalDate;
import java.time.ZoneId;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FirstRunTest extends WindowTest {
    @BeforeEach
    void useANewComputer() {
        workstation = new Workstation(Folders.under(home.resolve("new")), new MemoryKeyring());
    }

    @Test
    void aNewUserMakesACounterIssuesSearchesVoidsAndResets() {
        String series = "RE-" + LocalDate.now(ZoneId.systemDefault()).getYear() + "-";
        openWindow();
        assertThat(workstation.hasLocalBook()).isFalse();
        screenshot("welcome");
        click("#start-local");
        find("#empty");
        screenshot("no-counters");

        press(KeyCode.SHORTCUT, KeyCode.N);
        type("Invoices");
        press(KeyCode.TAB);
        type(series + "0147");
        assertThat(textOf("#pattern")).isEqualTo("RE-{YYYY}-{N:4}");
        assertThat(textOf("#preview")).contains(series + "0148", series + "0149", series + "0150", "-0001");
        screenshot("new-counter");
        press(KeyCode.ENTER);

        assertThat(textOf("#next-number")).isEqualTo(series + "0148");
        assertThat(shows("#issued-number")).isFalse();
        screenshot("ready");
        type("Müller GmbH");
        press(KeyCode.ENTER);
        assertThat(textOf("#issued-number")).isEqualTo(clipboard()).isEqualTo(series + "0148");
        type("Example Bakery");
        press(KeyCode.ENTER);
        assertThat(clipboard()).isEqualTo(series + "0149");

        press(KeyCode.SHORTCUT, KeyCode.F);
        type("müller");
        press(KeyCode.ENTER);
        assertThat(textOf("#numbers")).contains(series + "0148").doesNotContain(series + "0149");
        press(KeyCode.SHORTCUT, KeyCode.D);
        type("Wrong customer");
        screenshot("void");
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(session()
                        .book()
                        .numbers()
                        .find("Invoices", series + "0148")
                        .orElseThrow()
                        .status())
                .isEqualTo(Allocation.Status.VOID);

        press(KeyCode.SHORTCUT, KeyCode.R);
        type("200");
        assertThat(textOf("#reset-before")).isEqualTo(series + "0150");
        assertThat(textOf("#reset-after")).isEqualTo(series + "0200");
        assertThat(textOf("#reset-effect")).contains("50 numbers", "skipped");
        click("#submit");
        assertThat(textOf("#reason-error")).contains("required");
        screenshot("reset");
        type("Agreed with the accountant");
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(textOf("#next-number")).isEqualTo(series + "0200");
    }

    @Test
    void thePracticeBookIsMarkedAndMakesNoRealOne() {
        openWindow();
        click("#start-practice");
        assertThat(textOf("#practice-strip")).contains("made-up");
        assertThat(ask(() -> session().counters().stream().map(Counter::name).toList()))
                .contains("Invoices", "Credit notes");
        assertThat(textOf("#verify-status")).startsWith("History verified");
        assertThat(workstation.hasLocalBook()).isFalse();
        screenshot("practice");

        click("#leave-practice");
        screenshot("switch-database");
        press(KeyCode.ENTER);
        assertThat(textOf("#form-title")).contains("anyone else");
        assertThat(workstation.hasLocalBook()).isFalse();
    }
}
