package dev.counterfoil.desktop;

import dev.counterfoil.desktop.backup.Backups;
import dev.counterfoil.desktop.backup.MoveForm;
import dev.counterfoil.desktop.backup.RestoreForm;
import dev.counterfoil.desktop.columns.ColumnsForm;
import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.common.Action.Menu;
import dev.counterfoil.desktop.common.Action.Needs;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.WindowLanguage;
import dev.counterfoil.desktop.connect.ConnectForm;
import dev.counterfoil.desktop.connect.ConnectionList;
import dev.counterfoil.desktop.connect.DoctorSheet;
import dev.counterfoil.desktop.connect.SetUpForm;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Theme;
import dev.counterfoil.desktop.counters.ArchiveForm;
import dev.counterfoil.desktop.counters.EditCounterForm;
import dev.counterfoil.desktop.counters.NewCounterForm;
import dev.counterfoil.desktop.counters.RangesForm;
import dev.counterfoil.desktop.help.HelpSheet;
import dev.counterfoil.desktop.history.EntryDetails;
import dev.counterfoil.desktop.inspect.DatabasesSheet;
import dev.counterfoil.desktop.inspect.MapForm;
import dev.counterfoil.desktop.inspect.Overview;
import dev.counterfoil.desktop.numbers.ListOutput;
import dev.counterfoil.desktop.numbers.NumberForms;
import dev.counterfoil.desktop.numbers.NumbersTab;
import dev.counterfoil.desktop.numbers.ValueForms;
import dev.counterfoil.desktop.recovery.AcknowledgeForm;
import dev.counterfoil.desktop.recovery.AuditForms;
import dev.counterfoil.desktop.recovery.HoldForm;
import dev.counterfoil.desktop.recovery.HoldStrip;
import dev.counterfoil.desktop.recovery.LastNumbersForm;
import dev.counterfoil.desktop.recovery.ResetForm;
import dev.counterfoil.desktop.sharing.SharingActions;
import dev.counterfoil.desktop.sharing.UsersSheet;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** All that the user can do, in the order of the menus. */
final class Actions {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private Actions() {}

    static List<Action> all(BookScreen screen) {
        return Stream.of(
                        connections(),
                        SharingActions.of(screen.session()),
                        database(screen),
                        counter(screen),
                        number(screen),
                        reports(screen),
                        OfficeActions.all(),
                        view(screen))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Action> connections() {
        return List.of(
                Action.of("connections", Menu.DATABASE, TEXT, session -> ConnectionList.show(session.window()))
                        .shortcut("Shortcut+O"),
                Action.of("connect", Menu.ADVANCED, TEXT, session -> ConnectForm.show(session.window(), null)));
    }

    private static List<Action> database(BookScreen screen) {
        return List.of(
                Action.of("set-up", Menu.DATABASE, TEXT, SetUpForm::show)
                        .role(Role.ADMIN)
                        .onlyWhen(session -> session.database().status() == Database.Status.NOT_SET_UP)
                        .startsGroup(),
                Action.of(
                                "upgrade",
                                Menu.DATABASE,
                                TEXT,
                                session -> session.background().run(session.book()::init, made -> session.refresh()))
                        .role(Role.ADMIN)
                        .onlyWhen(session -> session.database().isOutdated()),
                Action.of("map", Menu.ADVANCED, TEXT, MapForm::show).needs(Needs.CONNECTION),
                Action.of("doctor", Menu.ADVANCED, TEXT, DoctorSheet::show).needs(Needs.CONNECTION),
                Action.of("users", Menu.ADVANCED, TEXT, UsersSheet::show)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .when(session -> session.database().managesUsers()),
                Action.of("backup", Menu.DATABASE, TEXT, Backups::backUpNow)
                        .needs(Needs.BOOK)
                        .startsGroup(),
                Action.of("daily-backups", Menu.DATABASE, TEXT, Backups::showDaily)
                        .onlyWhen(Backups::areDaily),
                Action.of("restore", Menu.DATABASE, TEXT, RestoreForm::show).role(Role.ADMIN),
                Action.of("move", Menu.ADVANCED, TEXT, MoveForm::show)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .when(session -> session.database().status() != Database.Status.MOVED),
                Action.of("hold", Menu.ADVANCED, TEXT, HoldForm::show)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .when(session -> session.database().status() == Database.Status.LIVE),
                Action.of("review-holds", Menu.DATABASE, TEXT, LastNumbersForm::show)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .onlyWhen(session -> HoldStrip.countHeld(session) > 0),
                Action.of("quit", Menu.DATABASE, TEXT, session -> screen.quit())
                        .shortcut("Shortcut+Q")
                        .startsGroup());
    }

    private static List<Action> counter(BookScreen screen) {
        return List.of(
                Action.of("find-counter", Menu.NONE, TEXT, session -> screen.findCounter())
                        .shortcut("Shortcut+K"),
                Action.of("new-counter", Menu.COUNTER, TEXT, NewCounterForm::show)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .when(session -> session.database().status() != Database.Status.TRIAL)
                        .shortcut("Shortcut+N")
                        .icon(Feather.PLUS)
                        .startsGroup(),
                Action.of("edit", Menu.COUNTER, TEXT, EditCounterForm::show)
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .shortcut("Shortcut+E")
                        .icon(Feather.EDIT_2),
                Action.of("columns", Menu.COUNTER, TEXT, ColumnsForm::show)
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .icon(Feather.COLUMNS),
                Action.of("ranges", Menu.ADVANCED, TEXT, RangesForm::show)
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .onlyWhen(session -> session.counter().settings().admitsRanges()),
                Action.of("archive", Menu.ADVANCED, TEXT, ArchiveForm::show)
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .when(session -> !session.counter().settings().archived()),
                Action.of("unarchive", Menu.COUNTER, TEXT, ArchiveForm::show)
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .onlyWhen(session -> session.counter().settings().archived()),
                Action.of("reset", Menu.ADVANCED, TEXT, session -> ResetForm.show(session, null))
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .shortcut("Shortcut+R")
                        .icon(Feather.ROTATE_CCW)
                        .startsGroup(),
                Action.of(
                                "acknowledge",
                                Menu.ADVANCED,
                                TEXT,
                                session -> AcknowledgeForm.show(session, screen.verifyStatus()))
                        .needs(Needs.COUNTER, Role.ADMIN));
    }

    private static List<Action> number(BookScreen screen) {
        return List.of(
                Action.of("go-to-issue", Menu.NONE, TEXT, onPane(screen, CounterPane::focusIssue))
                        .needs(Needs.COUNTER, Role.CLERK)
                        .shortcut("Shortcut+L"),
                Action.of("find-number", Menu.VIEW, TEXT, onPane(screen, CounterPane::focusSearch))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+F"),
                Action.of("filter-list", Menu.VIEW, TEXT, onList(screen, NumbersTab::toggleFilters))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+Shift+F"),
                Action.of("totals", Menu.VIEW, TEXT, onList(screen, NumbersTab::nextTotals))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+G"),
                Action.of("save-view", Menu.VIEW, TEXT, onList(screen, NumbersTab::saveView))
                        .needs(Needs.COUNTER, Role.ADMIN)
                        .icon(Feather.BOOKMARK),
                Action.of("sort-list", Menu.ADVANCED, TEXT, onList(screen, NumbersTab::askForOrder))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+Shift+S"),
                Action.of("details", Menu.NONE, TEXT, EntryDetails::show)
                        .needs(Needs.COUNTER)
                        .when(session -> session.findSelectedRow().isPresent())
                        .startsGroup(),
                Action.of("copy", Menu.NUMBER, TEXT, NumberForms::copy)
                        .needs(Needs.NUMBER)
                        .shortcut("Shortcut+Shift+C"),
                Action.of("copy-payment", Menu.NUMBER, TEXT, NumberForms::copyPaymentReference)
                        .needs(Needs.NUMBER)
                        .onlyWhen(session ->
                                NumberForms.findPaymentReference(session).isPresent()),
                Action.of("void", Menu.NUMBER, TEXT, NumberForms::voidNumber)
                        .needs(Needs.COUNTER, Role.CLERK)
                        .shortcut("Shortcut+D")
                        .icon(Feather.SLASH),
                Action.of(
                                "like",
                                Menu.NUMBER,
                                TEXT,
                                session -> ValueForms.like(
                                        session,
                                        original -> screen.counterPane().card().startFrom(original)))
                        .needs(Needs.NUMBER, Role.CLERK)
                        .when(session -> NumberForms.findNumber(session).isPresent()
                                && session.counters().stream()
                                        .anyMatch(each -> !each.settings().archived()))
                        .shortcut("Shortcut+Shift+N"),
                Action.of("fill", Menu.NUMBER, TEXT, onList(screen, NumbersTab::fillSelected))
                        .needs(Needs.NUMBER, Role.CLERK)
                        .onlyWhen(session -> !ValueForms.selected(session).isEmpty()
                                && session.counter().settings().shownColumns().stream()
                                        .anyMatch(column -> !(column.rule() instanceof ColumnRule.Sum)))
                        .shortcut("F4"),
                Action.of("undo", Menu.NUMBER, TEXT, ValueForms::undo)
                        .needs(Needs.COUNTER, Role.CLERK)
                        .when(session ->
                                !session.changes(session.counter().name()).isEmpty())
                        .shortcut("Shortcut+Z"),
                Action.of("correct", Menu.NUMBER, TEXT, ValueForms::correct)
                        .needs(Needs.NUMBER, Role.CLERK)
                        .when(session -> NumberForms.selectedIs(session, Allocation.Status.ISSUED))
                        .shortcut("F2"),
                Action.of("reinstate", Menu.NUMBER, TEXT, NumberForms::reinstate)
                        .needs(Needs.NUMBER, Role.ADMIN)
                        .when(session -> NumberForms.selectedIs(session, Allocation.Status.VOID)));
    }

    private static List<Action> reports(BookScreen screen) {
        return List.of(
                Action.of(
                                "print-list",
                                Menu.REPORTS,
                                TEXT,
                                session -> ListOutput.print(
                                        session, screen.counterPane().showNumbers()))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+P")
                        .icon(Feather.PRINTER),
                Action.of(
                                "save-list",
                                Menu.REPORTS,
                                TEXT,
                                session -> ListOutput.save(
                                        session, screen.counterPane().showNumbers()))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+S")
                        .icon(Feather.DOWNLOAD),
                Action.of(
                                "verify",
                                Menu.REPORTS,
                                TEXT,
                                session -> screen.verifyStatus().verifyAll())
                        .needs(Needs.BOOK)
                        .shortcut("F7"),
                Action.of("checkpoint", Menu.ADVANCED, TEXT, AuditForms::checkpoint)
                        .needs(Needs.BOOK),
                Action.of("verify-against", Menu.ADVANCED, TEXT, AuditForms::verifyAgainst)
                        .needs(Needs.BOOK),
                Action.of("verify-file", Menu.ADVANCED, TEXT, session -> AuditForms.verifyFile(session.window())));
    }

    private static List<Action> view(BookScreen screen) {
        return List.of(
                Action.of("next-tab", Menu.NONE, TEXT, onPane(screen, CounterPane::nextTab))
                        .needs(Needs.COUNTER)
                        .shortcut("Shortcut+T"),
                Action.of(
                                "overview",
                                Menu.VIEW,
                                TEXT,
                                session -> screen.overview().show())
                        .needs(Needs.CONNECTION)
                        .onlyWhen(Overview::isFor)
                        .shortcut("F8"),
                Action.of("databases", Menu.ADVANCED, TEXT, DatabasesSheet::show)
                        .when(Overview::isFor),
                Action.of("refresh", Menu.NONE, TEXT, BookSession::refresh).shortcut("F5"),
                Action.of("mini", Menu.VIEW, TEXT, session -> screen.showMini())
                        .needs(Needs.COUNTER, Role.CLERK)
                        .shortcut("Shortcut+Shift+M")
                        .startsGroup(),
                Action.of(
                                "theme",
                                Menu.NONE,
                                TEXT,
                                session -> session.window()
                                        .setTheme(session.window().theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                        .shortcut("Shortcut+Shift+D"),
                Action.of("language", Menu.VIEW, TEXT, session -> WindowLanguage.choose(session.window())),
                Action.of("help", Menu.HELP, TEXT, session -> HelpSheet.show(session.window(), screen.helpPage()))
                        .shortcut("F1"),
                Action.of("shortcuts", Menu.HELP, TEXT, ShortcutsSheet::show));
    }

    private static Consumer<BookSession> onPane(BookScreen screen, Consumer<CounterPane> step) {
        return session -> step.accept(screen.counterPane());
    }

    private static Consumer<BookSession> onList(BookScreen screen, Consumer<NumbersTab> step) {
        return onPane(screen, pane -> step.accept(pane.showNumbers()));
    }
}
