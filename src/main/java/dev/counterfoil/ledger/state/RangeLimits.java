package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which values a counter's authorised ranges leave it. A counter that has none may take every value. */
public final class RangeLimits {
    private static final int DAYS_OF_NOTICE = 30;

    private RangeLimits() {}

    /** Returns what is left of the ranges from a value on, for a document date. */
    public static List<AuthorisedRange> remaining(Settings settings, long next, LocalDate date) {
        return settings.ranges().stream()
                .filter(range -> range.last() >= next && range.isOpenOn(date))
                .map(range -> new AuthorisedRange(Math.max(range.first(), next), range.last(), range.until()))
                .toList();
    }

    /** Returns the stretches from {@code first} to {@code last} that are in no range. Both are on the counter's step. */
    public static List<AuthorisedRange> outside(Settings settings, long first, long last) {
        List<AuthorisedRange> outside = new ArrayList<>();
        long value = first;
        for (AuthorisedRange range : settings.ranges()) {
            if (value < range.first() && value <= last) {
                outside.add(new AuthorisedRange(value, Math.min(last, range.first() - settings.step()), null));
            }
            value = Math.max(value, ValueLimits.onStepAbove(settings, range.last()));
        }
        if (value <= last && !settings.ranges().isEmpty()) {
            outside.add(new AuthorisedRange(value, last, null));
        }
        return outside;
    }

    /** Counts the authorised values from {@code first} up to, but without, {@code next}. */
    public static long count(Settings settings, long first, long next) {
        return Math.max(0, next - first) / settings.step()
                - size(settings, outside(settings, first, next - settings.step()));
    }

    public static long size(Settings settings, List<AuthorisedRange> ranges) {
        return ranges.stream().mapToLong(range -> range.size(settings.step())).sum();
    }

    /** Warns when no more than a tenth of the last range is left, or when it ends within thirty days. */
    public static Optional<Message> findWarning(Settings settings, long next, LocalDate date) {
        if (settings.ranges().isEmpty()) {
            return Optional.empty();
        }
        List<AuthorisedRange> remaining = remaining(settings, next, date);
        long left = size(settings, remaining);
        if (left <= (settings.ranges().get(settings.ranges().size() - 1).size(settings.step()) - 1) / 10 + 1) {
            return Optional.of(Message.counted("range.few-left", left, settings.name()));
        }
        return findLastDay(remaining)
                .filter(day -> !day.isAfter(date.plusDays(DAYS_OF_NOTICE)))
                .map(day -> Message.of("range.ends-soon", settings.name(), day));
    }

    /** Says so if going on to {@code last} for a later date would throw away values that can still be issued today. */
    public static Optional<Message> findPassedOver(
            Settings settings, long next, long last, LocalDate date, LocalDate today) {
        return remaining(settings, next, today).stream()
                .filter(range -> range.first() < last && !range.isOpenOn(date))
                .findFirst()
                .map(range -> Message.of(
                        "range.still-valid", date, settings.name(), range.first(), range.last(), range.until()));
    }

    /** Says why fewer than {@code count} numbers are left from a value on. */
    public static Message whyTooFew(Settings settings, long next, LocalDate date, int count) {
        long left = size(settings, remaining(settings, next, date));
        if (left > 0) {
            return Message.of("range.too-few", settings.name(), left, count);
        }
        return findLastDay(remaining(settings, next, LocalDate.MIN))
                .map(day -> Message.of("range.expired", settings.name(), date, day))
                .orElseGet(() -> Message.of(
                        "range.used-up",
                        settings.name(),
                        settings.ranges().get(settings.ranges().size() - 1).last()));
    }

    private static Optional<LocalDate> findLastDay(List<AuthorisedRange> ranges) {
        return ranges.stream()
                .map(range -> requireNonNullElse(range.until(), LocalDate.MAX))
                .max(Comparator.naturalOrder())
                .filter(day -> !day.equals(LocalDate.MAX));
    }
}
