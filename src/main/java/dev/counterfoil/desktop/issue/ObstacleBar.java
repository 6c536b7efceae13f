package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Formats;
import dev.counterfoil.desktop.frame.Frame;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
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
    private static final Messages TEXT = Issuing.TEXT;

    private final Desk desk;
    private final Issuing issuing;
    private final boolean inMainWindow;
    private final Consumer<Request> onDone;
    private final Label message = Ui.named("issue-message", Ui.grow(Ui.wrapped("")));
    private final HBox ways = Ui.row();
    private @Nullable Outcome shown;

    /** Makes the bar; {@code onDone} is told of each request that has got its number here. */
    ObstacleBar(Desk desk, Issuing issuing, boolean inMainWindow, Consumer<Request> onDone) {
        this.inMainWindow = inMainWindow;
        this.desk = desk;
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

    void show(String counter, @Nullable Outcome obstacle) {
        if (Objects.equals(obstacle, shown)) {
            return;
        }
        shown = obstacle;
        Ui.show(this, obstacle != null);
        if (obstacle instanceof Outcome.Failed failed) {
            boolean saidAbove = inMainWindow
                    && desk.findCounter().stream()
                            .flatMap(selected -> selected.warnings().stream())
                            .anyMatch(warning -> warning.message().equals(failed.why()));
            fill(
                    Styles.DANGER,
                    TEXT.get("failed", saidAbove ? TEXT.get("failed.above") : Frame.causeOnly(failed.why())));
        } else if (obstacle instanceof Outcome.AlreadyHas has) {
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
                        desk.notice(TEXT.get("already.copied", latest.number()));
                        issuing.dismiss(counter);
                        onDone.accept(has.request());
                    }),
                    confirm(counter, has.request(), TEXT.get("already.issue")));
        } else if (obstacle instanceof Outcome.Many many) {
            fill(
                    Styles.WARNING,
                    TEXT.get("many", many.request().count()),
                    Ui.button("issue-cancel", TEXT.get("cancel"), () -> issuing.dismiss(counter)),
                    confirm(
                            counter,
                            many.request(),
                            TEXT.counted("issue", many.request().count())));
        } else if (obstacle instanceof Outcome.Unknown unknown) {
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
