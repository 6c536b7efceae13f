package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Request;
import dev.counterfoil.tasks.IssueOutcome;
import dev.counterfoil.tasks.Issuing;
import java.time.LocalDate;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Says why no number has appeared, and offers the ways on. The safe one comes first. */
final class ObstacleBar extends BorderPane {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    private final BookSession session;
    private final Issuing issuing;
    private final boolean inMainWindow;
    private final Label message = Ui.named("issue-message", Ui.grow(Ui.wrapped("")));
    private final HBox ways = Ui.row();
    private @Nullable IssueOutcome shown;

    ObstacleBar(BookSession session, Issuing issuing, boolean inMainWindow) {
        this.inMainWindow = inMainWindow;
        this.session = session;
        this.issuing = issuing;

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

    /** A border pane forgets its own padding when it asks how many lines its message needs. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(
                width < 0 ? width : width - getInsets().getLeft() - getInsets().getRight());
    }

    /** Shows an obstacle or none, and tells whether that is a change. */
    boolean show(String counter, @Nullable IssueOutcome obstacle) {
        if (Objects.equals(obstacle, shown)) {
            return false;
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
                    noneTaken(failed.request()) + " "
                            + (saidAbove
                                    ? TEXT.get("failed.above")
                                    : ScreenTexts.say(failed.why().causeOnly())));
        } else if (obstacle instanceof IssueOutcome.Reconnected back) {
            fill(Styles.ACCENT, noneTaken(back.request()) + " " + TEXT.get("reconnected"));
        } else if (obstacle instanceof IssueOutcome.Blank blank) {
            ask(counter, blank, TEXT.get("blank"), TEXT.get("blank.issue"));
        } else if (obstacle instanceof IssueOutcome.NoAmount missing) {
            ask(counter, missing, TEXT.get("no-amount", missing.column().title()), TEXT.get("no-amount.issue"));
        } else if (obstacle instanceof IssueOutcome.NewCode novel) {
            ask(
                    counter,
                    novel,
                    TEXT.get("new-code", novel.request().code()),
                    TEXT.get("new-code.issue", novel.request().code()));
        } else if (obstacle instanceof IssueOutcome.OldDate old) {
            ask(counter, old, TEXT.get("old-date", Formats.dateInWords(old.date())), TEXT.get("old-date.issue"));
        } else if (obstacle instanceof IssueOutcome.WrongClock clock) {
            LocalDate today = session.counter().today();
            fill(
                    Styles.WARNING,
                    noneTaken(clock.request()) + " " + ScreenTexts.say(clock.why()),
                    cancel(counter),
                    confirm(clock, clock.request().withDate(today), TEXT.get("clock.issue", Formats.date(today))));
        } else if (obstacle instanceof IssueOutcome.AlreadyHas has) {
            Allocation latest = has.numbers().get(0);
            fill(
                    Styles.WARNING,
                    TEXT.get(
                            has.numbers().size() == 1 ? "already.one" : "already.many",
                            has.request().reference(),
                            latest.number(),
                            latest.date() == null ? TEXT.get("undated") : Formats.date(latest.date())),
                    Ui.button("copy-existing", TEXT.get("already.copy"), () -> issuing.copyEarlier(counter, has)),
                    confirm(has, has.request(), TEXT.get("already.issue")));
        } else if (obstacle instanceof IssueOutcome.Many many) {
            ask(
                    counter,
                    many,
                    TEXT.get("many", many.request().count()),
                    TEXT.counted("issue", many.request().count()));
        } else if (obstacle instanceof IssueOutcome.Unknown unknown) {
            Request request = unknown.request();
            String what = request.reference() == null
                    ? TEXT.get("unknown.plain")
                    : TEXT.get("unknown.reference", request.reference());
            fill(
                    Styles.WARNING,
                    ((unknown.why() == null ? "" : ScreenTexts.say(unknown.why())) + " " + what + " "
                                    + TEXT.get("unknown.how"))
                            .strip(),
                    Ui.button("settle", TEXT.get("unknown.settle"), () -> issuing.settle(session.counter(), request)));
        } else {
            fill(Styles.WARNING, "");
        }
        return true;
    }

    /** Gives the focus to the first button, and tells whether there is one. */
    boolean takeFocus() {
        boolean asks = !ways.getChildren().isEmpty();
        if (asks) {
            ways.getChildren().get(0).requestFocus();
        }
        return asks;
    }

    private static String noneTaken(Request request) {
        return request.reference() == null ? TEXT.get("failed") : TEXT.get("failed.reference", request.reference());
    }

    private Button cancel(String counter) {
        return Ui.button("issue-cancel", TEXT.get("cancel"), () -> issuing.dismiss(counter));
    }

    private Button confirm(IssueOutcome.Obstacle doubt, Request request, String text) {
        return Ui.button("issue-anyway", text, () -> issuing.confirm(session.counter(), doubt, request));
    }

    private void fill(String style, String text, Button... buttons) {
        getStyleClass().setAll("banner", style);
        message.setText(text);
        ways.getChildren().setAll(buttons);
    }

    private void ask(String counter, IssueOutcome.Obstacle doubt, String question, String verb) {
        fill(Styles.WARNING, question, cancel(counter), confirm(doubt, doubt.request(), verb));
    }
}
