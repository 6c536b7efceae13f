package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Reset;
import dev.counterfoil.values.Register;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class RequestKeyTest extends LedgerTest {
    private Book keyed() {
        return book.withKey("k");
    }

    private static Register register(String... numbers) {
        return new Register(
                "r.csv",
                Stream.of(numbers)
                        .map(number -> new Register.Line(number, null, null, false))
                        .toList(),
                List.of(),
                false,
                null,
                Map.of(),
                false);
    }

    /** Sends a request twice, which writes once, and then others with its key. */
    private void belongsTo(Runnable request, ThrowingCallable... others) {
        request.run();
        long entries = book.counters().get(0).entries();
        request.run();
        for (ThrowingCallable other : others) {
            refused(Reason.KEY_USED, "key k", other);
        }
        assertThat(book.counters().get(0).entries()).isEqualTo(entries);
    }

    @Test
    void aCreateIncludesItsLastNumber() {
        belongsTo(
                () -> keyed().create(plain().build(), "F010"),
                () -> keyed().create(plain().build(), "F500"),
                () -> keyed().create(plain().build()));
    }

    @Test
    void aChangeIncludesAllThatItSets() {
        book.create(plain().build());
        belongsTo(
                () -> keyed().change("inv", counter -> counter.pattern("B{N}").end(9L), "r"),
                () -> keyed().change("inv", counter -> counter.pattern("C{N}").end(9L), "r"),
                () -> keyed().change("inv", counter -> counter.pattern("B{N}"), "r"));
    }

    @Test
    void aResetIncludesItsPeriodPatternAndFlags() {
        book.create(yearly().build());
        belongsTo(
                () -> keyed().reset("inv", Reset.to(5), "r"),
                () -> keyed().reset("inv", Reset.to(5).withDate(TODAY.minusYears(1)), "r"),
                () -> keyed().reset("inv", Reset.to(5).withPattern(NumberPattern.parse("X{YYYY}{N}")), "r"),
                () -> keyed().reset("inv", Reset.to(5).withWithdraw(true), "r"));
    }

    @Test
    void anImportIncludesEveryLine() {
        book.create(plain().build());
        belongsTo(
                () -> keyed().importRegister("inv", register("F001", "F002"), Progress.NONE),
                () -> keyed().importRegister("inv", register("F001", "F003"), Progress.NONE));
    }

    @Test
    void anExplanationIncludesItsLastNumber() {
        book.create(plain().build());
        book.importRegister("inv", register("F001", "F009"), Progress.NONE);
        belongsTo(() -> keyed().explain("inv", "F002", "F004", "r"), () -> keyed().explain("inv", "F002", "F008", "r"));
    }

    @Test
    void anyRequestIsAnsweredAgainAfterItsCounterWasRenamed() {
        book.create(plain().build());
        keyed().issue("inv");
        book.change("inv", counter -> counter.name("sales"), "Rename");

        assertThat(keyed().issue("inv").number()).isEqualTo("F001");
        refused(Reason.NO_SUCH_COUNTER, "imv", () -> keyed().issue("imv"));
        assertThat(book.codes().peek("sales", null, null)).isEqualTo("F002");
    }
}
