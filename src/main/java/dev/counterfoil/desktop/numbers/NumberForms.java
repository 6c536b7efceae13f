package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Stretch;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.TextField;

/** Copies, voids and reinstates a number. */
public final class NumberForms {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;
    private static final int MOST_NAMED = 40;

    private NumberForms() {}

    /** Returns the text of the one selected number, unless it is only reserved. */
    public static Optional<String> findNumber(BookSession session) {
        return findSelected(session).map(Allocation::number);
    }

    public static Optional<String> findPaymentReference(BookSession session) {
        return findNumber(session)
                .flatMap(number -> session.findCounter()
                        .flatMap(counter -> counter.settings().findPaymentReference(number)));
    }

    public static void copyPaymentReference(BookSession session) {
        findPaymentReference(session).ifPresent(reference -> {
            Ui.copy(reference);
            session.notice(TEXT.get("copied", reference));
        });
    }

    public static boolean selectedIs(BookSession session, Allocation.Status status) {
        return findSelected(session).filter(number -> number.status() == status).isPresent();
    }

    public static void copy(BookSession session) {
        List<String> numbers = Stream.concat(
                        session.selectedNumbers().get().stream().map(NumberListFile::numbers),
                        session.findSelectedRow().map(row -> row.entry().number()).stream())
                .toList();
        Ui.copy(String.join(System.lineSeparator(), numbers));
        session.notice(
                numbers.size() == 1 ? TEXT.get("copied", numbers.get(0)) : TEXT.get("copied.many", numbers.size()));
    }

    /** Offers the selected number or block, and takes any other number or range that is typed. */
    public static void voidNumber(BookSession session) {
        List<Allocation> standing = session.selectedNumbers().get().stream()
                .filter(row -> row.status() != Allocation.Status.VOID)
                .toList();
        if (standing.size() > 1) {
            voidSelection(session, standing);
            return;
        }
        String counter = session.counter().name();
        Settings settings = session.counter().settings();
        Form form = session.form(TEXT.get("void.title", counter)).dangerous();
        form.note(TEXT.get("void.text"));
        Field<TextField> number = form.text("number", TEXT.get("column.number"));
        Field<TextField> through =
                form.text("through", TEXT.get("void.through")).prompt(TEXT.get("void.through.prompt"));
        form.row(number, through);
        Field<TextField> reason = form.reason();
        Background.Latest lookUps = session.background().latest();
        number.control()
                .textProperty()
                .addListener((text, before, typed) -> lookUps.run(
                        () -> session.book().numbers().find(counter, typed),
                        found -> number.hint(found.map(NumberForms::describe).orElse("")),
                        failure -> number.hint("")));
        form.write(
                        TEXT.get("void"),
                        () -> {
                            String which = number.required();
                            String last = through.text();
                            String why = reason.read(Texts::reason);
                            return book -> last.isEmpty()
                                    ? List.of(book.voidNumber(counter, which, why))
                                    : book.numbers().voidRange(counter, which, last, why);
                        },
                        entries -> voided(session, entries))
                .show();
        form.submitButton()
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> voidVerb(settings, number.text(), through.text()),
                        number.control().textProperty(),
                        through.control().textProperty()));
        standing.stream()
                .filter(row -> row.count() > 1)
                .forEach(block -> through.control().setText(block.last()));
        standing.stream()
                .map(Allocation::number)
                .findFirst()
                .or(() -> findSelected(session)
                        .filter(selected -> selected.status() == Allocation.Status.ISSUED)
                        .map(Allocation::number))
                .ifPresent(selected -> {
                    number.control().setText(selected);
                    reason.control().requestFocus();
                });
    }

    /** Says how many numbers a range has, so that a slip in its last number shows before it is sent. */
    private static String voidVerb(Settings settings, String first, String last) {
        return last.isEmpty()
                ? TEXT.get("void")
                : settings.match(first)
                        .flatMap(from ->
                                settings.match(last).map(to -> (to.value() - from.value()) / settings.step() + 1))
                        .filter(count -> count > 0)
                        .map(count -> TEXT.counted("void.counted", count))
                        .orElse(TEXT.get("void.many"));
    }

    private static void voidSelection(BookSession session, List<Allocation> rows) {
        String counter = session.counter().name();
        List<Allocation> rising = NumberOrder.LOWEST_FIRST.sorted(rows);
        Form form = session.form(TEXT.get(
                        "void.selection",
                        rows.stream().mapToLong(Allocation::count).sum(),
                        counter))
                .dangerous();
        form.note(TEXT.get("void.text"));
        form.add(Ui.named(
                "to-void",
                Ui.wrapped(
                        rising.stream()
                                .limit(MOST_NAMED)
                                .map(NumberListFile::numbers)
                                .collect(Collectors.joining(
                                        ", ",
                                        "",
                                        rows.size() > MOST_NAMED
                                                ? ", … "
                                                        + rising.get(rows.size() - 1)
                                                                .last()
                                                : "")),
                        "muted")));
        form.writeWithReason(
                        TEXT.get("void.many"),
                        (book, why) -> book.numbers()
                                .voidAll(
                                        counter,
                                        rising.stream()
                                                .map(row -> new Stretch(row.number(), row.last()))
                                                .toList(),
                                        why),
                        entries -> voided(session, entries))
                .show();
    }

    private static void voided(BookSession session, List<Entry> entries) {
        session.done(
                entries.size() == 1
                        ? TEXT.get("void.done", entries.get(0).number())
                        : TEXT.get("void.many.done", entries.size()));
    }

    public static void reinstate(BookSession session) {
        String counter = session.counter().name();
        Allocation number = findSelected(session).orElseThrow();
        Form form = session.form(TEXT.get("reinstate.title", number.number()));
        form.note(TEXT.get("reinstate.text"));
        form.add(Ui.wrapped(describe(number), "muted"));
        form.writeWithReason(
                        TEXT.get("reinstate"),
                        (book, why) -> book.reinstate(counter, number.number(), why),
                        entry -> session.done(TEXT.get("reinstate.done", entry.number())))
                .show();
    }

    static Optional<Allocation> findSelected(BookSession session) {
        List<Allocation> rows = session.selectedNumbers().get();
        return rows.size() == 1 && rows.get(0).status() != Allocation.Status.RESERVED
                ? Optional.of(rows.get(0))
                : session.findSelectedRow().map(HistoryRow::allocation);
    }

    private static String describe(Allocation number) {
        return Stream.of(TEXT.word("status", number.status()), Formats.date(number.date()), number.reference())
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
