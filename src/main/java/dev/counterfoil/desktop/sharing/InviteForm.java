package dev.counterfoil.desktop.sharing;

import static dev.counterfoil.desktop.sharing.SharingActions.TEXT;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.sharing.Inviter;
import dev.counterfoil.sharing.ServerUrl;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Asks for a name and a role, and writes the invitation. */
final class InviteForm {
    /** Lends the book for the writing, in the background. */
    interface Lender {
        Inviter.Written lend(Function<Book, Inviter.Written> work);
    }

    private InviteForm() {}

    static void show(BookSession session) {
        show(session.window(), session.connection(), work -> work.apply(session.book()));
    }

    static void show(AppWindow window, SavedConnection connection, Lender book) {
        Form form = new Form(window, TEXT.get("invite.title")).wide();
        form.note(TEXT.get("invite.note"));
        Field<TextField> name = form.text("login", TEXT.get("invite.name")).hint(TEXT.get("invite.name.hint"));
        Field<ComboBox<Role>> role = PeopleList.roleField(form);
        form.row(name, role);
        Supplier<@Nullable String> server = serverField(form, connection);
        form.onSubmit(TEXT.get("invite.verb"), () -> {
            String login = name.required();
            Role picked = role.control().getValue();
            String host = server.get();
            save(
                    window,
                    form,
                    login,
                    file -> book.lend(open -> SharingActions.host(window)
                            .inviter(connection, host)
                            .invite(open, login, picked, file)));
        });
        form.show();
    }

    static void export(BookSession session) {
        Form form = session.form(TEXT.get("export.title")).wide();
        form.note(TEXT.get("export.note"));
        Supplier<@Nullable String> server = serverField(form, session.connection());
        form.onSubmit(TEXT.get("export.verb"), () -> {
            String host = server.get();
            save(
                    session.window(),
                    form,
                    Host.CONNECTION,
                    file -> SharingActions.host(session.window())
                            .inviter(session.connection(), host)
                            .export(file));
        });
        form.show();
    }

    /** An admin who sits at the server calls it localhost, which leads nobody else there. */
    private static Supplier<@Nullable String> serverField(Form form, SavedConnection connection) {
        if (connection.findSharer().isPresent()
                || !ServerUrl.parse(connection.url()).isLoopback()) {
            return () -> null;
        }
        Field<TextField> host = form.text("host", TEXT.get("invite.host")).hint(TEXT.get("invite.host.hint"));
        return () -> host.text().isEmpty() ? null : host.text();
    }

    private static void save(AppWindow window, Form form, String name, Function<Path, Inviter.Written> write) {
        String suggested = name.replaceAll("[^\\p{L}\\p{N} ._-]", "-") + "." + Invitation.EXTENSION;
        window.choosers()
                .save(TEXT.get("invite.file"), suggested, Invitation.EXTENSION)
                .ifPresent(file -> {
                    form.submitButton().setDisable(true);
                    window.background()
                            .run(
                                    () -> write.apply(file),
                                    written -> {
                                        form.close();
                                        showWritten(window, file, written);
                                    },
                                    failure -> {
                                        form.submitButton().setDisable(false);
                                        form.error(failure);
                                    });
                });
    }

    private static void showWritten(AppWindow window, Path file, Inviter.Written written) {
        Invitation.Guest guest = written.invitation().guest();
        String sql = written.sqlToRun();
        Form form = new Form(
                        window,
                        TEXT.get(sql != null ? "written.awaits" : guest == null ? "exported.title" : "written.title"))
                .wide();
        form.add(Ui.named(
                "written",
                Ui.wrapped(
                        guest == null
                                ? TEXT.get("exported.note", file)
                                : TEXT.get(
                                        "written.note",
                                        file,
                                        guest.login(),
                                        Formats.date(LocalDate.ofInstant(guest.expires(), ZoneId.systemDefault()))))));
        SharingActions.warn(form, written.warnings());
        if (sql != null) {
            SqlToHandOver.addTo(
                    window,
                    form,
                    Message.of(
                            "invitation.hand-over",
                            written.invitation().server().database()),
                    sql);
        }
        form.show();
    }
}
