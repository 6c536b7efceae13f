package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import java.util.List;
import org.junit.jupiter.api.Test;

class BeginningToRestartTest extends LedgerTest {
    @Test
    void theCountGoesOnUntilTheComingPeriod() {
        book.create(plain().daysAhead(400).build());
        issue(2);
        book.codes().reserve("inv", null, 1, "Van", null);

        book.change("inv", counter -> counter.pattern("{YYYY}-{N:3}").restart(Restart.YEARLY), "New system");

        assertThat(List.of(next(), on("2026-01-01"), on("2025-12-31")))
                .containsExactly("2025-004", "2026-001", "2025-005");
        book.record("inv", "F003", null, null);
        assertThat(book.totals("inv"))
                .extracting(totals -> totals.period() + " " + totals.total())
                .containsExactly("all 5", "2026 1");
        invalid("2026-01-01", () -> book.closePeriod("inv", "2025", "Booked"));
        book.closePeriod("inv", "all", "Booked");
        assertThat(on("2026-01-02")).isEqualTo("2026-002");
        refused(Reason.CONFLICT, "fixed", () -> book.change("inv", counter -> counter.restart(Restart.NEVER), "Back"));
    }

    @Test
    void aSeriesThatWasTakenOverRestartsToo() {
        book.create(plain().build(), "F147");

        book.change("inv", counter -> counter.pattern("{YY}{MM}/{N}").restart(Restart.MONTHLY), "New system");

        assertThat(List.of(next(), on("2025-07-01"))).containsExactly("2506/148", "2507/1");
    }

    @Test
    void aPatternThatShowsTheYearAlreadyCanStayUnlessTheComingYearWasUsed() {
        book.create(plain().pattern("{YYYY}-{N:3}").build(), "2025-147");
        book.create(plain().name("early").pattern("E{YYYY}-{N:3}").build(), "E2026-147");

        book.change("inv", counter -> counter.restart(Restart.YEARLY), "New system");

        assertThat(next()).isEqualTo("2025-148");
        refused(
                Reason.WOULD_REPEAT,
                "E2026-147",
                () -> book.change("early", counter -> counter.restart(Restart.YEARLY), "New system"));
    }

    @Test
    void neitherAPresentPeriodNorAPatternThatCanRepeatIsAccepted() {
        book.create(plain().pattern("{N}").start(20_260).build());
        issue(2);
        book.reset("inv", Reset.to(202_620_261L), "Jump");
        next();

        refused(
                Reason.CONFLICT,
                "coming period",
                () -> book.change(
                        "inv",
                        counter -> counter.pattern("{YYYY}-{N}")
                                .restart(Restart.YEARLY)
                                .restartFrom(TODAY.withDayOfYear(1)),
                        "Now"));
        refused(
                Reason.WOULD_REPEAT,
                "202620261",
                () -> book.change("inv", counter -> counter.pattern("{YYYY}{N}").restart(Restart.YEARLY), "Soon"));
    }
}
