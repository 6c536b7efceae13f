package dev.counterfoil.store;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.StoredEntry;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stored forms of an entry's parts, and what is derived from them for look-ups; the same in every store. */
public final class EntryColumns {
    /** The most characters in a {@link #searchText}. */
    private static final int SEARCH_LENGTH = 2000;

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern TIME = Pattern.compile(DATE + "T\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");

    /** All entries of a transaction have one time, and writing it out is a tenth of their cost. */
    private static volatile Map.Entry<Instant, String> lastTime = Map.entry(Instant.EPOCH, "1970-01-01T00:00:00.000Z");

    private EntryColumns() {}

    /** Returns the folded number that an entry holds, up to 200 characters; null if it took none or is withdrawn. */
    public static @Nullable String numberKey(StoredEntry stored) {
        String number = stored.entry().number();
        return number != null && stored.entry().takesNumber() && stored.withdrawnBy() == 0 ? Texts.fold(number) : null;
    }

    /** Returns the folded text in which a search looks, or null if there is none. */
    public static @Nullable String searchText(Entry entry) {
        StringJoiner parts = new StringJoiner("\n");
        for (String part : Arrays.asList(entry.number(), entry.reference(), entry.reason())) {
            if (part != null) {
                parts.add(Texts.fold(part));
            }
        }
        String text = parts.toString();
        return text.isEmpty() ? null : text.substring(0, Math.min(text.length(), SEARCH_LENGTH));
    }

    /** Returns a time as it is stored and hashed: UTC with three decimals, such as {@code 2025-03-31T08:15:00.000Z}. */
    public static String time(Instant at) {
        Map.Entry<Instant, String> last = lastTime;
        if (!last.getKey().equals(at)) {
            String text = at.toString();
            last = Map.entry(at, text.contains(".") ? text : text.replace("Z", ".000Z"));
            lastTime = last;
        }
        return last.getValue();
    }

    /** Reads a stored time. One that was edited into nonsense reads as 1970, and then fails its hash. */
    public static Instant readTime(@Nullable String text) {
        try {
            if (text == null || !TIME.matcher(text).matches()) {
                return Instant.EPOCH;
            }
            // Instant.parse takes a quarter of the time of a verify.
            return day(text)
                    .atTime(
                            digits(text, 11, 13),
                            digits(text, 14, 16),
                            digits(text, 17, 19),
                            digits(text, 20, 23) * 1_000_000)
                    .toInstant(ZoneOffset.UTC);
        } catch (DateTimeException e) {
            return Instant.EPOCH;
        }
    }

    /** Reads a stored date, such as {@code 2025-03-31}. One that was edited into nonsense reads as 1970-01-01. */
    public static @Nullable LocalDate readDate(@Nullable String text) {
        try {
            return text == null ? null : DATE.matcher(text).matches() ? day(text) : LocalDate.EPOCH;
        } catch (DateTimeException e) {
            return LocalDate.EPOCH;
        }
    }

    private static LocalDate day(String text) {
        return LocalDate.of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
    }

    private static int digits(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }

    public static boolean passes(Entry entry, Filter filter) {

        return (filter.kinds().isEmpty() || filter.kinds().contains(entry.kind()))
                && filter.passes(entry.period(), entry.date(), entry.actor(), entry.login())
                && (filter.search() == null
                        || Objects.toString(searchText(entry), "").contains(filter.search()));
    }
}
