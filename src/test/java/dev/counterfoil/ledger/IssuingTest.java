package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.values.Register;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IssuingTest extends LedgerTest {
    @Test
    void aClosedCounterThatNeverRestartsIsExplainedWithoutItsStoredLabel() {
        book.create(plain().build());
        book.closePeriod("inv", "all", "No longer used");

        assertThatThrownBy(this::next)
                .hasMessageContaining("period all of inv")
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.description().text(Locale.GERMAN))
                                .contains("inv ist abgeschlossen (alle Nummern)"));
    }

    @Test
    void valuesStayOnTheStepUpToTheEnd() {
        book.create(plain().start(10).step(5).end(22L).build());

        assertThat(book.issue("inv", Request.one().withCount(3)))
                .extracting(Allocation::number)
                .containsExactly("F010", "F015", "F020");
        refused(Reason.EXHAUSTED, "22", this::next);
        invalid("step", () -> book.reset("inv", Reset.to(21), "Off the step"));
    }

    @Test
    void theLargestValuesEndTheCounterInsteadOfWrappingRound() {
        book.create(plain().pattern("{N}").start(Long.MAX_VALUE - 3).build());

        issue(3);

        refused(Reason.EXHAUSTED, "used up", this::next);
    }

    @Test
    void aNumberThatOutgrowsTheMaximumLengthIsRefused() {
        book.create(plain().start(999).maxLength(4).build());

        refused(Reason.EXHAUSTED, "F1000", () -> issue(2));
        assertThat(next()).isEqualTo("F999");
    }

    @Test
    void aKeyRepeatsItsWholeBatchAndWritesNothing() {
        book.create(plain().build());
        Request request = Request.one().withKey("k").withCount(3).withReference("Order");
        book.issue("inv", request);

        assertThat(book.issue("inv", request))
                .allMatch(Allocation::replayed)
                .extracting(Allocation::number)
                .containsExactly("F001", "F002", "F003");
        assertThat(book.findCounter("inv").orElseThrow().entries()).isEqualTo(4);
        refused(Reason.KEY_USED, "count of 3", () -> book.issue("inv", request.withCount(2)));
        refused(Reason.KEY_USED, "2025-06-15", () -> book.issue("inv", request.withDate(TODAY.minusDays(1))));
        book.voidNumber("inv", "F002", "Mistake");
        refused(Reason.KEY_USED, "F002 is now void", () -> book.issue("inv", request));
    }

    @Test
    void aKeyWhoseNumberWasWithdrawnIsRefused() {
        book.create(plain().build());
        book.issue("inv", Request.one().withKey("trial"));
        book.reset("inv", Reset.to(1).withWithdraw(true), "Trial");

        refused(
                Reason.KEY_USED,
                "withdrawn",
                () -> book.issue("inv", Request.one().withKey("trial")));
    }

    @Test
    void everyOtherWriteRepeatsItsAnswerForItsKey() {
        book.create(plain().build());
        issue(2);

        assertThat(book.withKey("v").voidNumber("inv", "F001", "Mistake"))
                .isEqualTo(book.withKey("v").voidNumber("inv", "f1", "Mistake"));
        assertThat(book.withKey("r").codes().reserve("inv", null, 2, "Van", null))
                .isEqualTo(book.withKey("r").codes().reserve("inv", null, 2, "Van", null))
                .containsExactly("F003", "F004");
        assertThat(book.withKey("j").reset("inv", Reset.to(9), "Jump"))
                .isEqualTo(book.withKey("j").reset("inv", Reset.to(9), "Jump"));
        assertThat(book.withKey("n").change("inv", counter -> counter.name("new"), "Rename"))
                .isEqualTo(book.withKey("n").change("inv", counter -> counter.name("new"), "Rename"));
        refused(Reason.KEY_USED, "different request", () -> book.withKey("v").voidNumber("new", "F002", "Mistake"));
    }

    @Test
    void strictOrderGoesByTheLatestStandingNumber() {
        book.create(plain().strictDateOrder(true).build());
        on("2025-03-01");
        on("2025-06-30");
        refused(Reason.DATE_ORDER, "2025-06-30", () -> on("2025-03-02"));

        book.voidNumber("inv", "F002", "Wrong month");
        refused(Reason.DATE_ORDER, "2025-03-01", () -> on("2025-02-28"));
        assertThat(on("2025-03-20")).isEqualTo("F003");

        book.correct("inv", "F003", LocalDate.parse("2025-03-02"), null, "Typo");
        assertThat(on("2025-03-03")).isEqualTo("F004");
    }

    @Test
    void aSheetIsNumberedByEachRowsPeriodAndOnlyOnce() {
        book.create(yearly().strictDateOrder(true).build());
        List<Request> rows = Stream.of("2025-01-09", "2024-12-31", "2025-01-02")
                .map(date -> Request.one().withDate(LocalDate.parse(date)))
                .toList();

        assertThat(book.withKey("sheet").issueEach("inv", rows))
                .extracting(Allocation::number)
                .containsExactly("2025-002", "2024-001", "2025-001");
        assertThat(book.withKey("sheet").issueEach("inv", rows))
                .extracting(Allocation::number)
                .containsExactly("2025-002", "2024-001", "2025-001");
        assertThat(book.codes().peek("inv", null, null)).isEqualTo("2025-003");
    }

    @Test
    void oneRefusedRowLeavesTheWholeSheetUnnumbered() {
        book.create(plain().build());

        invalid(
                "2031",
                () -> book.issueEach("inv", List.of(Request.one(), Request.one().withDate(LocalDate.of(2031, 1, 1)))));
        assertThat(next()).isEqualTo("F001");
    }

    @Test
    void aTextThatAnImportAlreadyHoldsIsRefusedByName() {
        book.create(plain().pattern("{N}").build());
        book.importRegister(
                "inv",
                new Register(
                        "old",
                        List.of(new Register.Line("13", null, null, false)),
                        List.of(),
                        false,
                        null,
                        Map.of(),
                        false),
                Progress.NONE);
        sql(
                "UPDATE counterfoil_entry SET number_slot = REPLACE(number_slot, '=13;', '=14;'), number_text = '14' WHERE kind = 'import'");

        refused(Reason.WOULD_REPEAT, "14", this::next);

        sql(
                "UPDATE counterfoil_entry SET number_slot = REPLACE(number_slot, '=14;', '=13;'), number_text = '13' WHERE kind = 'import'");
    }

    @Test
    void soundSettingsThatThisComputerCannotReadAreNotGuessedAt() {
        CounterRow row = new CounterState(1, SettingsHistory.of(plain().build()))
                .row(SettingsHistory.of(plain().build()).text().replace("zone=Z", "zone=Mars/Olympus"));

        assertThatThrownBy(() -> CounterState.read(row, null))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("time zone");
    }

    @Test
    void anArchivedCounterIssuesNothingUntilItIsBack() {
        book.create(plain().build());
        book.change("inv", counter -> counter.archived(true), "Not in use");
        refused(Reason.RETIRED, "archived", this::next);

        book.change("inv", counter -> counter.archived(false), "In use");
        assertThat(next()).isEqualTo("F001");
        refused(Reason.CONFLICT, "fixed", () -> book.change("inv", counter -> counter.step(2), "Too late"));
    }

    @Test
    void historyShowsHowEachNumberStandsNow() {
        book.create(plain().build());
        book.issue("inv", Request.one().withReference("Müller").withCount(3));
        book.correct("inv", "F001", null, "Meier", "Wrong name");
        book.voidNumber("inv", "F002", "Twice");

        assertThat(book.history("inv", Filter.ALL.withKinds(Set.of(EntryKind.ISSUE)), Long.MAX_VALUE, 10))
                .extracting(row -> row.allocation().number() + " "
                        + row.allocation().reference() + " " + row.allocation().status())
                .containsExactly("F003 Müller ISSUED", "F002 Müller VOID", "F001 Meier ISSUED");
        assertThat(book.numbersFor("inv", "MÜLLER"))
                .extracting(Allocation::number)
                .containsExactly("F003");
        assertThat(book.numbersFor("inv", "meier"))
                .extracting(Allocation::number)
                .containsExactly("F001");
        assertThat(book.history("inv", Filter.ALL, 4, 2))
                .extracting(row -> row.entry().position())
                .containsExactly(3L, 2L);
    }

    @Test
    void aKeyOfACorrectionOrARecordIsRefusedWithAnotherReferenceOrDate() {
        book.create(plain().build());
        book.withKey("r").record("inv", "F001", TODAY, "Anna");
        book.withKey("c").correct("inv", "F001", null, "Ben", "Typo");

        refused(
                Reason.KEY_USED,
                "date " + TODAY,
                () -> book.withKey("r").record("inv", "F001", TODAY.minusDays(1), "Anna"));
        refused(Reason.KEY_USED, "Ben", () -> book.withKey("c").correct("inv", "F001", null, "Carl", "Typo"));
        assertThat(book.withKey("c").correct("inv", "F001", null, "Ben", "Typo").position())
                .isEqualTo(3);
    }

    @Test
    void aReferenceIsFoundAsItStandsSinceTheLastQuestion() {
        book.create(plain().build());
        book.issue("inv", Request.one().withReference("Alder"));
        assertThat(book.numbersFor("inv", "alder")).hasSize(1);

        book.issue("inv", Request.one().withReference("Alder"));
        book.correct("inv", "F001", null, "Birch", "Wrong name");

        assertThat(book.numbersFor("INV", "alder"))
                .extracting(Allocation::number)
                .containsExactly("F002");
        assertThat(book.numbersFor("inv", "birch"))
                .extracting(Allocation::number)
                .containsExactly("F001");
    }

    @Test
    void aReferenceIsFoundInAHistoryThatWasPutBackAndWrittenAnew(@TempDir Path folder) {
        book.create(plain().build());
        String dump = "'" + folder.resolve("dump.sql") + "'";
        sql("SCRIPT DROP TO " + dump);
        book.issue("inv", Request.one().withReference("Alder"));
        assertThat(book.numbersFor("inv", "alder")).hasSize(1);

        sql("RUNSCRIPT FROM " + dump);
        try (Book other = Book.open(database, OPTIONS)) {
            other.issue("inv", Request.one().withReference("Birch"));
        }

        assertThat(book.numbersFor("inv", "alder")).isEmpty();
        assertThat(book.numbersFor("inv", "birch")).hasSize(1);
    }
}
