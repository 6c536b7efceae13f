package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Problem;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The problems, worst first. */
final class OverviewPane extends VBox {
    /** A login that may read nothing has a line for every table. */
    private static final int MOST_SHOWN = 200;

    private final VBox lines = Ui.named("problems", new VBox(8));
    private final ScrollPane scroll = Ui.grow(new ScrollPane(lines));
    private final Node allWell = Ui.named(
            "all-well", Ui.grow(Ui.empty(Feather.CHECK_CIRCLE, TEXT.get("well.title"), TEXT.get("well.text"))));
    private final Remedies remedies;

    OverviewPane(ObservableList<Problem> problems, Remedies remedies, Label state, Runnable checkAgain) {
        this.remedies = remedies;
        setId("overview-pane");
        getStyleClass().add("counter-pane");
        setMinSize(0, 0);
        scroll.setFitToWidth(true);
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.grow(new VBox(4, Ui.label(TEXT.get("title"), "heading"), state)),
                                Ui.button("check-again", TEXT.get("again"), checkAgain)),
                        scroll,
                        allWell);
        showAllWell(false);
        Ui.whileShown(this, () -> fill(problems), problems);
    }

    void showAllWell(boolean well) {
        Ui.show(allWell, well);
        Ui.show(scroll, !well);
    }

    private void fill(List<Problem> problems) {
        lines.getChildren()
                .setAll(problems.stream().limit(MOST_SHOWN).map(this::line).toList());
        if (problems.size() > MOST_SHOWN) {
            lines.getChildren().add(Ui.wrapped(TEXT.counted("more", problems.size() - MOST_SHOWN), "muted"));
        }
    }

    private Node line(Problem problem) {
        String style = switch (problem.kind()) {
            case HOLD, UNVERIFIED, BEHIND, USED_UP -> Styles.DANGER;
            case NOT_CHECKED -> "neutral";
            default -> Styles.WARNING;
        };
        HBox line = Ui.styled(
                Ui.row(Ui.grow(new VBox(
                        4,
                        Ui.row(
                                Ui.whole(Ui.label(TEXT.word("kind", problem.kind()), "badge", style)),
                                Ui.label(problem.counter(), Styles.TEXT_BOLD)),
                        Ui.wrapped(ScreenTexts.say(problem.description()))))),
                "card");
        line.getChildren().addAll(remedies.buttons(problem));
        return line;
    }
}
