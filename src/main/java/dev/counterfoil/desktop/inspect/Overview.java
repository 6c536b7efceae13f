package dev.counterfoil.desktop.inspect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.Checkup;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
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

    /** Null until a check has ended. */
    private final ObjectProperty<@Nullable Health> health = new SimpleObjectProperty<>();

    private final Label state = Ui.message("overview-state", "muted");
    private @Nullable OverviewPane pane;
    private List<?> warnings = List.of();
    private boolean checked;
    private Background.@Nullable Running<?> running;
    private boolean again;
    private boolean verifyAgain;

    /** Makes it, without checking yet; {@code showPeriods} opens the periods of the selected counter. */
    public Overview(BookSession session, Runnable showPeriods) {
        this.session = session;
        remedies = new Remedies(session, showPeriods, this::check);
    }

    public static boolean isFor(BookSession session) {
        return session.may(Role.ADMIN) || !session.may(Role.CLERK);
    }

    /** Tells whether the window opens on it, as it does where there is no book. Where the book is a file or this computer's own, its admin comes to issue. */
    public boolean comesFirst() {
        return !session.database().status().isReadable()
                || (session.may(Role.ADMIN)
                        && session.database().login() != null
                        && !session.workstation().isOwn(session.connection())
                        && !session.counters().isEmpty());
    }

    private int alarms() {
        return Optional.ofNullable(health.get())
                .map(latest -> latest.alarms().size())
                .orElse(0);
    }

    /** Tells whether the latest check has found a problem, or a counter of another program. */
    private boolean hasFound() {
        return alarms() > 0
                || Optional.ofNullable(health.get())
                        .filter(latest -> !latest.table().isEmpty())
                        .isPresent();
    }

    /** Returns the sidebar's entry, which counts the problems. A database with no counter and no problem has none. */
    public Node entry() {
        Label count = Ui.message("overview-count", "badge", Styles.WARNING);
        health.addListener((latest, before, now) -> count.setText(alarms() == 0 ? "" : Formats.count(alarms())));
        Button open = Ui.styled(Ui.grow(Ui.button("overview", TEXT.get("title"), this::show)), Styles.FLAT);
        open.setGraphic(Ui.icon(Feather.ACTIVITY));
        open.setAlignment(Pos.CENTER_LEFT);
        open.setMaxWidth(Double.MAX_VALUE);
        return Ui.showWhen(
                Ui.row(open, Ui.whole(count)),
                session.when(() -> isFor(session))
                        .and(Bindings.isNotEmpty(session.counters())
                                .or(Bindings.createBooleanBinding(this::hasFound, health))));
    }

    public boolean isShown() {
        return session.detailProperty().get() instanceof OverviewPane;
    }

    public void show() {
        showPane();
        check();
    }

    private void showPane() {
        if (pane == null) {
            pane = new OverviewPane(session, health, remedies, state);
        }
        session.showDetail(pane);
    }

    /** Checks now, and again whenever a counter gains or loses a warning, the user may have mended a problem, or a lost database is back. */
    public void watch() {
        warnings = warnings();
        session.counters().addListener((InvalidationListener) changed -> {
            if (!warnings().equals(warnings)) {
                warnings = warnings();
                check();
            }
        });
        session.writesProperty().addListener((writes, before, now) -> {
            if (alarms() > 0 || isShown()) {
                // The count beside the button is not worth reading every history after each invoice.
                check(isShown() || !foundHistoriesSound());
            }
        });
        session.problemProperty().addListener((problem, before, now) -> {
            if (now == null && isShown()) {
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

    private boolean foundHistoriesSound() {
        Health latest = health.get();
        return latest != null
                && latest.problems().stream()
                        .noneMatch(problem ->
                                problem.kind() == Problem.Kind.UNVERIFIED || problem.kind() == Problem.Kind.BACKUP_OLD);
    }

    public void check() {
        check(true);
    }

    /** A check may read every history, so only one runs at a time. */
    private void check(boolean verify) {
        again = running != null;
        verifyAgain = again && (verifyAgain || verify);
        if (again || !isFor(session)) {
            return;
        }
        state.setText(TEXT.get("checking"));
        running = session.background()
                .start(
                        progress -> Checkup.run(
                                session.workstation(),
                                session.connection(),
                                session.book(),
                                UnaryOperator.identity(),
                                verify,
                                progress),
                        found -> {
                            health.set(found);
                            ended(TEXT.get("checked", Formats.time(Instant.now())), true);
                        },
                        failure -> {
                            // What an earlier check found must not pass for how things stand.
                            health.set(null);
                            boolean absent = failure instanceof UnavailableException unavailable
                                    && unavailable.reason() == UnavailableException.Reason.NOT_SET_UP;
                            ended(
                                    failure instanceof CancellationException
                                            ? ""
                                            : TEXT.get(
                                                    "failed", session.window().explainCause(failure)),
                                    absent);
                        });
    }

    /** Without a counter of ours, the first check decides between the table and the step that makes one. */
    private void ended(String how, boolean conclusive) {
        running = null;
        state.setText(how);
        if (!checked && conclusive && session.counters().isEmpty()) {
            boolean others = Optional.ofNullable(health.get())
                    .filter(latest -> latest.rows().stream().anyMatch(Standing::isForeign))
                    .isPresent();
            if (others && session.detailProperty().get() == null) {
                showPane();
            } else if (!others && isShown()) {
                session.showDetail(null);
            }
        }
        checked = true;
        if (again) {
            check(verifyAgain || !foundHistoriesSound());
        }
    }
}
