package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Adds, renames, hides and shows a counter's own columns. */
public final class ColumnsForm {
    private static final ScreenTexts TEXT = ValueTexts.TEXT;

    /** One column on the form; {@code before} is null for a new one. */
    private record Line(
            @Nullable Column before, Field<TextField> title, Field<ComboBox<Column.Type>> type, CheckBox shown) {
        /** Returns what the line changes. */
        Consumer<Settings.Builder> read() {
            Column.Type chosen = type.control().getValue();
            if (before == null) {
                String added = title.text();
                return added.isEmpty() ? settings -> {} : settings -> settings.addColumn(added, chosen);
            }
            String old = before.title();
            String renamed = title.required();
            boolean hidden = !shown.isSelected();
            return settings -> settings.hideColumn(old, hidden).renameColumn(old, renamed);
        }
    }

    private ColumnsForm() {}

    public static void show(BookSession session) {
        Settings before = session.counter().settings();
        Form form = session.form(TEXT.get("title", before.name()));
        form.note(TEXT.get("note", Column.MOST));
        List<Line> lines = new ArrayList<>();
        for (int id = 1; id <= Column.MOST; id++) {
            Column column = id <= before.columns().size() ? before.columns().get(id - 1) : null;
            Line line = new Line(
                    column,
                    form.text("column-title-" + id, TEXT.get(column == null ? "new" : "heading")),
                    form.choice(
                            "column-type-" + id,
                            TEXT.get("type"),
                            List.of(Column.Type.values()),
                            type -> TEXT.word("type", type)),
                    Ui.styled(form.check("column-shown-" + id, TEXT.get("shown")), "beside-fields"));
            HBox row = form.row(line.title, line.type, line.shown);
            line.shown.setVisible(column != null);
            if (column != null) {
                line.title.control().setText(column.title());
                line.type.control().setValue(column.type());
                line.type.setDisable(true);
                line.shown.setSelected(!column.hidden());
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
        form.write(
                        TEXT.get("save"),
                        () -> {
                            Settings.Builder trial = before.toBuilder();
                            List<Consumer<Settings.Builder>> changes = new ArrayList<>();
                            for (Line line : lines) {
                                Consumer<Settings.Builder> change = line.read();
                                Settings sofar = trial.build();
                                line.title.read(text -> {
                                    change.accept(trial);
                                    return text;
                                });
                                // Only what this form changed is sent, so that another admin's change meanwhile stays.
                                if (!trial.build().equals(sofar)) {
                                    changes.add(change);
                                }
                            }
                            if (changes.isEmpty()) {
                                throw InvalidInputException.because("window.nothing-changed");
                            }
                            return book -> book.changeColumns(
                                    before.name(), settings -> changes.forEach(change -> change.accept(settings)));
                        },
                        entry -> session.done(TEXT.get("done", before.name())))
                .show();
        lines.get(Math.min(before.columns().size(), Column.MOST - 1))
                .title
                .control()
                .requestFocus();
    }
}
