package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectForm;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The part of a form that picks the database into which a book goes: a saved connection, or a new one. */
final class Destination {
    /** A picked database, with the password that was typed for it. */
    record Choice(
            AppWindow window,
            @Nullable BookSession session,
            SavedConnection connection,
            @Nullable String password) {
        /** Runs work on that database. Not for the JavaFX thread. */
        <T> T use(Function<Book, T> work) {
            return session != null && isOpen()
                    ? work.apply(session.book())
                    : window.workstation().use(connection, password, work);
        }

        boolean isOpen() {
            return Destination.isOpen(session, connection);
        }

        void open() {
            window.switchTo(connection, password);
        }
    }

    private final AppWindow window;
    private final @Nullable BookSession session;
    private final VBox fields;
    private final Button create;
    private Function<SavedConnection, String> explanation = ConnectionLabels::where;
    private final Field<ComboBox<SavedConnection>> picked;
    private final Field<PasswordField> password;

    /** @param offered what can be picked; nothing is picked yet */
    Destination(AppWindow window, @Nullable BookSession session, Form form, List<SavedConnection> offered) {
        this.window = window;
        this.session = session;
        picked = form.choice(
                "target",
                TEXT.get("target"),
                offered,
                each -> isOpen(session, each)
                        ? TEXT.get("target.this", ConnectionLabels.title(each))
                        : ConnectionLabels.title(each));
        password = form.field("target-password", TEXT.get("target.password"), new PasswordField());
        fields = form.add(new VBox(10, picked, password));
        var value = picked.control().valueProperty();
        value.set(null);
        value.addListener((property, before, after) -> {
            picked.clearError();
            picked.hint(after == null ? "" : explanation.apply(after));
            password.control().clear();
        });
        password.shownWhen(value.map(each -> each.login() != null && !each.passwordSaved() && !isOpen(session, each))
                .orElse(false));
        create = form.button(
                "new-target",
                TEXT.get("target.new"),
                () -> ConnectForm.choose(window, TEXT.get("target.new.title"), TEXT.get("target.new.verb"), this::add));
    }

    /** Returns the saved connections other than the open one. It reads a file. */
    static List<SavedConnection> others(BookSession session) {
        return session.workstation().connections().list().stream()
                .filter(each -> !each.name().equals(session.connection().name()))
                .toList();
    }

    private static boolean isOpen(@Nullable BookSession session, SavedConnection connection) {
        return session != null && connection.equals(session.connection());
    }

    void shownWhen(ObservableValue<Boolean> shown) {
        Ui.showWhen(fields, shown);
        Ui.showWhen(create, shown);
    }

    /** Sets what is said beneath the picked database, in place of its location. */
    void explainBy(Function<SavedConnection, String> text) {
        explanation = text;
    }

    void pick(SavedConnection connection) {
        picked.control().setValue(connection);
    }

    Choice read() {
        SavedConnection connection = picked.control().getValue();
        if (connection == null) {
            throw picked.invalid(TEXT.get("target.required"));
        }
        String typed = password.control().getText();
        return new Choice(window, session, connection, typed.isEmpty() ? null : typed);
    }

    private void add(SavedConnection connection, @Nullable String typed) {
        picked.control().getItems().removeIf(each -> each.name().equals(connection.name()));
        picked.control().getItems().add(connection);
        pick(connection);
        password.control().setText(Objects.toString(typed, ""));
    }
}
