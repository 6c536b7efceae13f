package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.table.AmountText;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column of an old list that has no role. It gathers each number's cell, and then tells what the column holds. */
final class ExtraColumn {
    private static final Set<String> NO = Words.setOf("no n false nein falsch non faux falso");
    private static final Pattern DECIMALS = Pattern.compile("([.,])\\d{1,2}\\D*$");
    /** A spreadsheet computes with 15 digits; what it stores beyond them is noise. */
    private static final MathContext SPREADSHEET = new MathContext(15);

    private record Found(Cell cell, Row.Place place) {
        Message example() {
            return place.quote(cell);
        }
    }

    private final FileColumn column;
    private final Map<String, Found> cells = new LinkedHashMap<>();
    private final char usualMark;
    private @Nullable Character decimalMark;
    private @Nullable String differsFor;

    ExtraColumn(FileColumn column, char separator) {
        this.column = column;
        this.usualMark = separator == ';' ? ',' : '.';
    }

    /** Takes a number's cell. A dash is what people write for nothing. */
    void add(String number, Cell cell, Row.Place place) {
        if (cell.text().matches("\\p{Pd}*")) {
            return;
        }
        Found earlier = cells.putIfAbsent(Texts.fold(number), new Found(cell, place));
        if (earlier != null && differsFor == null && !earlier.cell.text().equals(cell.text())) {
            differsFor = number;
        }
        if (decimalMark == null && cell.number() == null) {
            Matcher decimals = DECIMALS.matcher(cell.text());
            decimalMark = decimals.find() ? decimals.group(1).charAt(0) : null;
        }
    }

    /** Returns a number whose rows have different values here, as the lines of one invoice do. */
    Optional<String> findDisagreement() {
        return Optional.ofNullable(differsFor);
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Returns what the column looks like, whether or not every cell fits. */
    Column.Type likelyType() {
        if (isEmpty()) {
            return column.heading().suggestsAmounts()
                    ? Column.Type.AMOUNT
                    : column.heading().suggestsDates() ? Column.Type.DATE : Column.Type.TEXT;
        }
        if (column.holdsDates()) {
            return Column.Type.DATE;
        }
        if (column.holdsAmounts()
                || column.share(text -> DECIMALS.matcher(text).find()
                                && AmountText.parse(text, usualMark).isPresent())
                        > 0.5) {
            return Column.Type.AMOUNT;
        }
        return findMisfit(Column.Type.TICK).isEmpty() ? Column.Type.TICK : Column.Type.TEXT;
    }

    /** Returns the first cell that a column of this type cannot hold. */
    Optional<Message> findMisfit(Column.Type type) {
        return cells.values().stream()
                .filter(found ->
                        findValue(found.cell, type, () -> DateOrder.DAY_FIRST).isEmpty())
                .findFirst()
                .map(Found::example);
    }

    /** Returns the values by folded number. {@code order} is asked, with an example, only for a date that can be read both ways. */
    Map<String, String> values(Column.Type type, Function<Message, DateOrder> order) {
        Map<String, String> values = new HashMap<>();
        cells.forEach((number, found) -> findValue(found.cell, type, () -> order.apply(found.example()))
                .ifPresent(value -> values.put(number, value)));
        return values;
    }

    private Optional<String> findValue(Cell cell, Column.Type type, Supplier<DateOrder> order) {
        String text = cell.text();
        return switch (type) {
            case TEXT ->
                Optional.of(
                        text.codePointCount(0, text.length()) <= 200
                                ? text
                                : text.substring(0, text.offsetByCodePoints(0, 199)) + "…");
            case AMOUNT ->
                (cell.number() != null
                                ? Column.findAmount(cell.number()
                                        .round(SPREADSHEET)
                                        .setScale(8, RoundingMode.HALF_UP)
                                        .toPlainString())
                                : AmountText.parse(text, Objects.requireNonNullElse(decimalMark, usualMark)))
                        .map(BigDecimal::toPlainString);
            case DATE ->
                DateText.find(text)
                        .map(date -> date.preferring(date.isAmbiguous() ? order.get() : DateOrder.DAY_FIRST)
                                .toString());
            case TICK ->
                Words.meansYes(text) || text.matches("[✓✔☑]")
                        ? Optional.of(Column.TICKED)
                        : Optional.of("")
                                .filter(none -> text.equals("0") || NO.contains(text.toLowerCase(Locale.ROOT)));
        };
    }
}
