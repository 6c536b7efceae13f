package dev.counterfoil.tasks;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The issuing that goes on at one desk. What the clerk enters leaves the fields at once, and from then on is on its way,
 * {@linkplain #waiting waiting}, or given back to the fields. Use it on one thread.
 */
public final class Issuing {
    /** What issuing needs of whoever shows it. */
    public interface Desk {
        /** Runs work elsewhere, and hands its end back on this thread. */
        void run(Callable<IssueOutcome> work, Consumer<IssueOutcome> onEnd, Consumer<Throwable> onFailure);

        void copy(String numbers);

        /** Something that can be asked here has changed. */
        void changed();

        /** {@code lostAnswer} tells whether an answer was lost by this request, or has been settled. */
        void ended(String counter, IssueOutcome outcome, boolean lostAnswer);

        /** Something happened that nobody expected. */
        void broke(Throwable failure);
    }

    /**
     * A request that the clerk has entered.
     *
     * @param setAside whether it goes on only when the clerk says so, since it met a question or a failure
     */
    public record Entered(Counter counter, Request request, boolean setAside) {
        public boolean isFor(String name) {
            return counter.name().equals(name);
        }

        boolean isSame(Entered other) {
            return isFor(other.counter.name()) && typed(request).equals(typed(other.request));
        }

        private static List<?> typed(Request request) {
            return Arrays.asList(
                    request.reference(),
                    request.code(),
                    request.date(),
                    request.count(),
                    request.values(),
                    request.source());
        }

        /** Tells whether nothing would be lost with it. */
        public boolean isBlank() {
            return request.reference() == null
                    && request.code() == null
                    && request.values().isEmpty()
                    && request.count() == 1;
        }
    }

    private final RequestSender sender;
    private final Desk desk;
    private final Map<String, IssueOutcome.Issued> issued = new HashMap<>();
    private final Map<String, IssueOutcome.Obstacle> obstacles = new HashMap<>();
    private final List<Entered> waiting = new ArrayList<>();
    private @Nullable Entered onItsWay;
    private IssueOutcome.@Nullable Issued fresh;

    /** The kinds of doubt that the clerk has answered for the latest request. */
    private final Set<Class<?>> accepted = new HashSet<>();

    /** Empties the fields to which the request of the present obstacle was given back. */
    private Runnable emptyFields = () -> {};

    public Issuing(RequestSender sender, Desk desk) {
        this.sender = sender;
        this.desk = desk;
    }

    /** Returns the numbers of a counter that were shown last. */
    public IssueOutcome.@Nullable Issued issued(String counter) {
        return issued.get(counter);
    }

    /** Tells whether these numbers answer the latest request, and were put on the clipboard. */
    public boolean isFresh(IssueOutcome.Issued numbers) {
        return numbers.equals(fresh);
    }

    /** Returns the question, failure or lost answer that a counter's last request ended in. */
    public IssueOutcome.@Nullable Obstacle obstacle(String counter) {
        return obstacles.get(counter);
    }

    /** Returns what was entered and has no number yet. Each that is not set aside is sent once the one before has its number. */
    public List<Entered> waiting() {
        return List.copyOf(waiting);
    }

    /** Returns the request whose answer is awaited. */
    public Optional<Entered> findOnItsWay() {
        return Optional.ofNullable(onItsWay);
    }

    public boolean isBusy() {
        return onItsWay != null;
    }

    /** Issues, unless there is something to ask first, or an earlier request to wait for. */
    public void ask(Counter counter, Request request) {
        Entered entered = new Entered(counter, request, false);
        if (!isBusy() && !isAsking(counter.name())) {
            begin(entered);
        } else if (!entered.isBlank()) {
            // The very same again may be a slip or another invoice, and must not hold up what follows.
            boolean repeated =
                    Stream.concat(findOnItsWay().stream(), waiting.stream()).anyMatch(entered::isSame);
            waiting.add(new Entered(counter, request, repeated));
            desk.changed();
        }
    }

    /** Goes on in spite of a doubt, with its request or one that answers it. */
    public void confirm(Counter counter, IssueOutcome.Obstacle doubt, Request request) {
        if (!isBusy()) {
            answered(doubt);
            accepted.add(doubt.getClass());
            send(new Entered(counter, request, false));
        }
    }

    public void settle(Counter counter, Request keyed) {
        if (!isBusy()) {
            run(new Entered(counter, keyed, false), () -> sender.send(counter.name(), keyed));
        }
    }

    /** Puts a number that was issued earlier on the clipboard, and so in the place of the large one. */
    public void copyEarlier(String counter, IssueOutcome.AlreadyHas doubt) {
        answered(doubt);
        deliver(counter, IssueOutcome.Issued.earlier(doubt.numbers().get(0)));
        sendFirst(entered -> !entered.setAside());
    }

    public void copyAgain(IssueOutcome.Issued numbers) {
        desk.copy(numbers.all());
        fresh = numbers;
        desk.changed();
    }

    /** Hands an obstacle's request over to the fields, which {@code empty} empties if a button answers for it. */
    public void giveBack(Request request, Runnable empty) {
        forget(request);
        emptyFields = empty;
        desk.changed();
    }

    /** Keeps a request among those that wait, ahead of them. */
    public void setAside(Counter counter, Request request) {
        Entered entered = new Entered(counter, request, true);
        if (!entered.isBlank()) {
            waiting.add(0, entered);
            desk.changed();
        }
    }

    /** Drops a question or a failure, but not its request. A lost answer stays until it is settled. */
    public void dismiss(String counter) {
        if (!isLost(counter) && obstacles.remove(counter) != null) {
            desk.changed();
        }
    }

    public void dropWaiting(String counter) {
        waiting.removeIf(entered -> entered.isFor(counter));
        desk.changed();
    }

    /** Sends the first of a counter's requests that wait, also if it is set aside. */
    public void goOn(String counter) {
        sendFirst(entered -> entered.isFor(counter));
    }

    /** Takes back the word that the database does not answer. */
    public void reconnected() {
        Map.copyOf(obstacles).forEach((counter, obstacle) -> {
            if (obstacle instanceof IssueOutcome.Failed failed && failed.cause() == IssueOutcome.Cause.UNREACHABLE) {
                obstacles.put(counter, new IssueOutcome.Reconnected(failed.request()));
                desk.changed();
            }
        });
    }

    /** Follows the issues in the outbox whose answers are lost, by counter, and returns the counters that have a new one. */
    public List<String> followLost(Map<String, Request> before, Map<String, Request> now) {
        obstacles
                .keySet()
                .removeIf(counter ->
                        before.containsKey(counter) && !now.containsKey(counter) && isLost(counter) && !isBusy());
        List<String> added =
                now.keySet().stream().filter(counter -> !isLost(counter)).toList();
        added.forEach(
                counter -> obstacles.put(counter, new IssueOutcome.Unknown(requireNonNull(now.get(counter)), null)));
        desk.changed();
        return added;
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

    private void run(Entered entered, Callable<IssueOutcome> work) {
        IssueOutcome.Issued before = fresh;
        onItsWay = entered;
        fresh = null;
        dismiss(entered.counter().name());
        desk.changed();
        desk.run(
                work,
                outcome -> {
                    onItsWay = null;
                    // A blank one is most likely a second Enter, after which the number just taken is still to be
                    // pasted.
                    fresh = outcome instanceof IssueOutcome.Blank ? before : fresh;
                    ended(entered.counter(), outcome);
                },
                failure -> {
                    onItsWay = null;
                    setAside(entered.counter(), entered.request().withKey(null));
                    desk.changed();
                    desk.broke(failure);
                });
    }

    private void ended(Counter asked, IssueOutcome outcome) {
        String counter = asked.name();
        boolean wasLost = isLost(counter);
        if (outcome instanceof IssueOutcome.Issued numbers) {
            deliver(counter, numbers);
        } else if (outcome instanceof IssueOutcome.Obstacle obstacle) {
            // A request whose answer is lost lies in the outbox.
            if (!(obstacle instanceof IssueOutcome.Unknown)) {
                setAside(asked, obstacle.request());
            }
            emptyFields = () -> {};
            obstacles.put(counter, obstacle);
        } else {
            obstacles.remove(counter);
        }
        desk.changed();
        desk.ended(counter, outcome, wasLost || isLost(counter));
        if (outcome instanceof IssueOutcome.Issued) {
            sendFirst(entered -> !entered.setAside());
        }
    }

    private void deliver(String counter, IssueOutcome.Issued numbers) {
        obstacles.remove(counter);
        issued.put(counter, numbers);
        copyAgain(numbers);
    }
}
