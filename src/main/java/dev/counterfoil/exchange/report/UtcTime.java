package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Message;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A moment as the report gives it: in UTC, so that it reads the same wherever the report is made. */
final class UtcTime {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

    private UtcTime() {}

    static Message of(Instant at) {
        return Message.of("text.sentences", LocalDate.ofInstant(at, ZoneOffset.UTC), TIME.format(at));
    }
}
