package dev.counterfoil.desktop;

import dev.counterfoil.desktop.files.ImportForm;
import dev.counterfoil.desktop.files.Outputs;
import dev.counterfoil.desktop.files.ReconcileForm;
import dev.counterfoil.desktop.files.SheetForm;
import dev.counterfoil.desktop.frame.Action;
import dev.counterfoil.desktop.frame.Action.Menu;
import dev.counterfoil.desktop.frame.Action.Needs;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.periods.AccountForms;
import dev.counterfoil.desktop.periods.CloseForm;
import dev.counterfoil.model.Role;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.feather.Feather;

/** The accounting office's part of the menus. */
final class OfficeActions {
    private static final Messages TEXT = Messages.of(OfficeActions.class);

    private OfficeActions() {}

    static List<Action> all() {
        return List.of(
                Action.of("import", Menu.COUNTER, TEXT, ImportForm::choose)
                        .role(Role.ADMIN)
                        .needs(Needs.BOOK)
                        .shortcut("Shortcut+I")
                        .icon(Feather.UPLOAD)
                        .startsGroup(),
                onCounter("close", Menu.COUNTER, Role.ADMIN, desk -> CloseForm.show(desk, true)),
                onCounter("reopen", Menu.COUNTER, Role.ADMIN, desk -> CloseForm.show(desk, false)),
                onCounter("number-sheet", Menu.NUMBER, Role.CLERK, SheetForm::choose)
                        .startsGroup(),
                onCounter("record", Menu.NUMBER, Role.CLERK, desk -> AccountForms.record(desk, ""))
                        .icon(Feather.PEN_TOOL),
                onCounter("reserve", Menu.NUMBER, Role.CLERK, AccountForms::reserve)
                        .icon(Feather.BOOKMARK),
                onCounter("explain", Menu.NUMBER, Role.ADMIN, desk -> AccountForms.explain(desk, null))
                        .icon(Feather.MESSAGE_SQUARE),
                Action.of("report", Menu.REPORTS, TEXT, Outputs::report)
                        .needs(Needs.BOOK)
                        .shortcut("Shortcut+P")
                        .icon(Feather.FILE_TEXT)
                        .startsGroup(),
                onCounter("reconcile", Menu.REPORTS, Role.AUDITOR, ReconcileForm::choose)
                        .icon(Feather.CHECK_SQUARE),
                onCounter("export", Menu.REPORTS, Role.AUDITOR, Outputs::export).icon(Feather.DOWNLOAD));
    }

    private static Action onCounter(String id, Menu menu, Role role, Consumer<Desk> run) {
        return Action.of(id, menu, TEXT, run).role(role).needs(Needs.COUNTER);
    }
}
