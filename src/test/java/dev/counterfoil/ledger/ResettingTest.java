package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.PeriodTotals;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ResettingTest extends LedgerTest {
    @Test
    void aPreviewTellsWhatTheResetThenDoes() {
        book.create(plain().build());
        issue(5);
        book.voidNumber("inv", "F004", "Mistake");
        Reset reset = Reset.to(3).withWithdraw(true);

        ResetResult preview = book.previewReset("inv", reset);

        assertThat(book.codes().peek("inv", null, null)).isEqualTo("F006");
        assertThat(book.reset("inv", reset, "Trial"))
                .isEqualTo(preview)
                .extracting(ResetResult::withdrawn)
                .isEqualTo(3L);
        assertThat(totals()).isEqualTo(new PeriodTotals("all", 0, 1, 3, "F001", "F002", 2, 0, 0, 0, 0, 3, 0, 0, false));
        assertThat(book.numbers().find("inv", "F003")).isEmpty();
        assertThat(next()).isEqualTo("F003");
    }

    @Test
    void aNewPatternBeginsALineOfItsOwnAndOldNumbersCanStillBeVoided() {
        book.create(plain().build());
        issue(2);
        book.codes().reserve("inv", null, 1, "Van", null);

        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N:3}")), "New series");
        issue(1);
        book.voidNumber("inv", "F001", "Late");
        book.record("inv", "F003", null, "Cash");

        assertThat(book.totals("inv"))
                .extracting(line -> line.series() + " " + line.first() + " " + line.last() + " " + line.total() + " "
                        + line.voided())
                .containsExactly("0 F001 F003 3 1", "1 G001 G001 1 0");
        assertThat(next()).isEqualTo("G002");
    }

    @Test
    void aPatternOfAnotherShapeThatWouldReachAnOldTextIsRefused() {
        book.create(plain().pattern("{YY}{N:3}").build());
        issue(1);

        refused(Reason.WOULD_REPEAT, "25001", () -> book.change("inv", counter -> counter.pattern("{N}"), "Simpler"));
    }

    @Test
    void numbersKeptElsewhereCountAsEarlierTexts() {
        book.create(plain().build(), "F147");
        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N:3}")), "New series");

        refused(
                Reason.WOULD_REPEAT,
                "F147",
                () -> book.change("inv", counter -> counter.pattern("F{N:3}"), "Back again"));
    }

    @Test
    void anOldPatternCanReturnAboveItsNumbersButNotGoBackOverThem() {
        book.create(plain().build());
        issue(3);
        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N:3}")), "New series");
        book.reset("inv", Reset.to(10).withPattern(NumberPattern.parse("F{N:3}")), "Back again");

        refused(Reason.WOULD_REPEAT, "F002", () -> book.reset("inv", Reset.to(2), "Undo the jump"));
        assertThat(book.reset("inv", Reset.to(4), "Undo the jump").after()).isEqualTo("F004");
    }

    @Test
    void aMistypedLastNumberIsWithdrawn() {
        book.create(plain().build(), "F470");

        book.reset("inv", Reset.to(48).withWithdraw(true), "Meant 47");

        assertThat(next()).isEqualTo("F048");
        assertThat(totals().unexplained()).isZero();
        assertThat(totals().withdrawn()).isEqualTo(423);
        refused(Reason.WOULD_REPEAT, "F049", () -> book.reset("inv", Reset.to(40), "Further"));
    }

    @Test
    void anOpenReservationIsNeverWithdrawn() {
        book.create(plain().build());
        book.codes().reserve("inv", null, 2, "Van", null);

        refused(
                Reason.WOULD_REPEAT,
                "F001 is reserved",
                () -> book.reset("inv", Reset.to(1).withWithdraw(true), "Trial"));
    }

    @Test
    void aResetSaysWhereAnEarlierPeriodStands() {
        book.create(yearly().build(), "2025-010");
        refused(Reason.PERIOD_CLOSED, "2024", () -> on("2024-12-31"));

        ResetResult result =
                book.reset("inv", Reset.to(901).withDate(LocalDate.of(2024, 12, 31)), "Old book ended at 900");

        assertThat(result.skipped()).isZero();
        assertThat(on("2024-12-31")).isEqualTo("2024-901");
        assertThat(next()).isEqualTo("2025-011");
    }

    @Test
    void aClosedPeriodRefusesEveryWrite() {
        book.create(yearly().build());
        on("2024-12-30");
        book.record("inv", "2024-003", null, null);
        book.closePeriod("inv", "2024", "Year end");
        LocalDate date = LocalDate.of(2024, 12, 31);

        refused(Reason.PERIOD_CLOSED, "closed", () -> book.voidNumber("inv", "2024-001", "Late"));
        refused(Reason.PERIOD_CLOSED, "closed", () -> book.correct("inv", "2024-001", date, null, "Late"));
        refused(Reason.PERIOD_CLOSED, "closed", () -> book.record("inv", "2024-002", null, null));
        refused(Reason.PERIOD_CLOSED, "closed", () -> book.explain("inv", "2024-002", "2024-002", "Late"));
        refused(Reason.PERIOD_CLOSED, "closed", () -> book.codes().reserve("inv", null, 1, "Van", date));
        refused(
                Reason.PERIOD_CLOSED,
                "closed",
                () -> book.reset("inv", Reset.to(9).withDate(date), "Late"));

        book.reopenPeriod("inv", "2024", "Audit");
        assertThat(on("2024-12-31")).isEqualTo("2024-004");
    }

    @Test
    void aPatternFromBeforeTheRestartRuleWasChosenReadsNoNumbers() {
        book.create(plain().build());
        book.change("inv", counter -> counter.pattern("{YYYY}-{N:3}").restart(Restart.YEARLY), "Second thoughts");

        assertThat(book.numbers().find("inv", "F001")).isEmpty();
        invalid("F001 does not fit the pattern", () -> book.record("inv", "F001", null, null));
    }

    @Test
    void aReservedNumberCanBeSettledAfterItsPatternCameBackInANewSeries() {
        book.create(plain().build());
        book.codes().reserve("inv", null, 2, "Branch", null);
        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "New look");
        issue(5);
        book.change("inv", counter -> counter.pattern("F{N:3}"), "Old look");

        book.record("inv", "F001", null, null);
        book.voidNumber("inv", "F002", "Not needed");

        assertThat(book.totals("inv")).extracting(PeriodTotals::reserved).containsExactly(0L, 0L);
    }

    @Test
    void aStepTooLargeForASecondValueIsRefusedPlainly() {
        long step = Long.MAX_VALUE / 2 + 10;
        book.create(plain().step(step).build());

        refused(Reason.EXHAUSTED, "past the counter's end", () -> book.reset("inv", Reset.to(1 + step), "Jump"));
    }

    @Test
    void theNextValueOfADateOutsideTheCalendarIsInvalidInput() {
        book.create(yearly().build());

        invalid("outside the years", () -> book.codes().nextValue("inv", null, LocalDate.MAX));
    }

    @Test
    void aResetTakesAnotherCountersPatternOnlyWhenThatIsAllowed() {
        book.create(plain().build());
        book.create(plain().name("other").pattern("G{N}").build());
        Reset reset = Reset.to(500).withPattern(NumberPattern.parse("G{N}"));

        refused(Reason.PATTERN_TAKEN, "other", () -> book.reset("inv", reset, "One look"));
        book.reset("inv", reset.withAllowSamePattern(true), "One look");

        assertThat(next()).isEqualTo("G500");
    }

    @Test
    void aFirstUseMakesNoCounterThatCanGiveAnothersNumber() {
        book.create(Settings.named("short").pattern("{YY}{N}").build());
        refused(
                Reason.PATTERN_TAKEN,
                "short",
                () -> book.issue("bare", Request.one().withCreateIfMissing(true)));
        assertThat(book.findCounter("bare")).isEmpty();
    }

    @Test
    void aPaymentReferenceOfAnEarlierSchemeIsNotGivenAgain() {
        book.create(Settings.named("a")
                .pattern("A-{N}")
                .paymentScheme(PaymentScheme.LUHN)
                .build());
        book.issue("a");
        book.change("a", settings -> settings.paymentScheme(PaymentScheme.RF), "Another bank");
        refused(
                Reason.PATTERN_TAKEN,
                "A-1",
                () -> book.create(Settings.named("b")
                        .pattern("B-{N}")
                        .paymentScheme(PaymentScheme.LUHN)
                        .build()));
    }
}
