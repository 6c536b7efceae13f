package dev.counterfoil.desktop.sharing;

import static dev.counterfoil.desktop.sharing.SharingActions.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;
import javafx.scene.control.TextArea;

/** Shows the SQL for what this login may not do, ready to be copied for someone who may. */
public final class SqlToHandOver {
    private SqlToHandOver() {}

    /** Shows the SQL that makes a database. */
    public static void showForDatabase(AppWindow window, String sql) {
        Form form = new Form(window, TEXT.get("sql.database")).wide();
        addTo(window, form, Message.of("invitation.database-hand-over"), sql);
        form.show();
    }

    static void addTo(AppWindow window, Form form, Message why, String sql) {
        form.add(Ui.wrapped(ScreenTexts.say(why), "banner", Styles.WARNING));
        TextArea script = Ui.styled(new TextArea(sql), "mono");
        script.setEditable(false);
        form.field("sql", TEXT.get("sql"), script);
        form.button("copy-sql", TEXT.get("sql.copy"), () -> {
            Ui.copy(sql);
            window.notice(TEXT.get("sql.copied"));
        });
    }
}
