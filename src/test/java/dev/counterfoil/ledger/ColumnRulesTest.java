package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.References;
import dev.counterfoil.tasks.WithAmounts;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnRulesTest extends LedgerTest {
    @BeforeEach
    void createCounter() {
        book.create(WithAmounts.addTo(yearly().build(), "19", Language.NEUTRAL));
    }

    private String issue(String... titlesAndValues) {
        Request request = Request.one();
        for (int i = 0; i < titlesAndValues.length; i += 2) {
            request = request.withValue(titlesAndValues[i], titlesAndValues[i + 1]);
        }
        return book.issue("inv", request).get(0).number();
    }

    private String values(String number) {
        return String.join(
                " ",
                new TreeMap<>(book.numbers().find("inv", number).orElseThrow().values()).values());
    }

    private Entry note(String number, String title, String value) {
        return book.numbers().note("inv", number, Map.of(title, value));
    }

    @ParameterizedTest
    @CsvSource({
        "10.50,2.00,12.50",
        "-10.50,-2.00,-12.50",
        "0.02,0.00,0.02",
        "-0.02,0.00,-0.02",
        "0.125,0.02,0.145",
        "0.50,0.10,0.60"
    })
    void aPercentageIsRoundedHalfAwayFromZero(String net, String tax, String gross) {
        assertThat(values(issue("Net", net))).isEqualTo(net + " " + tax + " " + gross + " 2025-07-15");
    }

    @Test
    void whatWasTypedOverStaysAndTheSumFollows() {
        String number = issue("Net", "100", "VAT", "0", "Due", "2025-06-20");

        note(number, "Net", "200");
        book.correct("inv", number, TODAY.minusDays(1), null, "Wrong day");

        assertThat(values(number)).isEqualTo("200.00 0.00 200.00 2025-06-20");
    }

    @Test
    void aCorrectionWorksAllOutAgainInItsOneEntryAndIsUndoneByAnother() {
        String number = issue("Net", "100");

        Entry correction =
                book.numbers().correct("inv", number, TODAY.minusDays(5), "Alder", Map.of("Net", "10"), "Slip");

        assertThat(values(number)).isEqualTo("10.00 1.90 11.90 2025-07-10");
        assertThat(book.findCounter("inv").orElseThrow().entries()).isEqualTo(correction.position());
        book.numbers().undo("inv", correction.position());
        assertThat(values(number)).isEqualTo("100.00 19.00 119.00 2025-07-15");
        assertThat(book.numbers().find("inv", number).orElseThrow())
                .extracting(Allocation::date, Allocation::reference)
                .containsExactly(TODAY, null);
    }

    @Test
    void aSumCannotBeContradicted() {
        invalid("Gross is the sum Net + VAT, which is 119.00", () -> issue("Net", "100", "Gross", "120"));
        invalid("Gross", () -> issue("Gross", "120"));
        String number = issue("Net", "100", "Gross", "119");
        invalid("Gross", () -> note(number, "Gross", "1"));
        assertThat(number).isEqualTo("2025-001");
    }

    @Test
    void rulesSurviveARenameAndReadTitlesWithAPlus() {
        book.changeColumns(
                "inv", settings -> settings.renameColumn("Net", "Goods + work").addColumn("Tip", Column.Type.AMOUNT));
        book.changeColumns("inv", settings -> settings.columnRule("Gross", "tip + goods + work+VAT"));

        Settings settings = book.findCounter("inv").orElseThrow().settings();
        assertThat(settings.ruleOf(settings.column("VAT"))).isEqualTo("Goods + work * 19%");
        assertThat(values(issue("Goods + work", "100", "Tip", "1"))).isEqualTo("100.00 19.00 120.00 2025-07-15 1.00");
    }

    @ParameterizedTest
    @CsvSource({
        "Net,Gross * 50%,circle",
        "Net,Net + VAT,circle",
        "Net,Gross - VAT,no rule",
        "VAT,Total * 7%,no rule",
        "VAT,date + 3,to hold dates",
        "Due,Net + VAT,to hold amounts",
        "Gross,Net + Address,Address to hold amounts"
    })
    void anUnsoundRuleIsRefused(String title, String rule, String why) {
        invalid(why, () -> book.changeColumns("inv", settings -> settings.columnRule(title, rule)));
    }

    @Test
    void aRequestThatIsSentAgainIsTheSameThoughRulesAddedToIt() {
        Request request = Request.one().withValue("Net", "5").withKey("k");
        book.issue("inv", request);

        assertThat(book.issue("inv", request).get(0).replayed()).isTrue();
        refused(
                RefusedException.Reason.KEY_USED,
                "other values",
                () -> book.issue("inv", request.withValue("VAT", "1")));
    }

    @Test
    void oneValueGoesIntoAllRowsOrNone() {
        List<String> numbers = List.of(issue("Net", "1"), issue("Net", "2", "Paid", "2025-06-15"), issue("Net", "3"));
        Map<String, String> paid = Map.of("Paid", "2025-06-15");

        refused(
                RefusedException.Reason.NO_SUCH_NUMBER,
                "2025-009",
                () -> book.numbers().note("inv", List.of(numbers.get(0), "2025-009"), paid));
        List<Entry> notes = book.withKey("k").numbers().note("inv", numbers, paid);

        assertThat(notes).extracting(Entry::number).containsExactly("2025-001", "2025-003");
        assertThat(book.withKey("k").numbers().note("inv", numbers, paid)).isEqualTo(notes);
        assertThat(book.numbers().undo("inv", notes.get(0).position())).hasSize(2);
        assertThat(numbers).map(number -> values(number).endsWith("2025-06-15")).containsExactly(false, true, false);
    }

    @Test
    void whatAColleagueHasChangedSinceIsNotUndone() {
        String number = issue("Net", "1");
        Entry mine = note(number, "Paid", "2025-06-01");
        note(number, "Paid", "2025-06-02");

        refused(
                RefusedException.Reason.CONFLICT,
                "changed again",
                () -> book.numbers().undo("inv", mine.position()));
    }

    @Test
    void aClosedPeriodKeepsWhatARuleWouldChange() {
        book.changeColumns(
                "inv",
                settings ->
                        settings.addColumn("Postage", Column.Type.AMOUNT).columnRule("Gross", "Net + VAT + Postage"));
        String number = issue("Net", "100");
        book.closePeriod("inv", "2025", "Done");

        refused(RefusedException.Reason.PERIOD_CLOSED, "Gross", () -> note(number, "Postage", "5"));
    }

    @Test
    void aTypeChangesOnlyWhereEveryValueFitsAndTheValuesTakeItsForm() {
        String first = issue("Address", "119.5");
        String second = issue("Address", "cash");
        Consumer<Settings.Builder> toAmount =
                settings -> settings.changeColumn("Address", column -> column.withType(Column.Type.AMOUNT));

        invalid(second, () -> book.changeColumns("inv", toAmount));
        note(second, "Address", "");
        book.changeColumns("inv", toAmount);

        assertThat(values(first)).endsWith(" 119.50");
        invalid(
                "Overdue",
                () -> book.changeColumns(
                        "inv",
                        settings -> settings.columnRule("Due", "")
                                .changeColumn("Due", column -> column.withType(Column.Type.TEXT))));
    }

    @Test
    void aCreditNoteTakesWhatBelongsToIssuingAndEachNamesTheOther() {
        book.create(WithAmounts.addTo(
                Settings.named("credits").pattern("C{N}").zone(ZoneOffset.UTC).build(), "19", Language.NEUTRAL));
        book.issue(
                "inv",
                Request.one()
                        .withReference("Alder")
                        .withDate(TODAY.minusDays(9))
                        .withValues(Map.of("Net", "100", "Paid", "2025-06-10", "Address", "A\nB")));
        Request part = Request.one()
                .withSource(new Request.Source(null, "2025-1", true))
                .withValue("Net", "-10")
                .withKey("k");

        Allocation credit = book.issue("credits", part).get(0);
        book.issue("credits", part);

        assertThat(credit.values()).isEqualTo(Map.of(1, "-10.00", 2, "-1.90", 3, "-11.90", 4, "2025-07-15", 6, "A\nB"));
        assertThat(credit)
                .extracting(Allocation::reference, Allocation::madeFor)
                .containsExactly("Alder", "2025-001");
        assertThat(book.numbers().find("inv", "2025-001").orElseThrow().followedBy())
                .containsExactly("C1");
        refused(
                RefusedException.Reason.NO_SUCH_NUMBER,
                "X9",
                () -> book.issue("credits", Request.one().withSource(new Request.Source(null, "X9", true))));
        assertThat(book.issue("credits").number()).isEqualTo("C2");
    }

    @ParameterizedTest
    @CsvSource({
        "last-month,2024-12-01,2024-12-31",
        "this-quarter,2025-01-01,2025-03-31",
        "last-quarter,2024-10-01,2024-12-31",
        "last-year,2024-01-01,2024-12-31",
        "before-today,,2025-01-30"
    })
    void namedDaysAreReckonedFromToday(String word, LocalDate from, LocalDate to) {
        assertThat(DateSpan.of(null, DateSpan.Named.of(word)).on(LocalDate.of(2025, 1, 31)))
                .isEqualTo(new DateSpan(null, from, to, null));
    }

    @Test
    void aViewIsAskedAsAtAnEarlierDay() {
        book.issue("inv", Request.one().withDate(LocalDate.of(2025, 1, 10)).withValue("Paid", "2025-04-01"));
        book.issue("inv", Request.one().withDate(LocalDate.of(2025, 3, 10)));
        book.issue("inv", Request.one().withDate(LocalDate.of(2025, 6, 10)));
        Settings settings = book.findCounter("inv").orElseThrow().settings();
        Function<Filter, List<String>> numbers =
                filter -> book.numbers().list("inv", filter, 9, Progress.NONE).rows().stream()
                        .map(Allocation::number)
                        .toList();
        Filter overdue = settings.view("overdue").filter(settings);
        LocalDate quarterEnd = LocalDate.of(2025, 3, 31);

        assertThat(numbers.apply(overdue)).containsExactly("2025-002");
        assertThat(numbers.apply(overdue.withAsOf(quarterEnd))).containsExactly("2025-001");
        assertThat(numbers.apply(settings.view("unpaid").filter(settings).withAsOf(quarterEnd)))
                .containsExactly("2025-001", "2025-002");
    }

    @Test
    void referencesCompleteLatestFirstAndForgetWhatWasCorrected() {
        Stream.of("Müller GmbH", "Mulberry", "Mül", "müller gmbh", "Mulbery")
                .forEach(name -> book.issue("inv", Request.one().withReference(name)));
        References references = new References(book, "inv");
        Function<String, List<String>> offered = typed -> {
            while (references.readMore(book.findCounter("inv").orElseThrow().entries(), true)) {}
            return references.startingWith(typed, 9).stream()
                    .map(Allocation::reference)
                    .toList();
        };

        assertThat(offered.apply("mu")).containsExactly("Mulbery", "müller gmbh", "Mül", "Mulberry");
        book.correct("inv", "2025-005", null, "Mulberry", "Typo");
        book.voidNumber("inv", "2025-004", "Twice");
        assertThat(offered.apply("mül")).containsExactly("Mül", "Mulberry", "Müller GmbH");
        assertThat(offered.apply("muller ")).containsExactly("Müller GmbH");
    }

    @Test
    void anUndoBringsBackWhatWasTypedOver() {
        String number = issue("Net", "100", "VAT", "38");

        book.numbers().undo("inv", note(number, "Net", "200").position());

        assertThat(values(number)).isEqualTo("100.00 38.00 138.00 2025-07-15");
    }

    @Test
    void aSumFromBeforeItsRuleSurvivesAnUndoAndIsNotSilentlyLeftBehind() {
        book.changeColumns("inv", settings -> settings.columnRule("Gross", ""));
        String number = issue("Gross", "595");
        book.changeColumns("inv", settings -> settings.columnRule("Gross", "Net + VAT"));

        book.numbers().undo("inv", note(number, "Net", "1").position());

        assertThat(values(number)).isEqualTo("595.00 2025-07-15");
        invalid("Gross", () -> book.issue("inv", Request.one().withSource(new Request.Source("inv", number, false))));
    }

    @Test
    void aClearedTaxStaysAwayAndAClearedSumIsWorkedOut() {
        String number = issue("Net", "100");
        note(number, "VAT", "");

        book.numbers().note("inv", number, Map.of("Net", "110", "Gross", ""));

        assertThat(values(number)).isEqualTo("110.00 110.00 2025-07-15");
        assertThat(values(book.issue("inv", Request.one().withSource(new Request.Source("inv", number, false)))
                        .get(0)
                        .number()))
                .isEqualTo("110.00 0.00 110.00 2025-07-15");
    }

    @Test
    void aRequestIsTheSameAfterARuleHasGone() {
        Request request = Request.one().withValue("Net", "5").withKey("k");
        book.issue("inv", request);
        book.changeColumns("inv", settings -> settings.columnRule("Due", ""));

        assertThat(book.issue("inv", request).get(0).replayed()).isTrue();
    }
}
