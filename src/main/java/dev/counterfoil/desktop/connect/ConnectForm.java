package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.sharing.SqlToHandOver;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.sharing.NewDatabase;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Engine;
import dev.counterfoil.workstation.Connections;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Describes a connection, tests it, and saves it once it has answered. */
public final class ConnectForm {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private final AppWindow window;
    private final @Nullable SavedConnection edited;
    private final Form form;
    private final AddressFields address;
    private final Field<TextField> name;
    private final Field<ComboBox<String>> colour;
    private final Field<TextField> login;
    private final Field<PasswordField> password;
    private final CheckBox keep;
    private final Button create;
    private @Nullable SavedConnection tried;
    private final Background.Latest tests;

    private ConnectForm(AppWindow window, String title, @Nullable SavedConnection edited) {
        this.window = window;
        this.edited = edited;
        tests = window.background().latest();
        form = new Form(window, title).wide();
        name = form.text("connection-name", TEXT.get("name")).prompt(TEXT.get("name.prompt"));
        colour = form.choice(
                "colour",
                TEXT.get("colour"),
                List.copyOf(new TreeSet<>(ConnectionLabels.COLOURS.keySet())),
                key -> TEXT.get("colour." + key));
        form.row(name, colour);
        address = new AddressFields(window, form);
        login = form.text("login", TEXT.get("login")).shownWhen(address.isNot(Engine.SQLITE, Engine.RAVENDB));
        password = form.field("password", TEXT.get("password"), new PasswordField());
        password.label()
                .textProperty()
                .bind(login.visibleProperty()
                        .map(hasLogin -> TEXT.get(hasLogin ? "password" : "password.certificate")));
        Ui.showWhen(form.row(login, password), address.isNot(Engine.SQLITE));
        keep = Ui.showWhen(form.check("keep-password", TEXT.get("keep")), address.isNot(Engine.SQLITE));
        if (edited != null) {
            show(edited);
        }
        form.button("test", TEXT.get("test"), this::test);
        create = form.button("create-database", TEXT.get("create-database"), this::createDatabase);
        Ui.show(create, false);
        form.onFailure(this::offerToCreate);
    }

    /** Asks for a new connection, or edits a saved one, and opens it. */
    public static void show(AppWindow window, @Nullable SavedConnection edited) {
        new ConnectForm(window, edited == null ? TEXT.get("title") : TEXT.get("title.edit", edited.name()), edited)
                .ask(TEXT.get("connect"), window::switchTo);
    }

    /** Asks for a connection and saves it, for a purpose other than opening it. */
    public static void choose(AppWindow window, String title, String verb, AppWindow.Switcher onSaved) {
        new ConnectForm(window, title, null).ask(verb, onSaved);
    }

    private void show(SavedConnection saved) {
        name.control().setText(saved.name());
        ConnectionLabels.COLOURS.forEach((key, value) -> {
            if (value.equals(saved.colour())) {
                colour.control().setValue(key);
            }
        });
        address.show(saved);
        login.control().setText(Objects.requireNonNullElse(saved.login(), ""));
        keep.setSelected(saved.passwordSaved());
        password.control().setPromptText(saved.passwordSaved() ? TEXT.get("password.kept") : "");
    }

    private void ask(String verb, AppWindow.Switcher onSaved) {
        form.submit(
                        verb,
                        () -> {
                            tests.drop();
                            SavedConnection typed = read(name.required());
                            String secret = readPassword(typed);
                            boolean toKeep = keep.isSelected();
                            return () -> save(typed, orKept(secret, typed), toKeep);
                        },
                        saved -> onSaved.switchTo(saved, readPassword(saved)))
                .show();
    }

    private SavedConnection save(SavedConnection typed, @Nullable String secret, boolean toKeep) {
        Connections connections = window.workstation().connections();
        boolean sameName = edited != null && Texts.fold(edited.name()).equals(Texts.fold(typed.name()));
        if (!sameName && connections.find(typed.name()).isPresent()) {
            throw InvalidInputException.because("window.connection-name-taken", typed.name());
        }
        window.workstation().use(typed, secret, Book::describe);
        SavedConnection saved = connections.save(typed, toKeep && secret != null && !secret.isEmpty() ? secret : null);
        if (edited != null && !sameName) {
            connections.remove(edited.name());
        }
        return saved;
    }

    private void test() {
        SavedConnection typed = read(name.text().isEmpty() ? TEXT.get("test") : name.text());
        String secret = readPassword(typed);
        form.inform(Styles.ACCENT, TEXT.get("testing"));
        tests.run(
                () -> window.workstation().use(typed, orKept(secret, typed), Book::describe),
                database -> form.inform(
                        Styles.SUCCESS,
                        TEXT.get("tested", database.engine().title(), database.version()) + " "
                                + (database.status() == Database.Status.LIVE
                                        ? TEXT.word("tested", database.role())
                                        : TEXT.word("tested", database.status()))),
                failure -> {
                    form.error(failure);
                    offerToCreate(failure);
                });
    }

    private void offerToCreate(Throwable failure) {
        Ui.show(create, tried != null && NewDatabase.mayBeMissing(tried, failure));
    }

    private void createDatabase() {
        SavedConnection typed = read(name.required());
        String secret = readPassword(typed);
        tests.run(
                () -> NewDatabase.createIfMissing(window.workstation(), typed, orKept(secret, typed)),
                sql -> sql.ifPresentOrElse(
                        script -> SqlToHandOver.showForDatabase(window, script), form.submitButton()::fire),
                form::error);
    }

    private SavedConnection read(String title) {
        tried = new SavedConnection(
                title,
                ConnectionLabels.COLOURS.get(colour.control().getValue()),
                address.readUrl(),
                login.isVisible() && !login.text().isEmpty() ? login.text() : null,
                address.readDriver(),
                address.readCertificate(),
                edited != null && edited.passwordSaved() && keep.isSelected());
        return tried;
    }

    /** The keyring files a password under the connection's name, so it is fetched for a new one. It goes to no other server or login. */
    private @Nullable String orKept(@Nullable String secret, SavedConnection typed) {
        return secret == null
                        && edited != null
                        && typed.passwordSaved()
                        && edited.url().equals(typed.url())
                        && Objects.equals(edited.login(), typed.login())
                ? window.workstation().findPassword(edited).orElse(null)
                : secret;
    }

    /** Returns null where the keyring is to give it, or where there is none to give. */
    private @Nullable String readPassword(SavedConnection connection) {
        String typed = password.control().getText();
        return typed.isEmpty() && (connection.passwordSaved() || connection.login() == null) ? null : typed;
    }
}
