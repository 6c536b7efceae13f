package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** The issuing that goes on in one book, which the main window and the small one both show. */
public final class IssueController {
    static final ScreenTexts TEXT = ScreenTexts.of(IssueController.class);

    /** A request that the clerk has entered, with what follows once it has its number. */
    record Entered(Counter counter, Request request, Runnable onIssued) {
        boolean isSame(Entered other) {
            return counter.name().equals(other.counter.name())
                    && Objects.equals(request.reference(), other.request.reference())
                    && Objects.equals(request.code(), other.request.code());
        }
    }

    private final BookSession session;
    private final RequestSender sender;
    private final ObservableMap<String, IssueOutcome.Issued> issued = FXCollections.observableHashMap();
    private final ObservableMap<String, IssueOutcome> obstacles = FXCollections.observableHashMap();
    private final ObservableList<Entered> waiting = FXCollections.observableArrayList();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final ObjectProperty<IssueOutcome.@Nullable Issued> fresh = new SimpleObjectProperty<>();

    /** The kinds of doubt that the clerk has answered for the latest request. */
    private final Set<Class<?>> accepted = new HashSet<>();

    private @Nullable Entered latest;

    public IssueController(BookSession session) {
        this.session = session;
        this.sender = new RequestSender(session);
        session.answersProperty().addListener((answers, before, now) -> reconnected());
        session.lostAnswers().issuesProperty().addListener((issues, before, now) -> showLost(before, now));
    }

    /** The numbers shown last in this window, by counter. */
    ObservableMap<String, IssueOutcome.Issued> issued() {
        return issued;
    }

    /** The question, failure or lost answer that each counter's last request ended in. */
    ObservableMap<String, IssueOutcome> obstacles() {
        return obstacles;
    }

    /** What was entered while another request was on its way. Each is sent once the one before has its number. */
    ObservableList<Entered> waiting() {
        return waiting;
    }

    /** The answer to the latest request if it gave numbers, which were put on the clipboard; otherwise null. */
    ReadOnlyObjectProperty<IssueOutcome.@Nullable Issued> freshProperty() {
        return fresh;
    }

    ReadOnlyBooleanProperty busyProperty() {
        return busy;
    }

    /** Issues, unless there is something to ask first or a lost answer to settle. */
    void ask(Counter counter, Request request, Runnable onIssued) {
        Entered entered = new Entered(counter, request, onIssued);
        if (!busy.get()) {
            waiting.removeIf(entered::isSame);
            begin(entered);
        } else if (request.reference() != null
                && Stream.concat(Stream.ofNullable(latest), waiting.stream()).noneMatch(entered::isSame)) {
            waiting.add(entered);
        }
    }

    /** Goes on in spite of a doubt. */
    void confirm(Counter counter, IssueOutcome doubt, Request request, Runnable onIssued) {
        accepted.add(doubt.getClass());
        send(new Entered(counter, request, onIssued));
    }

    void settle(String counter, Request keyed, Runnable onIssued) {
        run(counter, () -> sender.send(counter, keyed), onIssued);
    }

    /** Puts a number that was issued earlier on the clipboard, and so in the place of the large one. */
    void copyEarlier(String counter, Allocation number, Runnable onCopied) {
        deliver(counter, IssueOutcome.Issued.earlier(number), onCopied);
        sendNext();
    }

    void copyAgain(IssueOutcome.Issued numbers) {
        Ui.copy(numbers.all());
        fresh.set(numbers);
    }

    /** Drops a question or a failure. A lost answer stays until it is settled. */
    void dismiss(String counter) {
        if (!(obstacles.get(counter) instanceof IssueOutcome.Unknown)) {
            obstacles.remove(counter);
        }
    }

    /** Takes back the word that the database does not answer. */
    private void reconnected() {
        Map.copyOf(obstacles).forEach((counter, obstacle) -> {
            if (obstacle instanceof IssueOutcome.Failed failed && failed.unreachable()) {
                obstacles.put(counter, new IssueOutcome.Reconnected(failed.request()));
            }
        });
    }

    /** Sends the next of the requests that wait. */
    void sendNext() {
        if (!busy.get()
                && !waiting.isEmpty()
                && !isLost(waiting.get(0).counter().name())) {
            begin(waiting.remove(0));
        }
    }

    private void begin(Entered entered) {
        if (!isLost(entered.counter().name())) {
            accepted.clear();
            send(entered);
        }
    }

    private boolean isLost(String counter) {
        return obstacles.get(counter) instanceof IssueOutcome.Unknown;
    }

    private void send(Entered entered) {
        Set<Class<?>> answered = Set.copyOf(accepted);
        latest = entered;
        run(
                entered.counter().name(),
                () -> sender.sendUnlessDoubted(entered.counter(), entered.request(), answered),
                entered.onIssued());
    }

    private void showLost(Map<String, Request> before, Map<String, Request> now) {
        before.forEach((counter, request) -> {
            if (!now.containsKey(counter) && isLost(counter) && !busy.get()) {
                obstacles.remove(counter);
            }
        });
        now.forEach((counter, request) -> {
            if (!isLost(counter)) {
                obstacles.put(counter, new IssueOutcome.Unknown(request, ""));
                session.select(counter);
            }
        });
    }

    private void run(String counter, Callable<IssueOutcome> work, Runnable onIssued) {
        if (busy.get()) {
            return;
        }
        IssueOutcome.Issued before = fresh.get();
        busy.set(true);
        fresh.set(null);
        dismiss(counter);
        session.background()
                .run(
                        work,
                        outcome -> {
                            busy.set(false);
                            if (outcome instanceof IssueOutcome.Blank) {
                                // Most likely a second Enter, after which the number just taken is still to be pasted.
                                fresh.set(before);
                            }
                            ended(counter, outcome, onIssued);
                        },
                        failure -> {
                            busy.set(false);
                            session.error(failure);
                            session.lostAnswers().review();
                        });
    }

    private void ended(String counter, IssueOutcome outcome, Runnable onIssued) {
        boolean wasLost = isLost(counter);
        if (outcome instanceof IssueOutcome.Issued numbers) {
            deliver(counter, numbers, onIssued);
            new NumberDocuments(session, counter)
                    .writeIssued(numbers.all().lines().toList(), numbers.first().replayed());
        } else if (outcome instanceof IssueOutcome.DoneEarlier done) {
            obstacles.remove(counter);
            session.lostAnswers().reportDone(counter, done.request());
        } else {
            obstacles.put(counter, outcome);
            if (outcome instanceof IssueOutcome.Failed && !wasLost && !waiting.isEmpty()) {
                // The field holds a later reference by now.
                waiting.add(0, latest);
            }
        }
        if (session.findCounter().filter(shown -> shown.name().equals(counter)).isEmpty()) {
            session.notice(
                    outcome instanceof IssueOutcome.Issued late
                            ? TEXT.get("late.issued", late.last().number(), counter)
                            : TEXT.get("late.other", counter));
        }
        if ((wasLost || isLost(counter)) && !(outcome instanceof IssueOutcome.DoneEarlier)) {
            session.lostAnswers().review();
        }
        session.refresh();
        if (outcome instanceof IssueOutcome.Issued) {
            sendNext();
        }
    }

    private void deliver(String counter, IssueOutcome.Issued numbers, Runnable onIssued) {
        obstacles.remove(counter);
        issued.put(counter, numbers);
        copyAgain(numbers);
        onIssued.run();
    }
}
