package dev.counterfoil.ledger;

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
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Forecast;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.values.Verification;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one of our counters.
 *
 * @param fed the column of whole numbers that it feeds, or null
 */
record OwnProblems(BookAccess access, Counter counter, Survey.@Nullable Fill fed) {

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

    List<Problem> all() {
        List<Problem> problems = new ArrayList<>();
        counter.warnings().stream()
                .filter(warning -> !nearsItsEnd(warning))
                .map(this::of)
                .forEach(problems::add);
        if (counter.warnings().stream().anyMatch(warning -> warning.kind() == Counter.Warning.Kind.MOVED)) {
            // Its totals cannot be trusted.
            return problems;
        }
        problems.addAll(runningOut());
        for (PeriodTotals totals : new Accounts(access).totals(counter.name())) {
            if (totals.unexplained() > 0) {
                problems.add(unexplained(totals));
            }
        }
        if (fed != null) {
            BigInteger end = BigInteger.valueOf(
                    Objects.requireNonNullElse(counter.settings().end(), Long.MAX_VALUE));
            problems.addAll(FoundProblems.narrowKeys(counter.name(), fed, max -> end.compareTo(max) > 0));
        }
        return problems;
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
        return new Problem(counter.name(), kind, warning.description(), remedy, warning.mendWith(), null);
    }

    /** Where today's period stands, and the last value that its linked row can give. */
    private record Standing(long next, long rowEnd) {}

    private Standing standing() {
        return access.inspect(counter.name(), draft -> {
            try {
                LinkedRow.follow(draft);
            } catch (RefusedException stopped) {
                // The counter warns of it.
            }
            return new Standing(
                    draft.state.nextIn(draft.settings().periodOf(draft.today()).label()), LinkedRow.end(draft));
        });
    }

    /** Goes by the counter's own warnings, and without one by the narrowest of its end, its row and its column. */
    private List<Problem> runningOut() {
        List<Problem> warned = counter.warnings().stream()
                .filter(OwnProblems::nearsItsEnd)
                .map(this::of)
                .toList();
        if (counter.next() == null) {
            return warned;
        }
        Settings settings = counter.settings();
        Standing standing = standing();
        long own = Forecast.end(settings, counter.today());
        long column = fed == null
                ? Long.MAX_VALUE
                : fed.max().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        long end = Math.min(own, Math.min(column, standing.rowEnd));
        Message limit = fed != null && end == column && column < own
                ? Message.of("check.column-ends", fed.name(), end)
                : Message.of("check.range-ends", end);
        Problem.Remedy remedy = end == own ? Problem.Remedy.CHANGE_SETTINGS : Problem.Remedy.OUTSIDE;
        if (standing.next > end) {
            return List.of(
                    new Problem(counter.name(), Problem.Kind.USED_UP, Message.of("check.used-up", limit), remedy));
        }
        double used = (standing.next - settings.start()) / ((double) end - settings.start() + settings.step());
        // An admin who has set a warning value has said when the counter's own end is near.
        if (warned.isEmpty() && (used < FoundCounter.RUNNING_OUT || (end == own && settings.warnAt() != null))) {
            return List.of();
        }

        Forecast forecast = Forecast.of(
                settings,
                standing.next,
                end,
                counter.today(),
                new History(access).activity(counter.name(), Progress.NONE));
        LocalDate day = forecast.restartsFirst() ? null : forecast.runsOut();
        if (warned.isEmpty() && forecast.restartsFirst()) {
            return List.of();
        }
        List<Message> sentences =
                new ArrayList<>(warned.stream().map(Problem::description).toList());
        if (warned.isEmpty()) {
            sentences.add(Message.counted("check.running-out", forecast.left(), (int) (used * 100), limit));
        }
        if (day != null) {
            sentences.add(Message.of("check.pace", day));
        }
        return List.of(new Problem(
                counter.name(),
                Problem.Kind.RUNNING_OUT,
                Message.sentences(sentences),
                warned.isEmpty() ? remedy : Problem.Remedy.CHANGE_SETTINGS,
                null,
                day));
    }
}
