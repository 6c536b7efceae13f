package dev.counterfoil.desktop.controls;

import dev.counterfoil.model.InvalidInputException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.scene.control.DatePicker;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * A date that is typed or picked. Unlike a {@link DatePicker}, it never puts the previous date back in place of one
 * that it cannot read, which would date a number wrongly without a word.
 */
public final class DateField extends CustomTextField {
    private static final int LONG_AGO_YEARS = 3;

    private final StackPane calendar = new StackPane(Ui.icon(Feather.CALENDAR));
    private @Nullable DatePicker picker;

    /** The date that is no slip: it was set or picked, or the user was asked about it. */
    private @Nullable LocalDate vouched;

    private LocalDate today = LocalDate.now(ZoneId.systemDefault());

    public DateField() {
        getStyleClass().add("date-field");

        calendar.getStyleClass().add("field-button");
        calendar.setOnMouseClicked(click -> pick());
        setRight(calendar);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                if (key.isAltDown()) {
                    pick();
                } else {
                    set(findDate().orElse(today).plusDays(key.getCode() == KeyCode.UP ? 1 : -1));
                }
                key.consume();
            }
        });
    }

    /** Returns the date, or null if the field is blank; throws {@link InvalidInputException} if it is no date. */
    public @Nullable LocalDate read() {
        return getText().isBlank() ? null : Formats.parseDate(getText(), today);
    }

    /** Returns the date, unless the field is blank or holds none yet. */
    public Optional<LocalDate> findDate() {
        try {
            return Optional.ofNullable(read());
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    public void set(@Nullable LocalDate date) {
        vouched = date;
        setText(Formats.date(date));
    }

    /** Returns the date in words, unless there is none or it is today. */
    public String inWords() {
        return findDate()
                .filter(date -> !date.equals(today))
                .map(Formats::dateInWords)
                .orElse("");
    }

    /** Tells whether a date was typed that is so long ago as to be worth a question. It says so once for each. */
    public boolean raisesDoubt() {
        LocalDate date = findDate().orElse(today);
        boolean doubtful = date.isBefore(today.minusYears(LONG_AGO_YEARS)) && !date.equals(vouched);
        vouched = date;
        return doubtful;
    }

    /** Sets the day from which a missing year and the arrow keys are reckoned. */
    public void setToday(LocalDate today) {
        this.today = today;
    }

    private void pick() {
        if (picker == null) {
            DatePicker made = new DatePicker();
            made.setManaged(false);
            made.setShowWeekNumbers(false);
            made.setFocusTraversable(false);
            made.setMouseTransparent(true);
            made.setOpacity(0);
            made.valueProperty().addListener((value, before, picked) -> {
                if (made.isShowing()) {
                    set(picked);
                }
            });
            calendar.getChildren().add(made);
            made.applyCss();
            made.resizeRelocate(calendar.getWidth() - getWidth(), 0, getWidth(), calendar.getHeight());
            picker = made;
        }
        requestFocus();
        picker.setValue(findDate().orElse(today));
        picker.show();
    }
}
