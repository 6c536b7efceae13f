package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.PERIOD_CLOSED;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one period to which a linked row belongs if its counter's pattern shows a date. The other program keeps a row for
 * each period, and has given out the numbers of the others from those.
 */
public final class LinkedPeriod {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:19|20)\\d\\d)(?:\\D?(0[1-9]|1[0-2]))?(?!\\d)");

    private static final Pattern NAMES_PERIOD = Pattern.compile("(?i).*(year|yr|period|month|date|jahr).*");

    private LinkedPeriod() {}

    /** The dates for which a row is kept, as Odoo keeps them: its key has exactly two. */
    private record DateRange(LocalDate first, LocalDate last) {
        static Optional<DateRange> find(@Nullable Link link) {
            List<LocalDate> dates = Stream.ofNullable(link)
                    .flatMap(row -> row.keys().stream())
                    .flatMap(key -> findDate(key.value()).stream())
                    .sorted()
                    .toList();
            return dates.size() == 2 ? Optional.of(new DateRange(dates.get(0), dates.get(1))) : Optional.empty();
        }

        private static Optional<LocalDate> findDate(String text) {
            try {
                return text.length() == 10 ? Optional.of(LocalDate.parse(text)) : Optional.empty();
            } catch (DateTimeException noDate) {
                return Optional.empty();
            }
        }

        LocalDate nearest(LocalDate date) {
            return date.isBefore(first) ? first : date.isAfter(last) ? last : date;
        }
    }

    /** Returns the part of a key that names its period: by its column's name, or else the last that looks like a year. */
    private static String periodKey(Link link) {
        List<Link.Key> keys = link.keys();
        return keys.stream()
                .filter(key -> NAMES_PERIOD.matcher(key.column()).matches())
                .map(Link.Key::value)
                .reduce((year, month) -> year + "-" + (month.length() == 1 ? "0" : "") + month)
                .or(() -> keys.stream()
                        .map(Link.Key::value)
                        .filter(YEAR.asPredicate())
                        .reduce((earlier, later) -> later))
                .orElse(link.key());
    }

    /** Refuses a date for which the pattern writes another period than the row's. */
    public static void require(Draft draft, LocalDate date) {
        Settings settings = draft.settings();
        DateRange range = DateRange.find(settings.link()).orElse(null);
        if (range != null) {
            if (!range.nearest(date).equals(date)) {
                throw PERIOD_CLOSED.because("link.outside-range", settings.link(), range.first, range.last, date);
            }
            return;
        }
        LocalDate own = settings.link() == null ? date : date(draft);
        if (!own.equals(date) && !settings.format(0, own).equals(settings.format(0, date))) {
            long next = draft.state.nextIn(settings.periodOf(date).label());
            throw PERIOD_CLOSED.because("counter.link-period", settings.link(), settings.format(next, own), date);
        }
    }

    /** Returns a date in the period: the one that the row's key names, or else the day on which it was linked. */
    public static LocalDate date(Draft draft) {
        Settings settings = draft.settings();
        Link link = settings.link();
        if (link == null || !settings.pattern().showsDate()) {
            return draft.today();
        }
        Optional<DateRange> range = DateRange.find(link);
        if (range.isPresent()) {
            return range.get().nearest(draft.today());
        }
        String key = periodKey(link);
        LocalDate linked = new EntryLookup(draft)
                .findEntry(1)
                .map(entry -> LocalDate.ofInstant(entry.at(), settings.zone()))
                .orElse(draft.today());
        Matcher year = YEAR.matcher(key);
        return settings.match(key + "1")
                .map(NumberPattern.Match::date)
                .orElseGet(() -> !year.find()
                        ? linked
                        : linked.withYear(Integer.parseInt(year.group(1)))
                                .withMonth(
                                        year.group(2) == null
                                                ? linked.getMonthValue()
                                                : Integer.parseInt(year.group(2))));
    }
}
