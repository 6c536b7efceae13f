package dev.counterfoil.desktop.sharing;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Lists the logins that have a role, and gives or takes one. */
public final class UsersSheet {
    private static final ScreenTexts TEXT = ScreenTexts.of("users");

    private UsersSheet() {}

    public static void show(BookSession session) {
        session.background().run(session.book().logins()::people, people -> show(session, people));
    }

    private static void show(BookSession session, List<Logins.Person> people) {
        Form form = session.form(TEXT.get("title")).wide();
        form.note(TEXT.get("note"));
        PeopleList list = new PeopleList(
                session.window(),
                form,
                people,
                session.database().login(),
                session.book()::removeUser,
                () -> show(session));
        Field<TextField> login = form.text("login", TEXT.get("login"));
        Field<ComboBox<Role>> role = PeopleList.roleField(form);
        form.row(login, role);
        if (session.counters().stream().anyMatch(counter -> counter.settings().link() != null)) {
            form.add(Ui.wrapped(TEXT.get("linked"), "muted"));
        }
        list.selected().addListener((property, old, picked) -> {
            if (picked != null) {
                login.control().setText(picked.login());
                role.control().setValue(picked.role());
            }
        });
        form.button("invite", session.action("invite").text(), form.closing(() -> session.run("invite")));
        form.submit(
                TEXT.get("give"),
                () -> {
                    String name = login.required();
                    Role picked = role.control().getValue();
                    return () -> {
                        session.book().addUser(name, picked);
                        return session.book().logins().people();
                    };
                },
                changed -> show(session, changed));
        form.show();
    }
}
