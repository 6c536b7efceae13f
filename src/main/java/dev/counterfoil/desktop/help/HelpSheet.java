package dev.counterfoil.desktop.help;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;

/** Shows a page of help above whatever is open, which stays as it was typed. */
public final class HelpSheet {
    private static final ScreenTexts TEXT = ScreenTexts.of("help");
    private static final String PAGE = "help-page";

    private HelpSheet() {}

    /** Does nothing if help is open already. */
    public static void show(AppWindow window, HelpPage first) {
        if (window.stage().getScene().lookup("#" + PAGE) != null) {
            return;
        }
        Form form = new Form(window, TEXT.get("title")).wide();
        ComboBox<HelpPage> topics = form.choice(
                        "help-topic", TEXT.get("topic"), List.of(HelpPage.values()), HelpPage::title)
                .control();
        topics.setVisibleRowCount(HelpPage.values().length);
        VBox page = form.add(Ui.named(PAGE, new VBox(8)));
        topics.setValue(first);
        topics.valueProperty().addListener((topic, before, now) -> fill(page, now));
        fill(page, first);
        form.show();
    }

    private static void fill(VBox page, HelpPage topic) {
        page.getChildren()
                .setAll(topic.body().stream()
                        .map(block ->
                                block.heading() ? Ui.wrapped(block.text(), Styles.TEXT_BOLD) : Ui.wrapped(block.text()))
                        .toList());
    }
}
