package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A field for each of a counter's own columns, for the number that is about to be issued. With no columns it takes no room. */
public final class ColumnFields extends FlowPane {
    private final Map<Column, Field<?>> fields = new LinkedHashMap<>();
    private final VBox errors = new VBox();
    private final Runnable onChange;
    private final Runnable onEnter;
    private String counter = "";

    public ColumnFields(Runnable onChange, Runnable onEnter) {
        super(10, 4);
        this.onEnter = onEnter;
        this.onChange = onChange;
        setRowValignment(VPos.TOP);
        Ui.show(this, false);
    }

    /** Tells a form about a number, which has no fields for own columns, where those are filled in. */
    public static void pointToList(Form form, Settings counter) {
        String titles = counter.shownColumns().stream().map(Column::title).collect(Collectors.joining(", "));
        if (!titles.isEmpty()) {
            form.add(Ui.named("in-the-list", Ui.wrapped(ValueTexts.TEXT.get("in-the-list", titles), "muted")));
        }
    }

    /** Returns what is wrong with the fields, which are too narrow to say so themselves. */
    public VBox errors() {
        return errors;
    }

    /** Follows the counter's columns. */
    public void show(Counter now) {
        List<Column> columns = now.settings().shownColumns();
        if (now.name().equals(counter) && columns.equals(List.copyOf(fields.keySet()))) {
            fields.values().stream()
                    .map(Field::control)
                    .filter(DateField.class::isInstance)
                    .forEach(date -> ((DateField) date).setToday(now.today()));
            return;
        }
        // An admin's change of the columns must not take away what is being typed.
        Map<Integer, Field<?>> kept = new HashMap<>();
        if (now.name().equals(counter)) {
            fields.forEach((column, field) -> kept.put(column.id(), field));
        }
        counter = now.name();
        fields.clear();
        for (Column column : columns) {
            Field<?> field = kept.computeIfAbsent(column.id(), id -> field(column, now.today()));
            field.label().setText(column.title());
            fields.put(column, field);
        }
        getChildren().retainAll(fields.values());
        for (Field<?> field : fields.values()) {
            if (field.getParent() == null) {
                getChildren().add(List.copyOf(fields.values()).indexOf(field), field);
            }
        }
        errors.getChildren()
                .setAll(fields.values().stream().map(Field::errorLabel).toList());
        setPrefWrapLength(fields.values().stream()
                        .mapToDouble(field -> field.getPrefWidth() + getHgap())
                        .sum()
                - getHgap()
                + 1);
        Ui.show(this, !columns.isEmpty());
    }

    private Field<?> field(Column column, LocalDate today) {
        Control control;
        if (column.type() == Column.Type.TICK) {
            CheckBox box = new CheckBox();
            box.selectedProperty().addListener((selected, before, now) -> onChange.run());
            // Enter issues from every field; a check box would take it for a click.
            box.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ENTER) {
                    key.consume();
                    onEnter.run();
                }
            });
            control = Ui.styled(box, "tick-input");
        } else {
            TextField input = ValueTexts.input(column, today);
            input.textProperty().addListener((text, before, now) -> onChange.run());
            control = input;
        }
        Field<Control> field = new Field<>("value-" + column.id(), column.title(), control);
        field.setPrefWidth(
                switch (column.type()) {
                    case TICK -> 64;
                    case AMOUNT, TEXT -> 112;
                    case DATE -> 136;
                });

        Ui.tooltip(field.label(), field.label()::getText);
        return field;
    }

    /** Returns the values that are filled in, by title. If one is wrong, it takes the focus and throws {@link Field.Invalid}. */
    public Map<String, String> read() {
        Map<String, String> values = new LinkedHashMap<>();
        fields.forEach((column, field) -> {
            try {

                values.put(
                        column.title(),
                        field.control() instanceof CheckBox
                                ? stored(column, field)
                                : field.read(text -> stored(column, field)));
            } catch (Field.Invalid e) {
                field.control().requestFocus();
                throw e;
            }
        });
        values.values().removeIf(String::isEmpty);
        return values;
    }

    /** Returns what each field holds: as it would be stored or, while it is no value yet, as typed. */
    public Map<Column, String> typed() {
        Map<Column, String> values = new LinkedHashMap<>();
        fields.forEach((column, field) -> {
            try {
                values.put(column, stored(column, field));
            } catch (InvalidInputException e) {
                values.put(column, field.text());
            }
        });
        return values;
    }

    /** Fills the fields with what {@link #typed} has returned. */
    public void fill(Map<Column, String> values) {
        fields.forEach((column, field) -> {
            String value = values.getOrDefault(column, "");
            if (field.control() instanceof CheckBox box) {
                box.setSelected(!value.isEmpty());
            } else {
                ((TextField) field.control()).setText(ValueTexts.shown(column, value));
            }
        });
    }

    private static String stored(Column column, Field<?> field) {
        if (field.control() instanceof CheckBox box) {
            return box.isSelected() ? Column.TICKED : "";
        }
        return ValueTexts.typed(column, (TextField) field.control());
    }

    /** Gives the first field the focus, and tells whether there is one. */
    public boolean takeFocus() {
        fields.values().stream().findFirst().ifPresent(field -> field.control().requestFocus());
        return !fields.isEmpty();
    }
}
