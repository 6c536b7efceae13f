package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import java.util.Comparator;
import javafx.beans.binding.Bindings;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;

/** The selected counter's name, which opens the others. */
public final class CounterMenu {
    /** With no more counters than this, their list gives way to the selected one's numbers. */
    public static final int FEW = 5;

    private static final int MOST_LISTED = 12;

    private CounterMenu() {}

    public static MenuButton of(BookSession session) {
        MenuButton menu = Ui.styled(Ui.named("counter-name", new MenuButton()), "counter-menu");
        menu.setMnemonicParsing(false);
        menu.setAccessibleHelp(CounterTexts.TEXT.get("list"));
        Ui.tooltip(
                menu,
                () -> session.findCounter()
                        .map(counter -> counter.name() + "\n" + CounterTexts.rules(counter.settings()))
                        .orElse(""));
        menu.textProperty().bind(session.counterProperty().map(Counter::name).orElse(CounterTexts.TEXT.get("list")));
        Ui.whileShown(
                menu,
                () -> {
                    // Another counter's warning stays in sight.
                    menu.setGraphic(
                            session.counters().stream().anyMatch(CounterMenu::isWarned)
                                    ? Ui.icon(Feather.ALERT_TRIANGLE)
                                    : null);
                    if (!menu.isShowing()) {
                        fill(session, menu);
                    }
                },
                session.counters(),
                menu.showingProperty());
        return Ui.showWhen(menu, Bindings.isNotEmpty(session.counters()));
    }

    private static void fill(BookSession session, MenuButton menu) {
        menu.getItems().clear();
        session.counters().stream()
                .sorted(Comparator.comparing(counter -> counter.settings().archived()))
                .limit(MOST_LISTED)
                .forEach(counter -> {
                    MenuItem item =
                            new MenuItem(counter.name(), isWarned(counter) ? Ui.icon(Feather.ALERT_TRIANGLE) : null);
                    item.setMnemonicParsing(false);
                    item.setOnAction(event -> session.select(counter.name()));
                    menu.getItems().add(item);
                });
    }

    private static boolean isWarned(Counter counter) {
        return !counter.warnings().isEmpty() && !counter.settings().archived();
    }
}
