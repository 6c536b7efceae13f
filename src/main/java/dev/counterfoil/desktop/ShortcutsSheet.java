package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Database;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;

/** The daily work in a few lines, every shortcut, and what is needed to ask for help. */
final class ShortcutsSheet {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private ShortcutsSheet() {}

    static void show(BookSession session) {
        String version =
                Objects.requireNonNullElse(ShortcutsSheet.class.getPackage().getImplementationVersion(), "");
        Form form = session.form(TEXT.get("product") + " " + version).wide();
        form.note(TEXT.get("help.text"));
        List<MenuItem> items = session.actions().stream()
                .filter(action -> action.isAllowed(session))
                .map(action -> action.menuItem(session))
                .filter(item -> item.getAccelerator() != null)
                .toList();
        VBox[] columns = {new VBox(6), new VBox(6)};
        for (int i = 0; i < items.size(); i++) {
            MenuItem item = items.get(i);
            columns[i * 2 / items.size()]
                    .getChildren()
                    .add(Ui.row(
                            Ui.wrapped(item.getText()),
                            Ui.spacer(),
                            Ui.whole(Ui.label(item.getAccelerator().getDisplayText(), "badge"))));
        }
        form.row(columns).setSpacing(32);
        Database database = session.database();
        form.add(Ui.wrapped(
                TEXT.get(
                        "help.where",
                        database.engine().title(),
                        database.version(),
                        database.location(),
                        session.workstation().log().file()),
                "muted"));
        form.show();
    }
}
