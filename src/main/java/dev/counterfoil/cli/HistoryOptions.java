package dev.counterfoil.cli;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which entries of a history are wanted. */
public final class HistoryOptions {
    @Option(names = "--search", paramLabel = "TEXT")
    private @Nullable String search;

    @Option(names = "--kind", paramLabel = "KIND", split = ",")
    Set<EntryKind> kinds = EnumSet.noneOf(EntryKind.class);

    @Option(names = "--person", paramLabel = "WHO")
    private @Nullable String person;

    @Mixin
    PeriodOptions when;

    /** Refuses a period that the counter cannot have, which would otherwise look like an empty one. */
    public Filter filter(Optional<Counter> counter) {
        String wanted = when.period;
        String label = wanted == null
                ? null
                : counter.map(found -> found.settings().period(wanted).label()).orElse(wanted);
        return Filter.ALL
                .withSearch(search)
                .withKinds(kinds)
                .withPerson(person)
                .withPeriod(label)
                .withDates(when.since, when.until);
    }
}
