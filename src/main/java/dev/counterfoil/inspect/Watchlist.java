package dev.counterfoil.inspect;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an admin has said about how a database is checked.
 *
 * @param warn from how many percent of its range a counter is a warning
 * @param critical from how many it is critical
 * @param ignored the names of counters that are passed over, in which {@code *} and {@code ?} stand for any text and any character
 * @param columns by a counter's name, the {@code table.column} that it fills
 */
public record Watchlist(int warn, int critical, List<String> ignored, Map<String, String> columns) {
    public static final Watchlist USUAL =
            new Watchlist((int) (FoundCounter.RUNNING_OUT * 100), 95, List.of(), Map.of());

    public Watchlist {
        if (warn < 1 || warn > critical || critical > 100) {
            throw InvalidInputException.because("check.thresholds", warn, critical);
        }
        ignored = List.copyOf(ignored);
        columns = Map.copyOf(columns);
    }

    /** Returns it with other thresholds. One that is null stays, or gives way to the other. */
    public Watchlist with(@Nullable Integer warnFrom, @Nullable Integer criticalFrom, List<String> toIgnore) {
        int lower = warnFrom != null ? warnFrom : criticalFrom == null ? warn : Math.min(warn, criticalFrom);
        return new Watchlist(lower, criticalFrom != null ? criticalFrom : Math.max(lower, critical), toIgnore, columns);
    }

    /** Ranks a share of a range, from 0 to 1. */
    public Problem.Severity rank(double used) {
        return used >= critical / 100.0
                ? Problem.Severity.CRITICAL
                : used >= warn / 100.0 ? Problem.Severity.WARNING : Problem.Severity.NOTE;
    }

    /** Returns the test of whether a name is ignored, whatever its letter case. */
    public Predicate<String> ignoring() {
        Pattern any = Pattern.compile(
                ignored.stream()
                        .map(glob -> Pattern.quote(Texts.fold(glob))
                                .replace("*", "\\E.*\\Q")
                                .replace("?", "\\E.\\Q"))
                        .collect(Collectors.joining("|")),
                Pattern.DOTALL);
        return name -> any.matcher(Texts.fold(name)).matches();
    }
}
