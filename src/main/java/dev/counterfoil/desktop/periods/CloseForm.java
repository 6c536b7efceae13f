package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.files.FingerprintForm;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.PeriodTotals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Closes a period against every write, or reopens it. */
public final class CloseForm {
    private CloseForm() {}

    /** Lets the user choose among the periods that can be closed, or reopened. */
    public static void show(BookSession session, boolean close) {
        String counter = session.counter().name();
        session.background().run(() -> session.book().totals(counter), totals -> {
            List<PeriodTotals> possible =
                    totals.stream().filter(period -> period.closed() != close).toList();
            if (possible.isEmpty()) {
                session.notice(TEXT.get(close ? "close.none" : "reopen.none", counter));
            } else if (session.findCounter()
                    .filter(now -> now.name().equals(counter))
                    .isPresent()) {
                show(session, close, possible);
            }
        });
    }

    static void show(BookSession session, boolean close, List<PeriodTotals> periods) {
        String verb = close ? "close" : "reopen";
        String counter = session.counter().name();
        Form form = session.form(TEXT.get(verb + ".title", counter));
        form.note(TEXT.get(verb + ".note"));
        if (close && !session.counter().settings().shownColumns().isEmpty()) {
            form.note(TEXT.get("close.columns"));
        }
        ComboBox<String> period = form.choice("period", TEXT.get("period"), labels(periods), Formats::period)
                .control();
        if (close) {
            form.add(Ui.message("still-open", "banner", Styles.WARNING))
                    .textProperty()
                    .bind(period.valueProperty().map(label -> stillOpen(periods, label)));
        }
        Field<TextField> reason = form.reason();
        CheckBox fingerprints = form.check("then-fingerprints", TEXT.get("close.fingerprints"));
        fingerprints.setSelected(close && session.counter().settings().template() != null);
        Ui.show(fingerprints, close);
        form.write(
                TEXT.get(verb + ".verb"),
                () -> {
                    String label = period.getValue();
                    String why = reason.read(Texts::reason);
                    return book ->
                            close ? book.closePeriod(counter, label, why) : book.reopenPeriod(counter, label, why);
                },
                entry -> {
                    session.done(TEXT.get(verb + ".done", Formats.period(period.getValue())));
                    if (fingerprints.isSelected()) {
                        FingerprintForm.show(session, period.getValue());
                    }
                });
        form.show();
        if (periods.size() == 1) {
            reason.control().requestFocus();
        }
    }

    /** With codes, a period can also be taken for all of them at once. That comes first, unless one was picked. */
    private static List<String> labels(List<PeriodTotals> periods) {
        List<String> own = periods.stream().map(PeriodTotals::period).toList();
        Stream<String> ofEveryCode = own.stream()
                .filter(label -> Period.codeOf(label) != null)
                .map(label -> Period.labelOf(Period.EVERY_CODE, Period.datesOf(label)));
        return (own.size() == 1 ? Stream.concat(own.stream(), ofEveryCode) : Stream.concat(ofEveryCode, own.stream()))
                .distinct()
                .toList();
    }

    private static String stillOpen(List<PeriodTotals> periods, String label) {
        List<PeriodTotals> series = periods.stream()
                .filter(each -> Period.covers(label.replace(Period.labelOf(Period.EVERY_CODE, ""), ""), each.period()))
                .toList();
        long unexplained = series.stream().mapToLong(PeriodTotals::unexplained).sum();
        long reserved = series.stream().mapToLong(PeriodTotals::reserved).sum();
        List<String> open = new ArrayList<>();
        if (unexplained > 0) {
            open.add(TEXT.counted("count.unexplained", unexplained));
        }
        if (reserved > 0) {
            open.add(TEXT.counted("count.reserved", reserved));
        }
        return open.isEmpty() ? "" : TEXT.get("close.open", String.join(", ", open));
    }
}
