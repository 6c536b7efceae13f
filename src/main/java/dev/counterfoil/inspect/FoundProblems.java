package dev.counterfoil.inspect;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges another program's sequence or row.
 *
 * @param linkedAs the counter of ours that shares the row, or null
 * @param asInstalled whether its database is {@linkplain #isAsInstalled as an installer leaves it}
 * @param earlier where this computer had seen it before
 */
public record FoundProblems(
        FoundCounter found,
        @Nullable String linkedAs,
        Watchlist watchlist,
        boolean asInstalled,
        Trend earlier,
        Instant now) {
    /** For how long a move back is more than a note. */
    private static final Duration NEWS = Duration.ofDays(1);

    private static final BigInteger SHORT_LIST = BigInteger.valueOf(10);

    private String name() {
        return linkedAs != null ? linkedAs : found.name();
    }

    /** Returns the value that would put a counter right, if it is behind, or may be, and its range has one. */
    public static Optional<Long> findRepair(FoundCounter counter) {
        return Optional.ofNullable(counter.supply())
                .filter(FoundProblems::collides)
                .flatMap(supply -> supply.findHighest()
                        .map(supply::firstPast)
                        .filter(past -> !supply.course().isBeyond(past, supply.end()) && past.bitLength() < 64))
                .map(BigInteger::longValue);
    }

    /**
     * Tells whether all that is behind in a database is a few lists of codes, which installers fill with fixed keys and programs never add
     * to: short tables that others refer to, whose counters were never used, and that are fewer than one counter in ten.
     */
    public static boolean isAsInstalled(List<FoundCounter> counters) {
        List<FoundCounter> behind = counters.stream()
                .filter(counter -> counter.supply() != null && collides(counter.supply()))
                .toList();
        return behind.size() * 10 < counters.size()
                && behind.stream()
                        .map(FoundCounter::supply)
                        .map(Objects::requireNonNull)
                        .allMatch(supply -> supply.next().equals(BigInteger.ONE)
                                && supply.findFurthest()
                                        .filter(fill -> fill.referredTo() && SHORT_LIST.compareTo(fill.highest()) >= 0)
                                        .isPresent());
    }

    /** One that is meant to go round is rightly below what its column holds. */
    static boolean collides(Supply supply) {
        return supply.isBehind() && (!supply.wraps() || supply.fills().stream().anyMatch(Fill::unique));
    }

    /** Returns how it stands; {@code repair} is the SQL that makes its {@linkplain #findRepair repair}, or null. */
    public Standing standing(@Nullable String repair) {
        Supply supply = found.supply();
        Doubt doubt = found.doubt();
        List<Problem> problems = new ArrayList<>();
        if (doubt != null) {
            problems.add(notCompared(doubt, repair));
        }
        if (supply == null) {
            return new Standing(name(), null, found, List.of(), null, null, earlier, problems, false);
        }
        boolean inCache = doubt != null && doubt.kind() == Doubt.Kind.CACHED;
        boolean behind = collides(supply) && !inCache;
        // Within its cache, a counter is best followed by its column.
        Supply seen = inCache ? supply.at(supply.firstPast(supply.findHighest().orElseThrow())) : supply;
        Trend trend =
                supply.wraps() ? Trend.NONE : earlier.with(new Trend.Look(now, seen.next(), behind), supply.course());
        LocalDate runsOut = trend.findDay(seen, supply.end(), now).orElse(null);
        if (behind) {
            problems.add(behind(supply, repair));
        }
        List<String> unique =
                supply.fills().stream().filter(Fill::unique).map(Fill::name).toList();
        if (!supply.wraps()) {
            findRunningOut(supply).map(problem -> problem.dated(runsOut)).ifPresent(problems::add);
        } else if (!unique.isEmpty()) {
            problems.add(outside(Problem.Kind.CYCLES, Message.of("check.cycles", supply.end(), unique))
                    .mendedBy(null, widening(supply)));
        }
        // A foreign key must hold what the column has, however far the counter lags.
        Supply reached = collides(supply)
                ? supply.at(supply.firstPast(supply.findHighest().orElseThrow()))
                : supply;
        supply.fills().forEach(fill -> problems.addAll(narrowKeys(name(), fill, reached, watchlist)));
        if (!inCache) {
            trend.findSetback(supply.course()).map(this::movedBack).ifPresent(problems::add);
        }
        BigInteger end = firstEnd(supply);
        Double used = supply.wraps() ? null : reached.used(end);
        return new Standing(
                name(),
                null,
                found,
                supply.fills(),
                used,
                trend.findDay(seen, end, now).orElse(null),
                trend,
                problems,
                false);
    }

    /** Returns the end that comes first: the counter's, a column's or a foreign key's. */
    private static BigInteger firstEnd(Supply supply) {
        return supply.fills().stream()
                .flatMap(fill -> fill.referrers().stream())
                .map(Fill::limit)
                .reduce(supply.end(), (end, limit) -> supply.course().isBeyond(end, limit) ? limit : end);
    }

    private Problem notCompared(Doubt doubt, @Nullable String repair) {
        Problem.Remedy remedy = switch (doubt.kind()) {
            case HINDERED -> Problem.Remedy.OUTSIDE;
            case UNKNOWN -> found.supply() == null ? Problem.Remedy.OUTSIDE : Problem.Remedy.NAME_COLUMN;
            case CACHED -> Problem.Remedy.RESEED;
        };
        Problem problem = new Problem(name(), Problem.Kind.NOT_CHECKED, doubt.why(), remedy)
                .ranked(doubt.kind() == Doubt.Kind.HINDERED ? Problem.Severity.WARNING : Problem.Severity.NOTE);
        return remedy == Problem.Remedy.RESEED
                ? problem.mendedBy(findRepair(found).orElse(null), repair)
                : problem.mendedBy(null, doubt.sql());
    }

    /** Names each foreign key to a column that ends before the counter does, ranked by how near the counter is to that end. */
    public static List<Problem> narrowKeys(String counter, Fill fill, Supply supply, Watchlist watchlist) {
        List<Problem> problems = new ArrayList<>();
        for (Fill key : fill.referrers()) {
            double used = supply.used(key.limit());
            Message what = supply.left(key.limit()).signum() == 0
                    ? Message.of("check.narrow-key-passed", key.name(), key.limit(), fill.name())
                    : Message.of("check.narrow-key", key.name(), key.limit(), fill.name(), (int) (used * 100));
            if (supply.course().isBeyond(supply.end(), key.limit())) {
                problems.add(new Problem(counter, Problem.Kind.NARROW_KEY, what, Problem.Remedy.OUTSIDE)
                        .ranked(watchlist.rank(used))
                        .mendedBy(null, key.widening()));
            }
        }
        return problems;
    }

    private Problem behind(Supply supply, @Nullable String repair) {
        Fill fill = supply.findFurthest().orElseThrow();
        Message what = Message.of("check.behind", supply.next(), fill.name(), fill.highest());
        Long past = findRepair(found).orElse(null);
        if (past == null) {
            return outside(Problem.Kind.BEHIND, Message.sentences(List.of(what, Message.of("check.no-room"))))
                    .mendedBy(null, widening(supply));
        }
        Message advice = asInstalled
                ? Message.of("check.code-list", past)
                : linkedAs != null ? Message.of("check.reset-to", past) : Message.of("check.reseed-to", past);
        return new Problem(
                        name(),
                        Problem.Kind.BEHIND,
                        Message.sentences(List.of(what, advice)),
                        linkedAs != null ? Problem.Remedy.RESET : Problem.Remedy.RESEED)
                .ranked(asInstalled ? Problem.Severity.NOTE : Problem.Severity.CRITICAL)
                .mendedBy(past, linkedAs != null ? null : repair);
    }

    private Optional<Problem> findRunningOut(Supply supply) {
        BigInteger end = supply.end();
        Message limit = end.bitLength() >= Long.SIZE - 1
                ? Message.of("check.widest-ends", end)
                : supply.fills().stream()
                        .filter(fill -> fill.limit().equals(end))
                        .findFirst()
                        .map(fill -> Message.of("check.column-ends", fill.name(), end))
                        .orElse(Message.of("check.range-ends", end));
        double used = supply.used(end);
        Problem problem = supply.left(end).signum() == 0
                ? outside(Problem.Kind.USED_UP, Message.of("check.used-up", limit))
                : outside(
                                Problem.Kind.RUNNING_OUT,
                                Message.counted(
                                        "check.running-out", supply.left(end).longValue(), (int) (used * 100), limit))
                        .ranked(watchlist.rank(used));
        return problem.isNote() ? Optional.empty() : Optional.of(problem.mendedBy(null, widening(supply)));
    }

    /** Foreign keys come first, which would otherwise be the next to fail. */
    private static @Nullable String widening(Supply supply) {
        String sql = Stream.concat(
                        supply.fills().stream()
                                .flatMap(fill -> Stream.concat(fill.referrers().stream(), Stream.of(fill)))
                                .flatMap(fill -> Stream.ofNullable(fill.widening())),
                        Stream.ofNullable(supply.widening()))
                .collect(Collectors.joining("\n"));
        return sql.isEmpty() ? null : sql;
    }

    private Problem movedBack(List<Trend.Look> looks) {
        Trend.Look after = looks.get(1);
        return outside(
                        Problem.Kind.MOVED_BACK,
                        Message.of(
                                "check.moved-back",
                                looks.get(0).next(),
                                after.next(),
                                LocalDate.ofInstant(after.at(), ZoneId.systemDefault())))
                .ranked(after.at().plus(NEWS).isAfter(now) ? Problem.Severity.WARNING : Problem.Severity.NOTE);
    }

    private Problem outside(Problem.Kind kind, Message message) {
        return new Problem(name(), kind, message, Problem.Remedy.OUTSIDE);
    }
}
