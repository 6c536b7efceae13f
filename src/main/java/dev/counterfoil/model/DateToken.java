package dev.counterfoil.model;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A part of a date that a pattern shows. A number reads back in only one way: a Roman month is letters beside
 * the value's digits, a month or day without its zero stands apart from them, and the rest have a fixed width.
 *
 * @param offset what is added to a year, for another era
 */
record DateToken(Unit unit, int width, int offset) {
    private static final List<String> ROMAN =
            List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII");
    private static final MonthDay NEW_YEAR = MonthDay.of(1, 1);
    private static final Pattern OFFSET = Pattern.compile("(.+?)([+-]\\d{1,4})");

    /** How German, French and Spanish spreadsheets write years and days. JJ is the one in German and the other in French. */
    private static final Pattern OTHER_LANGUAGE = Pattern.compile("(?i)JJ|JJJJ|AA|AAAA|TT");

    /** What a token shows, by its name in a pattern. */
    enum Unit {
        YYYY("YYYY", 4),
        YY("YY", 2),
        FY("FY", 4),
        FY2("FY:2", 2),
        FYE("FYE", 4),
        FYE2("FYE:2", 2),
        WY("WY", 4),
        WY2("WY:2", 2),
        Q("Q", 1),
        MM("MM", 2),
        M("M", 1),
        ROMAN("MM:roman", 1),
        WW("WW", 2),
        DD("DD", 2),
        D("D", 1);

        final String spelling;
        final int width;

        Unit(String spelling, int width) {
            this.spelling = spelling;
            this.width = width;
        }

        boolean isUnpadded() {
            return this == M || this == D;
        }

        boolean isYear() {
            return compareTo(Q) < 0;
        }

        int of(LocalDate date, MonthDay fiscalStart) {
            return switch (this) {
                case YYYY, YY -> date.getYear();
                case FY, FY2 -> date.getYear() - (MonthDay.from(date).isBefore(fiscalStart) ? 1 : 0);
                case FYE, FYE2 -> FY.of(date, fiscalStart) + (fiscalStart.equals(NEW_YEAR) ? 0 : 1);
                case WY, WY2 -> date.get(IsoFields.WEEK_BASED_YEAR);
                case Q -> (date.getMonthValue() + 2) / 3;
                case MM, M, ROMAN -> date.getMonthValue();
                case WW -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
                case DD, D -> date.getDayOfMonth();
            };
        }
    }

    /** Reads what stands between the braces. A whole year of another era is as wide as it is in this century. */
    static DateToken parse(String name) {
        Matcher shifted = OFFSET.matcher(name);
        int offset = shifted.matches() ? Integer.parseInt(shifted.group(2)) : 0;
        for (Unit unit : Unit.values()) {
            if (unit.spelling.equalsIgnoreCase(shifted.matches() ? shifted.group(1) : name)
                    && (unit.isYear() || !shifted.matches())
                    && offset > -2050) {
                return new DateToken(
                        unit,
                        unit.width == 4
                                ? Math.max(2, Integer.toString(2050 + offset).length())
                                : unit.width,
                        offset);
            }
        }
        throw new InvalidInputException(
                OTHER_LANGUAGE.matcher(name).matches()
                        ? Message.of("pattern.date-letters", name)
                        : Message.of("pattern.unknown-token", name));
    }

    int of(LocalDate date, MonthDay fiscalStart) {
        int value = unit.of(date, fiscalStart);
        return unit.isYear() ? Math.floorMod(value + offset, cycle()) : value;
    }

    String write(LocalDate date, MonthDay fiscalStart) {
        int value = of(date, fiscalStart);
        if (unit == Unit.ROMAN) {
            return ROMAN.get(value - 1);
        }
        String digits = Integer.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    String regex() {
        return unit == Unit.ROMAN ? String.join("|", ROMAN) : unit.isUnpadded() ? "[1-9]\\d?" : "\\d{" + width + "}";
    }

    int read(String text) {
        return unit == Unit.ROMAN ? ROMAN.indexOf(text) + 1 : Integer.parseInt(text);
    }

    /** Returns the year that a shown one stands for; with two digits, one from 1970 to 2069. */
    int year(int shown) {
        int from = width == 2 ? 1970 : 1900;
        return from + Math.floorMod(shown - offset - from, cycle());
    }

    private int cycle() {
        return (int) Math.pow(10, width);
    }

    @Override
    public String toString() {
        return unit.spelling + (offset == 0 ? "" : offset > 0 ? "+" + offset : offset);
    }
}
