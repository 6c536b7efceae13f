package dev.counterfoil.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlapTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {CODE}-{N}          | BER,HAM | D{YYYY}{MM}{DD}-{N}  |
        {CODE}-{N}          | any     | D{YYYY}{MM}{DD}-{N}  | D20270101-1
        {CODE}-{N}          | BER,HAM | {N}-{YYYY}           |
        {CODE}-{N}          | BER,HAM | HAM-{YY}{N}          | HAM-271
        {CODE}-{YYYY}-{N:4} | any     | D{YY}{MM}{DD}-X-{N}  |
        D2045{N}            |         | D{YYYY}{MM}{DD}{N:1} | D204510011
        """)
    void codesAndDaysAreToldApart(String pattern, String codes, String other, String shared) {
        Settings one = Settings.named("one")
                .pattern(pattern)
                .codes(codes == null ? null : CodeList.parse(codes))
                .build();
        Settings two = Settings.named("two").pattern(other).build();

        assertThat(Overlap.findNumber(one, two, TODAY)).isEqualTo(Optional.ofNullable(shared));
        assertThat(Overlap.findNumber(two, one, TODAY).isPresent()).isEqualTo(shared != null);
    }
}
