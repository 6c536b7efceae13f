package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Random operations on a real book, against a model that is nothing but a list of what became of each value. */
class ModelTest {
    enum Verb {
        ISSUE,
        RESERVE,
        VOID,
        REINSTATE,
        RECORD,
        EXPLAIN,
        RESET,
        WITHDRAW,
        CLOSE,
        REOPEN
    }

    enum Fate {
        ISSUED,
        VOID,
        RESERVED,
        SKIPPED,
        EXPLAINED,
        UNEXPLAINED
    }

    record Step(Verb verb, int year, int value, int count) {}

    /** The fate of value v is at index v - 1. */
    static final class Year {
        final List<Fate> values = new ArrayList<>();
        long withdrawn;
        boolean closed;

        Fate at(int value) {
            return value <= values.size() ? values.get(value - 1) : null;
        }

        void growTo(int size, Fate fate) {
            while (values.size() < size) {
                values.add(fate);
            }
        }

        long count(Fate... fates) {
            return values.stream().filter(List.of(fates)::contains).count();
        }

        /** Applies a step, and tells whether it is allowed. */
        boolean apply(Step step) {
            int value = step.value;
            if (step.verb == Verb.CLOSE || step.verb == Verb.REOPEN) {
                boolean was = closed;
                closed = step.verb == Verb.CLOSE;
                return was != closed;
            }
            return !closed
                    && switch (step.verb) {
                        case ISSUE, RESERVE ->
                            values.addAll(Collections.nCopies(
                                    step.count, step.verb == Verb.ISSUE ? Fate.ISSUED : Fate.RESERVED));
                        case VOID -> (at(value) == Fate.ISSUED || at(value) == Fate.RESERVED) && set(value, Fate.VOID);
                        case REINSTATE -> at(value) == Fate.VOID && set(value, Fate.ISSUED);
                        case RECORD -> at(value) != Fate.ISSUED && at(value) != Fate.VOID && set(value, Fate.ISSUED);
                        case EXPLAIN ->
                            IntStream.range(value, value + step.count).allMatch(each -> at(each) == Fate.UNEXPLAINED)
                                    && IntStream.range(value, value + step.count)
                                            .allMatch(each -> set(each, Fate.EXPLAINED));
                        default -> reset(value, step.verb == Verb.WITHDRAW);
                    };
        }

        private boolean set(int value, Fate fate) {
            growTo(value, Fate.UNEXPLAINED);
            values.set(value - 1, fate);
            return true;
        }

        private boolean reset(int next, boolean withdraw) {
            if (next > values.size()) {
                boolean moves = next > values.size() + 1;
                growTo(next - 1, Fate.SKIPPED);
                return moves;
            }
            List<Fate> over = values.subList(next - 1, values.size());
            long used = over.stream()
                    .filter(fate -> fate != Fate.SKIPPED && fate != Fate.UNEXPLAINED)
                    .count();
            if (over.contains(Fate.RESERVED) || (used > 0 && !withdraw)) {
                return false;
            }
            withdrawn += used;
            over.clear();
            return true;
        }
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<Verb> verbs = Arbitraries.of(Verb.values())
                .flatMap(verb -> verb == Verb.CLOSE
                        ? Arbitraries.of(Verb.CLOSE, Verb.ISSUE, Verb.REOPEN)
                        : Arbitraries.just(verb));
        return Combinators.combine(
                        verbs,
                        Arbitraries.integers().between(2024, 2025),
                        Arbitraries.integers().between(1, 14),
                        Arbitraries.integers().between(1, 3))
                .as(Step::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    @Property(seed = "7", tries = 120)
    void theBookAgreesWithTheModel(@ForAll("steps") List<Step> steps) {
        Map<Integer, Year> model = Map.of(2024, new Year(), 2025, new Year());
        try (Counterfoil book = Counterfoil.open("jdbc:h2:mem:", LedgerTest.OPTIONS)) {
            book.init();
            book.create(LedgerTest.yearly().build());
            for (Step step : steps) {
                Year year = model.get(step.year);
                int next = year.values.size() + 1;
                assertThat(isAllowed(book, step, next)).as("%s", step).isEqualTo(year.apply(step));
                book.totals("inv").forEach(totals -> compare(totals, model.get(Integer.valueOf(totals.period()))));
            }
            book.totals("inv")
                    .forEach(totals -> assertThat(book.ranges("inv", totals.period(), 0).stream()
                                    .flatMap(range ->
                                            Collections.nCopies(
                                                    (int) range.count(),
                                                    Fate.valueOf(range.kind().name()))
                                                    .stream()))
                            .isEqualTo(model.get(Integer.valueOf(totals.period())).values));
            assertThat(book.verify("inv", Progress.NONE).findings()).isEmpty();
        }
    }

    private static boolean isAllowed(Counterfoil book, Step step, int next) {
        LocalDate date = LocalDate.of(step.year, 3, 1);
        String number = text(step.year, step.value);
        List<String> block = IntStream.range(next, next + step.count)
                .mapToObj(value -> text(step.year, value))
                .toList();
        try {
            switch (step.verb) {
                case ISSUE ->
                    assertThat(book.issue("inv", Request.one().withDate(date).withCount(step.count)))
                            .extracting(Allocation::number)
                            .isEqualTo(block);
                case RESERVE ->
                    assertThat(book.reserve("inv", step.count, "Van", date)).isEqualTo(block);
                case VOID -> book.voidNumber("inv", number, "Why");
                case REINSTATE -> book.reinstate("inv", number, "Why");
                case RECORD -> book.record("inv", number, date, null);
                case EXPLAIN -> book.explain("inv", number, text(step.year, step.value + step.count - 1), "Why");
                case RESET, WITHDRAW ->
                    book.reset(
                            "inv", Reset.to(step.value).withDate(date).withWithdraw(step.verb == Verb.WITHDRAW), "Why");
                case CLOSE -> book.closePeriod("inv", Integer.toString(step.year), "Why");
                case REOPEN -> book.reopenPeriod("inv", Integer.toString(step.year), "Why");
            }
            return true;
        } catch (RefusedException e) {
            return false;
        }
    }

    private static void compare(PeriodTotals totals, Year year) {
        List<String> numbers = IntStream.rangeClosed(1, year.values.size())
                .filter(value -> year.at(value) == Fate.ISSUED || year.at(value) == Fate.VOID)
                .mapToObj(value -> text(Integer.parseInt(totals.period()), value))
                .toList();
        assertThat(totals)
                .isEqualTo(new PeriodTotals(
                        totals.period(),
                        0,
                        1,
                        year.values.size() + 1,
                        numbers.isEmpty() ? null : numbers.get(0),
                        numbers.isEmpty() ? null : numbers.get(numbers.size() - 1),
                        numbers.size(),
                        year.count(Fate.VOID),
                        year.count(Fate.RESERVED),
                        year.count(Fate.SKIPPED, Fate.EXPLAINED),
                        0,
                        year.withdrawn,
                        year.count(Fate.UNEXPLAINED),
                        0,
                        year.closed));
    }

    private static String text(int year, int value) {
        return String.format(Locale.ROOT, "%d-%03d", year, value);
    }
}
