package dev.counterfoil.ledger.state;

import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.FedColumn;
import java.time.LocalDate;

/** Tells which of the texts in a fed column are a counter's numbers. */
public final class FedNumbers {
    private FedNumbers() {}

    /**
     * Describes a column by the numbers of a date's period.
     *
     * @param settings for one code, if the counter has codes
     */
    public static FedColumn in(String column, Settings settings, LocalDate date, boolean bareValues) {
        Period period = settings.periodOf(date);
        return new FedColumn(
                column,
                bareValues,
                prefix(settings, period),
                text -> settings.match(text)
                        .filter(number -> settings.periodOf(number).label().equals(period.label()))
                        .map(NumberPattern.Match::value));
    }

    /** Returns what the period's numbers have in common, for any value and in any month. */
    private static String prefix(Settings settings, Period period) {
        String common = settings.format(Long.MAX_VALUE, period.last());
        for (int month = 0; month < 12 && period.contains(period.first().plusMonths(month)); month++) {
            String other = settings.format(0, period.first().plusMonths(month));
            while (!other.startsWith(common)) {
                common = common.substring(0, common.offsetByCodePoints(common.length(), -1));
            }
        }
        return common;
    }
}
