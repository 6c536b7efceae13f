package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Field;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Texts;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Closes a period against every write, or reopens it. */
public final class CloseForm {
    private CloseForm() {}

    /** Lets the user choose among the periods that can be closed, or reopened. */
    public static void show(Desk desk, boolean close) {
        String counter = desk.counter().name();
        desk.background().run(() -> desk.book().totals(counter), totals -> {
            List<PeriodTotals> possible =
                    totals.stream().filter(period -> period.closed() != close).toList();
            if (possible.isEmpty()) {
                desk.notice(TEXT.get(close ? "close.none" : "reopen.none", counter));
            } else if (desk.findCounter()
                    .filter(now -> now.name().equals(counter))
                    .isPresent()) {
                show(desk, close, possible);
            }
        });
    }

    static void show(Desk desk, boolean close, List<PeriodTotals> periods) {
        String verb = close ? "close" : "reopen";
        String counter = desk.counter().name();
        Form form = desk.form(TEXT.get(verb + ".title", counter));
        form.note(TEXT.get(verb + ".note"));
        ComboBox<String> period = form.choice(
                        "period",
                        TEXT.get("period"),
                        periods.stream().map(PeriodTotals::period).distinct().toList(),
                        PeriodCard::title)
                .control();
        if (close) {
            form.add(Ui.message("still-open", "banner", Styles.WARNING))
                    .textProperty()
                    .bind(period.valueProperty().map(label -> stillOpen(periods, label)));
        }
        Field<TextField> reason = form.reason();
        form.submit(
                TEXT.get(verb + ".verb"),
                () -> {
                    String label = period.getValue();
                    String why = reason.read(Texts::reason);
                    Counterfoil book = desk.book().withKey(form.key());
                    return () -> close ? book.closePeriod(counter, label, why) : book.reopenPeriod(counter, label, why);
                },
                entry -> AccountForms.done(desk, TEXT.get(verb + ".done", PeriodCard.title(period.getValue()))));
        form.show();
        if (periods.size() == 1) {
            reason.control().requestFocus();
        }
    }

    private static String stillOpen(List<PeriodTotals> periods, String label) {
        List<PeriodTotals> series =
                periods.stream().filter(each -> each.period().equals(label)).toList();
        long unexplained = series.stream().mapToLong(PeriodTotals::unexplained).sum();
        long reserved = series.stream().mapToLong(PeriodTotals::reserved).sum();
        return unexplained + reserved == 0 ? "" : TEXT.get("close.open", unexplained, reserved);
    }
}
