package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A field for each of a counter's own columns, for the number that is about to be issued. With no columns it takes no room. */
public final class ColumnFields extends HBox {
    private final Map<Column, Field<?>> fields = new LinkedHashMap<>();
    private final Runnable onChange;
    private String counter = "";

    public ColumnFields(Runnable onChange) {
        this.onChange = onChange;
        getStyleClass().add("issue-inputs");
        Ui.show(this, false);
    }

    /** Makes the fields anew if the counter or its columns have changed. */
    public void show(Counter now) {
        List<Column> columns = now.settings().shownColumns();
        if (now.name().equals(counter) && columns.equals(List.copyOf(fields.keySet()))) {
            return;
        }
        counter = now.name();
        fields.clear();
        columns.forEach(column -> fields.put(column, field(column, now.today())));
        getChildren().setAll(fields.values());
        Ui.show(this, !columns.isEmpty());
    }

    private Field<?> field(Column column, LocalDate today) {
        Control control;
        if (column.type() == Column.Type.TICK) {
            CheckBox box = new CheckBox();
            box.selectedProperty().addListener((selected, before, now) -> onChange.run());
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
                    case AMOUNT -> 116;
                    case DATE, TEXT -> 140;
                });
        field.setMinWidth(40);
        Ui.tooltip(field.label(), column::title);
        return field;
    }

    /** Returns the values that are filled in, by title. If one is wrong, it takes the focus and throws {@link Field.Invalid}. */
    public Map<String, String> read() {
        Map<String, String> values = new LinkedHashMap<>();
        fields.forEach((column, field) -> {
            try {
                values.put(
                        column.title(),
                        field.control() instanceof CheckBox box
                                ? (box.isSelected() ? Column.TICKED : "")
                                : field.read(text -> ValueTexts.typed(column, (TextField) field.control())));
            } catch (Field.Invalid e) {
                field.control().requestFocus();
                throw e;
            }
        });
        values.values().removeIf(String::isEmpty);
        return values;
    }

    /** Fills the fields with stored values, by title, and empties the others. */
    public void set(Map<String, String> values) {
        fields.forEach((column, field) -> {
            String value = values.get(column.title());
            if (field.control() instanceof CheckBox box) {
                box.setSelected(value != null);
            } else {
                ((TextField) field.control()).setText(ValueTexts.shown(column, value));
            }
        });
    }

    public int count() {
        return fields.size();
    }
}
