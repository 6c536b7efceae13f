package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.values.PeriodTotals;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Codes and authorised ranges on a real database. */
public abstract class SeriesSuite extends BookFixture {
    private static final String LONG_CODE = "KÖLNSÜD123456789";

    private String newCounterWithCodes() {
        String name = newName();
        book.create(Settings.named(name)
                .pattern("{CODE}-{N}")
                .codes(CodeList.ANY)
                .allowSamePattern(true)
                .build());
        return name;
    }

    @Test
    void eachCodeCountsForItselfHoweverLongItIs() {
        String counter = newCounterWithCodes();
        Stream.of("A", LONG_CODE, "AB", "A", LONG_CODE)
                .forEach(code -> book.issue(counter, Request.one().withCode(code)));
        book.voidNumber(counter, LONG_CODE + "-1", "Wrong client");

        assertThat(book.totals(counter))
                .extracting(totals -> totals.period() + " " + totals.net())
                .containsExactly("A:all 2", "AB:all 1", LONG_CODE + ":all 1");
        assertThat(book.history(counter, Filter.ALL.withPeriod(LONG_CODE + ":all"), Long.MAX_VALUE, 10))
                .hasSize(3);
        assertVerifies(counter);
    }

    /** For the engines that are used most, as it starts eight processes. */
    final void raceOnNewCodesAndAcrossTheEndOfARange() {
        String coded = newCounterWithCodes();
        String ranged = newName();
        book.create(Settings.named(ranged)
                .addRange(new AuthorisedRange(1, 37, null))
                .addRange(new AuthorisedRange(501, 600, null))
                .build());

        assertThat(race(coded, "A", "B", "CUSTOMER12345678"))
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.range(0, 120).map(i -> i / 3 + 1).boxed().toList());
        assertThat(race(ranged))
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.concat(LongStream.rangeClosed(1, 37), LongStream.rangeClosed(501, 583))
                                .boxed()
                                .toList());

        assertThat(book.totals(coded)).extracting(PeriodTotals::total).containsExactly(40L, 40L, 40L);
        assertVerifies(coded);
        assertVerifies(ranged);
    }

    private List<Long> race(String counter, String... codes) {
        List<ChildJvm> issuers = Stream.generate(() -> Issuer.start(url, counter, 30, codes))
                .limit(4)
                .toList();
        try {
            Issuer.begin(issuers);
            return issuers.stream()
                    .flatMap(issuer -> issuer.finish().stream())
                    .map(Long::valueOf)
                    .toList();
        } finally {
            issuers.forEach(ChildJvm::close);
        }
    }
}
