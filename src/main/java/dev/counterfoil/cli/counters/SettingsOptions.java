package dev.counterfoil.cli.counters;

import dev.counterfoil.cli.command.OptionValues;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings that {@code create} and {@code change} share. One that is not given stays as it is. */
public final class SettingsOptions {
    enum DateOrder {
        STRICT,
        OFF
    }

    @Option(
            names = "--pattern",
            paramLabel = "P",
            description =
                    "Text with one {N} or {N:width}, and any of {YYYY} {YY} {Q} {MM} {DD} {FY} {FY:2} {FYE} {FYE:2} {WW} {WY} {WY:2} {MM:roman} {YYYY+543} {CODE}. At first {N}.")
    @Nullable
    NumberPattern pattern;

    @Option(
            names = "--restart",
            paramLabel = "R",
            description = "never (at first), yearly, fiscal, quarterly, monthly, weekly or daily.")
    @Nullable
    Restart restart;

    @Option(
            names = "--restart-from",
            paramLabel = "D",
            description =
                    "For a counter that never restarted: begin with the first period from this day on. Default: the next.")
    @Nullable
    LocalDate restartFrom;

    @Option(
            names = "--fiscal-start",
            paramLabel = "MONTH|MM-DD",
            description = "The fiscal year's first month, 1 to 12, or its first day, like 04-06.")
    @Nullable
    MonthDay fiscalStart;

    @Option(
            names = "--codes",
            paramLabel = "A,B|any",
            description = "The branches or customers for which a pattern with {CODE} counts separately.")
    @Nullable
    String codes;

    @Option(
            names = "--payment-reference",
            paramLabel = "SCHEME",
            description = "Derive one from each number: rf, luhn, mod11, fi, ch, be or none.")
    @Nullable
    String paymentReference;

    @Option(
            names = "--zone",
            paramLabel = "Z",
            description = "The time zone that decides what day it is. At first this computer's.")
    @Nullable
    ZoneId zone;

    @Option(names = "--start", paramLabel = "N", description = "The first value of each period. At first 1.")
    @Nullable
    Long start;

    @Option(names = "--step", paramLabel = "N", description = "The distance between values. At first 1.")
    @Nullable
    Long step;

    @Option(names = "--end", paramLabel = "N", description = "The last value that may be issued, or none.")
    OptionValues.@Nullable Limit end;

    @Option(names = "--warn-at", paramLabel = "N", description = "The value from which each issue warns, or none.")
    OptionValues.@Nullable Limit warnAt;

    @Option(names = "--max-length", paramLabel = "N", description = "The most characters in a number, or none.")
    OptionValues.@Nullable Limit maxLength;

    @Option(
            names = "--date-order",
            paramLabel = "strict|off",
            description = "strict refuses a date before that of the period's latest number.")
    @Nullable
    DateOrder dateOrder;

    @Option(names = "--days-ahead", paramLabel = "N", description = "How far after today a date may lie. At first 31.")
    @Nullable
    Integer daysAhead;

    @Option(
            names = "--feeds",
            paramLabel = "TABLE.COLUMN",
            description = "The column that its values go into, or none.")
    @Nullable
    String feeds;

    @Option(
            names = "--allow-same-pattern",
            description = "Allow numbers or payment references that another counter can give too.")
    boolean allowSamePattern;

    boolean isEmpty() {
        return Stream.of(
                        pattern,
                        restart,
                        restartFrom,
                        codes,
                        paymentReference,
                        fiscalStart,
                        zone,
                        start,
                        step,
                        end,
                        warnAt,
                        maxLength,
                        dateOrder,
                        daysAhead,
                        feeds)
                .allMatch(Objects::isNull);
    }

    Settings.Builder applyTo(Settings.Builder settings) {
        given(pattern, settings::pattern);
        given(restart, settings::restart);
        given(fiscalStart, settings::fiscalStart);
        given(restartFrom, settings::restartFrom);
        given(codes, list -> settings.codes(list.equalsIgnoreCase("none") ? null : CodeList.parse(list)));
        given(paymentReference, word -> settings.paymentScheme(scheme(word)));
        given(zone, settings::zone);
        given(start, settings::start);
        given(step, settings::step);
        given(end, limit -> settings.end(limit.value()));
        given(warnAt, limit -> settings.warnAt(limit.value()));
        given(maxLength, limit -> settings.maxLength(length(limit.value())));
        given(dateOrder, order -> settings.strictDateOrder(order == DateOrder.STRICT));
        given(daysAhead, settings::daysAhead);
        given(feeds, column -> settings.feeds(column.equalsIgnoreCase("none") ? null : column));
        return settings.allowSamePattern(allowSamePattern);
    }

    static <T> void given(@Nullable T value, Consumer<T> setting) {
        if (value != null) {
            setting.accept(value);
        }
    }

    private static @Nullable PaymentScheme scheme(String word) {
        List<String> words =
                Stream.of(PaymentScheme.values()).map(PaymentScheme::word).toList();
        String wanted = word.strip().toLowerCase(Locale.ROOT);
        if (!wanted.equals("none") && !words.contains(wanted)) {
            throw new InvalidInputException(Message.of("payment.unknown", word, words));
        }
        return wanted.equals("none") ? null : PaymentScheme.valueOf(wanted.toUpperCase(Locale.ROOT));
    }

    private static @Nullable Integer length(@Nullable Long value) {
        if (value != null && value.longValue() != value.intValue()) {
            throw new InvalidInputException(Message.of("cli.max-length-range", value));
        }
        return value == null ? null : value.intValue();
    }
}
