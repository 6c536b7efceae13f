package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Formats;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Request;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Says why no number has appeared, and offers the ways on. The safe one takes the focus. */
final class ObstacleBar extends BorderPane {
    private static final ScreenTexts TEXT = IssueController.TEXT;

    private final BookSession session;
    private final IssueController issuing;
    private final boolean inMainWindow;
    private final Consumer<Request> onDone;
    private final Label message = Ui.named("issue-message", Ui.grow(Ui.wrapped("")));
    private final HBox ways = Ui.row();
    private @Nullable IssueOutcome shown;

    /** Makes the bar; {@code onDone} is told of each request that has got its number here. */
    ObstacleBar(BookSession session, IssueController issuing, boolean inMainWindow, Consumer<Request> onDone) {
        this.inMainWindow = inMainWindow;
        this.session = session;
        this.issuing = issuing;
        this.onDone = onDone;
        setMinHeight(USE_PREF_SIZE);
        setCenter(message);
        if (inMainWindow) {
            setRight(ways);
        } else {
            setBottom(ways);
        }
        setMargin(ways, inMainWindow ? new Insets(0, 0, 0, 8) : new Insets(4, 0, 0, 0));
        Ui.show(this, false);
    }

    void show(String counter, @Nullable IssueOutcome obstacle) {
        if (Objects.equals(obstacle, shown)) {
            return;
        }
        shown = obstacle;
        Ui.show(this, obstacle != null);
        if (obstacle instanceof IssueOutcome.Failed failed) {
            boolean saidAbove = inMainWindow
                    && session.findCounter().stream()
                            .flatMap(selected -> selected.warnings().stream())
                            .anyMatch(warning -> warning.description().equals(failed.why()));
            fill(
                    Styles.DANGER,
                    TEXT.get(
                            "failed",
                            saidAbove
                                    ? TEXT.get("failed.above")
                                    : ScreenTexts.say(failed.why().causeOnly())));
        } else if (obstacle instanceof IssueOutcome.AlreadyHas has) {
            Allocation latest = has.numbers().get(0);
            fill(
                    Styles.WARNING,
                    TEXT.get(
                            has.numbers().size() == 1 ? "already.one" : "already.many",
                            has.request().reference(),
                            latest.number(),
                            Formats.recent(latest.at())),
                    Ui.button("copy-existing", TEXT.get("already.copy"), () -> {
                        Ui.copy(latest.number());
                        session.notice(TEXT.get("already.copied", latest.number()));
                        issuing.dismiss(counter);
                        onDone.accept(has.request());
                    }),
                    confirm(counter, has.request(), TEXT.get("already.issue")));
        } else if (obstacle instanceof IssueOutcome.Many many) {
            fill(
                    Styles.WARNING,
                    TEXT.get("many", many.request().count()),
                    Ui.button("issue-cancel", TEXT.get("cancel"), () -> issuing.dismiss(counter)),
                    confirm(
                            counter,
                            many.request(),
                            TEXT.counted("issue", many.request().count())));
        } else if (obstacle instanceof IssueOutcome.Unknown unknown) {
            Request request = unknown.request();
            String what = request.reference() == null
                    ? TEXT.get("unknown.plain")
                    : TEXT.get("unknown.reference", request.reference());
            fill(
                    Styles.WARNING,
                    (unknown.why() + " " + what + " " + TEXT.get("unknown.how")).strip(),
                    Ui.button(
                            "settle",
                            TEXT.get("unknown.settle"),
                            () -> issuing.settle(counter, request, () -> onDone.accept(request))));
        } else {
            fill(Styles.WARNING, "");
        }
    }

    /** Gives the focus to the first button, and tells whether there is one. */
    boolean takeFocus() {
        boolean asks = !ways.getChildren().isEmpty();
        if (asks) {
            ways.getChildren().get(0).requestFocus();
        }
        return asks;
    }

    private Button confirm(String counter, Request request, String text) {
        return Ui.button("issue-anyway", text, () -> issuing.confirm(counter, request, () -> onDone.accept(request)));
    }

    private void fill(String style, String text, Button... buttons) {
        getStyleClass().setAll("banner", style);
        message.setText(text);
        ways.getChildren().setAll(buttons);
        takeFocus();
    }
}
