package dev.counterfoil.desktop.inspect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.Checkup;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The latest check of a database, and the sidebar's way to it. A clerk sees neither. */
public final class Overview {
    static final ScreenTexts TEXT = ScreenTexts.of("overview");

    private final BookSession session;
    private final Remedies remedies;
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final Label state = Ui.message("overview-state", "muted");
    private @Nullable OverviewPane pane;
    private List<?> warnings = List.of();
    private boolean checked;
    private Background.@Nullable Running<?> running;
    private boolean again;

    /**
     * Makes it, without checking yet.
     *
     * @param showFound opens another program's counter, by its name
     * @param showPeriods opens the periods of the selected counter
     */
    public Overview(BookSession session, Consumer<String> showFound, Runnable showPeriods) {
        this.session = session;
        remedies = new Remedies(session, showFound, showPeriods, this::check);
    }

    public ObservableList<Problem> problems() {
        return problems;
    }

    public static boolean isFor(BookSession session) {
        return session.may(Role.ADMIN) || !session.may(Role.CLERK);
    }

    /** Tells whether the window opens on it. Where the book is a file or this computer's own, its admin comes to issue. */
    public boolean comesFirst() {
        return session.may(Role.ADMIN)
                && session.database().login() != null
                && !session.workstation().isOwn(session.connection())
                && !session.counters().isEmpty();
    }

    /** Returns the sidebar's entry, which counts the problems. A book with no counter and no problem has none. */
    public Node entry() {
        Label count = Ui.message("overview-count", "badge", Styles.WARNING);
        problems.addListener((InvalidationListener)
                changed -> count.setText(problems.isEmpty() ? "" : Formats.count(problems.size())));
        Button open = Ui.styled(Ui.grow(Ui.button("overview", TEXT.get("title"), this::show)), Styles.FLAT);
        open.setGraphic(Ui.icon(Feather.ACTIVITY));
        open.setAlignment(Pos.CENTER_LEFT);
        open.setMaxWidth(Double.MAX_VALUE);
        return Ui.showWhen(
                Ui.row(open, Ui.whole(count)),
                session.when(() -> isFor(session))
                        .and(Bindings.isNotEmpty(session.counters()).or(Bindings.isNotEmpty(problems))));
    }

    public boolean isShown() {
        return session.detailProperty().get() instanceof OverviewPane;
    }

    public void show() {
        if (pane == null) {
            pane = new OverviewPane(problems, remedies, state, this::check);
        }
        session.showDetail(pane);
        check();
    }

    /** Checks now, and again whenever a counter gains or loses a warning, or the user may have mended a problem. */
    public void watch() {
        warnings = warnings();
        session.counters().addListener((InvalidationListener) changed -> {
            if (!warnings().equals(warnings)) {
                warnings = warnings();
                check();
            }
        });
        session.writesProperty().addListener((writes, before, now) -> {
            if (!problems.isEmpty()) {
                check();
            }
        });
        if (running == null && !checked) {
            check();
        }
    }

    private List<?> warnings() {
        return session.counters().stream()
                .flatMap(counter -> counter.warnings().stream().map(warning -> List.of(counter.name(), warning.kind())))
                .toList();
    }

    /** A check reads every history, so only one runs at a time. */
    public void check() {
        again = running != null;
        if (again || !isFor(session)) {
            return;
        }
        state.setText(TEXT.get("checking"));
        running = session.background()
                .start(
                        progress -> Checkup.run(session.workstation(), session.connection(), session.book(), progress),
                        found -> {
                            boolean first = !checked;
                            checked = true;
                            problems.setAll(found);
                            if (first
                                    && !found.isEmpty()
                                    && session.counters().isEmpty()
                                    && session.detailProperty().get() == null) {
                                show();
                                again = false;
                            }
                            ended(TEXT.get("checked", Formats.time(Instant.now())), found.isEmpty());
                        },
                        failure -> ended(why(failure), false));
    }

    private String why(Throwable failure) {
        return failure instanceof CancellationException
                ? ""
                : TEXT.get("failed", session.window().explainCause(failure));
    }

    private void ended(String how, boolean allWell) {
        running = null;
        state.setText(how);
        if (pane != null) {
            pane.showAllWell(allWell);
        }
        if (again) {
            check();
        }
    }
}
