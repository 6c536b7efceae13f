package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.PendingRequests.Pending;
import dev.counterfoil.workstation.SavedConnection;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window is never wrong about whether a write was done. */
class LostAnswersTest extends WindowTest {
    @BeforeEach
    void makeACounter() {
        book.create(Settings.named("Invoices").pattern("INV-{N:3}").build());
    }

    @Test
    void aFormSendsTheSameRequestAgainAndTakesNoMore() {
        openWindow();
        reserve(Fate.DONE_AND_LOST, Fate.LOST_ON_THE_WAY, Fate.ANSWERED);
        assertThat(textOf("#form-error")).contains("may or may not");
        assertThat(ask(() -> find("#holder").isDisabled())).isTrue();
        screenshot("lost-form");
        press(KeyCode.ENTER);
        assertThat(textOf("#form-error")).contains("may or may not");
        press(KeyCode.ENTER);

        assertThat(textOf("#notice")).isEqualTo("[INV-001, INV-002]");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-003");
        assertThat(workstation.pending().list(workstation.local())).isEmpty();
    }

    @Test
    void aRefusalOfTheSecondAttemptDoesNotHideThatTheFirstWasDone() {
        openWindow();
        reserve(Fate.DONE_AND_LOST, Fate.NOT_ALLOWED);
        click("#submit");

        assertThat(shows("#form-title")).isFalse();
        assertThat(textOf("#lost-answer")).contains("Reserve two", "it was done", "INV-001");
        screenshot("lost-done");
    }

    @Test
    void aRefusalStandsOnceItIsCertainThatTheFirstWasNotDone() {
        openWindow();
        reserve(Fate.LOST_ON_THE_WAY, Fate.NOT_ALLOWED, Fate.ANSWERED);
        click("#submit");
        assertThat(textOf("#form-error")).isEqualTo("Not allowed.");
        assertThat(workstation.pending().list(workstation.local())).isEmpty();

        fill("#holder", "Another holder");
        click("#submit");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("INV-003");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anyWriteIsSettledAfterARestartAndShownUntilItIsRead(boolean done) throws InterruptedException {
        openWindow();
        reserve(done ? Fate.DONE_AND_LOST : Fate.LOST_ON_THE_WAY);
        closeWindow();
        book.change("Invoices", settings -> settings.name("Sales"), "Renamed meanwhile");

        openWindow();
        assertThat(textOf("#lost-answer")).contains(done ? "in the history of Sales" : "it was not done");
        assertThat(workstation.pending().list(workstation.local())).hasSize(1);
        click("#lost-read");
        assertThat(shows("#lost-answer")).isFalse();
        assertThat(workstation.pending().list(workstation.local())).isEmpty();
        assertThat(book.codes().peek("Sales", null, null)).isEqualTo(done ? "INV-003" : "INV-001");
    }

    @Test
    void aLostIssueFollowsARenameEvenIfAnotherCounterTakesTheName() {
        book.issue("Invoices", lose(workstation.local(), "Example Bakery"));
        openWindow();
        book.change("Invoices", settings -> settings.name("Sales"), "Renamed meanwhile");
        book.create(Settings.named("Invoices").pattern("NEW-{N}").build());
        untilText("#counter-name", "Sales");
        click("#settle");

        assertThat(clipboard()).isEqualTo("INV-001");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("NEW-1");
    }

    @Test
    void aLostIssueWhoseNumberWasVoidedSinceIsNotCalledUntaken() {
        book.issue("Invoices", lose(workstation.local(), "Example Bakery"));
        book.voidNumber("Invoices", "INV-001", "Nobody claimed it");
        openWindow();
        click("#settle");

        untilText("#lost-answer", "INV-001");
        until(() -> !shows("#issue-message"));
    }

    @Test
    void aClerkWhoMayNoLongerIssueIsStillToldOfTheirNumber() {
        TestDatabase database = PostgresServer.shared().newDatabase();
        String anna = "anna_" + database.name();
        database.execute("CREATE USER " + anna + " PASSWORD 'made-up'");
        SavedConnection office = new SavedConnection(
                "Office", null, PostgresServer.shared().address(database.name()), anna, null, null, false);
        try (Book server = Book.open(database.url())) {
            server.init();
            server.create(Settings.named("Invoices").pattern("INV-{N:3}").build());
            server.addUser(anna, Role.CLERK);
            server.issue("Invoices", lose(office, "Example Bakery"));
            workstation.pending().put(office, Pending.ofTask("Never sent", "never-sent"));
            openWindow();
            fx(() -> window().switchTo(office, "made-up"));
            untilText("#lost-answer", "it was not done");
            click("#lost-read");
            find("#settle");
            server.addUser(anna, Role.AUDITOR);
        }
        click("#settle");

        untilText("#lost-answer", "INV-001");
        assertThat(textOf(".app-root")).doesNotContain("No number was taken");
    }

    private Request lose(SavedConnection connection, String reference) {
        Request request = Request.one().withReference(reference).withKey("lost");
        workstation.pending().put(connection, new Pending("Invoices", request));
        return request;
    }

    private enum Fate {
        ANSWERED,
        DONE_AND_LOST,
        LOST_ON_THE_WAY,

        NOT_ALLOWED
    }

    /** Submits a form like any other, whose attempts meet these fates in turn. */
    private void reserve(Fate... fates) {
        Iterator<Fate> next = List.of(fates).iterator();
        fx(() -> {
            Form form = session().form("Reserve two");
            Field<TextField> holder = form.text("holder", "Holder");
            holder.control().setText("Market stall");
            form.submit(
                            "Reserve",
                            () -> {
                                String key = UUID.randomUUID().toString();
                                form.useKey(key);
                                String name = holder.text();
                                return () -> meet(
                                        next.next(),
                                        key,
                                        () -> book.withKey(key).codes().reserve("Invoices", null, 2, name, null));
                            },
                            numbers -> session().notice(numbers.toString()))
                    .show();
        });
        click("#submit");
    }

    private static List<String> meet(Fate fate, String key, Supplier<List<String>> write) {
        return switch (fate) {
            case ANSWERED -> write.get();
            case DONE_AND_LOST -> {
                assertThat(write.get()).hasSize(2);
                throw new OutcomeUnknownException(key, null);
            }
            case LOST_ON_THE_WAY -> throw new OutcomeUnknownException(key, null);
            case NOT_ALLOWED ->
                throw new RefusedException(RefusedException.Reason.NOT_ALLOWED, Message.plain("Not allowed."));
        };
    }
}
