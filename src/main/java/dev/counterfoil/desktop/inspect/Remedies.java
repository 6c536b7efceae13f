package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.recovery.ResetForm;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;

/** The buttons that lead from a problem to the step that mends it. */
record Remedies(BookSession session, Runnable showPeriods, Runnable checkAgain) {
    /** Returns those for a row's problem, each of which runs {@code first} before its step. Any login can look after another program's counter. */
    List<Button> buttons(Standing row, Problem problem, Runnable first) {
        if (!session.may(Role.ADMIN) && !row.isForeign() && problem.remedy() != Problem.Remedy.OUTSIDE) {
            return List.of();
        }
        String name = problem.counter();
        Problem.Remedy remedy = problem.remedy();
        Runnable step = switch (remedy) {
            case RESET -> on(name, () -> ResetForm.show(session, problem.mendWith()));
            case ACKNOWLEDGE -> on(name, () -> session.run("acknowledge"));
            case CHANGE_SETTINGS -> on(name, () -> session.run(session.actionToExtend()));
            case EXPLAIN ->
                on(name, () -> {
                    showPeriods.run();
                    session.run("explain");
                });
            case RESEED -> () -> ReseedForm.show(session, List.of(name), checkAgain);
            case NAME_COLUMN -> () -> WatchlistForms.column(session, row, checkAgain);
            case BACK_UP -> () -> session.run("daily-backups");
            // Someone else's step, such as the owner of the tables, who needs to be told.
            case OUTSIDE ->
                () -> {
                    Ui.copy(TEXT.get("copied.text", name, ScreenTexts.say(problem.description()))
                            + (problem.sql() == null ? "" : "\n" + problem.sql()));
                    session.notice(TEXT.get("copied"));
                };
        };
        Button button = button(remedy.name().toLowerCase(Locale.ROOT), first, step);
        button.setAccessibleHelp(name);
        // A missing number may be on a document after all.
        return remedy == Problem.Remedy.EXPLAIN
                ? List.of(button("record", first, on(name, () -> session.run("record"))), button)
                : List.of(button);
    }

    private static Button button(String remedy, Runnable first, Runnable step) {
        return Ui.button("remedy-" + remedy, TEXT.get("remedy." + remedy), () -> {
            first.run();
            step.run();
        });
    }

    private Runnable on(String counter, Runnable step) {
        return () -> {
            session.select(counter);
            if (session.findCounter().isPresent()) {
                step.run();
            }
        };
    }
}
