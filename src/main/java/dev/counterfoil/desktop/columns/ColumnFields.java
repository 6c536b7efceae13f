package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field for each of some own columns. One that a rule fills shows its result until it is typed over. With no columns it takes no room. */
public final class ColumnFields extends FlowPane {
    private static final double LEAST_TEXT = 180;
    private static final double MOST_TEXT = 520;

    private final Map<Column, Field<?>> fields = new LinkedHashMap<>();
    private final VBox errors = new VBox();
    private final Predicate<Column> which;
    private final Runnable onChange;
    private final Runnable onEnter;
    private @Nullable Settings counter;
    private @Nullable LocalDate date;
    private @Nullable Allocation corrected;

    public ColumnFields(Predicate<Column> which, Runnable onChange, Runnable onEnter) {
        super(10, 4);
        this.which = which;
        this.onEnter = onEnter;
        this.onChange = () -> {
            showResults();
            onChange.run();
        };
        setRowValignment(VPos.TOP);
        widthProperty().addListener((width, before, now) -> shareWidth());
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
        List<Column> columns = now.settings().columns().stream().filter(which).toList();
        boolean same = counter != null && now.name().equals(counter.name());
        counter = now.settings();
        if (same && columns.equals(List.copyOf(fields.keySet()))) {
            fields.values().stream()
                    .map(Field::control)
                    .filter(DateField.class::isInstance)
                    .forEach(field -> ((DateField) field).setToday(now.today()));
            return;
        }
        // An admin's change of the columns must not take away what is being typed.
        Map<List<?>, Field<?>> kept = new HashMap<>();
        if (same) {
            fields.forEach((column, field) -> kept.put(identity(column), field));
        }
        fields.clear();
        for (Column column : columns) {
            Field<?> field = kept.computeIfAbsent(identity(column), id -> field(column, now.today()));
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
        setPrefWrapLength(columns.stream()
                        .mapToDouble(column -> leastWidth(column) + getHgap())
                        .sum()
                - getHgap()
                + 1);
        shareWidth();
        showResults();
        Ui.show(this, !columns.isEmpty());
    }

    private static List<?> identity(Column column) {
        return List.of(column.id(), column.type(), isSum(column));
    }

    private static boolean isSum(Column column) {
        return column.rule() instanceof ColumnRule.Sum;
    }

    private static double leastWidth(Column column) {
        return switch (column.type()) {
            case TICK -> 64;
            case AMOUNT -> 112;
            case DATE -> 136;
            case TEXT -> LEAST_TEXT;
        };
    }

    /** The texts take what is left of a row. */
    private void shareWidth() {
        long texts = fields.keySet().stream()
                .filter(column -> column.type() == Column.Type.TEXT)
                .count();
        double more = Math.floor(Math.max(0, getWidth() - getPrefWrapLength()) / Math.max(1, texts));
        fields.forEach((column, field) -> field.setPrefWidth(
                column.type() == Column.Type.TEXT ? Math.min(MOST_TEXT, LEAST_TEXT + more) : leastWidth(column)));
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
            TextField input = Ui.styled(ValueTexts.input(column, today), "worked-out");
            input.textProperty().addListener((text, before, now) -> onChange.run());
            input.setEditable(!isSum(column));
            input.setFocusTraversable(!isSum(column));
            control = input;
        }
        Field<Control> field = new Field<>("value-" + column.id(), column.title(), control);
        Ui.tooltip(field.label(), field.label()::getText);
        return field;
    }

    /** Sets the document's date, from which a rule may reckon. */
    public void setDate(@Nullable LocalDate date) {
        this.date = date;
        showResults();
    }

    /** Returns the values by column id as they would be stored, with what the rules add. What is no value yet is left out. */
    public Map<Integer, String> results() {
        Map<Integer, String> given = new HashMap<>();
        fields.forEach((column, field) -> findStored(column, field)
                .filter(value -> !value.isEmpty())
                .ifPresent(value -> given.put(column.id(), value)));
        if (counter == null) {
            return given;
        }
        try {
            if (corrected != null) {
                // A result that the number lacks comes only if the book would work it out: it may have been cleared.
                Map<Integer, String> after = counter.workOut(corrected.values(), corrected.date(), given, date);
                for (Column column : counter.columns()) {
                    if (column.rule() != null && !isSum(column) && corrected.valueOf(column) == null) {
                        given.putIfAbsent(column.id(), after.getOrDefault(column.id(), ""));
                    }
                }
            }
            return counter.workOut(Map.of(), null, given, date);
        } catch (InvalidInputException tooLarge) {
            // Sending it says so.
            return given;
        }
    }

    private void showResults() {
        Map<Integer, String> results = results();
        fields.forEach((column, field) -> {
            if (field.control() instanceof TextField input) {
                input.setPromptText(column.rule() == null ? "" : ValueTexts.shown(column, results.get(column.id())));
            }
        });
    }

    /** Returns what is typed, by title, and the empty text for nothing. If one is wrong, it takes the focus and throws {@link Field.Invalid}. */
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
        return values;
    }

    /** Returns what each field holds: as it would be stored or, while it is no value yet, as typed. */
    public Map<Column, String> typed() {
        Map<Column, String> values = new LinkedHashMap<>();
        fields.forEach(
                (column, field) -> values.put(column, findStored(column, field).orElseGet(field::text)));
        return values;
    }

    /** Fills the fields with the values of a number that is to be corrected. What follows its rule is left to it. */
    public void startFrom(Allocation number) {
        corrected = number;
        fill(column -> column.rule() != null
                        && Objects.equals(column.rule().result(number.values(), number.date()), number.valueOf(column))
                ? null
                : number.valueOf(column));
        showResults();
    }

    /** Fills the fields, each with the value that is given for its column, or null. A sum is always left to its rule. */
    public void fill(Function<Column, @Nullable String> values) {
        fields.forEach((column, field) -> {
            String value = isSum(column) ? "" : Objects.toString(values.apply(column), "");
            if (field.control() instanceof CheckBox box) {
                box.setSelected(!value.isEmpty());
            } else {
                ((TextField) field.control()).setText(ValueTexts.shown(column, value));
            }
        });
    }

    private static Optional<String> findStored(Column column, Field<?> field) {
        try {
            return Optional.of(stored(column, field));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    private static String stored(Column column, Field<?> field) {
        if (field.control() instanceof CheckBox box) {
            return box.isSelected() ? Column.TICKED : "";
        }
        return ValueTexts.typed(column, (TextField) field.control());
    }

    /** Gives the focus to the first field in which some of the columns can be typed, and tells whether there is one. */
    public boolean takeFocus(Predicate<Column> wanted) {
        Optional<Field<?>> first = fields.keySet().stream()
                .filter(wanted.and(column -> !isSum(column)))
                .findFirst()
                .map(fields::get);
        first.ifPresent(field -> field.control().requestFocus());
        return first.isPresent();
    }
}
