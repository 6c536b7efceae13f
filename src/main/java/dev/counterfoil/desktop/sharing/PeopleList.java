package dev.counterfoil.desktop.sharing;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The part of a sheet that shows who has access, with the button that takes it away. */
public final class PeopleList {
    private static final ScreenTexts TEXT = ScreenTexts.of("users");

    private final TableView<Logins.Person> table = Ui.table("users", TEXT.get("title"));

    /**
     * @param own the login that is looking
     * @param remover removes a login; it runs in the background
     * @param showAgain shows the sheet anew, once it has been closed after a removal
     */
    public PeopleList(
            AppWindow window,
            Form form,
            List<Logins.Person> people,
            @Nullable String own,
            Consumer<String> remover,
            Runnable showAgain) {
        table.getColumns()
                .add(Ui.column(
                        TEXT.get("login"),
                        person -> person.login().equals(own) ? TEXT.get("you", own) : person.login()));
        table.getColumns().add(Ui.column(TEXT.get("role"), person -> TEXT.word("role", person.role())));
        if (people.stream().anyMatch(person -> person.invitedUntil() != null)) {
            table.getColumns().add(Ui.column(TEXT.get("invitation"), person -> invitation(person.invitedUntil())));
        }
        table.getItems().setAll(people);
        table.setPrefHeight(170);
        form.add(table);
        form.button("remove", TEXT.get("remove"), () -> {
                    String login = selected().getValue().login();
                    Form question = new Form(window, TEXT.get("remove.title", login)).dangerous();
                    question.note(TEXT.get("remove.note", login));
                    question.submit(
                                    TEXT.get("remove.verb"),
                                    () -> Executors.callable(() -> remover.accept(login)),
                                    removed -> {
                                        form.close();
                                        showAgain.run();
                                    })
                            .show();
                })
                .disableProperty()
                .bind(selected().map(person -> person.login().equals(own)).orElse(true));
    }

    ObservableValue<Logins.Person> selected() {
        return table.getSelectionModel().selectedItemProperty();
    }

    /** Adds the choice of a role to a form, with what each role may do. */
    public static Field<ComboBox<Role>> roleField(Form form) {
        Field<ComboBox<Role>> role = form.choice("role", TEXT.get("role"), List.of(Role.values()), PeopleList::name);
        role.control().valueProperty().addListener((property, old, picked) -> role.hint(TEXT.word("may", picked)));
        role.control().setValue(Role.CLERK);
        return role;
    }

    public static String name(Role role) {
        return TEXT.word("role", role);
    }

    private static @Nullable String invitation(@Nullable Instant until) {
        return until == null
                ? null
                : TEXT.get(
                        until.isAfter(Instant.now()) ? "invitation.unused" : "invitation.expired",
                        Formats.date(LocalDate.ofInstant(until, ZoneId.systemDefault())));
    }
}
