package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Verification;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TamperingTest extends LedgerTest {
    /** Entry 1 makes the counter, 2 is of 2024, 3 to 7 are 2025-001 to 2025-005, and 8 voids 2025-002. */
    @BeforeEach
    void history() {
        book.create(yearly().build());
        on("2024-12-31");
        issue(5);
        book.voidNumber("inv", "2025-002", "Twice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            4 | UPDATE counterfoil_entry SET reference = 'Someone else' WHERE entry_no = 4
            5 | UPDATE counterfoil_entry SET kind = 'nonsense' WHERE entry_no = 5
            5 | UPDATE counterfoil_entry SET doc_date = 'yesterday' WHERE entry_no = 5
            5 | UPDATE counterfoil_entry SET period = 'never' WHERE entry_no = 5
            5 | UPDATE counterfoil_entry SET number_value = NULL WHERE entry_no = 5
            5 | UPDATE counterfoil_entry SET withdrawn_by = 2 WHERE entry_no = 5
            1 | UPDATE counterfoil_entry SET detail = 'x' WHERE entry_no = 1
            5 | DELETE FROM counterfoil_entry WHERE entry_no = 5
            1 | DELETE FROM counterfoil_entry WHERE entry_no = 1
            6 | DELETE FROM counterfoil_entry WHERE entry_no >= 6
            5 | UPDATE counterfoil_entry SET entry_no = 11 - entry_no WHERE entry_no IN (5, 6)
            1 | DELETE FROM counterfoil_approval
            0 | UPDATE counterfoil_counter SET next_value = 3
            0 | UPDATE counterfoil_counter SET head = 4
            0 | UPDATE counterfoil_counter SET state = 'begin=x'
            0 | UPDATE counterfoil_counter SET settings = REPLACE(settings, 'step=1', 'step=2')
            0 | UPDATE counterfoil_counter SET settings = 'nonsense'
            0 | UPDATE counterfoil_period SET next_value = 1
            0 | DELETE FROM counterfoil_period
            0 | DELETE FROM counterfoil_span
            """)
    void isFoundAcknowledgedStillShownAndNeverRepeatsANumber(long firstBad, String edit) {
        sql(edit);
        assertThat(book.counters())
                .extracting(Counter::name)
                .singleElement()
                .asString()
                .isEqualToIgnoringCase("inv");

        Verification found = book.verify("inv", Progress.NONE);
        assertThat(found.passed()).isFalse();
        assertThat(found.findings()).extracting(Verification.Finding::entry).contains(firstBad);

        book.acknowledge("inv", "Looked into");
        assertThat(openFindings()).isEmpty();
        assertThat(book.verify("inv", Progress.NONE).findings())
                .anyMatch(finding -> finding.description().text().contains("Looked into"));
        assertThat(next()).isEqualTo("2025-006");
        assertThat(on("2024-12-31")).isEqualTo("2024-002");
    }

    @Test
    void aMovedCounterRefusesUntilItIsReset() {
        sql("UPDATE counterfoil_counter SET next_value = 50");
        refused(Reason.ON_HOLD, "changed outside", this::next);
        refused(Reason.ON_HOLD, "changed outside", () -> book.voidNumber("inv", "2025-001", "Mistake"));
        refused(Reason.WOULD_REPEAT, "2025-006", () -> book.reset("inv", Reset.to(2), "Back"));

        book.reset("inv", Reset.to(6).withExpectNext(book.codes().nextValue("inv", null, null)), "Put right");

        assertThat(next()).isEqualTo("2025-006");
    }

    @Test
    void aPeriodThatWasWoundBackRefusesToo() {
        sql("UPDATE counterfoil_period SET next_value = 1");

        refused(Reason.ON_HOLD, "changed outside", () -> on("2024-12-31"));
        book.acknowledge("inv", "Put right");
    }

    @Test
    void anEntryInsertedAfterTheLastStopsIssuing() {
        sql(
                "INSERT INTO counterfoil_entry (counter_id, entry_no, kind, series, actor, recorded_at, about, hash, withdrawn_by, number_slot, request_slot)"
                        + " SELECT id, 9, 'reset', 0, 'x', 'x', 0, 'x', 0, 'x', 'x' FROM counterfoil_counter");

        assertThat(openFindings()).singleElement().asString().contains("Entry 9 was inserted");
        refused(Reason.ON_HOLD, "changed outside", this::next);
        book.acknowledge("inv", "Looked into");
        assertThat(next()).isEqualTo("2025-006");
    }

    @Test
    void anAcknowledgementCoversNoLaterEditOfTheSameEntry() {
        sql("UPDATE counterfoil_entry SET reference = 'First edit' WHERE entry_no = 4");
        book.acknowledge("inv", "Looked into");

        sql("UPDATE counterfoil_entry SET reference = 'Second edit' WHERE entry_no = 4");

        assertThat(openFindings()).singleElement().asString().contains("Entry 4");
        book.acknowledge("inv", "Again");
    }

    @Test
    void deletedNumbersStayInTheAccountAsUnexplained() {
        sql("DELETE FROM counterfoil_entry WHERE entry_no IN (5, 7)");
        book.acknowledge("inv", "Looked into");

        assertThat(book.totals("inv").get(1))
                .extracting(PeriodTotals::total, PeriodTotals::unexplained)
                .containsExactly(3L, 2L);
    }

    @Test
    void aSoundCounterHasNothingToAcknowledge() {
        refused(Reason.CONFLICT, "nothing to acknowledge", () -> book.acknowledge("inv", "Just so"));
    }

    @Test
    void aDeletedCounterIsFoundByItsHistory() {
        sql("CREATE TABLE kept AS SELECT * FROM counterfoil_counter; DELETE FROM counterfoil_counter");

        assertThat(book.verify(Progress.NONE))
                .singleElement()
                .matches(result -> result.counter().equals("inv") && !result.passed());

        sql("INSERT INTO counterfoil_counter SELECT * FROM kept");
    }

    @Test
    void onlyAcknowledgedBreaksRestore() {
        sql("DELETE FROM counterfoil_entry WHERE entry_no = 5");
        try (Book copy = Book.open(newDatabase(), OPTIONS)) {
            invalid("Entry 5 is missing", () -> copy.restore(sink -> book.backup(sink, Progress.NONE)));
            assertThat(copy.describe().status()).isEqualTo(Database.Status.NOT_SET_UP);

            book.acknowledge("inv", "Looked into");
            copy.restore(sink -> book.backup(sink, Progress.NONE));

            assertThat(copy.verify("inv", Progress.NONE).findings())
                    .isEqualTo(book.verify("inv", Progress.NONE).findings());
            refused(Reason.ON_HOLD, "2025-005", () -> copy.issue("inv"));
            copy.acknowledge("inv", "That is the last");
            assertThat(copy.issue("inv").number()).isEqualTo("2025-006");
        }
    }

    private void deleteTheLastNumbersAndWindBack() {
        sql("DELETE FROM counterfoil_entry WHERE entry_no >= 6; UPDATE counterfoil_counter SET next_value = 4");
    }

    @Test
    void numbersThatWereDeletedAndWoundBackAreNotRepeatedAfterAnAcknowledgement() {
        deleteTheLastNumbersAndWindBack();

        book.acknowledge("inv", "Looked into");

        assertThat(next()).isEqualTo("2025-006");
        assertThat(book.totals("inv").get(1).lost()).isEqualTo(2);
    }

    @Test
    void numbersThatWereDeletedAndWoundBackAreNotRepeatedAfterAReset() {
        deleteTheLastNumbersAndWindBack();

        refused(Reason.WOULD_REPEAT, "2025-006", () -> book.reset("inv", Reset.to(4), "Put right"));
        assertThat(book.reset("inv", Reset.to(6), "Put right").lost()).isEqualTo(2);
    }

    @Test
    void aWithdrawalThatIsShiftedToAnotherNumberIsFound() {
        book.reset("inv", Reset.to(5).withWithdraw(true), "Trial");
        sql("UPDATE counterfoil_entry SET withdrawn_by = 9 - withdrawn_by WHERE entry_no IN (3, 7)");

        assertThat(openFindings()).singleElement().asString().contains("Entry 9", "other numbers");
        book.acknowledge("inv", "Looked into");
    }

    @Test
    void aWithdrawalByAnEntryThatDoesNotExistCanBeAcknowledged() {
        sql("UPDATE counterfoil_entry SET withdrawn_by = 999 WHERE entry_no = 5");
        assertThat(openFindings()).singleElement().asString().contains("does not exist");

        book.acknowledge("inv", "Looked into");

        assertThat(openFindings()).isEmpty();
    }

    @Test
    void aCounterRenamedByHandIsReportedAndDoesNotEndTheVerification() {
        sql("UPDATE counterfoil_counter SET name = 'bills', name_key = 'bills'");

        assertThat(book.verify(Progress.NONE))
                .singleElement()
                .matches(result -> result.counter().equals("bills") && !result.passed());

        sql("UPDATE counterfoil_counter SET name = 'inv', name_key = 'INV'");
    }

    @Test
    void aCounterThatIsRenamedWhileOthersAreVerifiedStillPasses() {
        book.create(Settings.named("zebra").build());

        assertThat(book.verify((done, total) -> book.findCounter("zebra")
                        .ifPresent(found -> book.change("zebra", counter -> counter.name("yak"), "Rename"))))
                .hasSize(2)
                .allMatch(Verification::passed);
    }
}
