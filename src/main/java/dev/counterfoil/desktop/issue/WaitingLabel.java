package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import dev.counterfoil.tasks.Issuing;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;

/** Names what has been entered and has no number yet, with all that was typed for it. */
final class WaitingLabel {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    final Label label = Ui.message("waiting", "muted");

    private final BookSession session;
    private final Issuing issuing;

    /** Most answers come sooner than this, and naming each request would make the list below jump. */
    private final PauseTransition usualWait = new PauseTransition(Duration.millis(300));

    WaitingLabel(BookSession session, IssueDesk desk) {
        this.session = session;
        this.issuing = desk.issuing;
        usualWait.setOnFinished(late -> show());
        Ui.whileShown(
                label,
                () -> {
                    usualWait.playFromStart();
                    show();
                },
                desk.changes,
                session.counterProperty());
    }

    private void show() {
        boolean namesAll = usualWait.getStatus() != Animation.Status.RUNNING
                || !issuing.waiting().isEmpty();
        String all = Stream.concat(
                        issuing.findOnItsWay().stream().filter(entered -> namesAll && !entered.isBlank()),
                        issuing.waiting().stream())
                .filter(entered ->
                        entered.isFor(session.findCounter().map(Counter::name).orElse("")))
                .map(WaitingLabel::describe)
                .collect(Collectors.joining(", "));
        label.setText(all.isEmpty() ? "" : TEXT.get(issuing.isBusy() ? "waiting" : "waiting.stopped", all));
    }

    private static String describe(Issuing.Entered entered) {
        Request request = entered.request();
        String more = Stream.concat(
                        Stream.of(request.code(), request.count() > 1 ? "× " + request.count() : null)
                                .filter(Objects::nonNull),
                        request.values().entrySet().stream()
                                .map(value -> value.getKey() + " "
                                        + ValueTexts.shown(
                                                entered.counter().settings().column(value.getKey()), value.getValue())))
                .collect(Collectors.joining(" · "));
        return TEXT.get("waiting.reference", Objects.toString(request.reference(), ""))
                + (more.isEmpty() ? "" : " (" + more + ")");
    }
}
