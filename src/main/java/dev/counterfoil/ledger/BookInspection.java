package dev.counterfoil.ledger;

import dev.counterfoil.inspect.FoundProblems;
import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Inspection;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds how our counters and those of other programs stand. */
public record BookInspection(BookAccess access) implements Inspection {
    @Override
    public List<Problem> check(Progress progress) {
        return examine(Watchlist.USUAL, Map.of(), true, progress).alarms();
    }

    /**
     * Compares every counter with its columns.
     *
     * @param trends where other programs' counters were seen before, by name
     * @param verify whether every history is read too
     */
    public Health examine(Watchlist watchlist, Map<String, Trend> trends, boolean verify, Progress progress) {
        List<Problem> more = new ArrayList<>();
        List<Counter> counters = readable(more);
        if (!counters.isEmpty() || (more.isEmpty() && hasBook())) {
            if (verify) {
                more.addAll(OwnProblems.unverified(new BookVerifier(access).verifyAll(progress), counters));
            }
            access.ask(Store::settings).stream()
                    .filter(setting -> setting.outcome() == Check.Outcome.FAILED)
                    .forEach(setting -> more.add(new Problem(
                            setting.name(),
                            Problem.Kind.UNSAFE_SETTING,
                            setting.description(),
                            Problem.Remedy.OUTSIDE)));
            counters.forEach(counter -> more.addAll(new OwnProblems(access, counter, null, watchlist).unexplained()));
        }
        return compare(counters, watchlist, trends, more);
    }

    /** As {@link #examine}, but quickly: without the histories, and so without the problems that only they show. */
    public Health glance(Watchlist watchlist, Map<String, Trend> trends) {
        List<Problem> more = new ArrayList<>();
        return compare(readable(more), watchlist, trends, more);
    }

    private boolean hasBook() {
        return access.ask(Store::findBook)
                .filter(book -> book.status() != BookRow.Status.FILLING)
                .isPresent();
    }

    /** Returns our counters. If this login may not read them, that is added to the problems. */
    List<Counter> readable(List<Problem> problems) {
        try {
            return hasBook() ? Reseeding.without(new CounterOverview(access).counters()) : List.of();
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NOT_ALLOWED) {
                throw refusal;
            }
            problems.add(new Problem(
                    "counterfoil",
                    Problem.Kind.NOT_CHECKED,
                    Message.of("check.book-unreadable"),
                    Problem.Remedy.OUTSIDE));
            return List.of();
        }
    }

    private Health compare(List<Counter> counters, Watchlist watchlist, Map<String, Trend> trends, List<Problem> more) {
        Set<String> fed = counters.stream()
                .map(Counter::settings)
                .filter(settings -> !settings.archived())
                .flatMap(settings -> Stream.ofNullable(settings.feeds()))
                .collect(Collectors.toSet());
        Survey survey =
                access.ask(store -> store.catalogue().survey(new Survey.Wanted(watchlist.columns(), fed, false)));
        Instant now = access.options.clock() == null
                ? Instant.now()
                : access.options.clock().instant();
        Map<String, String> repairs = access.ask(store -> repairs(survey));
        boolean asInstalled = FoundProblems.isAsInstalled(survey.counters());
        List<Counter> linking = counters.stream()
                .filter(counter -> counter.settings().link() != null)
                .toList();
        Map<String, Standing> linked = new HashMap<>();
        List<Standing> others = new ArrayList<>();
        for (FoundCounter found : survey.counters()) {
            String linkedAs = linking.stream()
                    .filter(counter -> found.isLinkedAmong(List.of(counter)))
                    .map(Counter::name)
                    .findFirst()
                    .orElse(null);
            Standing row = new FoundProblems(
                            found,
                            linkedAs,
                            watchlist,
                            asInstalled,
                            linkedAs == null ? trends.getOrDefault(found.name(), Trend.NONE) : Trend.NONE,
                            now)
                    .standing(repairs.get(found.name()));
            if (linkedAs == null) {
                others.add(row);
            } else {
                linked.put(linkedAs, row);
            }
        }
        survey.unseen()
                .forEach((name, why) ->
                        more.add(new Problem(name, Problem.Kind.NOT_CHECKED, why, Problem.Remedy.OUTSIDE)));
        Stream<Standing> own = counters.stream()
                .map(counter -> new OwnProblems(
                                access,
                                counter,
                                survey.fed()
                                        .get(Objects.toString(counter.settings().feeds(), "")),
                                watchlist)
                        .standing(linked.get(counter.name())));
        return new Health(Stream.concat(own, others.stream()).toList()).with(more, watchlist);
    }

    /** Returns the SQL that would put each counter right that is behind, by its name. */
    private static Map<String, String> repairs(Survey survey) {
        Map<String, Long> targets = new HashMap<>();
        survey.counters()
                .forEach(counter -> FoundProblems.findRepair(counter)
                        .filter(next -> survey.mover()
                                .findUnmovable(counter.name(), false)
                                .isEmpty())
                        .ifPresent(next -> targets.put(counter.name(), next)));
        List<Reseed> moves = survey.mover().prepare(targets);
        List<String> scripts = survey.mover().script(moves);
        return IntStream.range(0, moves.size())
                .boxed()
                .collect(Collectors.toMap(i -> moves.get(i).sequence(), scripts::get));
    }

    /** Returns the other databases of this one's server that the login may open, itself included. */
    public List<String> databases() {
        return access.ask(store -> store.catalogue().databases());
    }
}
