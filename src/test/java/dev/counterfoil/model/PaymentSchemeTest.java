package dev.counterfoil.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaymentSchemeTest {
    /** The first of each scheme is the example that is usually published with it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RF    | 539007547034              | RF18539007547034            | rf18 5390 0754 7034
            RF    | inv-2025/7                | RF96INV20257                | RF96 INV2 0257
            LUHN  | 7992739871                | 79927398713                 | 7992 7398 713
            LUHN  | F-0001234                 | 00012344                    | 12344
            MOD11 | 1234567890                | 12345678903                 | 1234 5678 903
            MOD11 | 6                         | 6-                          | 6-
            FI    | 123123                    | 1231234                     | 00000 00000 00012 31234
            FI    | 123456                    | 1234561                     | 12 34561
            CH    | 21000000000313947143000901| 210000000003139471430009017 | 21 00000 00003 13947 14300 09017
            CH    | 6451234567                | 000000000000000064512345673 | 6 45123 45673
            BE    | 0909337554                | +++090/9337/55493+++        | ***090/9337/55493***
            OCR   | 2019121                   | 201912193                   | 201912193
            BE    | 97                         | +++000/0000/09797+++        | 000000009797
            """)
    void derivesAReferenceAndFindsItsNumberAgain(
            PaymentScheme scheme, String number, String reference, String printed) {
        assertThat(scheme.findReference(number)).contains(reference);
        assertThat(scheme.findNumberTest(printed, "").orElseThrow())
                .accepts(number)
                .rejects(number + "1", "1" + number);
        assertThat(scheme.findNumberTest(printed.replaceFirst("([3-7])(?!.*[3-7])", "8"), ""))
                .isEmpty();
    }

    @Test
    void anAcceptedPatternNeverGivesTwoNumbersOneReference() {
        Random random = new Random(5);
        List<String> parts = List.of(
                "", "", "", "-", "0", "1", "A", "{MM}", "{YY}", "{Q}", "{WW}", "{MM:roman}", "{CODE}", "{CODE}-");
        List<String> lists = List.of("any", "1,11", "01,11", "A,AB", "A1,A", "10,11");
        Supplier<String> part = () -> parts.get(random.nextInt(parts.size()));
        int accepted = 0;
        for (int round = 0; round < 1_500; round++) {
            String pattern = part.get() + part.get() + "{N:" + (1 + random.nextInt(2)) + "}" + part.get();
            PaymentScheme scheme = random.nextBoolean() ? PaymentScheme.RF : PaymentScheme.LUHN;
            CodeList codes = pattern.contains("CODE") ? CodeList.parse(lists.get(random.nextInt(lists.size()))) : null;
            Settings settings;
            try {
                settings = Settings.named("c")
                        .pattern(pattern)
                        .codes(codes)
                        .paymentScheme(scheme)
                        .build();
            } catch (InvalidInputException refusal) {
                continue;
            }
            accepted++;
            List<Settings> counts = codes == null || !codes.isAny()
                    ? settings.forEachListedCode()
                    : Stream.of("A", "A1", "1", "11").map(settings::forCode).toList();
            Map<String, String> numbers = new HashMap<>();
            for (Settings each : counts) {
                for (int month : List.of(1, 2, 11)) {
                    for (int value = 1; value < 130; value++) {
                        String number = each.format(value, LocalDate.of(2025, month, 7));
                        assertThat(numbers.computeIfAbsent(scheme.stem(number), unused -> number))
                                .as("%s with %s", pattern, scheme)
                                .isEqualTo(number);
                    }
                }
            }
        }
        assertThat(accepted).isBetween(500, 1_300);
    }
}
