package dev.counterfoil.desktop.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.workstation.SavedConnection;
import org.junit.jupiter.api.Test;

class DoctorSheetTest extends WindowTest {
    @Test
    void saysWhetherNumbersAreSafe() {
        openWindow();
        act("doctor");
        assertThat(textOf("#doctor-summary")).startsWith("Nothing was found that");
        assertThat(textOf("#doctor-checks")).contains("Passed | Race");
        click("#cancel");

        fx(() -> window().switchTo(SavedConnection.of("Fleeting", "jdbc:h2:mem:doctor-sheet"), null));
        settle();
        act("doctor");
        assertThat(textOf("#doctor-summary")).contains("not safe");
        screenshot("doctor");
        click("#copy");
        assertThat(clipboard()).contains("Failed\tSync\tThe database is in memory only.");
    }
}
