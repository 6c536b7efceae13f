package dev.counterfoil.desktop.files;

import dev.counterfoil.desktop.controls.Ui;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;

/** A tick for each further column of an old list, to bring it along as one of the counter's own. All are set at first. */
final class KeepChoices extends FlowPane {
    private final Set<String> dropped = new HashSet<>();
    private final Runnable onChange;
    private List<String> shown = List.of();

    KeepChoices(Runnable onChange) {
        super(14, 6);
        this.onChange = onChange;
        setId("keep-columns");
        Ui.show(this, false);
    }

    Set<String> unticked() {
        return Set.copyOf(dropped);
    }

    void show(List<String> titles) {
        if (titles.equals(shown)) {
            return;
        }
        shown = titles;
        getChildren().setAll(Ui.label(FileView.TEXT.get("import.keep"), "field-label"));
        for (String title : titles) {
            CheckBox box = Ui.named("keep-" + getChildren().size(), new CheckBox(title));
            box.setMnemonicParsing(false);
            box.setSelected(!dropped.contains(title));
            box.selectedProperty().addListener((selected, before, now) -> {
                if (now) {
                    dropped.remove(title);
                } else {
                    dropped.add(title);
                }
                onChange.run();
            });
            getChildren().add(box);
        }
        Ui.show(this, !titles.isEmpty());
    }
}
