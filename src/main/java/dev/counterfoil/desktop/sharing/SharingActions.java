package dev.counterfoil.desktop.sharing;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.common.Action.Menu;
import dev.counterfoil.desktop.common.Action.Needs;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.ArrayList;
import java.util.List;

/** The menu's part in sharing. A book is offered only the steps that can apply to it. */
public final class SharingActions {
    static final ScreenTexts TEXT = ScreenTexts.of("sharing");

    private SharingActions() {}

    public static List<Action> of(BookSession book) {
        Workstation workstation = book.workstation();
        SavedConnection connection = book.connection();
        boolean hostedHere = workstation.hosted().isReachedBy(connection);
        List<Action> actions = new ArrayList<>();
        if (hostedHere
                || (workstation.isFile(connection) && workstation.hosted().exists())) {
            actions.add(Action.of("sharing", Menu.DATABASE, TEXT, session -> SharingSheet.show(session.window())));
        } else if (workstation.isFile(connection) && !connection.equals(workstation.practice())) {
            actions.add(Action.of("share", Menu.DATABASE, TEXT, session -> ShareForm.show(session.window(), connection))
                    .when(session -> session.database().status() == Database.Status.LIVE));
        }
        if (book.database().managesUsers()) {
            actions.add(
                    Action.of("invite", Menu.DATABASE, TEXT, InviteForm::show).needs(Needs.BOOK, Role.ADMIN));
            if (connection.findSharer().isEmpty()) {
                actions.add(Action.of("export-connection", Menu.ADVANCED, TEXT, InviteForm::export)
                        .role(Role.ADMIN));
            }
        }
        actions.add(Action.of("open-invitation", Menu.ADVANCED, TEXT, session -> JoinForm.choose(session.window())));
        actions.get(0).startsGroup();
        return actions;
    }

    static Host host(AppWindow window) {
        return new Host(window.workstation(), System.getenv());
    }

    static void warn(Form form, List<Message> warnings) {
        warnings.forEach(warning -> form.add(Ui.wrapped(ScreenTexts.say(warning), "banner", Styles.WARNING)));
    }
}
