package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.PeriodTotals;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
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
        UNEXPLAINED,
        UNAUTHORISED
    }

    record Step(Verb verb, int slot, int value, int count) {}

    /** A code and date on which to issue, and what its period and numbers must be. */
    record Slot(String code, String day, String period, String text) {
        LocalDate date() {
            return LocalDate.parse(day);
        }

        String number(int value) {
            return String.format(Locale.ROOT, text, value);
        }
    }

    record Shape(Settings.Builder settings, List<Slot> slots) {}

    private static final String LONG_CODE = "KÖLNSÜD123456789";
    private static final List<Shape> SHAPES = List.of(
            new Shape(
                    LedgerTest.yearly(),
                    List.of(
                            new Slot(null, "2024-03-01", "2024", "2024-%03d"),
                            new Slot(null, "2025-03-01", "2025", "2025-%03d"))),
            new Shape(
                    LedgerTest.plain()
                            .pattern("{CODE}/{WY:2}{WW}-{N}")
                            .restart(Restart.WEEKLY)
                            .codes(CodeList.ANY),
                    List.of(
                            new Slot("7", "2024-12-29", "7:2024-W52", "7/2452-%d"),
                            new Slot("7", "2024-12-30", "7:2025-W01", "7/2501-%d"),
                            new Slot(LONG_CODE, "2024-12-30", LONG_CODE + ":2025-W01", LONG_CODE + "/2501-%d"))),
            new Shape(
                    LedgerTest.plain()
                            .pattern("{N}/{MM:roman}/{FY+543}")
                            .restart(Restart.FISCAL)
                            .fiscalStart(MonthDay.of(4, 6)),
                    List.of(
                            new Slot(null, "2025-04-05", "FY2024", "%d/IV/2567"),
                            new Slot(null, "2025-04-06", "FY2025", "%d/IV/2568"))),
            new Shape(
                    LedgerTest.plain()
                            .addRange(new AuthorisedRange(2, 5, LocalDate.of(2025, 1, 31)))
                            .addRange(new AuthorisedRange(6, 7, null))
                            .addRange(new AuthorisedRange(11, 30, null)),
                    List.of(
                            new Slot(null, "2025-01-31", "all", "F%03d"),
                            new Slot(null, "2025-02-01", "all", "F%03d"))));

    /** The fate of value v is at index v - 1. */
    static final class Year {
        final List<Fate> values = new ArrayList<>();
        long withdrawn;
        boolean closed;
        final List<AuthorisedRange> ranges;

        Year(List<AuthorisedRange> ranges) {
            this.ranges = ranges;
        }

        boolean isAuthorised(int value, LocalDate date) {
            return ranges.isEmpty()
                    || ranges.stream()
                            .anyMatch(range -> value >= range.first() && value <= range.last() && range.isOpenOn(date));
        }

        List<Integer> coming(int count, LocalDate date) {
            return IntStream.range(values.size() + 1, 1_000)
                    .filter(value -> isAuthorised(value, date))
                    .limit(count)
                    .boxed()
                    .toList();
        }

        private boolean take(List<Integer> taken, int count, Fate fate) {
            if (taken.size() < count || (fate == Fate.RESERVED && taken.get(count - 1) - taken.get(0) >= count)) {
                return false;
            }
            taken.forEach(value -> {
                growTo(value - 1, Fate.SKIPPED);
                values.add(fate);
            });
            return true;
        }

        Fate at(int value) {
            return value <= values.size() ? values.get(value - 1) : null;
        }

        void growTo(int size, Fate fate) {
            while (values.size() < size) {
                values.add(isAuthorised(values.size() + 1, LocalDate.MIN) ? fate : Fate.UNAUTHORISED);
            }
        }

        long count(Fate... fates) {
            return values.stream().filter(List.of(fates)::contains).count();
        }

        /** Applies a step, and tells whether it is allowed. */
        boolean apply(Step step, LocalDate date) {
            int value = step.value;
            if (step.verb == Verb.CLOSE || step.verb == Verb.REOPEN) {
                boolean was = closed;
                closed = step.verb == Verb.CLOSE;
                return was != closed;
            }
            return !closed
                    && switch (step.verb) {
                        case ISSUE, RESERVE ->
                            take(
                                    coming(step.count, date),
                                    step.count,
                                    step.verb == Verb.ISSUE ? Fate.ISSUED : Fate.RESERVED);
                        case VOID -> (at(value) == Fate.ISSUED || at(value) == Fate.RESERVED) && set(value, Fate.VOID);
                        case REINSTATE -> at(value) == Fate.VOID && set(value, Fate.ISSUED);
                        case RECORD ->
                            isAuthorised(value, LocalDate.MIN)
                                    && at(value) != Fate.ISSUED
                                    && at(value) != Fate.VOID
                                    && set(value, Fate.ISSUED);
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
                    .filter(fate -> fate != Fate.SKIPPED && fate != Fate.UNEXPLAINED && fate != Fate.UNAUTHORISED)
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
                        Arbitraries.integers().between(0, 5),
                        Arbitraries.integers().between(1, 14),
                        Arbitraries.integers().between(1, 3))
                .as(Step::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    @Provide
    Arbitrary<Shape> shapes() {
        return Arbitraries.of(SHAPES);
    }

    @Property(seed = "7", tries = 240)
    void theBookAgreesWithTheModel(@ForAll("shapes") Shape shape, @ForAll("steps") List<Step> steps) {
        Settings settings = shape.settings.build();
        Map<String, Year> model = new HashMap<>();
        Map<String, Slot> slots = new HashMap<>();
        try (Book book = Book.open("jdbc:h2:mem:", LedgerTest.OPTIONS)) {
            book.init();
            book.create(settings);
            for (Step step : steps) {
                Slot slot = shape.slots.get(step.slot % shape.slots.size());
                slots.put(slot.period, slot);
                Year year = model.computeIfAbsent(slot.period, unused -> new Year(settings.ranges()));
                assertThat(isAllowed(book, step, slot, year.coming(step.count, slot.date())))
                        .as("%s", step)
                        .isEqualTo(year.apply(step, slot.date()));
                book.totals("inv")
                        .forEach(totals -> compare(totals, model.get(totals.period()), slots.get(totals.period())));
            }
            book.totals("inv")
                    .forEach(totals -> assertThat(book.ranges("inv", totals.period(), 0).stream()
                                    .flatMap(range ->
                                            Collections.nCopies(
                                                    (int) range.count(),
                                                    Fate.valueOf(range.kind().name()))
                                                    .stream()))
                            .isEqualTo(model.get(totals.period()).values.stream()
                                    .filter(fate -> fate != Fate.UNAUTHORISED)
                                    .toList()));
            assertThat(book.verify("inv", Progress.NONE).findings()).isEmpty();
        }
    }

    private static boolean isAllowed(Book book, Step step, Slot slot, List<Integer> coming) {
        LocalDate date = slot.date();
        String number = slot.number(step.value);
        List<String> block = coming.stream().map(slot::number).toList();
        try {
            switch (step.verb) {
                case ISSUE ->
                    assertThat(book.issue(
                                    "inv",
                                    Request.one()
                                            .withDate(date)
                                            .withCode(slot.code)
                                            .withCount(step.count)))
                            .extracting(Allocation::number)
                            .isEqualTo(block);
                case RESERVE ->
                    assertThat(book.codes().reserve("inv", slot.code, step.count, "Van", date))
                            .isEqualTo(block);
                case VOID -> book.voidNumber("inv", number, "Why");
                case REINSTATE -> book.reinstate("inv", number, "Why");
                case RECORD -> book.record("inv", number, date, null);
                case EXPLAIN -> book.explain("inv", number, slot.number(step.value + step.count - 1), "Why");
                case RESET, WITHDRAW ->
                    book.reset(
                            "inv",
                            Reset.to(step.value)
                                    .withDate(date)
                                    .withCode(slot.code)
                                    .withWithdraw(step.verb == Verb.WITHDRAW),
                            "Why");
                case CLOSE -> book.closePeriod("inv", slot.period, "Why");
                case REOPEN -> book.reopenPeriod("inv", slot.period, "Why");
            }
            return true;
        } catch (RefusedException e) {
            return false;
        }
    }

    private static void compare(PeriodTotals totals, Year year, Slot slot) {
        List<String> numbers = IntStream.rangeClosed(1, year.values.size())
                .filter(value -> year.at(value) == Fate.ISSUED || year.at(value) == Fate.VOID)
                .mapToObj(slot::number)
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
}
