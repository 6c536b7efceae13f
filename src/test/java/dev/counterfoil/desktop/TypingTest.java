package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.h2.api.Trigger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A clerk who does not look up, at a database that answers late: what is stored is what was typed, or it is on screen. */
public class TypingTest extends WindowTest {
    private static final List<String> COLUMNS = List.of("Net", "VAT", "Gross");
    private static final Pattern LISTED = Pattern.compile("“(.*?)” \\(Net (.*?)\\)");

    /** Holds up each read and write of the history for a moment. */
    public static final class Late implements Trigger {
        static volatile Random delays = new Random(0);

        @Override
        public void fire(Connection connection, Object[] before, Object[] after) {
            LockSupport.parkNanos(delays.nextInt(12) * 1_000_000L);
        }
    }

    @BeforeEach
    void makeALateBook() throws SQLException {
        Settings.Builder settings = Settings.named("Invoices");
        COLUMNS.forEach(title -> settings.addColumn(title, Column.Type.AMOUNT));
        book.create(settings.addColumn("Address", Column.Type.TEXT).build());
        try (Connection connection =
                        DriverManager.getConnection(workstation.local().url());
                Statement sql = connection.createStatement()) {
            for (String when : List.of("SELECT", "INSERT")) {
                sql.execute("CREATE TRIGGER late_" + when + " BEFORE " + when + " ON counterfoil_entry CALL '"
                        + Late.class.getName() + "'");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyInvoiceIsStoredAsTypedOrStillOnScreen(long seed) {
        Random random = begin(seed);
        List<String> typed = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            String customer = List.of("Mill", "Bakery", "Dairy").get(random.nextInt(3));
            String amount = (1 + random.nextInt(6)) + "00";
            typed.add(customer + " " + amount + ".00");
            keys(random, customer + "\t" + amount + "\n");
            if (random.nextInt(4) == 0) {
                settle();
                if (shows("#issue-anyway")) {
                    if (random.nextBoolean()) {
                        click("#issue-anyway");
                    } else {
                        key(KeyCode.ESCAPE);
                        settle();
                    }
                    if (!textOf("#reference").isEmpty() && !shows("#issue-anyway")) {
                        // The question was cancelled, and the clerk has the invoice back to go on with.
                        keys(random, "\n");
                        settle();
                    }
                }
            }
        }
        settle();

        List<String> found = new ArrayList<>();
        rows().forEach(row -> found.add(row.reference() + " " + row.values().get(1)));
        assertThat(found).hasSizeGreaterThan(5);
        if (shows("#waiting")) {
            LISTED.matcher(textOf("#waiting"))
                    .results()
                    .forEach(listed -> found.add(listed.group(1) + " " + listed.group(2)));
        }
        if (!textOf("#reference").isEmpty()) {
            found.add(textOf("#reference") + " " + textOf("#value-1"));
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(typed);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyCellHoldsWhatWasTypedIntoItLast(long seed) {
        book.issue("Invoices", Request.one().withCount(6));
        Random random = begin(seed);
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.RIGHT);
        Map<Long, Map<Integer, String>> typed = new TreeMap<>();
        long number = 6;
        int column = 1;
        for (int i = 0; i < 50; i++) {
            Map<Integer, String> row = typed.computeIfAbsent(number, unused -> new HashMap<>());
            String amount = List.of("50.00", "222.22", "7.00").get(random.nextInt(3));
            int step = random.nextInt(8);
            if (step == 0) {
                key(KeyCode.DELETE);
                row.remove(column);
            } else if (step == 1 && number < 6) {
                key(KeyCode.UP);
                number++;
            } else if (step == 2 && column > 1) {
                key(KeyCode.LEFT);
                column--;
            } else if (step == 3) {
                book.issue("Invoices");
                fx(session()::refresh);
            } else {
                boolean along = column < COLUMNS.size() && random.nextBoolean();
                keys(random, amount + (along ? "\t" : "\n"));
                row.put(column, amount);
                column += along ? 1 : 0;
                number -= along || number == 1 ? 0 : 1;
            }
        }
        settle();

        assertThat(rows())
                .allSatisfy(row -> assertThat(row.values())
                        .as("number %s", row.number())
                        .isEqualTo(typed.getOrDefault(row.value(), Map.of())));
    }

    @Test
    void aSecondInvoiceWithOtherValuesIsNoSlipAndAQuestionGivesBackWhatWasTyped() {
        Random random = begin(1);

        keys(random, "Mill\t100\nMill\t200\n");
        settle();
        assertThat(rows()).extracting(row -> row.values().get(1)).containsExactly("200.00", "100.00");

        keys(random, "Mill\t100\n");
        untilText("#issue-message", "already has 1");
        press(KeyCode.ESCAPE);
        assertThat(List.of(textOf("#reference"), textOf("#value-1"))).containsExactly("Mill", "100.00");
    }

    @Test
    void aPastedAddressKeepsItsLinesApartAndTwoAmountsDoNotBecomeOne() {
        begin(1);

        paste("#reference", "Mill\tLtd\n");
        paste("#value-4", "12 High Street\r\nLeeds\r\nLS1 4AB\r\n");
        paste("#value-1", "100\n200");
        press(KeyCode.ENTER);
        assertThat(textOf("#value-1-error")).contains("100; 200");
        fill("#value-1", "");
        press(KeyCode.ENTER);

        assertThat(rows().get(0).reference()).isEqualTo("Mill Ltd");
        assertThat(rows().get(0).values()).isEqualTo(Map.of(4, "12 High Street\nLeeds\nLS1 4AB"));
    }

    @Test
    void aValueThatIsRefusedStaysOnScreenUntilItIsSavedOrDiscarded() {
        book.issue("Invoices", Request.one().withReference("Mill").withValue("Net", "600"));
        book.closePeriod("Invoices", "all", "Year end");
        Random random = begin(1);
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.RIGHT);

        keys(random, "6\t114\n");
        untilText("#cell-unsaved", "Net of 1 is not saved as “6.00”");
        settle();
        screenshot("cell-unsaved");
        assertThat(rows().get(0).values()).isEqualTo(Map.of(1, "600.00", 2, "114.00"));

        fx(() -> session().run("quit"));
        assertThat(textOf("#form-title")).contains("Not all that you entered");
        click("#cancel");
        book.reopenPeriod("Invoices", "all", "A wrong amount");
        click("#cell-again");
        assertThat(rows().get(0).values()).containsEntry(1, "6.00");
        assertThat(shows("#cell-unsaved")).isFalse();
    }

    @Test
    void keysForTheRowThatASearchIsStillLookingForWaitForIt() {
        book.issue("Invoices", Request.one().withReference("Mill"));
        book.issue("Invoices", Request.one().withReference("Bakery"));
        Random random = begin(1);
        press(KeyCode.SHORTCUT, KeyCode.F);

        keys(random, "mill\n\n50\n");
        settle();

        assertThat(rows()).extracting(Allocation::values).containsExactly(Map.of(), Map.of(1, "50.00"));
    }

    @Test
    void aClockThatLooksWrongIsAskedAbout() {
        Clock ahead = Clock.offset(Clock.systemUTC(), java.time.Duration.ofDays(400));
        try (Book wrong =
                Book.open(workstation.local().url(), Options.defaults().withClock(ahead))) {
            wrong.issue("Invoices");
        }
        Random random = begin(1);

        keys(random, "Mill\n");
        untilText("#issue-message", "The clock");
        screenshot("wrong-clock");
        click("#issue-anyway");

        assertThat(rows().get(0).reference()).isEqualTo("Mill");
        assertThat(textOf("#reference")).isEmpty();
    }

    private Random begin(long seed) {
        Late.delays = new Random(seed);
        openWindow();
        return new Random(seed);
    }

    private List<Allocation> rows() {
        return book.numbers().latest("Invoices", null, 100);
    }

    private void paste(String selector, String text) {
        TextField field = find(selector);
        fx(() -> {
            Ui.copy(text);
            field.requestFocus();
            field.paste();
        });
    }

    /** Types key by key, with pauses in which answers can arrive, and waits for none. */
    private void keys(Random random, String text) {
        for (int i = 0; i < text.length(); i++) {
            char typed = text.charAt(i);
            if (typed == '\t' || typed == '\n') {
                key(typed == '\t' ? KeyCode.TAB : KeyCode.ENTER);
            } else {
                fx(() -> send(KeyEvent.KEY_TYPED, String.valueOf(typed), KeyCode.UNDEFINED));
            }
            LockSupport.parkNanos(random.nextInt(15) * 1_000_000L);
        }
    }

    private void key(KeyCode code) {
        fx(() -> {
            send(KeyEvent.KEY_PRESSED, "", code);
            send(KeyEvent.KEY_RELEASED, "", code);
        });
    }

    private void send(EventType<KeyEvent> type, String character, KeyCode code) {
        Event.fireEvent(
                window().stage().getScene().getFocusOwner(),
                new KeyEvent(type, character, "", code, false, false, false, false));
    }
}
