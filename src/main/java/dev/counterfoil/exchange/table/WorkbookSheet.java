package dev.counterfoil.exchange.table;

import dev.counterfoil.model.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook, with each cell as the text that its author meant. */
final class WorkbookSheet implements Sheet {
    private static final Pattern NOT_TOKENS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|[\\\\_*].");
    /** How a workbook spells a character that XML cannot hold, such as a carriage return. */
    static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final String LITERAL = "((?:\"[^\"]*\"|\\\\.|[-/ ])*+)";
    /** A format such as 000000 or "RE-"0000, which is part of the number as people know it. */
    private static final Pattern PADDED = Pattern.compile(LITERAL + "(0+)" + LITERAL);

    private final org.dhatim.fastexcel.reader.Sheet sheet;
    private final boolean alone;
    private final boolean since1904;
    private final Map<String, Boolean> dateFormats = new HashMap<>();

    WorkbookSheet(org.dhatim.fastexcel.reader.Sheet sheet, boolean alone, boolean since1904) {
        this.sheet = sheet;
        this.alone = alone;
        this.since1904 = since1904;
    }

    @Override
    public String name() {
        return sheet.getName();
    }

    @Override
    public @Nullable Character separator() {
        return null;
    }

    @Override
    public void read(Predicate<Row> reader) {
        try (var rows = guarded(sheet::openStream)) {
            var source = rows.iterator();
            while (guarded(source::hasNext)) {
                Row row = guarded(() -> convert(source.next()));
                if (row.width() > 0 && !reader.test(row)) {
                    return;
                }
            }
        }
    }

    /** The library reports damage with unchecked exceptions of many kinds. */
    private <T> T guarded(Callable<T> step) {
        try {
            return step.call();
        } catch (Exception e) {
            throw new InvalidInputException(
                    "The sheet " + name() + " is damaged. Open the workbook and save it again.", e);
        }
    }

    private Row convert(org.dhatim.fastexcel.reader.Row row) {
        List<Cell> cells = new ArrayList<>(row.getCellCount());
        row.forEach(cell -> cells.add(cell == null ? Cell.EMPTY : convert(cell)));
        return new Row(new Row.Place(alone ? null : name(), row.getRowNum()), cells);
    }

    private Cell convert(org.dhatim.fastexcel.reader.Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            String format = cell.getDataFormatString();
            if (isDate(cell.getDataFormatId(), format) && number.signum() > 0 && number.doubleValue() < 2_958_466) {
                return date(number, format);
            }
            return new Cell(digits(number, format), number, format);
        }
        if (cell.getValue() == null && cell.getType() == CellType.FORMULA) {
            // Never calculated: shown as it is, so that it cannot pass for an empty cell.
            return Cell.of("=" + cell.getFormula());
        }
        return Cell.of(ESCAPED.matcher(cell.getText())
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
    }

    private Cell date(BigDecimal serial, @Nullable String format) {
        BigDecimal days = serial.add(BigDecimal.valueOf(since1904 ? 1462 : 0));
        LocalDateTime at = DateText.SERIAL_ZERO.atStartOfDay().plusSeconds(Math.round(days.doubleValue() * 86_400));
        String text = at.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? at.toLocalDate().toString()
                : at.toString().replace('T', ' ');
        return new Cell(text, days, format == null ? "yyyy-mm-dd" : format);
    }

    private boolean isDate(@Nullable Integer id, @Nullable String format) {
        if (format == null) {
            return id != null && ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31));
        }
        return dateFormats.computeIfAbsent(
                format, unused -> NOT_TOKENS.matcher(format).replaceAll("").matches("(?is).*[dy].*"));
    }

    private static String digits(BigDecimal number, @Nullable String format) {
        if (Math.abs(number.scale()) > 400) {
            return number.toString();
        }
        // A spreadsheet keeps 15 digits. More than that in a whole number are not the ones that were typed.
        BigDecimal value = number.round(new MathContext(15)).stripTrailingZeros();
        if (value.precision() - value.scale() > 15) {
            return String.format(Locale.ROOT, "%.14E", value);
        }
        String plain = value.toPlainString();
        Matcher padded = PADDED.matcher(format == null ? "" : format);
        if (value.scale() > 0 || value.signum() < 0 || !padded.matches()) {
            return plain;
        }
        String zeros = "0".repeat(Math.max(0, padded.group(2).length() - plain.length()));
        return (padded.group(1) + zeros + plain + padded.group(3))
                .replaceAll("\"|\\\\(.)", "$1")
                .strip();
    }
}
