package dev.counterfoil.exchange.register;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through tallied numbers series by series, and tells what is wrong with them. */
final class GapWalk {
    /** A period that begins further on than this is taken to begin there, and not at 1. */
    private static final long NEAR_ONE = 100;

    /** The numbers of one pattern. */
    record Kind(Settings pattern, List<NumberTally> tallies) {
        long rows() {
            return tallies.stream().mapToLong(tally -> tally.values.getCount()).sum();
        }

        /** Returns the pattern with the restart rule that the ends of its tallies show. */
        Settings rule() {
            List<Register.Line> ends = tallies.stream()
                    .flatMap(tally -> LongStream.of(tally.values.getMin(), tally.values.getMax())
                            .mapToObj(tally::text))
                    .map(number -> new Register.Line(number, null, null, false))
                    .toList();
            return PatternGuess.of(pattern.pattern(), pattern.fiscalStart(), ends)
                    .applyTo(pattern.toBuilder())
                    .build();
        }
    }

    private final List<NumberTally> all;
    private final boolean ledger;
    private final Consumer<Gap> gaps;
    private final Map<Gap.Problem, Long> counts = new EnumMap<>(Gap.Problem.class);
    private final List<String> withLines = new ArrayList<>();
    private long numbers;
    private long severalLines;
    private long expected;
    private @Nullable NumberTally previous;
    private @Nullable LocalDate previousDate;

    GapWalk(List<NumberTally> all, boolean ledger, Consumer<Gap> gaps) {
        this.all = all;
        this.ledger = ledger;
        this.gaps = gaps;
    }

    long numbers() {
        return numbers;
    }

    Map<Gap.Problem, Long> counts() {
        return counts;
    }

    /** Walks the commonest pattern first, and returns what it took each for. */
    List<Message> run(List<Kind> kinds) {
        List<Message> notes = new ArrayList<>();
        List<Kind> rest = new ArrayList<>(kinds);
        rest.sort(Comparator.comparingLong(Kind::rows)
                .reversed()
                .thenComparing(kind -> kind.pattern.pattern().toString()));
        for (boolean main = true; !rest.isEmpty(); main = false) {
            Kind kind = rest.remove(0);
            Settings rule = kind.rule();
            List<NumberTally> tallies = new ArrayList<>(kind.tallies);
            // Beside the main series, a few scattered numbers are copies of its own with a mark, or the like.
            boolean scattered = !main && isScattered(rule, tallies);
            notes.add(
                    scattered
                            ? Message.of("gaps.scattered", rule.pattern())
                            : Message.of(
                                    "gaps.series",
                                    rule.pattern(),
                                    DetailLine.value(
                                            Setting.RESTART.key(),
                                            rule.restart().word())));
            for (Kind other : main ? List.copyOf(rest) : List.<Kind>of()) {
                if (other.pattern.pattern().showsDate() == rule.pattern().showsDate()
                        && fillsHoles(rule, tallies, other.tallies)) {
                    rest.remove(other);
                    tallies.addAll(other.tallies);
                    notes.add(Message.of("gaps.shares", other.pattern.pattern(), rule.pattern()));
                }
            }
            walk(periods(rule, tallies), scattered);
        }
        if (severalLines > 0) {
            notes.add(Message.counted("gaps.lines", severalLines, withLines));
        }
        return notes;
    }

    /** Tells whether most of another pattern's values lie in the holes of a series, as where credit notes are numbered among the invoices. */
    private boolean fillsHoles(Settings rule, List<NumberTally> series, List<NumberTally> other) {
        List<NumberTally> both = Stream.concat(series.stream(), other.stream()).toList();
        long theirs = countValues(rule, other);
        long added = countValues(rule, both) - countValues(rule, series);
        return added * 10 >= theirs * 9 && span(rule, both) - span(rule, series) <= added / 2.0;
    }

    /** Tells whether most numbers lie more than ten after the one before. */
    private boolean isScattered(Settings rule, List<NumberTally> tallies) {
        long[] farLessNear = {0};
        for (List<NumberTally> period : periods(rule, tallies)) {
            long[] last = {-1};
            NumberTally.walk(period, all, (tally, value, uses) -> {
                farLessNear[0] += last[0] < 0 ? 0 : value - last[0] > 10 ? 1 : -1;
                last[0] = value;
            });
        }
        return farLessNear[0] > 0;
    }

    private long countValues(Settings rule, List<NumberTally> tallies) {
        long[] count = {0};
        for (List<NumberTally> period : periods(rule, tallies)) {
            long[] last = {-1};
            NumberTally.walk(period, all, (tally, value, uses) -> {
                count[0] += value == last[0] ? 0 : 1;
                last[0] = value;
            });
        }
        return count[0];
    }

    private static double span(Settings rule, List<NumberTally> tallies) {
        return periods(rule, tallies).stream()
                .mapToDouble(period -> period.stream()
                                .mapToLong(tally -> tally.values.getMax())
                                .max()
                                .orElseThrow()
                        - (double) lowest(period)
                        + 1)
                .sum();
    }

    private static long lowest(List<NumberTally> period) {
        return period.stream().mapToLong(tally -> tally.values.getMin()).min().orElseThrow();
    }

    /** Returns the tallies of each code and period, in that order. */
    private static List<List<NumberTally>> periods(Settings rule, List<NumberTally> tallies) {
        return List.copyOf(tallies.stream()
                .collect(Collectors.groupingBy(
                        tally -> Objects.toString(tally.example.code(), "") + " "
                                + rule.periodOf(Objects.requireNonNullElse(tally.example.date(), LocalDate.EPOCH))
                                        .first(),
                        TreeMap::new,
                        Collectors.toList()))
                .values());
    }

    /** A list may begin in the middle of its first period. Each later one should begin where the periods usually do. */
    private void walk(List<List<NumberTally>> periods, boolean scattered) {
        long lowest = periods.stream().mapToLong(GapWalk::lowest).min().orElseThrow();
        Set<String> begun = new HashSet<>();
        for (List<NumberTally> period : periods) {
            boolean first = begun.add(Objects.toString(period.get(0).example.code(), ""));
            expected = first ? lowest(period) : lowest <= NEAR_ONE ? Math.min(1, lowest) : lowest;
            previous = null;
            previousDate = null;
            NumberTally.walk(period, all, (tally, value, uses) -> {
                if (value > expected && !scattered) {
                    // They would have had the look of the main pattern, which is that of the period's first tally.
                    NumberTally like = previous != null ? previous : period.get(0);
                    tell(new Gap(
                            Gap.Problem.MISSING, like.text(expected), like.text(value - 1), value - expected, null));
                }
                expected = value == Long.MAX_VALUE ? value : value + 1;
                previous =
                        tally.settings.pattern().equals(period.get(0).settings.pattern()) ? tally : previous;
                visit(tally, value, uses);
            });
        }
    }

    private void visit(NumberTally tally, long value, List<NumberUse> uses) {
        numbers++;
        List<NumberUse> invoices = uses;
        if (ledger) {
            List<NumberUse> earliest = uses.subList(0, Math.min(100, uses.size()));
            invoices = uses.stream()
                    .filter(use -> earliest.stream().noneMatch(use::pays))
                    .toList();
        }
        NumberUse first = invoices.isEmpty() ? uses.get(0) : invoices.get(0);
        NumberUse again = null;
        for (NumberUse use : invoices.subList(Math.min(1, invoices.size()), invoices.size())) {
            if ((first.whole && use.whole) || first.findConflict(use, true).isPresent()) {
                again = use;
            } else {
                first.add(use);
            }
        }
        if (again != null) {
            tell(new Gap(Gap.Problem.TWICE, tally.text(value), tally.text(value), 1, again.date));
        } else if (invoices.size() > 1) {
            if (severalLines++ < 3) {
                withLines.add(tally.text(value));
            }
        }
        if (first.date != null && !Boolean.TRUE.equals(first.cancelled)) {
            if (previousDate != null && first.date.isBefore(previousDate)) {
                tell(new Gap(Gap.Problem.OUT_OF_ORDER, tally.text(value), tally.text(value), 1, first.date));
            }
            previousDate = first.date;
        }
    }

    private void tell(Gap gap) {
        counts.merge(gap.problem(), gap.count(), Long::sum);
        gaps.accept(gap);
    }
}
