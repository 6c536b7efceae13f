package dev.counterfoil.cli;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which of a counter's numbers a list, or a view, has. */
public final class FilterOptions {
    @Option(names = "--view", paramLabel = "VIEW")
    private @Nullable String view;

    @Option(names = "--search", paramLabel = "TEXT")
    private @Nullable String search;

    @Mixin
    PeriodOptions when;

    @Option(names = "--status", paramLabel = "STATUS")
    Allocation.@Nullable Status status;

    @Option(names = "--person", paramLabel = "WHO")
    private @Nullable String person;

    @Option(names = "--empty", paramLabel = "TITLE")
    private @Nullable String empty;

    @Option(names = "--as-of", paramLabel = "D")
    private @Nullable LocalDate asOf;

    @Option(names = "--before", paramLabel = "TITLE=D")
    List<String> before = new ArrayList<>();

    @Option(names = "--after", paramLabel = "TITLE=D")
    List<String> after = new ArrayList<>();

    @Option(names = "--in", paramLabel = "[TITLE=]SPAN")
    List<String> within = new ArrayList<>();

    @Option(names = "--group-by", paramLabel = "reference|month")
    Filter.@Nullable Grouping grouping;

    Filter read(Settings counter) {
        Filter filter = Filter.ALL
                .withSearch(search)
                .withPeriod(when.period)
                .withDates(when.since, when.until)
                .withStatus(status)
                .withPerson(person)
                .withEmpty(empty == null ? null : counter.column(empty))
                .withAsOf(asOf)
                .withGrouping(grouping);
        for (String text : before) {
            filter = filter.within(
                    value(text).equalsIgnoreCase("today")
                            ? DateSpan.of(column(counter, text), DateSpan.Named.BEFORE_TODAY)
                            : new DateSpan(
                                    column(counter, text), null, day(text).minusDays(1), null));
        }
        for (String text : after) {
            filter = filter.within(new DateSpan(column(counter, text), day(text).plusDays(1), null, null));
        }
        for (String text : within) {
            filter = filter.within(DateSpan.of(column(counter, text), DateSpan.Named.of(value(text))));
        }
        return view == null ? filter : filter.inside(counter.view(view).filter(counter));
    }

    /** Without a title, it is the document's date that is meant. */
    private static @Nullable Column column(Settings counter, String text) {
        String title = text.substring(0, Math.max(0, text.indexOf('=')));
        return title.isEmpty() || Texts.fold(title).equals("DATE") ? null : counter.column(title);
    }

    private static String value(String text) {
        return text.substring(text.indexOf('=') + 1).strip();
    }

    private static LocalDate day(String text) {
        return Column.findDate(value(text))
                .map(Period::checked)
                .orElseThrow(() -> InvalidInputException.because("cli.not-a-date", value(text)));
    }
}
