package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.Request;
import java.util.concurrent.Callable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** The issuing that goes on in one book, which the main window and the small one both show. */
public final class IssueController {
    static final ScreenTexts TEXT = ScreenTexts.of(IssueController.class);

    /** More numbers than this are asked about first. */
    private static final int FEW = 20;

    private final BookSession session;
    private final RequestSender sender;
    private final ObservableMap<String, IssueOutcome.Issued> issued = FXCollections.observableHashMap();
    private final ObservableMap<String, IssueOutcome> obstacles = FXCollections.observableHashMap();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final ObjectProperty<IssueOutcome.@Nullable Issued> fresh = new SimpleObjectProperty<>();

    public IssueController(BookSession session) {
        this.session = session;
        this.sender = new RequestSender(session.book(), session.workstation(), session.connection());
    }

    /** Brings up the requests whose answers never came, also those from before the window was last closed. */
    public void findLostAnswers() {
        session.background().run(sender::unsettled, requests -> {
            if (!busy.get()) {
                requests.forEach((counter, request) -> obstacles.put(counter, new IssueOutcome.Unknown(request, "")));
                requests.keySet().stream().findFirst().ifPresent(session::select);
            }
        });
    }

    /** The numbers issued last in this window, by counter. */
    ObservableMap<String, IssueOutcome.Issued> issued() {
        return issued;
    }

    /** The question, failure or lost answer that each counter's last request ended in. */
    ObservableMap<String, IssueOutcome> obstacles() {
        return obstacles;
    }

    /** The answer to the latest request if it gave numbers, which are then on the clipboard; otherwise null. */
    ReadOnlyObjectProperty<IssueOutcome.@Nullable Issued> freshProperty() {
        return fresh;
    }

    ReadOnlyBooleanProperty busyProperty() {
        return busy;
    }

    /** Issues, unless there is something to ask first or a lost answer to settle. */
    void ask(String counter, Request request, Runnable onIssued) {
        if (busy.get() || obstacles.get(counter) instanceof IssueOutcome.Unknown) {
            return;
        }
        if (request.count() > FEW) {
            fresh.set(null);
            obstacles.put(counter, new IssueOutcome.Many(request));
        } else {
            run(counter, () -> sender.sendIfNew(counter, request), onIssued);
        }
    }

    void confirm(String counter, Request request, Runnable onIssued) {
        run(counter, () -> sender.send(counter, request), onIssued);
    }

    void settle(String counter, Request request, Runnable onIssued) {
        run(counter, () -> sender.settle(counter, request), () -> {
            onIssued.run();
            findLostAnswers();
        });
    }

    /** Drops a question or a failure. A lost answer stays until it is settled. */
    void dismiss(String counter) {
        if (!(obstacles.get(counter) instanceof IssueOutcome.Unknown)) {
            obstacles.remove(counter);
        }
    }

    private void run(String counter, Callable<IssueOutcome> work, Runnable onIssued) {
        if (busy.get()) {
            return;
        }
        busy.set(true);
        fresh.set(null);
        dismiss(counter);
        session.background()
                .run(
                        work,
                        outcome -> {
                            busy.set(false);
                            if (outcome instanceof IssueOutcome.Issued numbers) {
                                Ui.copy(numbers.all());
                                obstacles.remove(counter);
                                issued.put(counter, numbers);
                                fresh.set(numbers);
                                onIssued.run();
                            } else {
                                obstacles.put(counter, outcome);
                            }
                            if (session.findCounter()
                                    .filter(shown -> shown.name().equals(counter))
                                    .isEmpty()) {
                                session.notice(
                                        outcome instanceof IssueOutcome.Issued late
                                                ? TEXT.get(
                                                        "late.issued",
                                                        late.last().number(),
                                                        counter)
                                                : TEXT.get("late.other", counter));
                            }
                            session.refresh();
                        },
                        failure -> {
                            busy.set(false);
                            session.error(failure);
                            findLostAnswers();
                        });
    }
}
