package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.values.Register;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dates and clocks that would put a number in the wrong place. */
class DatesTest extends LedgerTest {
    private Book at(String time) {
        return Book.open(database, OPTIONS.withClock(Clock.fixed(Instant.parse(time), ZoneOffset.UTC)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2015-06-15T12:00:00Z", "2025-06-14T11:00:00Z", "2035-06-15T12:00:00Z"})
    void anIssueWithoutADateIsRefusedWhenTheClockIsPlainlyWrong(String time) {
        book.create(yearly().build());
        next();

        try (Book wrong = at(time)) {
            refused(Reason.WRONG_CLOCK, time, () -> wrong.issue("inv"));
            refused(
                    Reason.WRONG_CLOCK,
                    "2025-06-15T12:00:00Z",
                    () -> wrong.codes().reserve("inv", null, 2, "Van", null));
        }
        assertThat(next()).isEqualTo("2025-002");
    }

    @Test
    void aVoidByTheWrongClockDoesNotMakeItRight() {
        book.create(yearly().build());
        next();

        try (Book wrong = at("2015-06-15T12:00:00Z")) {
            wrong.voidNumber("inv", "2025-001", "Spoilt");
            refused(Reason.WRONG_CLOCK, "2025-06-15", () -> wrong.issue("inv"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2015-06-15T12:00:00Z", "2035-06-15T12:00:00Z"})
    void norDoesAChangeOfACounterThatHasNoNumberYet(String time) {
        book.create(yearly().build());
        try (Book wrong = at(time)) {
            wrong.change("inv", settings -> settings.daysAhead(5), "Stricter");
            refused(Reason.WRONG_CLOCK, "2025-06-15", () -> wrong.issue("inv"));
        }
    }

    @Test
    void norDoesARecordOrAnImportDatedAheadThrowARangeAway() {
        book.create(plain().addRange(new AuthorisedRange(1, 2, TODAY.plusDays(10)))
                .addRange(new AuthorisedRange(501, 900, null))
                .build());
        LocalDate later = TODAY.plusDays(20);
        refused(Reason.WOULD_REPEAT, "1 to 2", () -> book.record("inv", "F501", later, null));
        Register.Line ahead = new Register.Line("F501", later, null, false);
        refused(
                Reason.CONFLICT,
                "1 to 2",
                () -> book.importRegister(
                        "inv",
                        new Register("old", List.of(ahead), List.of(), false, null, Map.of(), false),
                        Progress.NONE));
        List<Register.Line> all = List.of(
                new Register.Line("F001", TODAY, null, false), new Register.Line("F002", TODAY, null, false), ahead);
        assertThat(book.importRegister(
                                "inv", new Register("old", all, List.of(), false, null, Map.of(), false), Progress.NONE)
                        .numbers())
                .isEqualTo(3);
    }

    @Test
    void anHourIsNotPlainlyWrongAndOneDatedIssueVouchesForAClockThatWasPutRight() {
        try (Book ahead = at("2035-06-15T12:00:00Z")) {
            ahead.create(yearly().build());
            ahead.issue("inv");
        }

        refused(Reason.WRONG_CLOCK, "2035", this::next);
        assertThat(on("2025-06-15")).isEqualTo("2025-001");
        try (Book slow = at("2025-06-15T11:00:00Z")) {
            assertThat(slow.issue("inv").number()).isEqualTo("2025-002");
        }
    }

    @Test
    void aDateAheadThrowsAwayNoRangeThatIsStillValid() {
        book.create(plain().addRange(new AuthorisedRange(1, 2, null))
                .addRange(new AuthorisedRange(3, 500, TODAY.plusDays(10)))
                .addRange(new AuthorisedRange(501, 900, null))
                .build());
        Request later = Request.one().withDate(TODAY.plusDays(20));

        refused(Reason.DATE_ORDER, "3 to 500", () -> book.issue("inv", later.withCount(3)));
        assertThat(book.issue("inv", later.withCount(2)))
                .extracting(Allocation::value)
                .containsExactly(1L, 2L);
        refused(Reason.DATE_ORDER, "3 to 500", () -> book.issue("inv", later));
        refused(Reason.DATE_ORDER, "3 to 500", () -> book.codes().reserve("inv", null, 2, "Van", later.date()));
        try (Book afterwards = at("2025-06-26T12:00:00Z")) {
            assertThat(afterwards.issue("inv", later).get(0).number()).isEqualTo("F501");
        }
    }
}
