package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.values.PeriodTotals;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoredCopyTest extends LedgerTest {
    @TempDir
    Path folder;

    private Book computer(String name) {
        return Book.open(database, OPTIONS.withLastSeenFolder(folder.resolve(name)));
    }

    private void issue(String computer, int count) {
        try (Book opened = computer(computer)) {
            opened.issue("inv", Request.one().withCount(count));
        }
    }

    private void takeCopy() {
        sql("SCRIPT TO '" + folder.resolve("copy.sql") + "'");
    }

    private void putCopyBack() {
        sql("DROP ALL OBJECTS; RUNSCRIPT FROM '" + folder.resolve("copy.sql") + "'");
    }

    private void loseFiveAfterForty() {
        book.create(plain().build());
        issue("a", 40);
        takeCopy();
        issue("a", 5);
        putCopyBack();
    }

    @Test
    void issuingStopsForEveryoneUntilAResetRecordsWhatWasLost() {
        loseFiveAfterForty();
        assertThat(computer("a").counters().get(0).warnings())
                .extracting(Counter.Warning::mendWith)
                .containsExactly(46L);
        assertThat(computer("a").verify("inv", Progress.NONE).passed()).isFalse();

        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        refused(Reason.ON_HOLD, "F045", this::next);
        refused(Reason.ON_HOLD, "F045", () -> book.acknowledge("inv", "Go on"));
        refused(Reason.WOULD_REPEAT, "F046", () -> book.reset("inv", Reset.to(45), "Too low"));

        assertThat(book.reset("inv", Reset.to(46), "Restored").lost()).isEqualTo(5);
        book.record("inv", "F043", null, "From the paper copy");

        assertThat(computer("a").issue("inv").number()).isEqualTo("F046");
        assertThat(totals()).extracting(PeriodTotals::total, PeriodTotals::lost).containsExactly(42L, 4L);
    }

    @Test
    void aCopyThatOthersHaveIssuedPastIsStillCaught() {
        loseFiveAfterForty();
        issue(7);

        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        computer("a").reset("inv", Reset.to(48), "Checked every computer");

        assertThat(computer("a").issue("inv").number()).isEqualTo("F048");
    }

    @Test
    void aComputerThatSawMoreThanTheResetCoversStopsItAgain() {
        book.create(plain().build());
        takeCopy();
        issue("a", 3);
        issue("b", 3);
        putCopyBack();
        computer("a").reset("inv", Reset.to(4), "Forgot to ask b");
        issue("a", 5);

        refused(Reason.ON_HOLD, "F006", () -> issue("b", 1));
        book.reset("inv", Reset.to(9), "Asked b");

        assertThat(computer("b").issue("inv").number()).isEqualTo("F009");
    }

    @Test
    void oneResetMovesEveryPeriodPastWhatWasSeen() {
        book.create(yearly().build());
        takeCopy();
        computer("a")
                .issue("inv", Request.one().withDate(LocalDate.of(2024, 12, 31)).withCount(2));
        issue("a", 1);
        putCopyBack();

        computer("a").reset("inv", Reset.to(2), "Restored");

        assertThat(on("2024-12-31")).isEqualTo("2024-003");
    }

    @Test
    void anEmptyDatabaseInPlaceOfTheBookIsCaught() {
        takeCopy();
        computer("a").issue("inv", Request.one().withCreateIfMissing(true).withCount(3));
        putCopyBack();

        refused(Reason.ON_HOLD, "up to 3", () -> issue("a", 1));
        assertThat(computer("a").verify(Progress.NONE)).singleElement().matches(result -> !result.passed());
        refused(
                Reason.ON_HOLD,
                "seen was 3",
                () -> computer("a").issue("inv", Request.one().withCreateIfMissing(true)));
        refused(Reason.ON_HOLD, "seen was 3", this::next);

        book.reset("inv", Reset.to(4), "Started again");
        assertThat(computer("a").issue("inv").number()).isEqualTo("4");
    }

    @Test
    void makingTheCounterAgainAfterItsLastNumberNeedsNoHold() {
        takeCopy();
        book.create(plain().build());
        issue("a", 3);
        putCopyBack();

        computer("a").create(plain().build(), "F003");

        assertThat(computer("a").issue("inv").number()).isEqualTo("F004");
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
    void aBackupRestoredElsewhereIsCaughtAndLeavesTheLiveBookAlone() {
        book.create(plain().build());
        issue("a", 2);
        try (Book copy = Book.open(newDatabase(), OPTIONS.withLastSeenFolder(folder.resolve("a")))) {
            copy.restore(sink -> book.backup(sink, Progress.NONE));
            issue("a", 1);

            refused(Reason.ON_HOLD, "F003", () -> copy.acknowledge("inv", "That is the last"));
            copy.reset("inv", Reset.to(4), "Trying it out");
            copy.issue("inv", Request.one().withCount(9));
        }

        refused(Reason.ON_HOLD, "two copies", () -> issue("a", 1));
        assertThat(computer("b").issue("inv").number()).isEqualTo("F004");
    }

    @Test
    void acknowledgingAnOldCopyThatWasEditedByHandForgetsNothingThatWasSeen() {
        loseFiveAfterForty();
        sql("UPDATE counterfoil_counter SET next_value = 46");

        computer("a").acknowledge("inv", "Caught up by hand");

        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        computer("a").reset("inv", Reset.to(46), "Restored");
        assertThat(computer("a").issue("inv").number()).isEqualTo("F046");
    }

    @Test
    void oneResetMendsAnOldCopyThatWasEditedByHand() {
        loseFiveAfterForty();
        sql("UPDATE counterfoil_counter SET next_value = 46");

        computer("a").reset("inv", Reset.to(46), "Restored");

        assertThat(computer("a").issue("inv").number()).isEqualTo("F046");
    }

    @Test
    void aCopyFromBeforeANewSeriesStillKnowsHowFarTheOldOneCame() {
        book.create(plain().build());
        issue("a", 40);
        takeCopy();
        issue("a", 5);
        computer("a").reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "New look");
        issue("a", 3);
        putCopyBack();

        refused(Reason.ON_HOLD, "F045", () -> issue("a", 1));
        refused(Reason.WOULD_REPEAT, "F046", () -> book.reset("inv", Reset.to(41), "Too low"));
        assertThat(book.reset("inv", Reset.to(46), "Restored").lost()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    void aSeriesThatWasLostWholeAndIsBegunAgainGoesOnPastWhatWasSeen(String witness) {
        Reset newLook = Reset.to(1).withPattern(NumberPattern.parse("G{N}"));
        book.create(plain().build());
        issue("a", 40);
        takeCopy();
        book.reset("inv", newLook, "New look");
        issue(witness, 3);
        putCopyBack();
        book.recovery().hold(null, "Restored");
        computer("a").recovery().goOn("inv", List.of(), "Restored");
        computer("a").reset("inv", newLook, "New look, again");

        refused(Reason.ON_HOLD, "G3", () -> issue(witness, 1));
        book.recovery().goOn("inv", List.of(), "Three had gone out");
        assertThat(computer(witness).issue("inv").number()).isEqualTo("G4");
    }

    @Test
    void aLostSeriesDoesNotHoldBackOneThatLooksDifferent() {
        book.create(plain().build());
        issue("a", 40);
        takeCopy();
        book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "New look");
        issue("a", 3);
        putCopyBack();
        computer("a").recovery().goOn("inv", List.of(), "Restored");
        computer("a").reset("inv", Reset.to(1).withPattern(NumberPattern.parse("H{N}")), "Another look");

        assertThat(computer("a").issue("inv").number()).isEqualTo("H1");
    }

    @Test
    void aClosedPeriodIsNoObstacleToGoingOn() {
        book.create(yearly().pattern("{CODE}-{YYYY}-{N}").codes(CodeList.ANY).build());
        computer("a").issue("inv", Request.one().withCode("ZUR").withDate(LocalDate.of(2024, 5, 1)));
        book.closePeriod("inv", "2024", "Filed");
        takeCopy();
        computer("a").issue("inv", Request.one().withCode("BER"));
        computer("a").issue("inv", Request.one().withCode("ZUR").withDate(LocalDate.of(2023, 5, 1)));
        putCopyBack();

        computer("a").recovery().goOn("inv", List.of(), "Restored");

        assertThat(computer("a").issue("inv", Request.one().withCode("BER")))
                .extracting(Allocation::number)
                .containsExactly("BER-2025-2");
    }

    @Test
    void aCopyFromWithinANewSeriesIsNotHeldToTheOldOne() {
        book.create(plain().build());
        issue("a", 40);
        computer("a").reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "New look");
        takeCopy();
        issue("a", 3);
        putCopyBack();

        refused(Reason.ON_HOLD, "G3", () -> issue("a", 1));
        book.reset("inv", Reset.to(4), "Restored");
        assertThat(computer("a").issue("inv").number()).isEqualTo("G4");
    }

    @Test
    void aHeldCounterThatIsClosedAndEditedByHandHasAWayOn() {
        loseFiveAfterForty();
        computer("a").closePeriod("inv", "all", "Until we know more");
        sql("UPDATE counterfoil_counter SET next_value = 46");

        book.acknowledge("inv", "Edited by hand");
        book.reopenPeriod("inv", "all", "Now we know");

        refused(Reason.ON_HOLD, "F045", this::next);
        book.reset("inv", Reset.to(46), "Restored");
        assertThat(next()).isEqualTo("F046");
    }

    @Test
    void aNewPatternIsNotAdvisedWhereItCannotHelp() {
        loseFiveAfterForty();

        refused(
                Reason.WOULD_REPEAT,
                "once the hold is lifted",
                () -> computer("a").reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "Afresh"));
        book.reset("inv", Reset.to(46), "Restored");
        assertThat(book.reset("inv", Reset.to(1).withPattern(NumberPattern.parse("G{N}")), "Afresh")
                        .newSeries())
                .isTrue();
    }
}
