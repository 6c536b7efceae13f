package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.recovery.ResetForm;
import dev.counterfoil.desktop.recovery.VerifyStatus;
import dev.counterfoil.model.Counter;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Verification;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What stands in a counter's way or needs an eye, each with the step that mends it. */
final class CounterWarnings extends VBox {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private final BookSession session;
    private final VerifyStatus verifyStatus;
    private List<?> shown = List.of();

    CounterWarnings(BookSession session, VerifyStatus verifyStatus) {
        super(6);
        this.session = session;
        this.verifyStatus = verifyStatus;
        setId("warnings");
        setMinHeight(USE_PREF_SIZE);
        Ui.showWhen(this, Bindings.isNotEmpty(getChildren()));
        session.follow(this, this::fill);
        verifyStatus.onChange(() -> session.findCounter().ifPresent(this::fill));
    }

    private void fill(Counter counter) {
        List<Verification.Finding> findings = verifyStatus.openFindings(counter.name()).stream()
                .filter(finding -> counter.warnings().stream()
                        .noneMatch(warning -> warning.description().equals(finding.description())))
                .toList();
        List<?> state = List.of(counter.settings().archived(), counter.warnings(), findings);
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        getChildren().clear();
        if (counter.settings().archived()) {
            add(Styles.ACCENT, TEXT.get("warning.archived"), session.button("unarchive"));
        }
        counter.warnings().forEach(this::add);
        if (!findings.isEmpty()) {
            add(Styles.DANGER, VerifyStatus.summary(findings), session.button("acknowledge"));
        }
    }

    private void add(Counter.Warning warning) {
        String text = ScreenTexts.say(warning.description());
        switch (warning.kind()) {
            case RUNNING_OUT, USED_UP -> add(Styles.WARNING, text, session.button(session.actionToExtend()));
            case BEHIND_COLUMN, BACKWARDS, MOVED -> add(Styles.DANGER, text, mend(warning));
            case HELD, RESTORED -> add(Styles.WARNING, text, session.button("review-holds"));
            case THIS_COMPUTER -> {
                // The strip across the window says so.
            }
            case BROKEN_LINK -> add(Styles.DANGER, text);
            case RETIRED -> {
                // Of any other book, the strip across the window says so.
                if (session.database().status() == Database.Status.LIVE) {
                    add(Styles.DANGER, text);
                }
            }
        }
    }

    private Node mend(Counter.Warning warning) {
        Long next = warning.mendWith();
        String text = next == null ? TEXT.get("action.reset") : TEXT.get("warning.mend", Long.toString(next));
        return session.may(Role.ADMIN)
                ? Ui.button("mend", text, () -> ResetForm.show(session, next))
                : Ui.whole(Ui.label(TEXT.get("warning.ask-admin"), Styles.TEXT_BOLD));
    }

    private void add(String style, String message, Node... steps) {
        HBox banner = Ui.styled(Ui.row(Ui.icon(Feather.ALERT_TRIANGLE), Ui.grow(Ui.wrapped(message))), "banner", style);
        banner.getChildren().addAll(steps);
        getChildren().add(banner);
    }
}
