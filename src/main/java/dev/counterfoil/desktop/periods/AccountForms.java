package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;

import dev.counterfoil.desktop.columns.ColumnFields;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Range;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The forms for numbers that were not issued here: record, reserve and explain. */
public final class AccountForms {
    private AccountForms() {}

    /** Records a number that was written by hand, beginning with this one, which may be empty. */
    public static void record(BookSession session, String proposed) {
        Counter counter = session.counter();
        Form form = session.form(TEXT.get("record.title", counter.name()));
        form.note(TEXT.get("record.note"));
        Field<TextField> number = form.text("record-number", TEXT.get("number")).holding(proposed);
        Field<DateField> date = form.date("record-date", TEXT.get("record.date"));
        date.control().setToday(counter.today());
        form.row(number, date);
        Field<TextField> reference = form.text("record-reference", TEXT.get("reference"));
        ColumnFields.pointToList(form, counter.settings());
        form.write(
                TEXT.get("record.verb"),
                () -> {
                    String text = number.required();
                    LocalDate day = date.date();
                    String purpose = reference.<@Nullable String>read(Texts::reference);
                    return book -> book.record(counter.name(), text, day, purpose);
                },
                entry -> session.done(TEXT.get("record.done", entry.number())));
        form.show();
    }

    public static void reserve(BookSession session) {
        Counter counter = session.counter();
        Form form = session.form(TEXT.get("reserve.title", counter.name()));
        form.note(TEXT.get("reserve.note"));
        Field<TextField> count = form.text("reserve-count", TEXT.get("reserve.count"));
        Field<DateField> date = form.date("reserve-date", TEXT.get("reserve.date"));
        date.control().setToday(counter.today());
        date.control().set(counter.today());
        Ui.show(date, counter.settings().restart() != Restart.NEVER);
        CodeField code = CodeField.in(session, form);
        form.row(count, code.field, date);
        Field<TextField> holder =
                form.text("reserve-holder", TEXT.get("reserve.holder")).hint(TEXT.get("reserve.holder.hint"));
        form.write(
                TEXT.get("reserve.verb"),
                () -> {
                    int howMany = count.number(1, Request.MAX_COUNT);
                    LocalDate day = date.date();
                    String who = holder.required();
                    String its = code.read();
                    return book -> book.codes().reserve(counter.name(), its, howMany, who, day);
                },
                numbers -> showReserved(session, numbers, holder.text()));
        form.show();
    }

    /** The block has to be copied to paper, so it stays on screen. */
    private static void showReserved(BookSession session, List<String> numbers, String holder) {
        session.refresh();
        Form form = session.form(TEXT.get("reserve.done", holder));
        form.add(Ui.named(
                "reserved", Ui.wrapped(RangeSheet.span(numbers.get(0), numbers.get(numbers.size() - 1)), "heading")));
        form.note(TEXT.get("reserve.next"));
        form.button(
                "copy-reserved", TEXT.get("reserve.copy"), () -> Ui.copy(String.join(System.lineSeparator(), numbers)));
        form.show();
    }

    /** Says why numbers are missing, beginning with the counter's first gap if it has one. */
    public static void explain(BookSession session) {
        String counter = session.counter().name();
        session.background().run(() -> findGap(session.book(), counter), gap -> {
            if (session.findCounter().filter(now -> now.name().equals(counter)).isPresent()) {
                explain(session, gap.orElse(null));
            }
        });
    }

    private static Optional<Range> findGap(Book book, String counter) {
        return book.totals(counter).stream()
                .filter(period -> period.unexplained() > 0 && !period.closed())
                .limit(1)
                .flatMap(period -> book.ranges(counter, period.period(), period.series()).stream())
                .filter(RangeSheet::isMissing)
                .findFirst();
    }

    static void explain(BookSession session, @Nullable Range range) {
        String counter = session.counter().name();
        Form form = session.form(TEXT.get("explain.title", counter));
        form.note(TEXT.get("explain.note"));
        Field<TextField> first = form.text("explain-first", TEXT.get("explain.first"));
        Field<TextField> last =
                form.text("explain-last", TEXT.get("explain.last")).prompt(TEXT.get("explain.last.prompt"));
        form.row(first, last);
        Field<TextField> reason = form.reason();
        form.write(
                TEXT.get("explain.verb"),
                () -> {
                    String from = first.required();
                    String to = last.text().isEmpty() ? from : last.text();
                    String why = reason.read(Texts::reason);
                    return book -> book.explain(counter, from, to, why);
                },
                entry -> session.done(TEXT.get(
                        "explain.done",
                        RangeSheet.span(first.text(), last.text().isEmpty() ? first.text() : last.text()))));
        form.show();
        if (range != null) {
            first.control().setText(range.first());
            last.control().setText(range.last());
            reason.control().requestFocus();
        }
    }
}
