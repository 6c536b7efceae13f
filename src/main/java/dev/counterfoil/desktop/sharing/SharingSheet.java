package dev.counterfoil.desktop.sharing;

import static dev.counterfoil.desktop.sharing.SharingActions.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.sharing.host.HostStatus;
import dev.counterfoil.sharing.host.HostStatus.Phase;
import dev.counterfoil.values.Logins;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** On the computer that shares: whether the server is up, who has access, and the way back. It needs no open book. */
public final class SharingSheet {
    private SharingSheet() {}

    public static void show(AppWindow window) {
        window.background().run(SharingActions.host(window)::status, status -> show(window, status));
    }

    static void show(AppWindow window, HostStatus status) {
        SavedConnection connection = status.connection();
        if (connection == null || status.phase() != Phase.SHARED || !status.running()) {
            showDown(window, status, List.of());
            return;
        }
        window.background()
                .run(
                        () -> window.workstation()
                                .use(connection, null, book -> book.logins().people()),
                        people -> showUp(window, status, connection, people),
                        failure -> showDown(window, status, List.of(Message.plain(window.explainCause(failure)))));
    }

    private static void showUp(
            AppWindow window, HostStatus status, SavedConnection connection, List<Logins.Person> people) {
        Form form = begin(window, status, Styles.SUCCESS);
        Button invite = Ui.styled(
                form.button(
                        "invite",
                        TEXT.get("action.invite"),
                        form.closing(() -> InviteForm.show(
                                window, connection, work -> window.workstation().use(connection, null, work)))),
                Styles.ACCENT);
        new PeopleList(
                window,
                form,
                people,
                connection.login(),
                login -> window.workstation().use(connection, null, book -> {
                    book.removeUser(login);
                    return login;
                }),
                () -> show(window));
        status.advice().forEach(advice -> form.add(Ui.wrapped(ScreenTexts.say(advice), "muted")));
        offerStop(window, form, status);
        form.show();
        invite.requestFocus();
    }

    private static void showDown(AppWindow window, HostStatus status, List<Message> failures) {
        Form form = begin(window, status, Styles.WARNING);
        SharingActions.warn(form, failures);
        if (status.phase() != Phase.NOT_SHARED) {
            offerStop(window, form, status);
        }
        if (status.connection() != null) {
            form.button("from-backup", TEXT.get("backup"), () -> stopFromBackup(window, form, status));
        }
        if (status.phase() == Phase.STARTING || status.phase() == Phase.SHARED) {
            form.onSubmit(TEXT.get("start"), form.closing(() -> ShareForm.resume(window, status)));
        }
        form.show();
    }

    private static Form begin(AppWindow window, HostStatus status, String style) {
        Form form = new Form(window, TEXT.get("sharing.title")).wide();
        form.add(Ui.named("server-state", Ui.wrapped(ScreenTexts.say(status.summary()), "banner", style)));
        SharingActions.warn(form, status.warnings());
        return form;
    }

    private static void offerStop(AppWindow window, Form sheet, HostStatus status) {
        sheet.button("stop-sharing", TEXT.get("stop"), () -> {
            Form form = new Form(window, TEXT.get("stop.verb")).dangerous();
            form.note(TEXT.get("stop.note"));
            form.onSubmit(
                            TEXT.get("stop.verb"),
                            () -> stop(window, status, List.of(form, sheet), host -> {
                                host.stop(Progress.NONE);
                                return Message.of("sharing.stopped");
                            }))
                    .show();
        });
    }

    private static void stopFromBackup(AppWindow window, Form sheet, HostStatus status) {
        Form form = new Form(window, TEXT.get("backup.verb")).dangerous();
        form.note(TEXT.get("backup.note"));
        Field<TextField> file = form.path(
                        "backup-file",
                        TEXT.get("backup.file"),
                        () -> window.choosers().open(TEXT.get("backup.file"), BackupFile.EXTENSION.substring(1)))
                .prompt(TEXT.get("backup.latest"));
        form.onSubmit(TEXT.get("backup.verb"), () -> {
                    Path named = file.text().isEmpty() ? null : file.path();
                    stop(
                            window,
                            status,
                            List.of(form, sheet),
                            host -> Message.of(
                                    "sharing.stopped-from-backup", host.stopFromBackup(named, Progress.NONE)));
                })
                .show();
    }

    /** The window lets go of its book first, since that may be the very file which has to make room. */
    private static void stop(AppWindow window, HostStatus status, List<Form> sheets, Function<Host, Message> work) {
        sheets.forEach(Form::close);
        SavedConnection local = window.workstation().local();
        window.closeBook(() -> {
            window.show(Ui.empty(Feather.MONITOR, TEXT.get("stop.working"), ""));
            window.background()
                    .run(
                            () -> work.apply(SharingActions.host(window)),
                            done -> {
                                window.switchTo(local, null);
                                window.notice(ScreenTexts.say(done));
                            },
                            failure -> {
                                window.switchTo(Objects.requireNonNullElse(status.connection(), local), null);
                                window.error(failure);
                            });
        });
    }
}
