package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one period to which a linked row belongs if its counter's pattern shows a date. The other program keeps a row for
 * each period, and has given out the numbers of the others from those.
 */
public final class LinkedPeriod {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:19|20)\\d\\d)(?:\\D?(0[1-9]|1[0-2]))?(?!\\d)");

    private LinkedPeriod() {}

    /** Refuses a date for which the pattern writes another period than the row's. */
    public static void require(Draft draft, LocalDate date) {
        Settings settings = draft.settings();
        LocalDate own = settings.link() == null ? date : date(draft);
        if (!own.equals(date) && !settings.format(0, own).equals(settings.format(0, date))) {
            long next = draft.state.nextIn(settings.periodOf(date).label());
            throw new RefusedException(
                    RefusedException.Reason.PERIOD_CLOSED,
                    Message.of("counter.link-period", settings.link(), settings.format(next, own), date));
        }
    }

    /** Returns a date in the period: the one that the row's key names, or else the day on which it was linked. */
    public static LocalDate date(Draft draft) {
        Settings settings = draft.settings();
        Link link = settings.link();
        if (link == null || !settings.pattern().showsDate()) {
            return draft.today();
        }
        LocalDate linked = new EntryLookup(draft)
                .findEntry(1)
                .map(entry -> LocalDate.ofInstant(entry.at(), settings.zone()))
                .orElse(draft.today());
        Matcher year = YEAR.matcher(link.key());
        return settings.match(link.key() + "1")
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
