package dev.counterfoil.desktop.history;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.DateField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Formats;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Copies, voids, corrects and reinstates a number. */
public final class NumberForms {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;

    private NumberForms() {}

    public static boolean selectedIs(BookSession session, Allocation.Status status) {
        return findSelected(session).filter(number -> number.status() == status).isPresent();
    }

    public static void copy(BookSession session) {
        session.findSelectedRow().map(row -> row.entry().number()).ifPresent(number -> {
            Ui.copy(number);
            session.notice(TEXT.get("copied", number));
        });
    }

    /** Offers the selected number, and takes any other that is typed, such as one from a reserved block. */
    public static void voidNumber(BookSession session) {
        String counter = session.counter().name();
        Form form = session.form(TEXT.get("void.title", counter)).dangerous();
        form.note(TEXT.get("void.text"));
        Field<TextField> number = form.text("number", TEXT.get("column.number"));
        Field<TextField> reason = form.reason();
        Background.Latest lookUps = session.background().latest();
        number.control()
                .textProperty()
                .addListener((text, before, typed) -> lookUps.run(
                        () -> session.book().findNumber(counter, typed),
                        found -> number.hint(found.map(NumberForms::describe).orElse("")),
                        failure -> number.hint("")));
        form.submit(
                        TEXT.get("void"),
                        () -> {
                            String which = number.required();
                            String why = reason.read(Texts::reason);
                            Counterfoil book = session.book().withKey(form.key());
                            return () -> book.voidNumber(counter, which, why);
                        },
                        entry -> done(session, "void.done", entry))
                .show();
        findSelected(session)
                .filter(selected -> selected.status() == Allocation.Status.ISSUED)
                .ifPresent(selected -> {
                    number.control().setText(selected.number());
                    reason.control().requestFocus();
                });
    }

    public static void correct(BookSession session) {
        String counter = session.counter().name();
        Allocation number = findSelected(session).orElseThrow();
        String before = Objects.requireNonNullElse(number.reference(), "");
        Form form = session.form(TEXT.get("correct.title", number.number()));
        form.note(TEXT.get("correct.text"));
        Field<TextField> reference = form.text("new-reference", TEXT.get("reference"));
        reference.control().setText(before);
        Field<DateField> date = form.date("new-date", TEXT.get("column.date"));
        date.control().set(number.date());
        Field<TextField> reason = form.reason();
        form.submit(
                        TEXT.get("correct"),
                        () -> {
                            String typed =
                                    Objects.requireNonNullElse(reference.<@Nullable String>read(Texts::reference), "");
                            if (number.date() != null) {
                                date.required();
                            }
                            String newReference = typed.equals(before) ? null : typed;
                            LocalDate newDate = Objects.equals(date.date(), number.date()) ? null : date.date();
                            if (newReference == null && newDate == null) {
                                throw reference.invalid(TEXT.get("correct.unchanged"));
                            }
                            String why = reason.read(Texts::reason);
                            Counterfoil book = session.book().withKey(form.key());
                            return () -> book.correct(counter, number.number(), newDate, newReference, why);
                        },
                        entry -> done(session, "correct.done", entry))
                .show();
    }

    public static void reinstate(BookSession session) {
        String counter = session.counter().name();
        Allocation number = findSelected(session).orElseThrow();
        Form form = session.form(TEXT.get("reinstate.title", number.number()));
        form.note(TEXT.get("reinstate.text"));
        form.add(Ui.wrapped(describe(number), "muted"));
        Field<TextField> reason = form.reason();
        form.submit(
                        TEXT.get("reinstate"),
                        () -> {
                            String why = reason.read(Texts::reason);
                            Counterfoil book = session.book().withKey(form.key());
                            return () -> book.reinstate(counter, number.number(), why);
                        },
                        entry -> done(session, "reinstate.done", entry))
                .show();
    }

    private static Optional<Allocation> findSelected(BookSession session) {
        return session.findSelectedRow().map(HistoryRow::allocation);
    }

    private static String describe(Allocation number) {
        return Stream.of(TEXT.word("status", number.status()), Formats.date(number.date()), number.reference())
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private static void done(BookSession session, String message, Entry entry) {
        session.refresh();
        session.notice(TEXT.get(message, entry.number()));
    }
}
