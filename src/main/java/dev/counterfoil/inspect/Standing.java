package dev.counterfoil.inspect;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one counter of any kind stands: a row of the admin's table. One that is neither ours nor found stands for the database itself.
 *
 * @param own the counter of Counterfoil's, or null
 * @param found the other program's counter, also where ours is linked to it; or null
 * @param used how much of its range is used, from 0 to 1, or null
 * @param problems worst first, notes included; none if it is ignored
 */
public record Standing(
        String name,
        @Nullable Counter own,
        @Nullable FoundCounter found,
        List<Fill> fills,
        @Nullable Double used,
        @Nullable LocalDate runsOut,
        Trend trend,
        List<Problem> problems,
        boolean ignored) {
    /** The worst first, and the ignored after the well. */
    public static final Comparator<Standing> BY_STATE = Comparator.<Standing, @Nullable Problem>comparing(
                    row -> row.findWorst().orElse(null),
                    Comparator.nullsLast(Comparator.comparing(Problem::severity).thenComparing(Problem::kind)))
            .thenComparing(Standing::ignored);

    public static final Comparator<Standing> WORST_FIRST =
            BY_STATE.thenComparing(Standing::name, String.CASE_INSENSITIVE_ORDER);

    public Standing {
        problems = ignored
                ? List.of()
                : problems.stream().sorted(Problem.WORST_FIRST).toList();
    }

    /** Returns a row that holds nothing but problems. */
    public static Standing of(String name, List<Problem> problems) {
        return new Standing(name, null, null, List.of(), null, null, Trend.NONE, problems, false);
    }

    public Standing with(List<Problem> more, boolean passedOver) {
        return new Standing(
                name,
                own,
                found,
                fills,
                used,
                runsOut,
                trend,
                Stream.concat(problems.stream(), more.stream()).toList(),
                passedOver);
    }

    /** Returns the problem that gives it its state. Of the notes, only that it is behind or was not compared keeps it from being well. */
    public Optional<Problem> findWorst() {
        return problems.stream()
                .filter(problem -> !problem.isNote()
                        || problem.kind() == Problem.Kind.BEHIND
                        || problem.kind() == Problem.Kind.NOT_CHECKED)
                .findFirst();
    }

    /** Returns its state in a word or two. */
    public Message state() {
        return findWorst()
                .map(worst -> switch (worst.kind()) {
                    case HOLD -> Message.of("check.state.hold");
                    case UNVERIFIED -> Message.of("check.state.unverified");
                    case BEHIND -> Message.of("check.state.behind");
                    case USED_UP -> Message.of("check.state.used-up");
                    case RUNNING_OUT -> Message.of("check.state.running-out");
                    case NARROW_KEY -> Message.of("check.state.narrow-key");
                    case CYCLES -> Message.of("check.state.cycles");
                    case MOVED_BACK -> Message.of("check.state.moved-back");
                    case UNEXPLAINED -> Message.of("check.state.unexplained");
                    case UNSAFE_SETTING -> Message.of("check.state.unsafe-setting");
                    case BACKUP_OLD -> Message.of("check.state.backup-old");
                    case NOT_CHECKED -> Message.of("check.state.not-checked");
                })
                .orElse(ignored ? Message.of("check.state.ignored") : Message.of("check.state.well"));
    }

    public Optional<Supply> findSupply() {
        return Optional.ofNullable(found).map(FoundCounter::supply);
    }

    /** Returns the furthest value of its columns, or null. */
    public @Nullable BigInteger highest() {
        return findSupply()
                .flatMap(Supply::findHighest)
                .or(() -> fills.stream()
                        .flatMap(fill -> Stream.ofNullable(fill.highest()))
                        .findFirst())
                .orElse(null);
    }

    /** Returns its next number or value, or null. */
    public @Nullable String next() {
        return own != null ? own.next() : found == null ? null : Objects.toString(found.next(), null);
    }

    public List<String> columns() {
        return fills.isEmpty() && own != null
                ? Stream.ofNullable(own.settings().feeds()).toList()
                : fills.stream().map(Fill::name).toList();
    }

    /** Returns the type of its narrowest column, or null. */
    public @Nullable String type() {
        return fills.stream()
                .min(Comparator.comparing(fill -> fill.limit().abs()))
                .map(Fill::type)
                .orElse(null);
    }

    /** Tells whether it is another program's alone, and so is moved by a reseed. */
    public boolean isForeign() {
        return own == null && found != null;
    }
}
