package dev.counterfoil.desktop.users;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.Role;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/** Lists the logins that have a role, and gives or takes one. */
public final class UsersSheet {
    private static final ScreenTexts TEXT = ScreenTexts.of(UsersSheet.class);

    private UsersSheet() {}

    public static void show(BookSession session) {
        session.background().run(session.book()::users, users -> show(session, users));
    }

    private static void show(BookSession session, SortedMap<String, Role> users) {
        Form form = session.form(TEXT.get("title"));
        form.note(TEXT.get("note"));
        String own = session.database().login();
        TableView<String> table = form.add(Ui.table("users", TEXT.get("title")));
        table.getColumns()
                .add(Ui.column(TEXT.get("login"), login -> login.equals(own) ? TEXT.get("you", login) : login));
        table.getColumns()
                .add(Ui.column(TEXT.get("role"), login -> text("role", Objects.requireNonNull(users.get(login)))));
        table.getItems().setAll(users.keySet());
        table.setPrefHeight(200);

        Field<TextField> login = form.text("login", TEXT.get("login"));
        Field<ComboBox<Role>> role =
                form.choice("role", TEXT.get("role"), List.of(Role.values()), each -> text("role", each));
        form.row(login, role);
        role.control().valueProperty().addListener((property, old, picked) -> role.hint(text("may", picked)));
        role.control().setValue(Role.CLERK);
        if (session.counters().stream().anyMatch(counter -> counter.settings().link() != null)) {
            form.add(Ui.wrapped(TEXT.get("linked"), "muted"));
        }

        var selected = table.getSelectionModel().selectedItemProperty();
        selected.addListener((property, old, picked) -> {
            if (picked != null) {
                login.control().setText(picked);
                role.control().setValue(users.get(picked));
            }
        });
        form.button("remove", TEXT.get("remove"), () -> remove(session, form, selected.get()))
                .disableProperty()
                .bind(selected.isNull().or(selected.isEqualTo(own)));
        form.submit(
                TEXT.get("give"),
                () -> {
                    String name = login.required();
                    Role picked = role.control().getValue();
                    return () -> {
                        session.book().addUser(name, picked);
                        return session.book().users();
                    };
                },
                changed -> show(session, changed));
        form.show();
    }

    private static void remove(BookSession session, Form list, String login) {
        Form form = session.form(TEXT.get("remove.title", login)).dangerous();
        form.note(TEXT.get("remove.note", login));
        form.submit(
                TEXT.get("remove.verb"),
                () -> () -> {
                    session.book().removeUser(login);
                    return session.book().users();
                },
                changed -> {
                    list.close();
                    show(session, changed);
                });
        form.show();
    }

    private static String text(String kind, Role role) {
        return TEXT.get(kind + "." + role.name().toLowerCase(Locale.ROOT));
    }
}
