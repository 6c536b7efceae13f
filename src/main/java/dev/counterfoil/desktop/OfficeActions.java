package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.common.Action.Menu;
import dev.counterfoil.desktop.common.Action.Needs;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.desktop.document.TemplateForm;
import dev.counterfoil.desktop.files.FingerprintForm;
import dev.counterfoil.desktop.files.GapsForm;
import dev.counterfoil.desktop.files.ImportForm;
import dev.counterfoil.desktop.files.ReconcileForm;
import dev.counterfoil.desktop.files.ReportForms;
import dev.counterfoil.desktop.files.SheetForm;
import dev.counterfoil.desktop.numbers.NumberForms;
import dev.counterfoil.desktop.periods.AccountForms;
import dev.counterfoil.desktop.periods.CloseForm;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.feather.Feather;

/** The accounting office's part of the menus. */
final class OfficeActions {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private OfficeActions() {}

    static List<Action> all() {
        return List.of(
                Action.of("import", Menu.COUNTER, TEXT, ImportForm::choose)
                        .needs(Needs.BOOK, Role.ADMIN)
                        .shortcut("Shortcut+I")
                        .icon(Feather.UPLOAD)
                        .startsGroup(),
                onCounter("template", Menu.COUNTER, Role.CLERK, TemplateForm::show)
                        .shortcut("Shortcut+Shift+T")
                        .icon(Feather.FILE),
                onCounter("close", Menu.COUNTER, Role.ADMIN, session -> CloseForm.show(session, true)),
                onCounter("reopen", Menu.ADVANCED, Role.ADMIN, session -> CloseForm.show(session, false)),
                Action.of(
                                "open-file",
                                Menu.NUMBER,
                                TEXT,
                                session -> NumberDocuments.open(
                                        session, NumberForms.findNumber(session).orElseThrow()))
                        .needs(Needs.NUMBER)
                        .when(session -> NumberForms.findNumber(session).isPresent())
                        .shortcut("Shortcut+Shift+O")
                        .icon(Feather.FILE),
                onCounter("number-sheet", Menu.ADVANCED, Role.CLERK, SheetForm::choose)
                        .startsGroup(),
                onCounter("record", Menu.ADVANCED, Role.CLERK, session -> AccountForms.record(session, ""))
                        .icon(Feather.PEN_TOOL),
                onCounter("reserve", Menu.ADVANCED, Role.CLERK, AccountForms::reserve)
                        .icon(Feather.BOOKMARK),
                onCounter("explain", Menu.ADVANCED, Role.ADMIN, AccountForms::explain)
                        .icon(Feather.MESSAGE_SQUARE),
                Action.of("report", Menu.REPORTS, TEXT, ReportForms::report)
                        .needs(Needs.BOOK)
                        .shortcut("Shortcut+Shift+P")
                        .icon(Feather.FILE_TEXT)
                        .startsGroup(),
                onCounter("reconcile", Menu.REPORTS, Role.AUDITOR, ReconcileForm::choose)
                        .icon(Feather.CHECK_SQUARE),
                onCounter("fingerprint", Menu.ADVANCED, Role.CLERK, session -> FingerprintForm.show(session, null)),
                Action.of("gaps", Menu.ADVANCED, TEXT, GapsForm::choose),
                onCounter("export", Menu.ADVANCED, Role.AUDITOR, ReportForms::export)
                        .icon(Feather.DOWNLOAD));
    }

    private static Action onCounter(String id, Menu menu, Role role, Consumer<BookSession> run) {
        return Action.of(id, menu, TEXT, run).role(role).needs(Needs.COUNTER);
    }
}
