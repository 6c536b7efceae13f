package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Review;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One counter whose database is put back, and what the computers bring back to it. */
class RestoredCopyTest extends ComputersTest {
    private static final Reset NEW_LOOK = Reset.to(1).withPattern(NumberPattern.parse("G{N}"));

    private void loseFiveAfterForty() {
        book.create(plain().build());
        issue("a", 40);
        dump();
        issue("a", 5);
        putBack();
    }

    @Test
    void issuingStopsForEveryoneUntilAnAdminPutsBackWhatWasLost() {
        book.create(plain().build());
        issue("a", 40);
        dump();
        issue("a", 5);
        List<Entry> before = history("inv");
        putBack();

        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        refused(Reason.ON_HOLD, "F045", this::next);
        refused(
                Reason.ON_HOLD,
                "F045",
                () -> book.voidNumber("inv", "F001", "It would take the place of a lost entry"));
        assertThat(history("inv")).hasSize(41);
        assertThat(book.verify("inv", Progress.NONE).passed()).isFalse();
        refused(Reason.WOULD_REPEAT, "F046", () -> book.previewReset("inv", Reset.to(45)));

        Entry goingOn = book.acknowledge("inv", "Restored");
        assertThat(history("inv"))
                .startsWith(before.toArray(Entry[]::new))
                .endsWith(goingOn)
                .hasSize(47);
        assertThat(Detail.HANDED_IN.each(goingOn)).containsOnly(Map.entry("a", "5"));
        assertThat(computer("a").issue("inv").number()).isEqualTo("F046");
        assertThat(totals()).extracting(PeriodTotals::total, PeriodTotals::lost).containsExactly(46L, 0L);
    }

    @Test
    void whatAResetJumpsOverDuringAStopIsLost() {
        loseFiveAfterForty();
        refused(Reason.WOULD_REPEAT, "F046", () -> computer("a").reset("inv", Reset.to(45), "Too low"));
        ResetResult reset = book.reset("inv", Reset.to(48), "Two more went out");
        assertThat(List.of(reset.lost(), reset.skipped(), reset.liftsHold())).containsExactly(2L, 0L, true);
        book.record("inv", "F047", null, "From the paper copy");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F048");
        assertThat(totals().lost()).isEqualTo(1);
    }

    @Test
    void aCopyThatOthersHaveIssuedPastIsStillCaught() {
        loseFiveAfterForty();
        issue(7);
        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        assertThat(goOn().handedIn().get(0).twice())
                .extracting(NumberGivenTwice::number)
                .containsExactly("F041", "F042", "F043", "F044", "F045");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F048");
    }

    @Test
    void aComputerThatComesLateStopsItAgainAndItsNumbersAreCarriedOver() {
        book.create(plain().build());
        dump();
        issue("a", 3);
        computer("b").issue("inv", Request.one().withCount(3).withKey("order-7"));
        putBack();
        goOn("a");
        refused(Reason.ON_HOLD, "F006", () -> issue("b", 1));
        assertThat(goOn().handedIn().get(0))
                .extracting(HandedIn::putBack, HandedIn::others)
                .containsExactly(0L, 3L);
        assertThat(number("F005").actor()).isEqualTo("b");
        assertThat(computer("b").issue("inv", Request.one().withCount(3).withKey("order-7")))
                .extracting(Allocation::number)
                .containsExactly("F004", "F005", "F006");
        assertThat(computer("b").issue("inv").number()).isEqualTo("F007");
    }

    @Test
    void whatFollowsAHoleIsCarriedOverAndTheHoleIsFilledLater() {
        book.create(plain().build());
        dump();
        issue("a", 1);
        issue(computer("b"), "Birch");
        issue(computer("a"), "Alder");
        putBack();
        goOn("a");
        assertThat(number("F003").reference()).isEqualTo("Alder");
        assertThat(totals().lost()).isEqualTo(1);
        goOn("b");
        assertThat(number("F002").reference()).isEqualTo("Birch");
        assertThat(totals()).extracting(PeriodTotals::total, PeriodTotals::lost).containsExactly(3L, 0L);
    }

    @Test
    void voidsCorrectionsAndValuesOfAnotherBranchAreCarriedOverEvenIntoAClosedPeriod() {
        book.create(yearly().build());
        List.of("Alder", "Birch", "Cedar").forEach(customer -> issue(book, customer));
        dump();
        Book a = computer("a");
        a.changeColumns("inv", settings -> settings.addColumn("Paid", Column.Type.DATE));
        a.voidNumber("inv", "2025-001", "Cancelled");
        a.correct("inv", "2025-002", null, "Beech", "Misread");
        a.numbers().note("inv", "2025-003", Map.of("Paid", "2025-06-01"));
        a.issue("inv", Request.one().withValues(Map.of("Paid", "2025-06-02")));
        a.codes().reserve("inv", null, 10, "Van", null);
        putBack();
        book.changeColumns("inv", settings -> settings.addColumn("Net", Column.Type.AMOUNT));
        book.closePeriod("inv", "2025", "Filed");

        goOn("a");
        Column paid = book.counters().get(0).settings().column("Paid");
        assertThat(number("2025-001"))
                .extracting(Allocation::status, found -> String.valueOf(found.reason()))
                .containsExactly(Allocation.Status.VOID, "Cancelled");
        assertThat(number("2025-002").reference()).isEqualTo("Beech");
        assertThat(Stream.of("2025-003", "2025-004").map(text -> number(text).valueOf(paid)))
                .containsExactly("2025-06-01", "2025-06-02");
        assertThat(totals())
                .extracting(PeriodTotals::reserved, PeriodTotals::closed)
                .containsExactly(10L, true);
    }

    @Test
    void aVoidOfANumberThatWasGivenAgainLeavesTheNewDocumentAlone() {
        book.create(plain().build());
        dump();
        issue(book, "Alder");
        computer("a").voidNumber("inv", "F001", "Cancelled");
        putBack();
        issue(book, "Birch");
        assertThat(goOn("a").handedIn().get(0).left())
                .singleElement()
                .asString()
                .contains("voided", "F001", "Alder");
        assertThat(number("F001").status()).isEqualTo(Allocation.Status.ISSUED);
    }

    @Test
    void aChangeOfSettingsOnAnotherBranchIsListedAndNotMade() {
        book.create(plain().build());
        dump();
        computer("a").change("inv", settings -> settings.addRange(new AuthorisedRange(1, 500, null)), "Authorised");
        putBack();
        issue(1);
        assertThat(goOn("a").handedIn().get(0).left())
                .singleElement()
                .asString()
                .contains("Authorised range", "500");
        assertThat(book.counters().get(0).settings().ranges()).isEmpty();
        assertThat(book.verify("inv", Progress.NONE).findings())
                .singleElement()
                .asString()
                .contains("500");
    }

    @Test
    void aNumberThatAnAdminHasEnteredByHandDidNotGoOutTwice() {
        loseFiveAfterForty();
        book.recovery().hold(null, "Restored");
        book.reset("inv", Reset.to(46), "From the documents");
        book.record("inv", "F043", null, "From the paper copy");
        assertThat(goOn("a").handedIn().get(0).twice()).isEmpty();
        assertThat(totals()).extracting(PeriodTotals::total, PeriodTotals::lost).containsExactly(45L, 0L);
    }

    @Test
    void aWithdrawalIsPutBackWithItsMarks() {
        book.create(plain().build());
        issue(3);
        dump();
        issue("a", 2);
        computer("a").reset("inv", Reset.to(2).withWithdraw(true), "A test");
        issue(computer("a"), "Alder");
        putBack();
        assertThat(goOn("a").handedIn().get(0).byAdmins())
                .extracting(Entry::kind)
                .containsExactly(EntryKind.RESET);
        assertThat(number("F002").reference()).isEqualTo("Alder");
        assertThat(totals().withdrawn()).isEqualTo(4);
        assertThat(next()).isEqualTo("F003");
    }

    @Test
    void goingOnPutsEveryPeriodBackAndOneResetFreesNone() {
        book.create(yearly().build());
        dump();
        computer("a")
                .issue("inv", Request.one().withDate(LocalDate.of(2024, 12, 31)).withCount(2));
        issue("a", 1);
        putBack();
        assertThat(computer("a").reset("inv", Reset.to(3), "Restored").liftsHold())
                .isFalse();
        refused(Reason.ON_HOLD, "on hold", () -> on("2024-12-31"));
        book.acknowledge("inv", "Both years are checked");
        assertThat(List.of(on("2024-12-31"), next())).containsExactly("2024-003", "2025-003");
    }

    @Test
    void aCounterThatIsLostWholeComesBackAndCannotBeBegunAgainMeanwhile() {
        dump();
        computer("a").issue("inv", Request.one().withCreateIfMissing(true).withCount(3));
        putBack();
        refused(Reason.NO_SUCH_COUNTER, "may have lost it", () -> issue("a", 1));
        assertThat(computer("a").verify(Progress.NONE)).singleElement().matches(result -> !result.passed());
        refused(Reason.ON_HOLD, "on hold", () -> book.issue("inv", Request.one().withCreateIfMissing(true)));
        refused(
                Reason.ON_HOLD,
                "on hold",
                () -> book.issue("other", Request.one().withCreateIfMissing(true)));
        goOn();
        assertThat(computer("a").issue("inv").number()).isEqualTo("4");
    }

    @ParameterizedTest
    @CsvSource({"inv, ", "inv, F003", "sales, "})
    void aCounterThatWasMadeAgainGetsTheNumbersOfTheLostOne(String name, String last) {
        dump();
        book.create(plain().build());
        issue("a", 3);
        putBack();
        book.create(plain().name(name).build(), last);
        assertThat(goOn("a").handedIn().get(0).twice()).isEmpty();
        assertThat(book.counters()).extracting(Counter::name).containsExactly(name);
        assertThat(computer("a").issue(name).number()).isEqualTo("F004");
    }

    @Test
    void aLostCounterThatWasAllowedAnothersPatternComesBackAsItself() {
        book.create(plain().build());
        dump();
        computer("a").create(plain().name("twin").allowSamePattern(true).build());
        computer("a").issue("twin");
        putBack();
        goOn("a");
        assertThat(List.of(next(), book.issue("twin").number())).containsExactly("F001", "F002");
    }

    @Test
    void aLostCounterWhoseNameIsTakenComesBackUnderAnother() {
        dump();
        computer("a").create(plain().build());
        issue("a", 1);
        putBack();
        book.create(plain().pattern("G{N}").build());
        goOn("a");
        assertThat(List.of(next(), book.issue("inv 2").number())).containsExactly("G1", "F002");
    }

    @Test
    void aWithdrawalARenameAndAReusedNameRaiseNoAlarm() {
        book.create(plain().build());
        issue("a", 3);
        book.reset("inv", Reset.to(1).withWithdraw(true), "Trial");
        issue("a", 1);
        book.change("inv", counter -> counter.name("old"), "Rename");
        book.create(plain().pattern("G{N}").build());
        assertThat(computer("a").issue("inv").number()).isEqualTo("G1");
        assertThat(computer("a").issue("old").number()).isEqualTo("F002");
    }

    @Test
    void aBackupRestoredElsewhereGetsWhatItLacksAndItsPracticeIsAnsweredOnce() {
        book.create(plain().build());
        issue("a", 2);
        Book copy = onTheCopy("a");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        issue("a", 1);
        copy.acknowledge("inv", "Trying it out");
        assertThat(copy.issue("inv", Request.one().withCount(9)).get(0).number())
                .isEqualTo("F004");
        onTheCopy("b").counters();

        refused(Reason.ON_HOLD, "F012", () -> issue("a", 1));
        book.recovery().acknowledge(null, "A drill", Review.Way.PRACTICE);
        assertThat(history("inv"))
                .filteredOn(Detail.PRACTICE::isIn)
                .extracting(Detail.LAST::text)
                .containsExactly("F012");
        assertThat(computer("b").issue("inv").number()).isEqualTo("F004");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F005");
    }

    @Test
    void practiceStaysPracticeWhenItsAnswerIsLostToo() {
        book.create(plain().build());
        dump();
        Book copy = onTheCopy("a");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        copy.acknowledge("inv", "Trying it out");
        copy.issue("inv", Request.one().withCount(9));
        computer("a").recovery().acknowledge(null, "A drill", Review.Way.PRACTICE);
        issue(computer("a"), "Alder");
        putBack();
        goOn("a");
        assertThat(number("F001").reference()).isEqualTo("Alder");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F002");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOldCopyThatWasEditedByHandForgetsNothingThatWasSeen(boolean byReset) {
        loseFiveAfterForty();
        sql("UPDATE counterfoil_counter SET next_value = 46");
        if (byReset) {
            computer("a").reset("inv", Reset.to(46), "Restored");
        } else {
            computer("a").acknowledge("inv", "Caught up by hand");
        }
        assertThat(book.verify("inv", Progress.NONE).findings())
                .singleElement()
                .asString()
                .contains("46");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F046");
    }

    @Test
    void aCounterWhoseRowWasDeletedIsNotBegunAgain() {
        book.create(plain().build());
        issue("a", 2);
        issue(1);
        sql("DELETE FROM counterfoil_counter");
        refused(
                Reason.ON_HOLD,
                "on hold",
                () -> computer("a").issue("inv", Request.one().withCreateIfMissing(true)));
        goOn();
        assertThat(computer("a").issue("inv").number()).isEqualTo("F004");
    }

    @Test
    void aNewSeriesIsPutBackWithTheEndOfTheOldOne() {
        book.create(plain().build());
        issue("a", 40);
        dump();
        issue("a", 5);
        computer("a").reset("inv", NEW_LOOK, "New look");
        issue("a", 3);
        putBack();
        refused(Reason.ON_HOLD, "G3", () -> issue("a", 1));
        goOn();
        assertThat(number("F045").status()).isEqualTo(Allocation.Status.ISSUED);
        assertThat(next()).isEqualTo("G4");
    }

    @Test
    void aSeriesThatWasLostWholeAndIsBegunAgainGoesOnPastWhatALateComputerHas() {
        loseANewSeries();
        book.reset("inv", NEW_LOOK, "New look, again");
        refused(Reason.ON_HOLD, "G3", () -> issue("a", 1));
        goOn();
        assertThat(computer("a").issue("inv").number()).isEqualTo("G4");
    }

    @Test
    void numbersOfALostPatternCannotBeGivenAgainAndHoldBackNoOtherLook() {
        loseANewSeries();
        assertThat(goOn("a").handedIn().get(0).left()).hasSize(3);
        refused(Reason.WOULD_REPEAT, "G1", () -> book.reset("inv", NEW_LOOK, "New look, again"));
        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("H{N}")), "Another look");
        assertThat(computer("a").issue("inv").number()).isEqualTo("H1");
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "false, 1", "true, 0", "true, 1"})
    void aLostPatternThatAnotherCounterHasBeenGivenStaysWithThatOne(boolean byReset, int issuedThere) {
        book.create(plain().build());
        dump();
        issue("a", 2);
        if (byReset) {
            computer("a").reset("inv", NEW_LOOK, "New look");
        } else {
            computer("a").change("inv", settings -> settings.pattern("G{N}"), "New look");
        }
        issue("a", 3);
        computer("a").record("inv", "G9", null, "By hand");
        putBack();
        book.create(plain().name("notes").pattern("G{N}").build());
        if (issuedThere > 0) {
            book.issue("notes");
        }

        goOn("a");

        assertThat(book.issue("notes").number()).isEqualTo("G10");
        assertThat(computer("a").issue("inv").number()).startsWith("F").isGreaterThan("F002");
        assertThat(history("inv").subList(1, 3)).extracting(Entry::kind).containsOnly(EntryKind.ISSUE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLostPatternThatWasAllowedBesideAnothersComesBack(boolean byReset) {
        book.create(plain().build());
        book.create(plain().name("notes").pattern("G{N}").build());
        dump();
        if (byReset) {
            computer("a").reset("inv", NEW_LOOK.withAllowSamePattern(true), "Both");
        } else {
            computer("a").change("inv", settings -> settings.pattern("G{N}").allowSamePattern(true), "Both");
        }
        issue("a", 1);
        putBack();
        goOn("a");
        assertThat(List.of(next(), book.issue("notes").number())).containsExactly("G2", "G1");
    }

    @Test
    void noOtherCounterIsGivenAPatternWhoseNumbersWereCarriedOver() {
        loseANewSeries();
        goOn("a");
        book.create(plain().name("notes").pattern("H{N}").build());

        refused(
                Reason.PATTERN_TAKEN,
                "G3",
                () -> book.create(plain().name("new").pattern("G{N}").build()));
        refused(Reason.PATTERN_TAKEN, "G3", () -> book.change("notes", settings -> settings.pattern("G{N}"), "Look"));
        refused(Reason.PATTERN_TAKEN, "G3", () -> book.reset("notes", NEW_LOOK, "Look"));

        book.create(plain().name("new").pattern("G{N}").start(4).build());
        refused(Reason.PATTERN_TAKEN, "G3", () -> book.change("new", settings -> settings.start(1), "Lower"));
        refused(Reason.PATTERN_TAKEN, "G3", () -> book.reset("new", Reset.to(1), "Lower"));
        assertThat(book.issue("new").number()).isEqualTo("G4");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noCounterGivesTheEndOfABlockInALostPattern(boolean madeMeanwhile) {
        book.create(plain().build());
        issue(5);
        dump();
        computer("a").reset("inv", NEW_LOOK, "New look");
        computer("a").codes().reserve("inv", null, 50, "Van", null);
        putBack();
        Settings later = plain().name("new").pattern("G{N}").start(10).build();
        if (madeMeanwhile) {
            book.create(later);
            goOn("a");
            assertThat(book.issue("new").number()).isEqualTo("G51");
        } else {
            issue(1);
            goOn("a");
            refused(Reason.PATTERN_TAKEN, "G50", () -> book.create(later));
        }
    }

    @Test
    void theNumbersOfALostCodeGoToTheCounterThatCanGiveThem() {
        book.create(plain().pattern("{CODE}-{N}").codes(CodeList.parse("X")).build());
        dump();
        computer("a").change("inv", settings -> settings.codes(CodeList.parse("X,Y")), "New branch");
        computer("a").issue("inv", Request.one().withCode("Y").withCount(3));
        putBack();
        book.create(plain().name("other").pattern("Y-{N}").build());
        goOn("a");
        assertThat(book.issue("other").number()).isEqualTo("Y-4");
    }

    @Test
    void anOverlapThatWasAllowedOnceDoesNotCoverALaterPattern() {
        book.create(plain().name("old").build());
        book.create(plain().allowSamePattern(true).build());
        dump();
        computer("a").change("inv", settings -> settings.pattern("G{N}"), "New look");
        issue("a", 3);
        putBack();
        book.create(plain().name("notes").pattern("G{N}").build());
        goOn("a");
        assertThat(book.issue("notes").number()).isEqualTo("G4");
    }

    @Test
    void numbersThatNoLongerFitTheirCounterAreAnsweredOnce() {
        book.create(plain().pattern("G{N}").build());
        dump();
        issue("a", 3);
        putBack();
        book.change("inv", settings -> settings.pattern("G{YYYY}-{N}").restart(Restart.YEARLY), "Yearly");

        assertThat(goOn("a").handedIn().get(0).left()).hasSize(3);
        assertThat(computer("a").issue("inv").number()).isEqualTo("G2025-1");
    }

    @Test
    void aCounterComesBackWholeAfterSomeOfItsNumbersCameAlone() {
        book.create(plain().build());
        dump();
        book.create(plain().name("tickets").pattern("T{N}").build());
        book.issue("tickets", Request.one().withCount(200));
        catchUp("desk");
        // Without the entry that made it, the counter cannot come back.
        sql("DELETE FROM counterfoil_entry WHERE detail LIKE 'name=tickets%'");
        computer("a").issue("tickets");
        putBack();
        goOn("a");
        goOn("desk");
        assertThat(next()).isEqualTo("F001");
        assertThat(book.counters()).extracting(Counter::name).contains("tickets");
    }

    @Test
    void aCounterThatWasResetBelowItsStartKeepsItsNumbersBesideATwin() {
        book.create(plain().name("twin").build());
        book.create(plain().start(500).allowSamePattern(true).build());
        dump();
        computer("a").reset("inv", Reset.to(1).withAllowSamePattern(true), "Lower");
        issue("a", 2);
        putBack();
        goOn("a");
        assertThat(List.of(next(), book.issue("twin").number())).containsExactly("F003", "F001");
    }

    @Test
    void aCounterThatWasResetBelowItsStartGetsTheNumbersOfALostPattern() {
        book.create(plain().name("notes").pattern("N{N}").start(500).build());
        loseANewSeries();
        book.reset("notes", NEW_LOOK, "New look");
        goOn("a");
        assertThat(book.issue("notes").number()).isEqualTo("G4");
    }

    @Test
    void twinsAreKeptApartInAPatternThatOnlyOneWasGiven() {
        book.create(plain().build());
        book.create(plain().name("twin").allowSamePattern(true).build());
        dump();
        computer("a").change("inv", settings -> settings.pattern("G{N}"), "New look");
        issue("a", 3);
        putBack();
        book.change("twin", settings -> settings.pattern("G{N}"), "New look");
        goOn("a");
        assertThat(book.issue("twin").number()).isEqualTo("G4");
        assertThat(next()).startsWith("F");
    }

    @Test
    void aGapThatWasExplainedInALostPatternIsNotGivenByAnotherCounter() {
        book.create(plain().build());
        issue(5);
        dump();
        computer("a").reset("inv", NEW_LOOK, "New look");
        book.record("inv", "G21", null, null);
        computer("a").explain("inv", "G1", "G20", "Spoiled");
        putBack();
        book.create(plain().name("new").pattern("G{N}").build());
        goOn("a");
        assertThat(book.issue("new").value()).isGreaterThan(20);
    }

    @Test
    void aNumberThatIsOnlyNamedDoesNotShareAPaymentReferenceWithItself() {
        book.create(plain().paymentScheme(PaymentScheme.RF).build());
        issue(5);
        dump();
        book.reset("inv", NEW_LOOK, "New look");
        computer("a").codes().reserve("inv", null, 1, "Van", null);
        putBack();
        issue(1);
        goOn("a");
        book.change("inv", settings -> settings.pattern("H{N}"), "Another look");
        assertThat(next()).isEqualTo("H7");
    }

    private void loseANewSeries() {
        book.create(plain().build());
        issue("a", 40);
        dump();
        book.reset("inv", NEW_LOOK, "New look");
        issue("a", 3);
        putBack();
    }

    @Test
    void aClosedPeriodIsNoObstacleToGoingOn() {
        book.create(yearly().pattern("{CODE}-{YYYY}-{N}").codes(CodeList.ANY).build());
        computer("a").issue("inv", Request.one().withCode("ZUR").withDate(LocalDate.of(2024, 5, 1)));
        book.closePeriod("inv", "2024", "Filed");
        dump();
        computer("a").issue("inv", Request.one().withCode("BER"));
        computer("a").issue("inv", Request.one().withCode("ZUR").withDate(LocalDate.of(2023, 5, 1)));
        putBack();
        goOn("a");
        assertThat(computer("a").issue("inv", Request.one().withCode("BER")))
                .extracting(Allocation::number)
                .containsExactly("BER-2025-2");
    }

    @Test
    void aCopyFromWithinANewSeriesIsNotHeldToTheOldOne() {
        book.create(plain().build());
        issue("a", 40);
        computer("a").reset("inv", NEW_LOOK, "New look");
        dump();
        issue("a", 3);
        putBack();
        refused(Reason.ON_HOLD, "G3", () -> issue("a", 1));
        book.reset("inv", Reset.to(4), "Restored");
        assertThat(computer("a").issue("inv").number()).isEqualTo("G4");
    }

    @Test
    void aStoppedCounterThatIsClosedAndEditedByHandHasAWayOn() {
        loseFiveAfterForty();
        book.closePeriod("inv", "all", "Until we know more");
        sql("UPDATE counterfoil_counter SET next_value = 46");
        computer("a").acknowledge("inv", "Edited by hand");
        book.reopenPeriod("inv", "all", "Now we know");
        assertThat(next()).isEqualTo("F046");
    }

    @Test
    void aNewPatternIsNotAdvisedWhereItCannotHelp() {
        loseFiveAfterForty();
        refused(
                Reason.WOULD_REPEAT,
                "once the hold is lifted",
                () -> computer("a").reset("inv", NEW_LOOK, "Afresh"));
        book.reset("inv", Reset.to(46), "Restored");
        assertThat(book.reset("inv", NEW_LOOK, "Afresh").newSeries()).isTrue();
    }

    @Test
    void aLinkedRowThatWentBackWithTheDatabaseIsBroughtAlong() {
        sql("CREATE TABLE ids (name VARCHAR(10) PRIMARY KEY, last_id BIGINT); INSERT INTO ids VALUES ('inv', 10)");
        book.create(plain().link(Link.row("ids", List.of(new Link.Key("name", "inv")), "last_id", Link.Holds.LAST))
                .oneAtATime(true)
                .build());
        dump();
        issue("a", 2);
        putBack();
        goOn("a");
        assertThat(book.foundCounters("ids", "name", "last_id", Link.Holds.LAST))
                .singleElement()
                .matches(row -> String.valueOf(row.last()).equals("12"));
        assertThat(next()).isEqualTo("F013");
    }

    @Test
    void aWriteOfThousandsIsKeptWhole() {
        book.create(plain().build());
        dump();
        issue("a", 10_000);
        putBack();
        assertThat(goOn("a").handedIn().get(0).putBack()).isEqualTo(10_000);
    }
}
