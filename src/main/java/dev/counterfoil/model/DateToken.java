package dev.counterfoil.model;

import java.time.LocalDate;

/** The parts of a date that a pattern can show. Each has a fixed width, so a number reads back in only one way. */
enum DateToken {
    YYYY("YYYY", 4),
    YY("YY", 2),
    Q("Q", 1),
    MM("MM", 2),
    DD("DD", 2),
    FY("FY", 4),
    FY2("FY:2", 2),
    FYE("FYE", 4),
    FYE2("FYE:2", 2);

    final String spelling;
    final int width;

    DateToken(String spelling, int width) {
        this.spelling = spelling;
        this.width = width;
    }

    boolean isYear() {
        return this != Q && this != MM && this != DD;
    }

    int of(LocalDate date, int fiscalStart) {
        int fiscal = date.getYear() - (date.getMonthValue() < fiscalStart ? 1 : 0);
        int full = switch (this) {
            case YYYY, YY -> date.getYear();
            case Q -> (date.getMonthValue() + 2) / 3;
            case MM -> date.getMonthValue();
            case DD -> date.getDayOfMonth();
            case FY, FY2 -> fiscal;
            case FYE, FYE2 -> fiscal + (fiscalStart == 1 ? 0 : 1);
        };
        return width == 2 ? full % 100 : full;
    }
}
