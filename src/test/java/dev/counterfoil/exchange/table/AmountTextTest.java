package dev.counterfoil.exchange.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "1.190,00 €|.|1190.00",
                "$1,190.5|,|1190.5",
                "１１９０.５０|,|1190.50",
                "1.190|,|1190",
                "1.190|.|1.190",
                "1,190|.|1190",
                "59.5|,|59.5",
                "0.125|,|0.125",
                ",5|.|0.5",
                "1'190.00 CHF|,|1190.00",
                "1 190,00|,|1190.00",
                "1.190.000|.|1190000",
                "1,19,000.00|.|119000.00",
                "(12.00)|.|-12.00",
                "12,00-|,|-12.00",
                "12,-|,|12",
                "€ -3|,|-3",
                "−3|,|-3"
            })
    void readsWhatPeopleWrite(String text, char decimalMark, BigDecimal amount) {
        assertThat(AmountText.parse(text, decimalMark)).contains(amount);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "lots", "1,2,3", "12.03.2025", "1e9", "1.19,00", "12 34", "(5", "1,5 0", "19%", "1.190,000.5"
            })
    void refusesTheRest(String text) {
        assertThat(AmountText.parse(text, ',')).isEmpty();
    }
}
