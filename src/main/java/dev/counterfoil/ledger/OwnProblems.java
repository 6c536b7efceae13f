package dev.counterfoil.ledger;

import dev.counterfoil.inspect.FoundProblems;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.Abridged;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Course;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.Forecast;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Supply;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.values.Verification;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one of our counters.
 *
 * @param fed the column of whole numbers that it feeds, or null
 */
record OwnProblems(
        BookAccess access, Counter counter, @Nullable Fill fed, Watchlist watchlist) {

    /** Names each history that has findings beyond those that its counter already warns of. */
    static List<Problem> unverified(List<Verification> chains, List<Counter> counters) {
        Set<Message> warned = counters.stream()
                .flatMap(counter -> counter.warnings().stream())
                .map(Counter.Warning::description)
                .collect(Collectors.toSet());
        List<Problem> problems = new ArrayList<>();
        for (Verification chain : chains) {
            List<Message> open = chain.findings().stream()
                    .filter(finding -> !finding.acknowledged() && !warned.contains(finding.description()))
                    .map(Verification.Finding::description)
                    .toList();
            if (!open.isEmpty()) {
                boolean exists =
                        counters.stream().anyMatch(counter -> counter.name().equals(chain.counter()));
                problems.add(new Problem(
                        chain.counter(),
                        Problem.Kind.UNVERIFIED,
                        Message.counted("check.unverified", open.size(), open.get(0)),
                        exists ? Problem.Remedy.ACKNOWLEDGE : Problem.Remedy.OUTSIDE));
            }
        }
        return problems;
    }

    /** Returns how it stands; {@code row} is how the row stands that it is linked to, or null. */
    Standing standing(@Nullable Standing row) {
        FoundCounter found = row == null ? null : row.found();
        List<Fill> fills = fed != null ? List.of(fed) : row == null ? List.of() : row.fills();
        List<Problem> problems = new ArrayList<>();
        Reach reach = Reach.NONE;
        if (!counter.settings().archived()) {
            counter.warnings().stream()
                    .filter(warning -> !nearsItsEnd(warning))
                    .map(this::of)
                    .forEach(problems::add);
            reach = isEdited() ? reach : reach();
            problems.addAll(reach.problems);
        }
        if (row != null && counter.settings().feeds() == null) {
            // The counter knows the range of its row, but not the column that the row seems to feed.
            Set<Problem.Kind> known = problems.stream().map(Problem::kind).collect(Collectors.toSet());
            row.problems().stream()
                    .filter(problem -> !known.contains(problem.kind()))
                    .forEach(problems::add);
        }
        return new Standing(counter.name(), counter, found, fills, reach.used, reach.day, Trend.NONE, problems, false);
    }

    /** Its totals cannot be trusted then. */
    private boolean isEdited() {
        return counter.warnings().stream().anyMatch(warning -> warning.kind() == Counter.Warning.Kind.MOVED);
    }

    /** Names each period with values that nobody has accounted for. */
    List<Problem> unexplained() {
        return isEdited() || counter.settings().archived()
                ? List.of()
                : new Accounts(access)
                        .totals(counter.name()).stream()
                                .filter(totals -> totals.unexplained() > 0)
                                .map(this::unexplained)
                                .toList();
    }

    private static boolean nearsItsEnd(Counter.Warning warning) {
        return warning.kind() == Counter.Warning.Kind.RUNNING_OUT || warning.kind() == Counter.Warning.Kind.USED_UP;
    }

    private Problem unexplained(PeriodTotals totals) {
        boolean onePeriod = counter.settings().restart() == Restart.NEVER
                && counter.settings().codes() == null;
        Message missing = totals.lost() == totals.unexplained()
                ? Message.counted("check.lost", totals.lost())
                : onePeriod
                        ? Message.counted("check.unexplained", totals.unexplained())
                        : Message.counted("check.unexplained-in", totals.unexplained(), totals.period());
        List<String> gaps = new Accounts(access)
                .ranges(counter.name(), totals.period(), totals.series()).stream()
                        .filter(range -> range.kind() == Range.Kind.UNEXPLAINED || range.kind() == Range.Kind.LOST)
                        .map(range -> range.count() == 1 ? range.first() : range.first() + " – " + range.last())
                        .toList();
        return new Problem(
                counter.name(),
                Problem.Kind.UNEXPLAINED,
                Message.of("check.unexplained-which", missing, Abridged.list(gaps, 3)),
                Problem.Remedy.EXPLAIN);
    }

    private Problem of(Counter.Warning warning) {
        return switch (warning.kind()) {
            case BACKWARDS, MOVED -> of(warning, Problem.Kind.HOLD, Problem.Remedy.RESET);
            case HELD, RESTORED, THIS_COMPUTER -> of(warning, Problem.Kind.HOLD, Problem.Remedy.ACKNOWLEDGE);
            case RETIRED -> of(warning, Problem.Kind.HOLD, Problem.Remedy.OUTSIDE);
            case BEHIND_COLUMN -> of(warning, Problem.Kind.BEHIND, Problem.Remedy.RESET);
            case BROKEN_LINK ->
                of(
                        warning,
                        counter.next() != null || Trouble.TABLE_UNSEEN.isIn(warning.description())
                                ? Problem.Kind.NOT_CHECKED
                                : Problem.Kind.HOLD,
                        Problem.Remedy.OUTSIDE);
            case RUNNING_OUT -> of(warning, Problem.Kind.RUNNING_OUT, Problem.Remedy.CHANGE_SETTINGS);
            case USED_UP -> of(warning, Problem.Kind.USED_UP, Problem.Remedy.CHANGE_SETTINGS);
        };
    }

    private Problem of(Counter.Warning warning, Problem.Kind kind, Problem.Remedy remedy) {
        return new Problem(counter.name(), kind, warning.description(), remedy).mendedBy(warning.mendWith(), null);
    }

    /** Where today's period stands, and the last value that its linked row can give. */
    private record Position(long next, long rowEnd) {}

    /** How much of its range is used and when the rest will be, each null where there is no end or no pace; and what follows from that. */
    private record Reach(@Nullable Double used, @Nullable LocalDate day, List<Problem> problems) {
        static final Reach NONE = new Reach(null, null, List.of());
    }

    private Position position() {
        return access.inspect(counter.name(), draft -> {
            try {
                LinkedRow.follow(draft);
            } catch (RefusedException stopped) {
                // The counter warns of it.
            }
            return new Position(
                    draft.state.nextIn(draft.settings().periodOf(draft.today()).label()), LinkedRow.end(draft));
        });
    }

    /** Goes by the counter's own warnings, and without one by the narrowest of its end, its row and its column. */
    private Reach reach() {
        List<Problem> warned = counter.warnings().stream()
                .filter(OwnProblems::nearsItsEnd)
                .map(this::of)
                .toList();
        Settings settings = counter.settings();
        long own = Forecast.end(settings, counter.today());
        if (counter.next() == null
                || (own == Long.MAX_VALUE && warned.isEmpty() && fed == null && settings.link() == null)) {
            return new Reach(
                    warned.stream().anyMatch(problem -> problem.kind() == Problem.Kind.USED_UP) ? 1.0 : null,
                    null,
                    warned);
        }
        Position position = position();
        long column = fed == null
                ? Long.MAX_VALUE
                : fed.limit().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        long end = Math.min(own, Math.min(column, position.rowEnd));
        Message limit = fed != null && end == column && column < own
                ? Message.of("check.column-ends", fed.name(), end)
                : Message.of("check.range-ends", end);
        Problem.Remedy remedy =
                end == own || !warned.isEmpty() ? Problem.Remedy.CHANGE_SETTINGS : Problem.Remedy.OUTSIDE;
        String widening = fed != null && end == column ? fed.widening() : null;
        List<Problem> problems = new ArrayList<>();
        if (fed != null) {
            Course course = new Course(
                    BigInteger.valueOf(settings.start()),
                    BigInteger.valueOf(settings.step()),
                    BigInteger.valueOf(own),
                    false);
            problems.addAll(FoundProblems.narrowKeys(
                    counter.name(),
                    fed,
                    new Supply(BigInteger.valueOf(position.next), course, List.of(), null),
                    watchlist));
        }
        if (position.next > end) {
            problems.add(new Problem(counter.name(), Problem.Kind.USED_UP, Message.of("check.used-up", limit), remedy)
                    .mendedBy(null, widening));
            return new Reach(1.0, null, problems);
        }
        double used = (position.next - settings.start()) / ((double) end - settings.start() + settings.step());
        Forecast forecast = Forecast.of(
                settings,
                position.next,
                end,
                counter.today(),
                end == Long.MAX_VALUE && warned.isEmpty()
                        ? new TreeMap<>()
                        : new History(access).activity(counter.name(), Progress.NONE));
        LocalDate day = forecast.restartsFirst() ? null : forecast.runsOut();
        Problem.Severity rank = watchlist.rank(used);
        // An admin who has set a warning value has said when the counter's own end is near.
        if (!warned.isEmpty()
                || (rank != Problem.Severity.NOTE
                        && !forecast.restartsFirst()
                        && (end != own || settings.warnAt() == null))) {
            Message what = warned.isEmpty()
                    ? Message.counted("check.running-out", forecast.left(), (int) (used * 100), limit)
                    : Message.sentences(
                            warned.stream().map(Problem::description).toList());
            problems.add(new Problem(counter.name(), Problem.Kind.RUNNING_OUT, what, remedy)
                    .ranked(rank == Problem.Severity.NOTE ? Problem.Severity.WARNING : rank)
                    .mendedBy(null, widening)
                    .dated(day));
        }
        return new Reach(used, day, problems);
    }
}
