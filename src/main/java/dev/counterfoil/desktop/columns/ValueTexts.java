package dev.counterfoil.desktop.columns;

import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.exchange.table.AmountText;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.Settings;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The values of own columns as the system's locale writes them. */
public final class ValueTexts {
    static final ScreenTexts TEXT = ScreenTexts.of("columns");

    /** Stands for the end of a line in a field or cell of one line. */
    private static final String LINE_END = " ↵ ";

    private ValueTexts() {}

    /** Returns a stored value as it is shown; none is the empty text. */
    public static String shown(Column column, @Nullable String stored) {
        if (stored == null || stored.isEmpty()) {
            return "";
        }
        return switch (column.type()) {
            case AMOUNT -> Column.findAmount(stored).map(ValueTexts::amount).orElse(stored);
            case DATE -> Column.findDate(stored).map(Formats::date).orElse(stored);
            case TICK -> TEXT.get("ticked");
            case TEXT -> stored.replace("\n", LINE_END);
        };
    }

    public static String amount(BigDecimal amount) {
        return AmountText.format(amount, locale());
    }

    /** Returns a field in which to type a value of any type but a tick. */
    public static TextField input(Column column, LocalDate today) {
        if (column.type() == Column.Type.DATE) {
            DateField date = new DateField();
            date.setToday(today);
            return date;
        }
        // A space would make one amount of two.
        TextField text = new LineField(column.type() == Column.Type.AMOUNT ? "; " : LINE_END);
        text.setAlignment(column.type() == Column.Type.AMOUNT ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (column.type() == Column.Type.TEXT
                    && key.getCode() == KeyCode.ENTER
                    && (key.isShiftDown() || key.isAltDown())) {
                key.consume();
                text.replaceSelection(LINE_END);
            }
        });
        return text;
    }

    /** Returns what an {@link #input} holds as it is stored, or the empty text. Throws {@link InvalidInputException}. */
    public static String typed(Column column, TextField input) {
        return input instanceof DateField date
                ? Objects.toString(column.stored(Objects.toString(date.read(), "")), "")
                : typed(column, input.getText());
    }

    /** As above, for a text. */
    static String typed(Column column, String typed) {
        String text = typed.strip().replace(LINE_END.strip(), "\n");
        if (column.type() == Column.Type.DATE && !text.isEmpty()) {
            text = Formats.parseDate(text, LocalDate.now(ZoneId.systemDefault()))
                    .toString();
        } else if (column.type() == Column.Type.AMOUNT && !text.isEmpty()) {
            text = AmountText.parse(text, AmountText.decimalMark(locale()))
                    .orElseThrow(() -> InvalidInputException.because(
                            "column.not-an-amount", column.title(), amount(new BigDecimal("1190.50")), typed.strip()))
                    .toPlainString();
        }
        return Objects.toString(column.stored(text), "");
    }

    /** Returns the sum of each amount that a counter shows. */
    public static List<String> sums(Settings counter, NumberList.Totals totals) {
        return counter.shownAmounts().stream()
                .map(column -> column.title() + "  " + amount(totals.sumOf(column)))
                .toList();
    }

    private static Locale locale() {
        return Locale.getDefault(Locale.Category.FORMAT);
    }
}
