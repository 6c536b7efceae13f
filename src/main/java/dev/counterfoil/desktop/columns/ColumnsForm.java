package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Adds, renames, hides and shows a counter's own columns, and sets their types and rules. */
public final class ColumnsForm {
    private static final ScreenTexts TEXT = ValueTexts.TEXT;

    /** Where a column appears. */
    private enum Use {
        ASKED,
        LATER,
        HIDDEN
    }

    /** One column on the form; {@code before} is null for a new one. */
    private record Line(
            @Nullable Column before,
            Field<TextField> title,
            Field<ComboBox<Column.Type>> type,
            Field<TextField> rule,
            Field<ComboBox<Use>> use) {
        /** Returns what the line changes but for its rule, and nothing else, so that another admin's change meanwhile stays. */
        Consumer<Settings.Builder> read() {
            String named = before == null ? title.text() : title.required();
            Column.Type chosen = type.control().getValue();
            Use wanted = use.control().getValue();
            UnaryOperator<Column> used = column -> column.withHidden(wanted == Use.HIDDEN)
                    .withLater(wanted == Use.HIDDEN ? column.later() : wanted == Use.LATER);
            if (before == null) {
                return named.isEmpty()
                        ? settings -> {}
                        : settings -> settings.addColumn(named, chosen).changeColumn(named, used);
            }
            Column old = before;
            return settings -> {
                if (wanted != useOf(old)) {
                    settings.changeColumn(old.title(), used);
                }
                if (chosen != old.type()) {
                    settings.changeColumn(old.title(), column -> column.withType(chosen));
                }
                if (!named.equals(old.title())) {
                    settings.renameColumn(old.title(), named);
                }
            };
        }

        Consumer<Settings.Builder> readRule(Settings counter) {
            String named = title.text();
            String typed = rule.text();
            return named.isEmpty() || typed.equals(before == null ? "" : counter.ruleOf(before))
                    ? settings -> {}
                    : settings -> settings.columnRule(named, typed);
        }
    }

    private ColumnsForm() {}

    public static void show(BookSession session) {
        Settings before = session.counter().settings();
        Form form = session.form(TEXT.get("title", before.name())).widest();
        form.note(TEXT.get("note", Column.MOST));
        List<Line> lines = new ArrayList<>();
        for (int id = 1; id <= Column.MOST; id++) {
            Column column = id <= before.columns().size() ? before.columns().get(id - 1) : null;
            Line line = new Line(
                    column,
                    form.text("column-title-" + id, TEXT.get("heading")).prompt(TEXT.get("new")),
                    form.choice(
                            "column-type-" + id,
                            TEXT.get("type"),
                            List.of(Column.Type.values()),
                            type -> TEXT.word("type", type)),
                    form.text("column-rule-" + id, TEXT.get("rule")),
                    form.choice(
                            "column-use-" + id, TEXT.get("use"), List.of(Use.values()), use -> TEXT.word("use", use)));
            HBox row = form.row(line.title, line.type, line.rule, line.use);
            for (Field<?> field : List.of(line.title, line.type, line.rule, line.use)) {
                Ui.show(field.label(), id == 1);
            }
            if (column != null) {
                line.title.holding(column.title());
                line.type.control().setValue(column.type());
                line.rule.holding(before.ruleOf(column));
                line.use.control().setValue(useOf(column));
            } else if (id > before.columns().size() + 1) {
                Ui.showWhen(
                        row,
                        lines.get(id - 2)
                                .title
                                .control()
                                .textProperty()
                                .isNotEmpty()
                                .or(line.title.control().textProperty().isNotEmpty()));
            }
            lines.add(line);
        }
        form.add(Ui.wrapped(TEXT.get("rule.hint"), "muted"));
        form.write(
                        TEXT.get("save"),
                        () -> prepare(before, lines),
                        entry -> session.done(TEXT.get("done", before.name())))
                .show();
        lines.get(Math.min(before.columns().size(), Column.MOST - 1))
                .title
                .control()
                .requestFocus();
    }

    /** The rules come last, since they name the columns by their new titles. */
    private static Function<Book, Entry> prepare(Settings before, List<Line> lines) {
        Settings.Builder trial = before.toBuilder();
        List<Consumer<Settings.Builder>> changes = new ArrayList<>();
        BiConsumer<Field<?>, Consumer<Settings.Builder>> add = (field, change) -> field.read(text -> {
            change.accept(trial);
            return changes.add(change);
        });
        lines.forEach(line -> add.accept(line.title, line.read()));
        lines.forEach(line -> add.accept(line.rule, line.readRule(before)));
        if (trial.build().equals(before)) {
            throw InvalidInputException.because("window.nothing-changed");
        }
        return book -> book.changeColumns(
                before.name(), settings -> changes.forEach(change -> change.accept(settings)), ValueTexts::typed);
    }

    private static Use useOf(Column column) {
        return column.hidden() ? Use.HIDDEN : column.later() ? Use.LATER : Use.ASKED;
    }
}
