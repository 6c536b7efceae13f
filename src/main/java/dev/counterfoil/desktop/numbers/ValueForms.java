package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.columns.ColumnFields;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.EntryLines;
import dev.counterfoil.values.Original;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Changes what numbers hold: one value in many rows, a correction, and the undoing of either. Also starts a new number from one. */
public final class ValueForms {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private ValueForms() {}

    /** Returns the selected numbers that can have values. */
    public static List<String> selected(BookSession session) {
        return session.selectedNumbers().get().stream()
                .filter(row -> row.status() == Allocation.Status.ISSUED)
                .map(Allocation::number)
                .toList();
    }

    /** Offers the column of the cursor, or else the first that is filled later; a date begins as today, and a tick as set. */
    public static void fill(BookSession session, @Nullable Column cursor) {
        Counter counter = session.counter();
        List<String> numbers = selected(session);
        List<Column> columns = counter.settings().shownColumns().stream()
                .filter(each -> !(each.rule() instanceof ColumnRule.Sum))
                .toList();
        Form form = session.form(TEXT.counted("fill.title", numbers.size()));
        ComboBox<Column> column = form.choice("fill-column", TEXT.get("sort.by"), columns, Column::title)
                .control();
        ColumnFields value = form.add(new ColumnFields(
                each -> each.equals(column.getValue()),
                () -> {},
                () -> form.submitButton().fire()));
        form.add(value.errors());
        form.add(Ui.wrapped(TEXT.get("fill.text"), "muted"));
        Runnable offer = () -> {
            value.show(counter);
            value.fill(each -> each.type() == Column.Type.DATE
                    ? counter.today().toString()
                    : each.type() == Column.Type.TICK ? Column.TICKED : null);
        };
        Stream.concat(Stream.ofNullable(cursor), columns.stream().filter(Column::later))
                .filter(columns::contains)
                .findFirst()
                .ifPresent(column::setValue);
        column.valueProperty().addListener((chosen, before, now) -> offer.run());
        offer.run();
        form.write(
                        TEXT.get("fill"),
                        () -> {
                            Map<String, String> typed = value.read();
                            return book -> book.numbers().note(counter.name(), numbers, typed);
                        },
                        entries -> changed(
                                session,
                                counter.name(),
                                entries.get(0),
                                TEXT.counted(
                                        "fill.done",
                                        entries.size(),
                                        column.getValue().title())))
                .show();
        value.takeFocus(each -> true);
    }

    public static void correct(BookSession session) {
        Counter counter = session.counter();
        Allocation number = NumberForms.findSelected(session).orElseThrow();
        String before = Objects.requireNonNullElse(number.reference(), "");
        Form form = session.form(TEXT.get("correct.title", number.number()));
        form.note(TEXT.get("correct.text"));
        if (!counter.settings().shownColumns().isEmpty()) {
            form.wide();
        }
        Field<TextField> reference = form.text(
                        "new-reference", ScreenTexts.say(counter.settings().referenceTitle()))
                .holding(before);
        Field<DateField> date = form.date("new-date", TEXT.get("column.date"));
        ColumnFields values = form.add(new ColumnFields(
                column -> !column.hidden(), () -> {}, () -> form.submitButton().fire()));
        form.add(values.errors());
        values.show(counter);
        date.control()
                .textProperty()
                .addListener((text, was, now) ->
                        values.setDate(date.control().findDate().orElse(null)));
        date.control().set(number.date());
        values.startFrom(number);
        Map<Integer, String> shown = values.results();
        Field<TextField> reason = form.reason();
        form.write(
                        TEXT.get("correct"),
                        () -> {
                            String typed =
                                    Objects.requireNonNullElse(reference.<@Nullable String>read(Texts::reference), "");
                            if (number.date() != null) {
                                date.required();
                            }
                            String newReference = typed.equals(before) ? null : typed;
                            LocalDate newDate = Objects.equals(date.date(), number.date()) ? null : date.date();
                            Map<String, String> changes = changes(counter.settings(), values, shown);
                            if (newReference == null && newDate == null && changes.isEmpty()) {
                                throw reference.invalid(TEXT.get("correct.unchanged"));
                            }
                            // What is typed over a rule stays, also where it is the value that the rule gave before.
                            values.read().forEach((title, text) -> {
                                ColumnRule rule =
                                        counter.settings().column(title).rule();
                                if (rule != null && !(rule instanceof ColumnRule.Sum) && !text.isEmpty()) {
                                    changes.put(title, text);
                                }
                            });
                            String why = reason.read(Texts::reason);
                            return book -> book.numbers()
                                    .correct(counter.name(), number.number(), newDate, newReference, changes, why);
                        },
                        entry -> changed(session, counter.name(), entry, TEXT.get("correct.done", entry.number())))
                .show();
    }

    /** Returns, by title, the values that differ from those that the form began with. */
    private static Map<String, String> changes(Settings counter, ColumnFields fields, Map<Integer, String> before) {
        Set<String> titles = fields.read().keySet();
        Map<Integer, String> now = fields.results();
        return titles.stream()
                .map(counter::column)
                .filter(column -> !(column.rule() instanceof ColumnRule.Sum)
                        && !Objects.equals(now.get(column.id()), before.get(column.id())))
                .collect(Collectors.toMap(Column::title, column -> now.getOrDefault(column.id(), "")));
    }

    private static void changed(BookSession session, String counter, Entry first, String notice) {
        session.changes(counter).push(first.position());
        session.justChanged().set(true);
        session.done(notice);
    }

    /** Undoes this window's latest change of the selected counter's values, and says what that has changed. */
    public static void undo(BookSession session) {
        Counter counter = session.counter();
        long position = session.changes(counter.name()).pop();
        session.lostAnswers()
                .write(
                        ScreenTexts.of("main").get("action.undo"),
                        book -> book.numbers().undo(counter.name(), position),
                        entries -> session.done(TEXT.get(
                                "undo.done",
                                entries.size() == 1
                                        ? entries.get(0).number()
                                        : ScreenTexts.say(Message.counted("list.numbers", entries.size())),
                                ScreenTexts.say(DetailLine.joined(EntryLines.changes(
                                        entries.get(0), counter.settings().columns()))))),
                        failure -> {
                            if (failure instanceof UnavailableException) {
                                // The next try must not reach past it, to an earlier change.
                                session.changes(counter.name()).push(position);
                            }
                            session.error(failure);
                        });
    }

    /** Asks in which counter, if there are several, selects that, and hands over the number to start from. */
    public static void like(BookSession session, Consumer<Original> start) {
        Original original = new Original(
                session.counter().settings(), NumberForms.findSelected(session).orElseThrow());
        String own = original.counter().name();
        List<String> counters = session.counters().stream()
                .filter(each -> !each.settings().archived())
                .map(Counter::name)
                .sorted(Comparator.comparing(name -> !name.equals(own)))
                .toList();
        if (counters.equals(List.of(own))) {
            start.accept(original);
            return;
        }
        Form form = session.form(TEXT.get("like.title", original.row().number()));
        Field<ComboBox<String>> counter = form.choice("like-counter", TEXT.get("like.counter"), counters, name -> name)
                .hint(TEXT.get("like.hint"));
        form.onSubmit(TEXT.get("like"), () -> {
                    form.close();
                    session.select(counter.control().getValue());
                    start.accept(original);
                })
                .show();
    }
}
