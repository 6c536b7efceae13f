package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.workstation.PendingRequests;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IssueTest extends WindowTest {
    @BeforeEach
    void makeACounter() {
        book.create(Settings.named("Invoices").pattern("INV-{N:3}").build());
    }

    @Test
    void aHeldKeyAndADoubleClickEachIssueOne() {
        openWindow();
        for (int i = 0; i < 5; i++) {
            fx(() -> enter(KeyEvent.KEY_PRESSED));
            settle();
        }
        fx(() -> enter(KeyEvent.KEY_RELEASED));
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-002");

        Button issue = find("#issue");
        for (int clicks = 1; clicks <= 2; clicks++) {
            mouse(issue, MouseEvent.MOUSE_PRESSED, clicks);
            mouse(issue, MouseEvent.MOUSE_RELEASED, clicks);
            settle();
        }
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-003");
    }

    @Test
    void aReferenceThatHasANumberAsksFirstAndEnterTakesNone() {
        book.issue("Invoices", Request.one().withReference("Order 7"));
        openWindow();
        type("order 7");
        press(KeyCode.ENTER);
        assertThat(textOf("#issue-message")).contains("INV-001");
        screenshot("already");
        press(KeyCode.ENTER);
        assertThat(clipboard()).isEqualTo("INV-001");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-002");

        type("Order 7");
        press(KeyCode.ENTER);
        click("#issue-anyway");
        assertThat(textOf("#issued-number")).isEqualTo("INV-002");
        assertThat(focusedId()).isEqualTo("reference");
        assertThat(textOf("#reference")).isEmpty();
    }

    @Test
    void aReferenceEnteredWhileTheOneBeforeIsOnItsWayIsIssuedNext() {
        openWindow();
        TextField reference = find("#reference");
        fx(() -> Stream.of("First", "First", "Second").forEach(typed -> {
            reference.setText(typed);
            enter(KeyEvent.KEY_PRESSED);
            enter(KeyEvent.KEY_RELEASED);
        }));
        settle();
        assertThat(book.numbersFor("Invoices", "First"))
                .extracting(Allocation::number)
                .containsExactly("INV-001");
        assertThat(book.numbersFor("Invoices", "Second"))
                .extracting(Allocation::number)
                .containsExactly("INV-002");
    }

    @Test
    void everyReferenceEnteredWhileOneIsOnItsWayGetsItsOwnNumber() {
        openWindow();
        enterAtOnce("First", "Second", "Third");

        assertThat(Stream.of("INV-001", "INV-002", "INV-003")
                        .map(number -> book.numbers()
                                .find("Invoices", number)
                                .orElseThrow()
                                .reference()))
                .containsExactly("First", "Second", "Third");
        assertThat(textOf("#issued-number")).isEqualTo(clipboard()).isEqualTo("INV-003");
        assertThat(textOf("#reference")).isEmpty();
    }

    @Test
    void referencesThatWaitBehindAQuestionAreNamedAndGoOnAfterIt() {
        book.issue("Invoices", Request.one().withReference("First"));
        openWindow();
        enterAtOnce("First", "Second", "Third");
        assertThat(textOf("#waiting")).contains("Second", "Third");
        screenshot("waiting");
        click("#copy-existing");

        assertThat(book.numbers().find("Invoices", "INV-003").orElseThrow().reference())
                .isEqualTo("Third");
        assertThat(shows("#waiting")).isFalse();
    }

    @Test
    void aSecondEnterTakesNoBlankNumberWhereNumbersHaveReferences() {
        openWindow();
        type("Example Bakery");
        press(KeyCode.ENTER);
        press(KeyCode.ENTER);
        assertThat(textOf("#issue-message")).contains("reference is empty");
        assertThat(textOf("#issued-caption")).startsWith("Issued and copied");
        screenshot("blank");
        press(KeyCode.ENTER);
        type("Next one");
        assertThat(textOf("#reference")).isEqualTo("Next one");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-002");

        fill("#reference", "");
        press(KeyCode.ENTER);
        click("#issue-anyway");
        assertThat(clipboard()).isEqualTo("INV-002");
    }

    @Test
    void theLargeNumberIsWhatAPasteGivesOrIsFaded() {
        book.issue("Invoices", Request.one().withReference("Example Bakery"));
        openWindow();
        enterAtOnce("Someone else");
        enterAtOnce("Example Bakery");
        press(KeyCode.ENTER);
        assertThat(textOf("#issued-number")).isEqualTo(clipboard()).isEqualTo("INV-001");
        assertThat(textOf("#issued-caption")).contains("No new number");
        assertThat(shows(".earlier")).isFalse();

        fx(() -> Ui.copy("INV-002"));
        assertThat(shows(".earlier")).isTrue();
        click("#copy-issued");
        assertThat(clipboard()).isEqualTo("INV-001");
        assertThat(shows(".earlier")).isFalse();
    }

    @Test
    void aMonthlyOrWeeklyCustomerIsQuestionedOnlyOnARepeatAndTheLatestIsByDate() {
        LocalDate today = book.findCounter("Invoices").orElseThrow().today();
        for (int daysAgo : List.of(28, 21, 14, 7)) {
            book.issue(
                    "Invoices",
                    Request.one()
                            .withReference(daysAgo == 28 ? "Monthly" : "Weekly")
                            .withDate(today.minusDays(daysAgo)));
        }
        openWindow();
        enterAtOnce("Monthly");
        enterAtOnce("Weekly");
        assertThat(clipboard()).isEqualTo("INV-006");

        book.record("Invoices", "INV-007", today.minusDays(60), "Monthly");
        enterAtOnce("Monthly");
        assertThat(textOf("#issue-message")).contains("the latest INV-005");
    }

    @Test
    void aDateLongAgoIsAskedAboutUnlessTheLatestNumberIsFromThen() {
        openWindow();
        fill("#date", "23.12.2016");
        assertThat(textOf("#date-words")).isEqualTo(Formats.dateInWords(LocalDate.of(2016, 12, 23)));
        enterAtOnce("First");
        assertThat(textOf("#issue-message")).contains(Formats.dateInWords(LocalDate.of(2016, 12, 23)));
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-001");
        screenshot("old-date");
        click("#issue-anyway");
        enterAtOnce("Second");
        assertThat(clipboard()).isEqualTo("INV-002");
    }

    @Test
    void aFormAsksOnceAboutADateYearsAgo() {
        openWindow();
        act("record");
        type("INV-001");
        fill("#record-date", "23.12.2016");
        click("#submit");
        assertThat(textOf("#record-date-error")).contains("years ago");
        assertThat(book.numbers().find("Invoices", "INV-001")).isEmpty();
        screenshot("old-date-form");
        click("#submit");
        assertThat(book.numbers().find("Invoices", "INV-001").orElseThrow().date())
                .isEqualTo("2016-12-23");
    }

    @Test
    void afterAFormTypingGoesToTheReferenceAndFormsNameTheirKey() {
        openWindow();
        act("edit");
        assertThat(textOf("#submit-key")).isEqualTo("Enter");
        press(KeyCode.ESCAPE);
        assertThat(focusedId()).isEqualTo("reference");

        act("reset");
        assertThat(textOf("#submit-key")).matches(".+Enter");
        click("#cancel");
        type("Example Bakery");
        assertThat(textOf("#reference")).isEqualTo("Example Bakery");
    }

    @Test
    void severalAreCopiedOneALineAndVeryManyAskFirst() {
        openWindow();
        fill("#count", "3");
        press(KeyCode.ENTER);
        assertThat(clipboard().lines()).containsExactly("INV-001", "INV-002", "INV-003");
        assertThat(textOf("#count")).isEqualTo("1");
        screenshot("several");

        fill("#count", "4711");
        press(KeyCode.ENTER);
        press(KeyCode.ENTER);
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-004");
        click("#issue");
        click("#issue-anyway");
        assertThat(textOf("#issued-number")).isEqualTo("INV-004 – INV-4714");
    }

    @Test
    void anotherDateIsMarkedAndOneThatIsNoDateTakesNothing() {
        openWindow();
        fill("#date", "2025-02-30");
        press(KeyCode.ENTER);
        assertThat(textOf("#date-error")).contains("2025-02-30");
        fill("#date", "2999-01-01");
        press(KeyCode.ENTER);
        assertThat(textOf("#issue-message"))
                .contains(Formats.date(LocalDate.of(2999, 1, 1)))
                .containsIgnoringCase("taken");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-001");
        screenshot("refused");

        fill("#date", "2025-02-28");
        assertThat(textOf(".other-date")).contains("not today");
        press(KeyCode.ENTER);
        click("#issue-anyway");
        assertThat(book.numbers().find("Invoices", "INV-001").orElseThrow().date())
                .isEqualTo("2025-02-28");
        assertThat(textOf("#issued-caption")).startsWith("Issued and copied");
        fill("#date", "2999-01-01");
        press(KeyCode.ENTER);
        assertThat(textOf("#issued-caption")).startsWith("Issued earlier");
        click("#back-to-today");
        assertThat(shows(".other-date")).isFalse();
    }

    @Test
    void theDateFollowsTodayUnlessAnotherWasTyped() {
        // These zones are 25 hours apart, so going from one to the other is as good as a midnight.
        book.change("Invoices", settings -> settings.zone(ZoneId.of("Pacific/Pago_Pago")), "Test");
        openWindow();
        String before = textOf("#date");
        book.change("Invoices", settings -> settings.zone(ZoneId.of("Pacific/Kiritimati")), "Test");
        act("refresh");
        assertThat(textOf("#date"))
                .isNotEqualTo(before)
                .isEqualTo(Formats.date(session().counter().today()));

        fill("#date", "2025-02-28");
        book.change("Invoices", settings -> settings.zone(ZoneId.of("Pacific/Pago_Pago")), "Test");
        act("refresh");
        assertThat(textOf("#date")).isEqualTo("2025-02-28");
    }

    @Test
    void otherPeoplesWorkShowsByItself() {
        openWindow();
        press(KeyCode.ENTER);
        book.issue("Invoices", Request.one().withReference("From next door"));
        book.voidNumber("Invoices", "INV-001", "Spoilt");
        untilText("#numbers", "From next door");
        untilText("#issued-caption", "voided");
        assertThat(textOf("#next-number")).isEqualTo("INV-003");
    }

    @Test
    void aBlockIsNotOfferedForPastingWhileOneOfItsNumbersIsVoid() {
        openWindow();
        fill("#reference", "Three orders");
        fill("#count", "3");
        click("#issue");
        untilText("#issued-caption", "3 numbers issued");

        book.voidNumber("Invoices", "INV-002", "Spoilt");
        untilText("#issued-caption", "Some of these numbers have since been voided");
        assertThat(shows("#copy-issued")).isFalse();
        screenshot("block-partly-void");

        book.reinstate("Invoices", "INV-002", "Not spoilt after all");
        until(() -> shows("#copy-issued"));
    }

    @Test
    void answersLostBeforeARestartAreSettledByTheirKeys() {
        Request arrived = Request.one().withReference("Arrived").withKey("key-1");
        workstation.pending().put(workstation.local(), new PendingRequests.Pending("Invoices", arrived));
        book.issue("Invoices", arrived);
        book.change("Invoices", settings -> settings.name("Sales"), "Renamed meanwhile");
        openWindow();
        assertThat(textOf("#issue-message")).contains("Arrived");
        screenshot("lost-answer");
        click("#issue");
        workstation
                .pending()
                .put(
                        workstation.local(),
                        new PendingRequests.Pending(
                                "Sales",
                                Request.one().withReference("Never arrived").withKey("key-2")));

        press(KeyCode.ENTER);
        assertThat(textOf("#issued-number")).isEqualTo(clipboard()).isEqualTo("INV-001");
        untilText("#issue-message", "Never arrived");
        click("#settle");
        assertThat(textOf("#issued-number")).isEqualTo("INV-002");
        assertThat(book.codes().peek("Sales", null, null)).isEqualTo("INV-003");
        assertThat(workstation.pending().list(workstation.local())).isEmpty();
    }

    @Test
    void theSmallWindowStaysOnTopAndIssues() {
        book.create(Settings.named("Quotes").pattern("Q-{N}").build());
        openWindow();
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
        assertThat(window().stage().isAlwaysOnTop()).isTrue();
        assertThat(shows("#date")).isFalse();
        choose("#mini-counter", "Quotes");
        type("Example Bakery");
        press(KeyCode.ENTER);
        assertThat(clipboard()).isEqualTo("Q-1");
        screenshot("mini");

        click("#leave-mini");
        assertThat(window().stage().isAlwaysOnTop()).isFalse();
        assertThat(textOf("#issued-number")).isEqualTo("Q-1");
    }

    /** Types and enters each reference before any answer can come. */
    private void enterAtOnce(String... references) {
        TextField reference = find("#reference");
        fx(() -> {
            reference.requestFocus();
            for (String typed : references) {
                reference.replaceSelection(typed);
                enter(KeyEvent.KEY_PRESSED);
                enter(KeyEvent.KEY_RELEASED);
            }
        });
        settle();
    }

    private void enter(EventType<KeyEvent> type) {
        Event.fireEvent(
                window().stage().getScene().getFocusOwner(),
                new KeyEvent(type, "", "", KeyCode.ENTER, false, false, false, false));
    }

    private static void mouse(Node node, EventType<MouseEvent> type, int clicks) {
        fx(() -> node.fireEvent(new MouseEvent(
                type,
                0,
                0,
                0,
                0,
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                type.equals(MouseEvent.MOUSE_PRESSED),
                false,
                false,
                false,
                false,
                true,
                null)));
    }
}
