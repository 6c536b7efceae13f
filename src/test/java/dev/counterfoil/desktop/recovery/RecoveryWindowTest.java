package dev.counterfoil.desktop.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecoveryWindowTest extends WindowTest {
    private static void sql(String url, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
    }

    @Test
    void aWindowThatSeesTheHistoryShrinkStopsTheBookAndOneScreenClearsIt() throws Exception {
        String url = "jdbc:sqlite:" + home.resolve("server.db");
        try (Book ben = Book.open(url, Options.defaults().withLastSeenFolder(null))) {
            ben.init();
            ben.create(Settings.named("Invoices").pattern("INV-{N:4}").build(), "INV-0156");
            ben.create(Settings.named("Credits").pattern("CR-{N:4}").build(), "CR-0002");
            ben.issue("Invoices");
            sql(url, "backup to " + home.resolve("dump.db"));
            ben.issue("Invoices");
            openWindow(url);
            sql(url, "restore from " + home.resolve("dump.db"));

            untilText("#held", "2 counters are on hold");
            until(() -> ben.counters().stream().allMatch(counter -> counter.next() == null));
            click("#held-review");
            assertThat(textOf("#last-numbers")).contains("INV-0157", "INV-0158", "CR-0002");
            fill("#went-out-0", "CR-0003");
            fill("#reason", "Restored from Monday's dump");
            screenshot("last-numbers");
            click("#submit");

            assertThat(ben.counters()).extracting(Counter::next).containsExactly("CR-0004", "INV-0159");
            until(() -> !shows("#held"));
        }
    }

    @Test
    void aNumberInAnotherYearsLineIsMovedAndThatYearIsAskedAgain() {
        book.create(Settings.named("Invoices")
                .pattern("{YYYY}-{N:3}")
                .restart(Restart.YEARLY)
                .build());
        LocalDate lastYear = book.counters().get(0).today().minusYears(1);
        int year = lastYear.getYear() + 1;
        book.issue("Invoices", Request.one().withDate(lastYear));
        book.recovery().hold(null, "Restored");
        openWindow();
        click("#held-review");

        fill("#went-out-0", year + "-002");
        fill("#reason", "The computer was lost");
        click("#submit");

        untilText("#form-error", year + "-002 belongs in the line “Invoices " + year + "”");
        screenshot("last-numbers-moved");
        assertThat(textOf("#went-out-0")).isEqualTo((year - 1) + "-001");
        assertThat(textOf("#went-out-1")).isEqualTo(year + "-002");
        assertThat(book.counters().get(0).next()).isNull();

        fill("#went-out-0", (year - 2) + "-004");
        click("#submit");
        untilText("#went-out-2", (year - 2) + "-004");

        fill("#went-out-0", (year - 1) + "-021");
        click("#submit");
        until(() -> !shows("#held"));

        assertThat(Stream.of(lastYear.minusYears(1), lastYear, null)
                        .map(date -> book.codes().peek("Invoices", null, date)))
                .containsExactly((year - 2) + "-005", (year - 1) + "-022", year + "-003");
    }

    @Test
    void aCodeThatTheCopyNeverSawGetsALine() {
        book.create(Settings.named("Branches")
                .pattern("{CODE}-{N:3}")
                .codes(CodeList.ANY)
                .build());
        book.recovery().hold(null, "Restored");
        openWindow();
        click("#held-review");
        assertThat(shows("#other-codes")).isTrue();

        fill("#went-out-0", "HAM-004");
        fill("#reason", "The computer was lost");
        click("#submit");
        untilText("#went-out-1", "HAM-004");
        screenshot("last-numbers-code");
        click("#submit");
        until(() -> !shows("#held"));

        assertThat(book.codes().peek("Branches", "HAM", null)).isEqualTo("HAM-005");
    }

    @Test
    void aNumberThatWentOutTwiceIsNamedBeforeTheHoldIsLifted() throws Exception {
        String url = "jdbc:sqlite:" + home.resolve("server.db");
        try (Book anna = Book.open(url, Options.defaults().withLastSeenFolder(null));
                Book ben = Book.open(url, Options.defaults().withLastSeenFolder(home.resolve("ben")))) {
            anna.init();
            anna.create(Settings.named("Invoices").pattern("INV-{N:4}").build());
            sql(url, "backup to " + home.resolve("dump.db"));
            ben.issue("Invoices", Request.one().withReference("Example Bakery"));
            sql(url, "restore from " + home.resolve("dump.db"));
            anna.issue("Invoices", Request.one().withReference("Example Garage"));
            ben.counters();
            openWindow(url);

            act("reset");
            untilText("#handed-in", "INV-0001");
            screenshot("reset-given-twice");
            click("#cancel");
            click("#held-review");
            untilText("#handed-in", "INV-0001");
            assertThat(textOf("#handed-in")).contains("Example Bakery", "Example Garage");
            screenshot("given-twice");
            fill("#reason", "The garage gets a new invoice");
            click("#submit");
            until(() -> !shows("#held"));

            anna.recovery().hold(null, "Another time");
            assertThat(anna.recovery().review().handedIn()).isEmpty();
        }
    }

    @Test
    void anAdminPutsTheBookOnHold() {
        book.create(Settings.named("Invoices").build());
        openWindow();

        act("hold");
        fill("#reason", "The server is being restored");
        click("#submit");

        untilText("#warnings", "The server is being restored");
        screenshot("on-hold");
        assertThatThrownBy(() -> book.issue("Invoices")).hasMessageContaining("on hold");
    }

    @Test
    void theSheetSaysWhatHasComeBackAndWhoIsMissingAndOneButtonPutsItBack() throws Exception {
        String url = "jdbc:sqlite:" + home.resolve("server.db");
        Function<String, Book> desk =
                name -> Book.open(url, Options.defaults().withActor(name).withLastSeenFolder(home.resolve(name)));
        try (Book ben = desk.apply("ben");
                Book cleo = desk.apply("cleo")) {
            ben.init();
            ben.create(Settings.named("Invoices").pattern("INV-{N:4}").build(), "INV-0156");
            cleo.issue("Invoices");
            sql(url, "backup to " + home.resolve("dump.db"));
            ben.issue("Invoices", Request.one().withReference("Example Bakery"));
            ben.change("Invoices", settings -> settings.end(5000L), "Authorised up to 5000");
            String seal = ben.counters().get(0).hash();
            sql(url, "restore from " + home.resolve("dump.db"));
            ben.counters();
            openWindow(url);
            click("#held-review");
            assertThat(textOf("#handed-in"))
                    .contains("from ben", "as they were: 2", "An admin's entry", "Authorised up to 5000");
            assertThat(textOf("#unheard")).contains("cleo");
            screenshot("handed-in");
            cleo.counters();
            click("#look-again");
            until(() -> shows("#handed-in") && !shows("#unheard"));
            fill("#reason", "Restored from Monday's dump");
            click("#submit");
            until(() -> !shows("#held"));
            assertThat(cleo.history("Invoices", Filter.ALL, Long.MAX_VALUE, 2)
                            .get(1)
                            .entry()
                            .hash())
                    .isEqualTo(seal);
        }
    }

    @Test
    void aComputerThatKnewAnotherBookHereIsToldThatThisOneIsRight() throws Exception {
        Path file = home.resolve("server.db");
        for (String counter : List.of("Tests", "Invoices")) {
            Files.deleteIfExists(file);
            try (Book made = Book.open(
                    "jdbc:sqlite:" + file, Options.defaults().withLastSeenFolder(home.resolve("last-seen")))) {
                made.init();
                made.create(Settings.named(counter).build());
            }
        }
        openWindow("jdbc:sqlite:" + file);
        untilText("#held", "knew another book");
        screenshot("another-book");
        click("#confirm-here");
        click("#submit");
        until(() -> !shows("#held"));
        click("#issue");
        untilText("#issued-number", "1");
    }
}
