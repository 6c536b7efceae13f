package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Register;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class NumberListTest extends LedgerTest {
    private static final Column AMOUNT = new Column(1, "Amount", Column.Type.AMOUNT);
    private static final Column PAID = new Column(2, "Paid", Column.Type.DATE);

    private void create(Settings.Builder settings) {
        book.create(settings.addColumn("Amount", Column.Type.AMOUNT)
                .addColumn("Paid", Column.Type.DATE)
                .build());
    }

    private void issue(String reference, String amount) {
        book.issue("inv", Request.one().withReference(reference).withValue("Amount", amount));
    }

    private NumberList list(Filter query) {
        return book.numbers().list("inv", query, 1_000, Progress.NONE);
    }

    private List<String> numbers(Filter query) {
        return list(query).rows().stream().map(Allocation::number).toList();
    }

    @Test
    void totalsLeaveVoidsOutAndAVoidIsNotUnpaid() {
        create(plain());
        issue("Alder", "0.10");
        issue("Birch", "0.20");
        issue("Cedar", "100");
        book.codes().reserve("inv", null, 5, "Van", null);
        book.voidNumber("inv", "F003", "Wrong client");
        book.numbers().note("inv", "F001", Map.of("Paid", "2025-06-01"));

        assertThat(list(Filter.ALL).totals())
                .isEqualTo(new NumberList.Totals(4, 3, 1, 5, Map.of(1, new BigDecimal("0.30"))));
        assertThat(list(Filter.ALL).rows().get(2).reason()).isEqualTo("Wrong client");
        assertThat(numbers(Filter.ALL.withEmpty(PAID))).containsExactly("F002");
        assertThat(numbers(Filter.ALL.withStatus(Allocation.Status.RESERVED))).containsExactly("F004");
        assertThat(numbers(Filter.ALL.withPerson("TESTER"))).hasSize(4);
        assertThat(numbers(Filter.ALL.withPerson("other"))).isEmpty();
        assertThat(numbers(Filter.ALL.withDates(TODAY.plusDays(1), null))).isEmpty();
        assertThat(book.numbers().list("inv", Filter.ALL, 1, Progress.NONE).totals())
                .isEqualTo(list(Filter.ALL).totals());
    }

    @Test
    void amountsSortAsNumbersAndEmptyCellsComeLast() {
        create(plain());
        issue("Zeder", "9");
        issue("", "");
        issue("Äsche", "10");

        assertThat(numbers(Filter.ALL.withOrder(new NumberOrder(NumberOrder.By.COLUMN, AMOUNT, false))))
                .containsExactly("F001", "F003", "F002");
        assertThat(numbers(Filter.ALL.withOrder(new NumberOrder(NumberOrder.By.COLUMN, AMOUNT, true))))
                .containsExactly("F003", "F001", "F002");
        assertThat(numbers(Filter.ALL.withOrder(new NumberOrder(NumberOrder.By.REFERENCE, null, false))))
                .containsExactly("F003", "F001", "F002");
    }

    @Test
    void searchFindsWhatStandsNowAsPeopleTypeIt() {
        create(plain());
        issue("Miller", "1190");
        issue("Łukasz Strauß, Café Søren", "1");
        book.correct("inv", "F001", null, "Müller", "Typo");
        book.codes().reserve("inv", null, 20, "Van", null);

        for (String typed : List.of(
                "mueller", "muller", "MÜLL", "1.190,00", "1,190.00", "1.190", "1,190", "1.190,", "1\u202f190,0")) {
            assertThat(numbers(Filter.ALL.withSearch(typed))).as(typed).containsExactly("F001");
        }
        for (String typed : List.of("lukasz", "strauss", "cafe", "soren", "soeren")) {
            assertThat(numbers(Filter.ALL.withSearch(typed))).as(typed).containsExactly("F002");
        }
        assertThat(numbers(Filter.ALL.withSearch("miller"))).isEmpty();
        assertThat(numbers(Filter.ALL.withSearch("f17"))).containsExactly("F003");
        assertThat(numbers(Filter.ALL.withSearch("F023"))).isEmpty();
    }

    @Test
    void aRangeIsVoidedWholeOrNotAtAll() {
        create(yearly().pattern("{YYYY}{MM}-{N:3}"));
        on("2025-01-05");
        on("2025-02-05");
        book.codes().reserve("inv", null, 3, "Van", LocalDate.of(2025, 3, 1));
        on("2025-04-05");
        on("2025-04-05");
        book.voidNumber("inv", "202504-006", "Why");

        refused(
                RefusedException.Reason.CONFLICT,
                "202504-006",
                () -> book.numbers().voidRange("inv", "202501-001", "202504-007", "Why"));
        refused(
                RefusedException.Reason.NO_SUCH_NUMBER,
                "202504-009",
                () -> book.numbers().voidRange("inv", "202504-007", "202504-009", "Why"));
        invalid("rising", () -> book.numbers().voidRange("inv", "202502-002", "202501-001", "Why"));
        assertThat(totals().voided()).isEqualTo(1);

        List<Entry> voids = book.withKey("k").numbers().voidRange("inv", "202501-001", "202503-005", "Why");

        assertThat(voids)
                .extracting(Entry::number)
                .containsExactly("202501-001", "202502-002", "202503-003", "202503-004", "202503-005");
        assertThat(book.withKey("k").numbers().voidRange("inv", "202501-001", "202503-005", "Why"))
                .isEqualTo(voids);
        refused(
                RefusedException.Reason.KEY_USED,
                "k",
                () -> book.withKey("k").numbers().voidRange("inv", "202501-001", "202503-004", "Why"));
        refused(RefusedException.Reason.KEY_USED, "k", () -> book.withKey("k").voidNumber("inv", "202501-001", "Why"));
    }

    /** Four ways lead to the same rows: by value, by reading everything, by catching up, and by narrowing a wider list. */
    @Test
    void theFirstPageAndAnUpdatedListAgreeWithAFreshOne() {
        create(yearly().pattern("{YYYY}{MM}-{N:3}").step(2));
        Random random = new Random(14);
        Filter query = Filter.ALL.withOrder(NumberOrder.HIGHEST_FIRST);
        NumberList kept = list(query);
        Filter found = query.withSearch("1");
        NumberList few = list(found);
        for (int turn = 0; turn < 200; turn++) {
            LocalDate date = TODAY.minusDays(random.nextInt(400));
            String some = kept.rows().isEmpty()
                    ? "x"
                    : kept.rows().get(random.nextInt(kept.rows().size())).number();
            try {
                switch (random.nextInt(11)) {
                    case 0 -> book.codes().reserve("inv", null, 4, "Van", date);
                    case 1 -> book.voidNumber("inv", some, "Why " + turn);
                    case 2 -> book.reinstate("inv", some, "Why");
                    case 3 -> book.correct("inv", some, null, "R" + turn, "Why");
                    case 4 -> book.numbers().note("inv", some, Map.of("Amount", "" + turn));
                    case 5 ->
                        book.reset(
                                "inv",
                                Reset.to(Math.max(
                                                1,
                                                book.codes().nextValue("inv", null, date)
                                                        + 2L * (random.nextInt(8) - 2)))
                                        .withDate(date)
                                        .withWithdraw(true),
                                "Why");
                    case 6 ->
                        book.importRegister(
                                "inv",
                                new Register(
                                        "old",
                                        List.of(new Register.Line(
                                                "202401-%03d".formatted(1 + 2 * random.nextInt(60)),
                                                null,
                                                null,
                                                false)),
                                        List.of(),
                                        false,
                                        null,
                                        Map.of(),
                                        false),
                                Progress.NONE);
                    case 7 ->
                        book.changeColumns(
                                "inv",
                                settings ->
                                        settings.changeColumn("Amount", column -> column.withHidden(!column.hidden())));
                    default -> on(date.toString());
                }
            } catch (RefusedException e) {
                continue;
            }
            kept = book.numbers().update(kept, 1_000, Progress.NONE);
            assertThat(kept).isEqualTo(list(query));
            few = book.numbers().update(few, 1_000, Progress.NONE);
            assertThat(few).isEqualTo(list(found));
            int page = 1 + random.nextInt(30);
            assertThat(book.numbers().latest("inv", null, page))
                    .isEqualTo(kept.rows().stream().limit(page).toList());
            for (Filter view : List.of(
                    Filter.ALL.withPeriod("2024"),
                    Filter.ALL.withSearch("" + random.nextInt(20)),
                    Filter.ALL.withEmpty(AMOUNT).withGrouping(Filter.Grouping.MONTH),
                    Filter.ALL.withStatus(Allocation.Status.RESERVED),
                    Filter.ALL.withAsOf(date).withOrder(new NumberOrder(NumberOrder.By.COLUMN, AMOUNT, true)))) {
                assertThat(kept.holds(view)).isTrue();
                assertThat(book.numbers().narrow(kept, view)).isEqualTo(list(view));
                assertThat(list(view).holds(query)).isFalse();
            }
        }
        assertThat(kept.rows())
                .hasSizeGreaterThan(30)
                .extracting(Allocation::status)
                .containsAll(Allocation.Status.LISTED);
    }

    @Test
    void aListCatchesUpWithManyPaymentsNearAndFarApart() {
        create(plain());
        issue(900);
        NumberList before = list(Filter.ALL);
        List<String> paid = before.rows().stream()
                .filter(row -> row.value() <= 250 || row.value() % 101 == 0)
                .map(Allocation::number)
                .toList();
        book.numbers().note("inv", paid, Map.of("Paid", "2025-06-01"));

        assertThat(book.numbers().update(before, 1_000, Progress.NONE)).isEqualTo(list(Filter.ALL));
        assertThat(numbers(Filter.ALL.withEmpty(PAID))).hasSize(900 - 256);
        assertThat(book.numbers().list("inv", Filter.ALL, 899, Progress.NONE).holds(Filter.ALL.withEmpty(PAID)))
                .isFalse();
    }

    @Test
    void onlyWhatCanChangeItsRowsHasAListReadAgain() {
        create(plain());
        issue(3);
        NumberList all = list(Filter.ALL);
        NumberList found = list(Filter.ALL.withSearch("2"));

        book.change("inv", settings -> settings.pattern("G{N}"), "New look");
        book.reset("inv", Reset.to(10), "Paper book");
        assertThat(book.numbers().findUpdate(all, 1_000)).contains(list(Filter.ALL));
        assertThat(book.numbers().findUpdate(found, 1_000)).isEmpty();

        book.reset("inv", Reset.to(3).withWithdraw(true), "A test");
        assertThat(book.numbers().findUpdate(all, 1_000)).isEmpty();
    }

    @Test
    void anAmountIsDigitsWithAtMostASignAndAPoint() {
        Random random = new Random(3);
        List<String> parts = List.of("-", "+", ".", "0", "7", "123456789", "E", " ", "٣");
        for (int turn = 0; turn < 20_000; turn++) {
            String text = random.ints(random.nextInt(7), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            assertThat(Column.findAmount(text).isPresent())
                    .as(text)
                    .isEqualTo(text.matches("[-+]?\\d{1,18}(\\.\\d{1,18})?"));
        }
    }
}
