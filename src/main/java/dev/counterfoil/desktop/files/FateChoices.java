package dev.counterfoil.desktop.files;

import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.columns.Fate;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** Each value of a file's type and status columns, with its count and a list of what can become of its rows. */
final class FateChoices extends FlowPane {
    private final BiConsumer<String, Fate> onChosen;
    private List<Fate.Decision> shown = List.of();

    FateChoices(BiConsumer<String, Fate> onChosen) {
        super(14, 4);
        this.onChosen = onChosen;
        setId("fates");
        getStyleClass().add("fates");
        Ui.show(this, false);
    }

    void show(List<Fate.Decision> decisions) {
        if (decisions.equals(shown)) {
            return;
        }
        shown = decisions;
        getChildren().clear();
        for (Fate.Decision decision : decisions) {
            ComboBox<Fate> fate = Ui.named(
                    "fate-" + (getChildren().size() + 1),
                    Ui.choice(List.of(Fate.values()), each -> ScreenTexts.say(each.description())));
            Label label = Ui.label(decision.value() + " (" + Formats.count(decision.rows()) + ")");
            label.setMaxWidth(220);
            fate.setValue(decision.fate());
            fate.setAccessibleText(decision.heading() + ": " + label.getText());
            fate.valueProperty().addListener((value, before, now) -> {
                // The list keeps the focus when the file has been read again.
                shown = shown.stream()
                        .map(each -> each.value().equals(decision.value())
                                ? new Fate.Decision(each.heading(), each.value(), each.rows(), now)
                                : each)
                        .toList();
                onChosen.accept(decision.value(), now);
            });
            getChildren().add(Ui.row(label, fate));
        }
        Ui.show(this, !decisions.isEmpty());
    }
}
