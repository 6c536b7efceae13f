package dev.counterfoil.inspect;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How every counter of a database stands.
 *
 * @param rows Counterfoil's own first, and then the others as they are listed
 */
public record Health(List<Standing> rows) {
    /** Returns the problems, notes included, worst first. */
    public List<Problem> problems() {
        return rows.stream()
                .flatMap(row -> row.problems().stream())
                .sorted(Problem.WORST_FIRST)
                .toList();
    }

    /** Returns the problems that are more than notes, worst first. */
    public List<Problem> alarms() {
        return problems().stream().filter(problem -> !problem.isNote()).toList();
    }

    /** Returns the rows worst first, without the archived counters of which there is nothing to say. */
    public List<Standing> table() {
        return rows.stream()
                .filter(row -> row.own() == null
                        || !row.own().settings().archived()
                        || !row.problems().isEmpty())
                .sorted(Standing.WORST_FIRST)
                .toList();
    }

    /** Says how many counters are in each state. */
    public Message summary() {
        return table().stream()
                .collect(Collectors.groupingBy(Standing::state, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(state -> Message.of("check.count", state.getValue(), state.getKey()))
                .reduce((before, after) -> Message.of("check.counts", before, after))
                .orElse(Message.of("check.nothing-found"));
    }

    /** Adds problems, each to the row of its name or to one of its own, and passes over the rows that are ignored. */
    public Health with(List<Problem> more, Watchlist watchlist) {
        Map<String, List<Problem>> byName =
                more.stream().collect(Collectors.groupingBy(Problem::counter, LinkedHashMap::new, Collectors.toList()));
        Predicate<String> ignoring = watchlist.ignoring();
        List<Standing> all = new ArrayList<>();
        for (Standing row : rows) {
            all.add(row.with(
                    Objects.requireNonNullElse(byName.remove(row.name()), List.of()), ignoring.test(row.name())));
        }
        byName.forEach((name, problems) -> all.add(Standing.of(name, problems).with(List.of(), ignoring.test(name))));
        return new Health(all);
    }
}
