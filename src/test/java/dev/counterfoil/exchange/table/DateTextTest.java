package dev.counterfoil.exchange.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateTextTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 10);

    @ParameterizedTest
    @CsvSource({
        "2312, 2026-12-23", "23.12, 2026-12-23", "23.12., 2026-12-23", "23 Dec, 2026-12-23", "231226, 2026-12-23",
                "23122026, 2026-12-23",
        "20261223, 2026-12-23", "05.12.2026, 2026-12-05", "5.2, 2027-02-05", "12/23, 2026-12-23", "2/5, 2027-02-05",
                "12/5/26, 2026-12-05"
    })
    void readsATypedDateWhereTheMonthUsuallyComesFirst(String typed, LocalDate expected) {
        assertThat(DateText.findTyped(typed, TODAY).orElseThrow().preferring(DateOrder.MONTH_FIRST))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "23", "45692", "31.02", "3202", "12.23.2026", "soon"})
    void findsNoneInWhatIsNoTypedDate(String typed) {
        assertThat(DateText.findTyped(typed, TODAY)).isEmpty();
    }
}
