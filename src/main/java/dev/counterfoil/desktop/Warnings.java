package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.desktop.reset.ResetForm;
import dev.counterfoil.desktop.verify.Verifier;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Role;
import dev.counterfoil.model.Verification;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What stands in a counter's way or needs an eye, each with the step that mends it. */
final class Warnings extends VBox {
    private static final Messages TEXT = Messages.of(Warnings.class);

    private final Desk desk;
    private final Verifier verifier;
    private List<?> shown = List.of();

    Warnings(Desk desk, Verifier verifier) {
        super(6);
        this.desk = desk;
        this.verifier = verifier;
        setId("warnings");
        setMinHeight(USE_PREF_SIZE);
        Ui.showWhen(this, Bindings.isNotEmpty(getChildren()));
        desk.follow(this, this::fill);
        verifier.onChange(() -> desk.findCounter().ifPresent(this::fill));
    }

    private void fill(Counter counter) {
        List<Verification.Finding> findings = verifier.openFindings(counter.name()).stream()
                .filter(finding -> counter.warnings().stream()
                        .noneMatch(warning -> warning.message().equals(finding.message())))
                .toList();
        List<?> state = List.of(counter.settings().archived(), counter.warnings(), findings);
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        getChildren().clear();
        if (counter.settings().archived()) {
            add(Styles.ACCENT, TEXT.get("warning.archived"), desk.button("unarchive"));
        }
        counter.warnings().forEach(this::add);
        if (!findings.isEmpty()) {
            add(Styles.DANGER, Verifier.summary(findings), desk.button("acknowledge"));
        }
    }

    private void add(Counter.Warning warning) {
        switch (warning.kind()) {
            case RUNNING_OUT -> add(Styles.WARNING, warning.message(), desk.button("edit"));
            case BEHIND_COLUMN -> add(Styles.WARNING, warning.message(), mend(warning));
            case HELD, MOVED -> add(Styles.DANGER, warning.message(), mend(warning));
            case RESTORED -> add(Styles.WARNING, warning.message(), desk.button("acknowledge"));
            case BROKEN_LINK, RETIRED -> add(Styles.DANGER, warning.message());
        }
    }

    private Node mend(Counter.Warning warning) {
        Long next = warning.mendWith();
        String text = next == null ? TEXT.get("action.reset") : TEXT.get("warning.mend", Long.toString(next));
        return desk.may(Role.ADMIN)
                ? Ui.button("mend", text, () -> ResetForm.show(desk, next))
                : Ui.whole(Ui.label(TEXT.get("warning.ask-admin"), Styles.TEXT_BOLD));
    }

    private void add(String style, String message, Node... steps) {
        HBox banner = Ui.styled(Ui.row(Ui.icon(Feather.ALERT_TRIANGLE), Ui.grow(Ui.wrapped(message))), "banner", style);
        banner.getChildren().addAll(steps);
        getChildren().add(banner);
    }
}
