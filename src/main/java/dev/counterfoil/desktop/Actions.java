package dev.counterfoil.desktop;

import dev.counterfoil.desktop.backup.Backups;
import dev.counterfoil.desktop.backup.MoveForm;
import dev.counterfoil.desktop.backup.RestoreForm;
import dev.counterfoil.desktop.connect.ConnectForm;
import dev.counterfoil.desktop.connect.ConnectionList;
import dev.counterfoil.desktop.connect.SetUpForm;
import dev.counterfoil.desktop.counters.ArchiveForm;
import dev.counterfoil.desktop.counters.EditCounterForm;
import dev.counterfoil.desktop.counters.NewCounterForm;
import dev.counterfoil.desktop.doctor.DoctorSheet;
import dev.counterfoil.desktop.found.MapForm;
import dev.counterfoil.desktop.frame.Action;
import dev.counterfoil.desktop.frame.Action.Menu;
import dev.counterfoil.desktop.frame.Action.Needs;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Theme;
import dev.counterfoil.desktop.history.EntryDetails;
import dev.counterfoil.desktop.history.NumberForms;
import dev.counterfoil.desktop.reset.ResetForm;
import dev.counterfoil.desktop.users.UsersSheet;
import dev.counterfoil.desktop.verify.AcknowledgeForm;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Role;
import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** All that the user can do, in the order of the menus. */
final class Actions {
    private static final Messages TEXT = Messages.of(Actions.class);

    private Actions() {}

    static List<Action> all(MainWindow window) {
        return Stream.of(
                        database(window),
                        counter(window),
                        number(window),
                        reports(window),
                        OfficeActions.all(),
                        view(window))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Action> database(MainWindow window) {
        return List.of(
                Action.of("connections", Menu.DATABASE, TEXT, desk -> ConnectionList.show(desk.frame()))
                        .shortcut("Shortcut+O"),
                Action.of("connect", Menu.DATABASE, TEXT, desk -> ConnectForm.show(desk.frame(), null)),
                Action.of("set-up", Menu.DATABASE, TEXT, SetUpForm::show)
                        .role(Role.ADMIN)
                        .when(desk -> desk.database().status() == Database.Status.NOT_SET_UP)
                        .startsGroup(),
                Action.of("map", Menu.DATABASE, TEXT, MapForm::show).needs(Needs.CONNECTION),
                Action.of("doctor", Menu.DATABASE, TEXT, DoctorSheet::show).needs(Needs.CONNECTION),
                Action.of("users", Menu.DATABASE, TEXT, UsersSheet::show)
                        .role(Role.ADMIN)
                        .needs(Needs.BOOK)
                        .when(desk -> desk.database().managesUsers()),
                Action.of("backup", Menu.DATABASE, TEXT, Backups::backUpNow)
                        .needs(Needs.BOOK)
                        .startsGroup(),
                Action.of("daily-backups", Menu.DATABASE, TEXT, Backups::showDaily)
                        .when(Backups::areDaily),
                Action.of("restore", Menu.DATABASE, TEXT, RestoreForm::show).role(Role.ADMIN),
                Action.of("move", Menu.DATABASE, TEXT, MoveForm::show)
                        .role(Role.ADMIN)
                        .needs(Needs.BOOK)
                        .when(desk -> desk.database().status() != Database.Status.MOVED),
                Action.of("quit", Menu.DATABASE, TEXT, desk -> window.quit())
                        .shortcut("Shortcut+Q")
                        .startsGroup());
    }

    private static List<Action> counter(MainWindow window) {
        return List.of(
                Action.of("find-counter", Menu.COUNTER, TEXT, desk -> window.findCounter())
                        .shortcut("Shortcut+K"),
                Action.of("new-counter", Menu.COUNTER, TEXT, NewCounterForm::show)
                        .role(Role.ADMIN)
                        .needs(Needs.BOOK)
                        .shortcut("Shortcut+N")
                        .icon(Feather.PLUS)
                        .startsGroup(),
                Action.of("edit", Menu.COUNTER, TEXT, EditCounterForm::show)
                        .role(Role.ADMIN)
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+E")
                        .icon(Feather.EDIT_2),
                Action.of("archive", Menu.COUNTER, TEXT, ArchiveForm::show)
                        .role(Role.ADMIN)
                        .needs(Needs.COUNTER)
                        .when(desk -> !desk.counter().settings().archived()),
                Action.of("unarchive", Menu.COUNTER, TEXT, ArchiveForm::show)
                        .role(Role.ADMIN)
                        .needs(Needs.COUNTER)
                        .when(desk -> desk.counter().settings().archived()),
                Action.of("reset", Menu.COUNTER, TEXT, desk -> ResetForm.show(desk, null))
                        .role(Role.ADMIN)
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+R")
                        .icon(Feather.ROTATE_CCW)
                        .startsGroup(),
                Action.of("acknowledge", Menu.COUNTER, TEXT, desk -> AcknowledgeForm.show(desk, window.verifier()))
                        .role(Role.ADMIN)
                        .needs(Needs.COUNTER));
    }

    private static List<Action> number(MainWindow window) {
        return List.of(
                Action.of(
                                "go-to-issue",
                                Menu.NUMBER,
                                TEXT,
                                desk -> window.counterPane().focusIssue())
                        .role(Role.CLERK)
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+L"),
                Action.of(
                                "find-number",
                                Menu.NUMBER,
                                TEXT,
                                desk -> window.counterPane().showHistory().focusSearch())
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+F"),
                Action.of("details", Menu.NUMBER, TEXT, EntryDetails::show)
                        .needs(Needs.COUNTER)
                        .when(desk -> desk.findSelectedRow().isPresent())
                        .startsGroup(),
                Action.of("copy", Menu.NUMBER, TEXT, NumberForms::copy)
                        .needs(Needs.NUMBER)
                        .shortcut("Shortcut+Shift+C"),
                Action.of("void", Menu.NUMBER, TEXT, NumberForms::voidNumber)
                        .role(Role.CLERK)
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+D")
                        .icon(Feather.SLASH),
                Action.of("correct", Menu.NUMBER, TEXT, NumberForms::correct)
                        .role(Role.CLERK)
                        .needs(Needs.NUMBER)
                        .when(desk -> NumberForms.selectedIs(desk, Allocation.Status.ISSUED))
                        .shortcut("F2"),
                Action.of("reinstate", Menu.NUMBER, TEXT, NumberForms::reinstate)
                        .role(Role.ADMIN)
                        .needs(Needs.NUMBER)
                        .when(desk -> NumberForms.selectedIs(desk, Allocation.Status.VOID)));
    }

    private static List<Action> reports(MainWindow window) {
        return List.of(Action.of(
                        "verify", Menu.REPORTS, TEXT, desk -> window.verifier().verifyAll())
                .needs(Needs.BOOK)
                .shortcut("F7"));
    }

    private static List<Action> view(MainWindow window) {
        return List.of(
                Action.of(
                                "next-tab",
                                Menu.VIEW,
                                TEXT,
                                desk -> window.counterPane().nextTab())
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+T"),
                Action.of("refresh", Menu.VIEW, TEXT, Desk::refresh).shortcut("F5"),
                Action.of("mini", Menu.VIEW, TEXT, desk -> window.showMini())
                        .role(Role.CLERK)
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+Shift+M")
                        .startsGroup(),
                Action.of(
                                "theme",
                                Menu.VIEW,
                                TEXT,
                                desk -> desk.frame()
                                        .setTheme(desk.frame().theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                        .shortcut("Shortcut+Shift+D"),
                Action.of("help", Menu.HELP, TEXT, HelpSheet::show).shortcut("F1"));
    }
}
