package dev.counterfoil.exchange.columns;

import dev.counterfoil.model.Message;

/** What becomes of the rows that have some type or status. */
public enum Fate {
    INVOICE,
    /** Its number is taken, but it does not count as booked. */
    DRAFT,
    VOID,
    LEFT_OUT;

    /** One value of a type or status column, with how many rows have it. */
    public record Decision(String heading, String value, long rows, Fate fate) {}

    public Message description() {
        return switch (this) {
            case INVOICE -> Message.of("file.fate.invoice");
            case DRAFT -> Message.of("file.fate.draft");
            case VOID -> Message.of("file.fate.void");
            case LEFT_OUT -> Message.of("file.fate.left-out");
        };
    }
}
