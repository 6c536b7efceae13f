package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.InvalidInputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A control with its label above it, and a hint or an error beneath. */
public final class Field<C extends Node> extends VBox {
    /** Stops a form whose field already shows what is wrong. */
    public static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Invalid(String message) {
            super(message);
        }
    }

    private final C control;
    private final Label label;
    private final Label hint;
    private final Label error;

    public Field(String id, String title, C control) {
        this.control = Ui.named(id, control);
        label = Ui.wrapped(title, "field-label");
        label.setLabelFor(control);
        hint = Ui.message(id + "-hint", "field-hint");
        error = Ui.message(id + "-error", "field-error");
        control.setAccessibleText(title);
        if (control instanceof Region region) {
            region.setMaxWidth(Double.MAX_VALUE);
        }
        if (control instanceof TextInputControl input) {
            input.textProperty().addListener(typed -> clearError());
        }
        getStyleClass().add("form-field");
        getChildren().addAll(label, control, error, hint);
        if (control instanceof DateField date) {
            Label words = Ui.message(id + "-words", "field-hint");
            date.textProperty().addListener((text, before, now) -> words.setText(date.inWords()));
            getChildren().add(2, words);
        }
    }

    public C control() {
        return control;
    }

    public Label label() {
        return label;
    }

    /** Returns the label of its error, which a narrow field can have shown where there is more room. */
    public Label errorLabel() {
        return error;
    }

    public Field<C> hint(String text) {
        hint.setText(text);
        control.setAccessibleHelp(text);
        return this;
    }

    /** Puts a button to the right of the control. */
    public Field<C> beside(Button button) {
        int place = getChildren().indexOf(control);
        getChildren().add(place, Ui.row(Ui.grow(control), button));
        return this;
    }

    /** Fills in a text; null leaves the field empty. */
    public Field<C> holding(@Nullable Object text) {
        ((TextInputControl) control).setText(Objects.toString(text, ""));
        return this;
    }

    public Field<C> prompt(String text) {
        ((TextInputControl) control).setPromptText(text);
        return this;
    }

    /** Runs a listener whenever something is typed or chosen in one of the fields. */
    public static void onChange(Runnable listener, Field<?>... fields) {
        for (Field<?> field : fields) {
            ObservableValue<?> value = field.control instanceof ComboBox<?> choice
                    ? choice.valueProperty()
                    : ((TextInputControl) field.control).textProperty();
            value.addListener((changed, before, now) -> listener.run());
        }
    }

    public Field<C> shownWhen(ObservableValue<Boolean> shown) {
        return Ui.showWhen(this, shown);
    }

    /** Returns what is typed, without outer spaces. */
    public String text() {
        return ((TextInputControl) control).getText().strip();
    }

    /** Parses the text. If the parser refuses it, the reason shows beneath the field. */
    public <T extends @Nullable Object> T read(Function<String, T> parser) {
        try {
            return parser.apply(text());
        } catch (InvalidInputException e) {
            throw invalid(ScreenTexts.say(e.description()));
        }
    }

    public String required() {
        if (text().isEmpty()) {
            throw invalid(ScreenTexts.COMMON.get("field.required"));
        }
        return text();
    }

    public long number() {
        return parseNumber(required());
    }

    public @Nullable Long optionalNumber() {
        return text().isEmpty() ? null : parseNumber(text());
    }

    /** Returns a number that must lie in a range. */
    public int number(int least, int most) {
        long number = number();
        if (number < least || number > most) {
            throw invalid(ScreenTexts.COMMON.get("field.range", least, most));
        }
        return (int) number;
    }

    /** Returns the date of a {@link DateField}, or null if it is blank. */
    public @Nullable LocalDate date() {
        return this.<@Nullable LocalDate>read(text -> ((DateField) control).read());
    }

    /** Returns the file or folder that is named. Explorer's "Copy as path" puts quotes round it. */
    public Path path() {
        try {
            return Path.of(required().replaceAll("^\"(.+)\"$", "$1")).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw invalid(ScreenTexts.COMMON.get("field.not-a-path"));
        }
    }

    /** Shows an error beneath the field, and returns what to throw to stop the form. */
    public Invalid invalid(String message) {
        error.setText(message);
        control.pseudoClassStateChanged(Styles.STATE_DANGER, true);
        return new Invalid(message);
    }

    public boolean hasError() {
        return !error.getText().isEmpty();
    }

    public void clearError() {
        error.setText("");
        control.pseudoClassStateChanged(Styles.STATE_DANGER, false);
    }

    private long parseNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw invalid(ScreenTexts.COMMON.get("field.number", text));
        }
    }
}
