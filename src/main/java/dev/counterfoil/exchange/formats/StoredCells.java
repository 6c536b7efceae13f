package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.DateText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a value that a workbook stores the text that its author meant. */
final class StoredCells {
    private static final Pattern NOT_TOKENS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|[\\\\_*].");
    private static final String LITERAL = "((?:\"[^\"]*\"|\\\\.|[-/ ])*+)";
    /** A format such as 000000 or "RE-"0000, which is part of the number as people know it. */
    private static final Pattern PADDED = Pattern.compile(LITERAL + "(0+)" + LITERAL);

    private static final String ISO = "yyyy-mm-dd";
    private static final int DAYS_TO_1904 = 1462;
    private static final int DAYS_TO_10000 = 2_958_466;

    private final boolean since1904;
    private final Map<String, Boolean> dateFormats = new HashMap<>();

    StoredCells(boolean since1904) {
        this.since1904 = since1904;
    }

    /** Returns one of the formats that Excel knows by number alone, or null where it makes no difference here. */
    static @Nullable String builtIn(int id) {
        if ((id >= 14 && id <= 17) || (id >= 27 && id <= 31) || (id >= 34 && id <= 36) || (id >= 50 && id <= 58)) {
            return ISO;
        }
        return switch (id) {
            case 2 -> "0.00";
            case 3, 37, 38 -> "#,##0";
            case 4, 7, 8, 39, 40, 43, 44 -> "#,##0.00";
            case 9 -> "0%";
            case 10 -> "0.00%";
            case 18, 19, 20, 21 -> "h:mm";
            case 22 -> ISO + " h:mm";
            default -> null;
        };
    }

    Cell number(BigDecimal number, @Nullable String format) {
        if (format != null && isDate(format) && number.signum() > 0 && number.doubleValue() < DAYS_TO_10000) {
            double days = number.doubleValue() + (since1904 ? DAYS_TO_1904 : 0);
            return date(DateText.SERIAL_ZERO.atStartOfDay().plusSeconds(Math.round(days * 86_400)), format);
        }
        return new Cell(digits(number, format), number, format);
    }

    /** Returns a date that is stored as 2025-03-31 or 2025-03-31T10:00:00; a time alone stays text. */
    Cell isoDate(String iso, @Nullable String format) {
        try {
            LocalDate day = LocalDate.parse(iso.substring(0, Math.min(10, iso.length())));
            LocalTime time = iso.length() < 19 ? LocalTime.MIDNIGHT : LocalTime.parse(iso.substring(11, 19));
            return date(day.atTime(time), format != null && isDate(format) ? format : ISO);
        } catch (DateTimeException noDate) {
            return Cell.of(iso);
        }
    }

    private static Cell date(LocalDateTime at, String format) {
        String text = at.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? at.toLocalDate().toString()
                : at.toString().replace('T', ' ');
        long seconds = ChronoUnit.SECONDS.between(DateText.SERIAL_ZERO.atStartOfDay(), at);
        return new Cell(
                text, BigDecimal.valueOf(seconds).divide(BigDecimal.valueOf(86_400), MathContext.DECIMAL64), format);
    }

    private boolean isDate(String format) {
        return dateFormats.computeIfAbsent(
                format,
                unused -> !format.equalsIgnoreCase("standard")
                        && NOT_TOKENS.matcher(format).replaceAll("").matches("(?is).*[dy].*"));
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
