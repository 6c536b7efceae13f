package dev.counterfoil.desktop.sharing;

import static dev.counterfoil.desktop.sharing.SharingActions.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.sharing.Joiner;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.workstation.SavedConnection;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Opens an invitation or an exported connection, and goes to its book. */
public final class JoinForm {
    private final AppWindow window;
    private final Joiner joiner;
    private final Form form;
    private @Nullable String typed;

    private JoinForm(AppWindow window, Invitation invitation, List<Message> warnings) {
        this.window = window;
        joiner = new Joiner(window.workstation(), invitation);
        form = new Form(window, TEXT.get("join.title", invitation.server().title()));
        Invitation.Guest guest = invitation.guest();
        if (guest == null) {
            askForLogin();
        } else {
            askToAccept(guest);
        }
        SharingActions.warn(form, warnings);
        form.show();
    }

    public static void choose(AppWindow window) {
        window.choosers().open(TEXT.get("join.choose"), Invitation.EXTENSION).ifPresent(file -> show(window, file));
    }

    public static void show(AppWindow window, Path file) {
        window.background()
                .run(
                        () -> Invitation.read(file),
                        invitation -> new JoinForm(window, invitation, Joiner.warnings(window.workstation())));
    }

    /** Lets an invitation be dropped on any screen, before that screen takes it for another kind of file. */
    public static void acceptDrops(AppWindow window) {
        window.stage().getScene().addEventFilter(DragEvent.ANY, drag -> {
            Optional<File> file = drag.getDragboard().getFiles().stream()
                    .filter(each -> Invitation.isNamedSo(each.getName()))
                    .findFirst();
            if (file.isEmpty() || window.hasSheet()) {
                return;
            }
            if (drag.getEventType().equals(DragEvent.DRAG_OVER)) {
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            } else if (drag.getEventType().equals(DragEvent.DRAG_DROPPED)) {
                show(window, file.get().toPath());
                drag.setDropCompleted(true);
                drag.consume();
            }
        });
    }

    private void askToAccept(Invitation.Guest guest) {
        form.note(TEXT.get("join.note", guest.login(), PeopleList.name(guest.role())));
        Field<PasswordField> password = form.field("password", TEXT.get("join.password"), new PasswordField());
        Field<PasswordField> again = form.field("password-again", TEXT.get("join.again"), new PasswordField());
        Ui.show(password, false);
        Ui.show(again, false);
        form.submit(
                TEXT.get("join.verb"),
                () -> {
                    String chosen = password.isVisible() ? chosen(password, again) : null;
                    typed = chosen;
                    return () -> joiner.accept(chosen);
                },
                this::open);
        form.onFailure(failure -> {
            if (Trouble.NO_KEYRING.caused(failure)) {
                form.inform(Styles.ACCENT, TEXT.get("join.no-keyring"));
                Ui.show(password, true);
                Ui.show(again, true);
                password.control().requestFocus();
            }
        });
    }

    private static String chosen(Field<PasswordField> password, Field<PasswordField> again) {
        password.required();
        if (!password.control().getText().equals(again.control().getText())) {
            throw again.invalid(TEXT.get("join.differ"));
        }
        return password.control().getText();
    }

    private void askForLogin() {
        form.note(TEXT.get("join.own-login"));
        Field<TextField> login = form.text("login", TEXT.get("join.login"));
        Field<PasswordField> password = form.field("password", TEXT.get("join.own-password"), new PasswordField());
        CheckBox keep = form.check("keep-password", TEXT.get("join.keep"));
        form.submit(
                TEXT.get("join.verb"),
                () -> {
                    String name = login.required();
                    typed = password.control().getText();
                    String toKeep = keep.isSelected() ? typed : null;
                    return () -> joiner.adopt(name, toKeep);
                },
                this::open);
    }

    private void open(SavedConnection saved) {
        window.switchTo(saved, typed);
    }
}
