package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ImportingTest extends LedgerTest {
    private static Register register(String... numbers) {
        return new Register(
                "old.csv",
                Stream.of(numbers)
                        .map(number -> new Register.Line(
                                number.replace("!", ""), null, "For " + number.replace("!", ""), number.endsWith("!")))
                        .toList(),
                List.of(),
                false,
                null,
                Map.of(),
                false);
    }

    @Test
    void eachPeriodGoesOnAfterItsHighestAndGapsCountFromItsLowest() {
        book.create(yearly().build());
        Register register = register("2025-002", "2024-098", "2024-095!", "2025-001");

        ImportResult preview = book.previewImport("inv", register);
        assertThat(book.totals("inv")).isEmpty();

        assertThat(book.importRegister("inv", register, Progress.NONE)).isEqualTo(preview);
        assertThat(preview.gaps())
                .extracting(gap -> gap.first() + " " + gap.last())
                .containsExactly("2024-096 2024-097");
        assertThat(on("2024-12-31")).isEqualTo("2024-099");
        assertThat(next()).isEqualTo("2025-003");
        refused(Reason.PERIOD_CLOSED, "2023", () -> on("2023-12-31"));
        refused(
                Reason.WOULD_REPEAT,
                "2024-100",
                () -> book.reset("inv", Reset.to(5).withDate(LocalDate.of(2024, 1, 1)), "Back"));
    }

    @Test
    void importingAgainAddsNothingEvenAfterAReinstatement() {
        book.create(plain().build());
        book.importRegister("inv", register("F001!", "F002"), Progress.NONE);
        book.reinstate("inv", "F001", "Was paid");
        long entries = book.findCounter("inv").orElseThrow().entries();

        assertThat(book.importRegister("inv", register("F001!", "F002"), Progress.NONE)
                        .known())
                .isEqualTo(2);
        assertThat(book.findCounter("inv").orElseThrow().entries()).isEqualTo(entries);
    }

    @Test
    void aNumberIssuedForSomeoneElseStopsTheWholeImport() {
        book.create(plain().build());
        book.issue("inv", Request.one().withReference("Someone else"));

        refused(Reason.CONFLICT, "F001", () -> book.importRegister("inv", register("F001", "F002"), Progress.NONE));
        assertThat(next()).isEqualTo("F002");
    }

    @Test
    void theNumbersBeforeALastNumberCanBeBroughtInLater() {
        book.create(plain().build(), "F003");
        issue(1);

        assertThat(book.importRegister("inv", register("F001", "F003"), Progress.NONE)
                        .missing())
                .isEqualTo(1);
        assertThat(book.ranges("inv", "all", 0))
                .extracting(range -> range.kind() + " " + range.first() + " " + range.last())
                .containsExactly("ISSUED F001 F001", "UNEXPLAINED F002 F002", "ISSUED F003 F004");
    }

    @Test
    void aCancelledImportLeavesNotEvenItsCounter() {
        Register register =
                new Register("old.csv", register("F001").lines(), List.of(), false, plain().build(), Map.of(), false);

        assertThatThrownBy(() -> book.importRegister("inv", register, (done, total) -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(book.counters()).isEmpty();
    }

    @Test
    void onlyMissingNumbersCanBeExplained() {
        book.create(plain().build());
        book.importRegister("inv", register("F001", "F004", "F006"), Progress.NONE);

        refused(Reason.CONFLICT, "F004", () -> book.explain("inv", "F002", "F005", "Spoiled"));
        book.explain("inv", "F002", "F003", "Spoiled");

        assertThat(totals())
                .extracting(PeriodTotals::skipped, PeriodTotals::unexplained)
                .containsExactly(2L, 1L);
    }

    private void importOne(String number, boolean voided) {
        Register.Line line = new Register.Line(number, null, null, voided);
        book.importRegister(
                "inv", new Register("old.csv", List.of(line), List.of(), false, null, Map.of(), false), Progress.NONE);
    }

    @Test
    void anImportNeverWindsANewSeriesBack() {
        book.create(plain().build(), "F600");
        book.reset("inv", Reset.to(500).withPattern(NumberPattern.parse("G{N}")), "New look");

        importOne("G10", false);

        assertThat(next()).isEqualTo("G500");
    }

    @Test
    void aCancelledLineThatAnEditedHistoryContradictsIsAConflict() {
        book.create(plain().build());
        issue(1);
        book.voidNumber("inv", "F001", "Mistake");
        sql("DELETE FROM counterfoil_entry WHERE entry_no = 3");

        refused(Reason.CONFLICT, "disagree about F001", () -> importOne("F001", true));
        book.acknowledge("inv", "Looked into");
    }
}
