package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.recovery.ResetForm;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Button;

/** The buttons that lead from a problem to the step that mends it. */
record Remedies(BookSession session, Consumer<String> showFound, Runnable showPeriods, Runnable checkAgain) {
    List<Button> buttons(Problem problem) {
        if (!session.may(Role.ADMIN)) {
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
            case RESEED -> () -> ReseedForm.show(session, name, problem.mendWith(), checkAgain);
            case LINK -> () -> showFound.accept(name);
            case BACK_UP -> () -> session.run("daily-backups");
            // Someone else's step, such as the owner of the tables, who needs to be told.
            case OUTSIDE ->
                () -> {
                    Ui.copy(TEXT.get("copied.text", name, ScreenTexts.say(problem.description())));
                    session.notice(TEXT.get("copied"));
                };
        };
        Button button =
                Ui.button("remedy-" + remedy.name().toLowerCase(Locale.ROOT), TEXT.word("remedy", remedy), step);
        button.setAccessibleHelp(name);
        // A missing number may be on a document after all.
        return remedy == Problem.Remedy.EXPLAIN
                ? List.of(
                        Ui.button("remedy-record", TEXT.get("remedy.record"), on(name, () -> session.run("record"))),
                        button)
                : List.of(button);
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
