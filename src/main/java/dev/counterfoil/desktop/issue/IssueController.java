package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/**
 * The issuing that goes on in one book, which the main window and the small one both show. What the clerk enters leaves
 * the fields at once, and from then on is on its way, {@linkplain #waiting waiting}, or given back to the fields.
 */
public final class IssueController {
    static final ScreenTexts TEXT = ScreenTexts.of("issue");

    /**
     * A request that the clerk has entered.
     *
     * @param setAside whether it goes on only when the clerk says so, since it met a question or a failure
     */
    record Entered(Counter counter, Request request, boolean setAside) {
        boolean isFor(String name) {
            return counter.name().equals(name);
        }

        boolean isSame(Entered other) {
            return isFor(other.counter.name()) && typed(request).equals(typed(other.request));
        }

        private static List<?> typed(Request request) {
            return Arrays.asList(
                    request.reference(), request.code(), request.date(), request.count(), request.values());
        }

        /** Tells whether nothing would be lost with it. */
        boolean isBlank() {
            return request.reference() == null
                    && request.code() == null
                    && request.values().isEmpty()
                    && request.count() == 1;
        }
    }

    private final BookSession session;
    private final RequestSender sender;
    private final ObservableMap<String, IssueOutcome.Issued> issued = FXCollections.observableHashMap();
    private final ObservableMap<String, IssueOutcome.Obstacle> obstacles = FXCollections.observableHashMap();
    private final ObservableList<Entered> waiting = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Entered> onItsWay = new SimpleObjectProperty<>();
    private final ObjectProperty<IssueOutcome.@Nullable Issued> fresh = new SimpleObjectProperty<>();

    /** The kinds of doubt that the clerk has answered for the latest request. */
    private final Set<Class<?>> accepted = new HashSet<>();

    /** Empties the fields to which the request of the present obstacle was given back. */
    private Runnable emptyFields = () -> {};

    public IssueController(BookSession session) {
        this.session = session;
        this.sender = new RequestSender(session);
        session.watchUnsaved(() -> !waiting.isEmpty());
        session.answersProperty().addListener((answers, before, now) -> reconnected());
        session.lostAnswers().issuesProperty().addListener((issues, before, now) -> showLost(before, now));
    }

    /** The numbers shown last in this window, by counter. */
    ObservableMap<String, IssueOutcome.Issued> issued() {
        return issued;
    }

    /** The question, failure or lost answer that each counter's last request ended in. */
    ObservableMap<String, IssueOutcome.Obstacle> obstacles() {
        return obstacles;
    }

    /** What was entered and has no number yet. Each that is not set aside is sent once the one before has its number. */
    ObservableList<Entered> waiting() {
        return waiting;
    }

    /** The answer to the latest request if it gave numbers, which were put on the clipboard; otherwise null. */
    ReadOnlyObjectProperty<IssueOutcome.@Nullable Issued> freshProperty() {
        return fresh;
    }

    /** The request whose answer is awaited, or null. */
    ReadOnlyObjectProperty<@Nullable Entered> onItsWayProperty() {
        return onItsWay;
    }

    boolean isBusy() {
        return onItsWay.get() != null;
    }

    /** Issues, unless there is something to ask first, or an earlier request to wait for. */
    void ask(Counter counter, Request request) {
        Entered entered = new Entered(counter, request, false);
        if (!isBusy() && !isAsking(counter.name())) {
            begin(entered);
        } else if (!entered.isBlank()) {
            // The very same again may be a slip or another invoice, and must not hold up what follows.
            boolean repeated = Stream.concat(Stream.ofNullable(onItsWay.get()), waiting.stream())
                    .anyMatch(entered::isSame);
            waiting.add(new Entered(counter, request, repeated));
        }
    }

    /** Goes on in spite of a doubt, with its request or one that answers it. */
    void confirm(Counter counter, IssueOutcome.Obstacle doubt, Request request) {
        if (!isBusy()) {
            answered(doubt);
            accepted.add(doubt.getClass());
            send(new Entered(counter, request, false));
        }
    }

    void settle(Counter counter, Request keyed) {
        if (!isBusy()) {
            run(new Entered(counter, keyed, false), () -> sender.send(counter.name(), keyed));
        }
    }

    /** Puts a number that was issued earlier on the clipboard, and so in the place of the large one. */
    void copyEarlier(String counter, IssueOutcome.AlreadyHas doubt) {
        answered(doubt);
        deliver(counter, IssueOutcome.Issued.earlier(doubt.numbers().get(0)));
        sendNext();
    }

    void copyAgain(IssueOutcome.Issued numbers) {
        Ui.copy(numbers.all());
        fresh.set(numbers);
    }

    /** Hands an obstacle's request over to the fields, which {@code empty} empties if a button answers for it. */
    void giveBack(Request request, Runnable empty) {
        forget(request);
        emptyFields = empty;
    }

    /** Keeps a request among those that wait, ahead of them. */
    void setAside(Counter counter, Request request) {
        Entered entered = new Entered(counter, request, true);
        if (!entered.isBlank()) {
            waiting.add(0, entered);
        }
    }

    /** Drops a question or a failure, but not its request. A lost answer stays until it is settled. */
    void dismiss(String counter) {
        if (!isLost(counter)) {
            obstacles.remove(counter);
        }
    }

    /** Returns the first of a counter's requests that wait. */
    Optional<Entered> findWaiting(String counter) {
        return waiting.stream().filter(entered -> entered.isFor(counter)).findFirst();
    }

    /** Sends the first of a counter's requests that wait, also if it is set aside. */
    void goOn(String counter) {
        sendFirst(entered -> entered.isFor(counter));
    }

    private void sendNext() {
        sendFirst(entered -> !entered.setAside());
    }

    private void sendFirst(Predicate<Entered> which) {
        waiting.stream()
                .filter(which)
                .findFirst()
                .filter(next -> !isBusy() && !isAsking(next.counter().name()))
                .ifPresent(next -> {
                    forget(next.request());
                    begin(next);
                });
    }

    private void answered(IssueOutcome.Obstacle doubt) {
        if (!forget(doubt.request())) {
            emptyFields.run();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two that say the same are still two invoices.
    private boolean forget(Request request) {
        return waiting.removeIf(entered -> entered.request() == request);
    }

    /** Takes back the word that the database does not answer. */
    private void reconnected() {
        Map.copyOf(obstacles).forEach((counter, obstacle) -> {
            if (obstacle instanceof IssueOutcome.Failed failed && failed.unreachable()) {
                obstacles.put(counter, new IssueOutcome.Reconnected(failed.request()));
            }
        });
    }

    private void begin(Entered entered) {
        accepted.clear();
        send(entered);
    }

    private boolean isAsking(String counter) {
        IssueOutcome.Obstacle obstacle = obstacles.get(counter);
        return obstacle != null && obstacle.asks();
    }

    private boolean isLost(String counter) {
        return obstacles.get(counter) instanceof IssueOutcome.Unknown;
    }

    private void send(Entered entered) {
        Set<Class<?>> answered = Set.copyOf(accepted);
        run(entered, () -> sender.sendUnlessDoubted(entered.counter(), entered.request(), answered));
    }

    private void showLost(Map<String, Request> before, Map<String, Request> now) {
        before.forEach((counter, request) -> {
            if (!now.containsKey(counter) && isLost(counter) && !isBusy()) {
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

    private void run(Entered entered, Callable<IssueOutcome> work) {
        IssueOutcome.Issued before = fresh.get();
        onItsWay.set(entered);
        fresh.set(null);
        dismiss(entered.counter().name());
        session.background()
                .run(
                        work,
                        outcome -> {
                            onItsWay.set(null);
                            if (outcome instanceof IssueOutcome.Blank) {
                                // Most likely a second Enter, after which the number just taken is still to be pasted.
                                fresh.set(before);
                            }
                            ended(entered.counter(), outcome);
                        },
                        failure -> {
                            onItsWay.set(null);
                            setAside(entered.counter(), entered.request().withKey(null));
                            session.error(failure);
                            session.lostAnswers().review();
                        });
    }

    private void ended(Counter asked, IssueOutcome outcome) {
        String counter = asked.name();
        boolean wasLost = isLost(counter);
        if (outcome instanceof IssueOutcome.Issued numbers) {
            deliver(counter, numbers);
            new NumberDocuments(session, counter)
                    .writeIssued(numbers.all().lines().toList(), numbers.first().replayed());
        } else if (outcome instanceof IssueOutcome.DoneEarlier done) {
            obstacles.remove(counter);
            session.lostAnswers().reportDone(counter, done.request());
        } else if (outcome instanceof IssueOutcome.Obstacle obstacle) {
            // A request whose answer is lost lies in the outbox.
            if (!(obstacle instanceof IssueOutcome.Unknown)) {
                setAside(asked, obstacle.request());
            }
            emptyFields = () -> {};
            obstacles.put(counter, obstacle);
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

    private void deliver(String counter, IssueOutcome.Issued numbers) {
        obstacles.remove(counter);
        issued.put(counter, numbers);
        copyAgain(numbers);
    }
}
