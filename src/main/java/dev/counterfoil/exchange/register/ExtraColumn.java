package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.Heading;
import dev.counterfoil.exchange.table.AmountText;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column of an old list that has no role. It gathers each number's cell, and then tells from all of them what the column holds. */
final class ExtraColumn {
    private static final Pattern DECIMALS = Pattern.compile("([.,])\\d{1,2}\\D*$");

    private static final Pattern DASHES = Pattern.compile("\\p{Pd}*");

    /** Figures that are too long for an amount, or begin with a zero, name something. */
    private static final Pattern CODE = Pattern.compile("0\\d+|\\d{10,}");

    /** What a spreadsheet shows where a formula fails. */
    private static final Pattern ERROR = Pattern.compile("#[\\p{Lu}/0¡¿]+[!?]?|#+|Err:\\d+");

    /** A spreadsheet computes with 15 digits; what it stores beyond them is noise. */
    private static final MathContext SPREADSHEET = new MathContext(15);

    /** A cell, with the currency that it or its row names. */
    record Found(Cell cell, Row.Place place, @Nullable String currency) {
        Message example() {
            return place.quote(cell);
        }
    }

    private final FileColumn column;
    private final int currencies;
    private final Map<String, Found> cells = new LinkedHashMap<>();
    private final char usualMark;
    private @Nullable Character decimalMark;
    private @Nullable String differsFor;

    ExtraColumn(FileColumn column, FileTable table) {
        this.column = column;
        this.usualMark = table.separator() == ';' ? ',' : '.';
        this.currencies = table.otherColumns().stream()
                .filter(other -> other.heading().namesTheCurrency())
                .mapToInt(FileColumn::index)
                .findFirst()
                .orElse(-1);
    }

    /** Takes a row's cell, under its number or another key. A dash is what people write for nothing. */
    void add(String key, Row row, int index) {
        Cell cell = asShown(row.cell(index));
        if (DASHES.matcher(cell.text()).matches()) {
            return;
        }
        String currency = AmountText.findCurrency(cell.text() + Objects.toString(cell.format(), ""))
                .or(() -> AmountText.findCurrency(row.cell(currencies).text()))
                .orElse(null);
        Found earlier = cells.putIfAbsent(Texts.fold(key), new Found(cell, row.place(), currency));
        if (earlier != null && differsFor == null && !earlier.cell.text().equals(cell.text())) {
            differsFor = key;
        }
        if (decimalMark == null && cell.number() == null) {
            Matcher decimals = DECIMALS.matcher(cell.text());
            decimalMark =
                    decimals.find() && AmountText.parse(cell.text(), usualMark).isPresent()
                            ? decimals.group(1).charAt(0)
                            : null;
        }
    }

    /** A percentage is the text that a CSV file would have of it. */
    private static Cell asShown(Cell cell) {
        return cell.number() != null && cell.format() != null && cell.format().endsWith("%")
                ? Cell.of(cell.number()
                                .round(SPREADSHEET)
                                .movePointRight(2)
                                .stripTrailingZeros()
                                .toPlainString() + "%")
                : cell;
    }

    /** Returns a number whose rows have different values here, as the lines of one invoice do. */
    Optional<String> findDisagreement() {
        return Optional.ofNullable(differsFor);
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Returns what most of its cells look like. */
    Column.Type likelyType() {
        Heading heading = column.heading();
        if (sound().findAny().isEmpty()) {
            return heading.suggestsAmounts()
                    ? Column.Type.AMOUNT
                    : heading.suggestsDates() ? Column.Type.DATE : Column.Type.TEXT;
        }
        if (isMostly(found -> DateText.find(found.cell.text()).isPresent()
                && (column.holdsDates() || !found.cell.text().matches("[0-9]+([.,][0-9]+)?")))) {
            return Column.Type.DATE;
        }
        if (isMostly(found -> fits(found, Column.Type.TICK)
                        && (heading.asksWhether() || !found.cell.text().matches("[01]")))
                && sound().allMatch(found -> fits(found, Column.Type.TICK) || !fits(found, Column.Type.AMOUNT))) {
            return Column.Type.TICK;
        }
        boolean amounts = isMostly(found -> fits(found, Column.Type.AMOUNT))
                && (isMostly(found -> found.currency != null && currencies < 0)
                        || isMostly(found -> DECIMALS.matcher(found.cell.text()).find())
                        || (!heading.namesSomething()
                                && sound().noneMatch(found ->
                                        CODE.matcher(found.cell.text()).matches())));
        return amounts && currencies().size() < 2 ? Column.Type.AMOUNT : Column.Type.TEXT;
    }

    private Stream<Found> sound() {
        return cells.values().stream()
                .filter(found -> !ERROR.matcher(found.cell.text()).matches());
    }

    /** One odd cell changes nothing, also among two. */
    private boolean isMostly(Predicate<Found> test) {
        long passing = sound().filter(test).count();
        long all = sound().count();
        return 2 * passing > all
                || (passing == 1
                        && all == 2
                        && (column.heading().suggestsAmounts()
                                || column.heading().suggestsDates()
                                || column.heading().asksWhether()));
    }

    /** Returns the currencies of its amounts. */
    List<String> currencies() {
        return sound().filter(found -> found.currency != null && fits(found, Column.Type.AMOUNT))
                .map(found -> AmountText.currencyCode(Objects.toString(found.currency)))
                .distinct()
                .toList();
    }

    /** Tells whether most of its cells are of a type. */
    boolean suits(Column.Type type) {
        return type == Column.Type.TEXT
                || sound().filter(found -> !fits(found, type)).count() <= Math.max(1, sound().count() / 2);
    }

    /** Returns, by folded key, the cells that a column of this type cannot hold as they are. */
    Map<String, Found> odd(Column.Type type) {
        Map<String, Found> odd = new LinkedHashMap<>(cells);
        odd.values().removeIf(found -> type == Column.Type.TEXT ? found.cell.isStorable() : fits(found, type));
        return odd;
    }

    Optional<InvalidInputException> findMisfit(String title, Column.Type type) {
        return odd(type).values().stream()
                .findFirst()
                .map(found ->
                        InvalidInputException.because("column.misfit", title, KeptColumns.word(type), found.example()));
    }

    void requireOneCurrency(String title, Column.Type type) {
        if (type == Column.Type.AMOUNT && currencies().size() > 1) {
            throw InvalidInputException.because("column.currencies-in-amounts", title, currencies());
        }
    }

    private boolean fits(Found found, Column.Type type) {
        return findValue(found.cell, type, () -> DateOrder.DAY_FIRST).isPresent();
    }

    /** Returns the values by folded key. {@code order} is asked, with an example, only for a date that can be read both ways. */
    Map<String, String> values(Column.Type type, Function<Message, DateOrder> order) {
        boolean named = type == Column.Type.TEXT
                && currencies().size() > 1
                && !column.heading().namesSomething();
        Map<String, String> values = new HashMap<>();
        cells.forEach((key, found) -> findValue(
                        named ? withCurrency(found) : found.cell, type, () -> order.apply(found.example()))
                .ifPresent(value -> values.put(key, value)));
        return values;
    }

    /** An amount that stays text must not lose the currency that only its format or its row has. */
    private Cell withCurrency(Found found) {
        return found.currency == null
                        || AmountText.findCurrency(found.cell.text()).isPresent()
                ? found.cell
                : findValue(found.cell, Column.Type.AMOUNT, () -> DateOrder.DAY_FIRST)
                        .map(amount -> Column.stored(new BigDecimal(amount)))
                        .map(amount -> Cell.of(
                                found.currency.length() == 1 ? found.currency + amount : amount + " " + found.currency))
                        .orElse(found.cell);
    }

    private Optional<String> findValue(Cell cell, Column.Type type, Supplier<DateOrder> order) {
        String text = cell.text();
        return switch (type) {
            case TEXT -> Optional.of(Cell.storable(text));
            case AMOUNT ->
                (cell.number() != null
                                ? Column.findAmount(cell.number()
                                                .round(SPREADSHEET)
                                                .setScale(8, RoundingMode.HALF_UP)
                                                .toPlainString())
                                        .filter(amount -> !text.matches("\\d{4}-.*"))
                                : AmountText.parse(text, Objects.requireNonNullElse(decimalMark, usualMark)))
                        .map(BigDecimal::toPlainString);
            case DATE ->
                DateText.find(text)
                        .map(date -> date.preferring(date.isAmbiguous() ? order.get() : DateOrder.DAY_FIRST)
                                .toString());
            case TICK ->
                Words.meansYes(text) || Set.of("✓", "✔", "☑").contains(text)
                        ? Optional.of(Column.TICKED)
                        : Optional.of("").filter(none -> Words.meansNo(text));
        };
    }
}
