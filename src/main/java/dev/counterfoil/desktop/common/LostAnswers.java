package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.PendingRequests.Pending;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Tells what became of each write whose answer was lost and that no form waits for any more. It asks whenever the
 * database answers, and a request stays, across restarts, until the user has read the result.
 */
public final class LostAnswers {
    private static final ScreenTexts TEXT = ScreenTexts.COMMON;

    /** What the user is told of one request; {@code certain} once it is settled. */
    private record Report(String key, String text, boolean certain) {}

    private record Findings(List<Report> reports, Map<String, Request> issues) {}

    private final BookSession session;
    private final Outbox outbox;
    private final Background.Latest reads;
    private final VBox strips = new VBox();
    private final ReadOnlyObjectWrapper<Map<String, Request>> issues = new ReadOnlyObjectWrapper<>(Map.of());
    private List<Report> reports = List.of();
    private boolean stale = true;
    private CountDownLatch latestWrite = new CountDownLatch(0);

    LostAnswers(BookSession session) {
        this.session = session;
        outbox = new Outbox(session.workstation(), session.connection(), session.book());
        reads = session.background().latest();
    }

    /** The way by which every write goes to the book. */
    public Outbox outbox() {
        return outbox;
    }

    /**
     * Writes without a form, under a request key, once all that was written in this way before has ended. If the answer is
     * lost, a strip later tells what became of it.
     *
     * @param title what that strip calls it
     */
    public <T extends @Nullable Object> void write(
            String title, Function<Book, T> write, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        Pending pending = Pending.ofTask(title, UUID.randomUUID().toString());
        CountDownLatch before = latestWrite;
        CountDownLatch ended = new CountDownLatch(1);
        latestWrite = ended;
        session.background()
                .run(
                        () -> {
                            try {
                                before.await();
                                return outbox.send(
                                        pending,
                                        () -> write.apply(session.book().withKey(pending.key())));
                            } finally {
                                ended.countDown();
                            }
                        },
                        onSuccess,
                        failure -> {
                            if (failure instanceof OutcomeUnknownException || failure instanceof Outbox.DoneEarlier) {
                                review();
                            }
                            onFailure.accept(failure);
                        });
    }

    public Node strips() {
        return strips;
    }

    /** For each counter by its present name, an issue that the clerk can settle by sending it again. */
    public ReadOnlyObjectProperty<Map<String, Request>> issuesProperty() {
        return issues.getReadOnlyProperty();
    }

    /** Looks at the requests on disk again. */
    public void review() {
        stale = true;
        reads.drop();
        reviewIfDue();
    }

    /** An open form may send its request again, so nothing is settled behind it. */
    void reviewIfDue() {
        boolean open = !issues.get().isEmpty() || reports.stream().anyMatch(report -> !report.certain());
        if ((stale || open) && !reads.isWaiting() && !session.window().hasSheet()) {
            stale = false;
            List<Counter> counters = List.copyOf(session.counters());
            boolean mayIssue = session.may(Role.CLERK);
            List<Report> known = reports;
            reads.run(() -> find(counters, mayIssue, known), this::show, failure -> {
                session.workstation().log().error("The pending requests could not be read", failure);
                stale = failure instanceof UnavailableException;
            });
        }
    }

    private Findings find(List<Counter> counters, boolean mayIssue, List<Report> known) {
        Findings found = new Findings(new ArrayList<>(), new LinkedHashMap<>());
        for (Pending pending : outbox.unsettled()) {
            Optional<Report> settled = known.stream()
                    .filter(report -> report.certain() && report.key().equals(pending.key()))
                    .findFirst();
            Optional<Counter> counter = mayIssue && settled.isEmpty() && pending.task() == null
                    ? findCounter(counters, pending)
                    : Optional.empty();
            counter.ifPresentOrElse(
                    issuer -> found.issues().putIfAbsent(issuer.name(), pending.request()),
                    () -> found.reports().add(settled.orElseGet(() -> settle(pending))));
        }
        return found;
    }

    /** The key goes before the name, which another counter may have been given since. */
    private Optional<Counter> findCounter(List<Counter> counters, Pending issue) {
        return counters.stream()
                .filter(counter -> session.book().knowsKey(counter.name(), issue.key()))
                .findFirst()
                .or(() -> counters.stream()
                        .filter(counter -> Texts.fold(counter.name()).equals(Texts.fold(issue.counter())))
                        .findFirst())
                .filter(counter -> !counter.settings().archived());
    }

    /** Reports on an issue that was done, although sending it again was refused. */
    public void reportDone(String counter, Request request) {
        session.background().run(() -> settle(new Pending(counter, request)), report -> {
            reports = Stream.concat(reports.stream(), Stream.of(report)).toList();
            showReports();
            review();
            // The small window has no strips.
            session.notice(report.text());
        });
    }

    private Report settle(Pending pending) {
        String reference = pending.request().reference();
        String task = Objects.requireNonNullElseGet(
                pending.task(),
                () -> reference == null
                        ? TEXT.get("lost.issue", pending.counter())
                        : TEXT.get("lost.issue-for", pending.counter(), reference));
        try {
            return new Report(
                    pending.key(),
                    outbox.settle(pending.key())
                            .map(done -> describe(task, done))
                            .orElse(TEXT.get("lost.not-done", task)),
                    true);
        } catch (OutcomeUnknownException e) {
            return new Report(pending.key(), (TEXT.get("lost.unknown", task) + " " + whyUnknown(e)).strip(), false);
        }
    }

    /** Returns what keeps an answer from being found, or the empty text. It never says that nothing was taken. */
    public static String whyUnknown(OutcomeUnknownException lost) {
        return lost.getCause() instanceof CounterfoilException cause
                ? ScreenTexts.say(cause.description().causeOnly())
                : "";
    }

    private static String describe(String task, KeyedWrite done) {
        Entry first = done.first();
        return TEXT.get(
                first.number() == null ? "lost.done" : "lost.done-number",
                task,
                Formats.dateTime(first.at()),
                done.counter(),
                first.position(),
                first.number());
    }

    private void show(Findings found) {
        issues.set(found.issues());
        if (!found.reports().equals(reports)) {
            reports = found.reports();
            showReports();
        }
    }

    private void showReports() {
        strips.getChildren().setAll(reports.stream().map(this::strip).toList());
    }

    private Node strip(Report report) {
        Button read = Ui.button(
                "lost-read",
                TEXT.get(report.certain() ? "lost.read" : "lost.give-up"),
                () -> session.background()
                        .run(Executors.callable(() -> outbox.forget(report.key())), forgotten -> review()));
        return Ui.styled(
                Ui.row(Ui.named("lost-answer", Ui.grow(Ui.wrapped(report.text()))), Ui.styled(read, Styles.SMALL)),
                "strip",
                Styles.WARNING);
    }
}
