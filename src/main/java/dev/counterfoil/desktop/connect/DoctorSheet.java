package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Check;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** Runs the checks of a connection, and shows how each went. */
public final class DoctorSheet {
    private static final ScreenTexts TEXT = ScreenTexts.of("doctor");

    private DoctorSheet() {}

    public static void show(BookSession session) {
        session.background()
                .runLong(TEXT.get("working"), progress -> session.book().doctor(), checks -> show(session, checks));
    }

    /** A check that is named after a server's setting keeps that name. */
    private static String title(Check check) {
        return TEXT.find("check." + check.name().toLowerCase(Locale.ROOT).replace(' ', '-'))
                .orElse(check.name());
    }

    private static void show(BookSession session, List<Check> checks) {
        Form form = session.form(TEXT.get("title", ConnectionLabels.title(session.connection())))
                .wide();
        Check.Outcome worst = checks.stream()
                .map(Check::outcome)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        form.add(Ui.named("doctor-summary", Ui.wrapped(TEXT.word("summary", worst), "banner", style(worst))));
        GridPane grid = Ui.named("doctor-checks", new GridPane(14, 10));
        for (Check check : checks) {
            Node[] cells = {
                Ui.whole(Ui.label(TEXT.word("outcome", check.outcome()), "badge", style(check.outcome()))),
                Ui.whole(Ui.label(title(check), Styles.TEXT_BOLD)),
                Ui.wrapped(ScreenTexts.say(check.description()))
            };
            Stream.of(cells).forEach(cell -> GridPane.setValignment(cell, VPos.TOP));
            grid.addRow(grid.getRowCount(), cells);
        }
        form.add(grid);
        form.button("again", TEXT.get("again"), form.closing(() -> show(session)));
        form.button(
                "copy",
                TEXT.get("copy"),
                () -> Ui.copy(checks.stream()
                        .map(check -> TEXT.word("outcome", check.outcome()) + "\t" + title(check) + "\t"
                                + ScreenTexts.say(check.description()))
                        .collect(Collectors.joining("\n"))));
        form.show();
    }

    private static String style(Check.Outcome outcome) {
        return switch (outcome) {
            case PASSED -> Styles.SUCCESS;
            case SKIPPED -> Styles.ACCENT;
            case WARNING -> Styles.WARNING;
            case FAILED -> Styles.DANGER;
        };
    }
}
