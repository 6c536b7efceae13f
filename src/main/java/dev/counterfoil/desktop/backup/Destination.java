package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectForm;
import dev.counterfoil.model.Options;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import org.jspecify.annotations.Nullable;

/** The part of a form that picks the database into which a book goes: a saved connection, or a new one. */
final class Destination {
    /** A picked database, with the password that was typed for it. */
    record Choice(
            BookSession session,
            SavedConnection connection,
            @Nullable String password) {
        /** Runs work on that database. Not for the JavaFX thread. */
        <T> T use(Function<Counterfoil, T> work) {
            if (isOpen()) {
                return work.apply(session.book());
            }
            try (Counterfoil book =
                    session.workstation().open(connection, Options.defaults().withPassword(password))) {
                return work.apply(book);
            }
        }

        boolean isOpen() {
            return connection.equals(session.connection());
        }

        void open() {
            session.window().switchTo(connection, password);
        }
    }

    private final BookSession session;
    private final Field<ComboBox<SavedConnection>> picked;
    private final Field<PasswordField> password;

    /** @param offered what can be picked; nothing is picked yet */
    Destination(BookSession session, Form form, List<SavedConnection> offered) {
        this.session = session;
        picked = form.choice(
                "target",
                TEXT.get("target"),
                offered,
                each -> each.equals(session.connection()) ? TEXT.get("target.this", each.name()) : each.name());
        password = form.field("target-password", TEXT.get("target.password"), new PasswordField());
        var value = picked.control().valueProperty();
        value.set(null);
        value.addListener((property, before, after) -> {
            picked.clearError();
            picked.hint(after == null ? "" : after.location());
            password.control().clear();
        });
        password.shownWhen(
                value.map(each -> each.login() != null && !each.passwordSaved() && !each.equals(session.connection()))
                        .orElse(false));
        form.button(
                "new-target",
                TEXT.get("target.new"),
                () -> ConnectForm.choose(
                        session.window(), TEXT.get("target.new.title"), TEXT.get("target.new.verb"), this::add));
    }

    /** Returns the saved connections other than the open one. It reads a file. */
    static List<SavedConnection> others(BookSession session) {
        return session.workstation().connections().list().stream()
                .filter(each -> !each.name().equals(session.connection().name()))
                .toList();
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
        return new Choice(session, connection, typed.isEmpty() ? null : typed);
    }

    private void add(SavedConnection connection, @Nullable String typed) {
        picked.control().getItems().removeIf(each -> each.name().equals(connection.name()));
        picked.control().getItems().add(connection);
        pick(connection);
        password.control().setText(Objects.toString(typed, ""));
    }
}
