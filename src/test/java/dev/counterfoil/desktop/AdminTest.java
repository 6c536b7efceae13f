package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AdminTest extends WindowTest {
    private static final Settings INVOICES =
            Settings.named("Invoices").pattern("INV-{N:3}").build();

    @Test
    void withdrawingNeedsTheNameTypedAndIsRefusedIfSomeoneIssuedMeanwhile() {
        fill(book, 5);
        openWindow();
        act("reset");
        fill("#next", "INV-003");
        assertThat(textOf("#reset-effect")).contains("INV-006");
        click("#withdraw");
        assertThat(textOf("#reset-effect")).contains("3 used numbers");
        fill("#reason", "Trial invoices");
        click("#submit");
        assertThat(shows("#confirm-name-error")).isTrue();
        screenshot("withdraw");

        fill("#confirm-name", "invoices");
        book.issue("Invoices");
        click("#submit");
        assertThat(shows("#form-error")).isTrue();
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-007");
        assertThat(textOf("#reset-effect")).contains("4 used numbers");

        click("#submit");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-003");
    }

    @Test
    void editingKeepsWhatAnotherAdminChangedMeanwhile() {
        fill(book, 1);
        openWindow();
        act("edit");
        fill("#name", "Sales");
        click("#more");
        fill("#end", "many");
        fill("#reason", "New name");
        click("#submit");
        assertThat(textOf("#end-error")).contains("many");
        screenshot("edit");
        fill("#end", "900");
        book.change("Invoices", settings -> settings.daysAhead(5), "Stricter");
        click("#submit");

        assertThat(textOf("#counter-name")).isEqualTo("Sales");
        assertThat(book.findCounter("Sales").orElseThrow().settings())
                .isEqualTo(INVOICES.toBuilder()
                        .name("Sales")
                        .end(900L)
                        .daysAhead(5)
                        .build());
    }

    @Test
    void anArchivedCounterOffersNoIssuingUntilItIsBroughtBack() {
        fill(book, 1);
        openWindow();
        act("archive");
        type("Not used");
        press(KeyCode.ENTER);
        assertThat(shows("#issue")).isFalse();
        click("#unarchive");
        type("Used after all");
        press(KeyCode.ENTER);
        click("#issue");
        assertThat(textOf("#issued-number")).isEqualTo("INV-002");
    }

    @Test
    void aCounterThatSomeoneRenamesIsNotReplacedByAnother() {
        fill(book, 1);
        book.create(Settings.named("Quotes").build());
        openWindow();
        book.change("Invoices", settings -> settings.name("Sales"), "New name");
        act("refresh");
        assertThat(shows("#issue")).isFalse();
    }

    @Test
    void theVerifyStatusJumpsToTheFirstBadEntryWhichAnAdminAcknowledges() {
        TestDatabase database = TestDatabase.sqlite(home);
        try (Book other = Book.open(database.url())) {
            other.init();
            fill(other, 500);
        }
        database.execute("UPDATE counterfoil_entry SET reference = 'Forged' WHERE number_text = 'INV-040'");
        openWindow(database.url());
        assertThat(textOf("#verify-status")).contains("does not verify");
        click("#verify-status");
        assertThat(session().findSelectedRow().orElseThrow().entry().reference())
                .isEqualTo("Forged");
        screenshot("tampered");

        click("#acknowledge");
        fill("#reason", "Looked into");
        screenshot("acknowledge");
        click("#submit");
        untilText("#verify-status", "with findings confirmed as checked");
        assertThat(shows("#warnings")).isFalse();
    }

    @Test
    void aRestoredCopyIsOnHoldUntilItsEntriesArePutBack() throws Exception {
        Path file = home.resolve("office.db");
        String url = "jdbc:sqlite:" + file;
        try (Book other = Book.open(url)) {
            other.init();
            fill(other, 40);
        }
        byte[] backup = Files.readAllBytes(file);
        openWindow(url);
        fill("#count", "5");
        click("#issue");
        closeWindow();
        Files.write(file, backup);

        openWindow();
        click("#issue");
        assertThat(textOf("#issue-message")).contains("No number was taken");
        assertThat(textOf("#warnings")).containsOnlyOnce("INV-045");
        screenshot("held");
        click("#held-review");
        untilText("#went-out-0", "INV-045");
        fill("#reason", "Old file put back");
        click("#submit");
        assertThat(shows("#issue-message")).isFalse();
        click("#issue");
        assertThat(textOf("#issued-number")).isEqualTo("INV-046");
    }

    private static void fill(Book book, int numbers) {
        book.create(INVOICES);
        book.issue("Invoices", Request.one().withCount(numbers));
    }
}
