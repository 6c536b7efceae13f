package dev.counterfoil.exchange.register;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GapSearchTest {
    private static final TableOptions USUAL =
            new TableOptions(null, null, Map.of(), null, List.of(), Map.of(), question -> Message.plain(""));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a later year begins at 1      | R-2025-7 R-2025-8 R-2026-3           | missing R-2026-1 R-2026-2
        the value runs on             | R-2025-8 R-2025-9 R-2026-11          | missing R-2025-10 R-2025-10
        two series                    | A-1 A-2 A-3 CN-1 CN-3                | missing CN-2 CN-2
        credit notes among invoices   | 101 102 C103 104 106 C107 108        | missing 105 105
        marked copies are no series   | A-1 A-2 A-3 A-2b A-90b               |
        branches                      | 01/0001 01/0003 77/0001 77/0002      | missing 01/0002 01/0002
        a stray number hides no gap   | A-1 A-2 A-3 A-4 A-5 C-1 C-2 C-4 C-90 | missing C-3 C-3, missing C-5 C-89
            padding and case              | INV-0009 inv-9 INV-0010              | twice INV-0009 INV-0009
        across a block                | 1022 1023 1026 5000                  | missing 1024 1025, missing 1027 4999
        """)
    void tellsTheSeriesFromTheNumbers(String kind, String numbers, String expected) throws IOException {
        assertThat(String.join(", ", gaps("Invoice No\n" + numbers.replace(' ', '\n'), null)))
                .as(kind)
                .isEqualTo(Objects.toString(expected, ""));
    }

    @Test
    void linesOfOneInvoiceAreOneUseAndCancelledOnesHaveNoPlaceInTheOrder() throws IOException {
        assertThat(gaps("""
            Invoice No,Date,Customer,Status
            R-1,2026-01-05,Alder,Paid
            R-1,2026-01-05,ALDER,Paid
            R-2,2026-01-06,Birch,Paid
            R-2,2026-01-06,Cedar,Paid
            R-3,2026-03-01,Alder,Cancelled
            R-4,2026-01-07,Alder,Paid
            R-5,2026-01-02,Alder,Paid
            """, null)).containsExactly("twice R-2 R-2", "out_of_order R-5 R-5");
    }

    @Test
    void aGivenPatternKeepsItsCodesApartAndRefusesWhereNothingFits() throws IOException {
        String file = "Invoice No\nBER-1\nBER-3\nHAM-5\nHAM-6";
        assertThat(gaps(file, "{CODE}-{N}")).containsExactly("missing BER-2 BER-2");
        assertThatThrownBy(() -> gaps(file, "X{N}")).hasMessageContaining("BER-1");
    }

    @Test
    void findsExactlyWhatWasPlantedInAShuffledList() throws IOException {
        Random random = new Random(27);
        List<String> rows = new ArrayList<>();
        List<String> planted = new ArrayList<>();
        for (LocalDate month = LocalDate.of(2025, 11, 1); month.getYear() < 2027; month = month.plusMonths(1)) {
            for (int value = 1; value <= 1500; value++) {
                String number = "INV-%d%02d-%04d".formatted(month.getYear(), month.getMonthValue(), value);
                String row = number + "," + month.plusDays(value / 60) + ",";
                int fate = value % 2 == 0 && value < 1500 ? random.nextInt(200) : 2;
                if (fate < 2) {
                    planted.add((fate == 0 ? "missing " : "twice ") + number + " " + number);
                }
                rows.addAll(List.of(row + "Alder", row + "Birch").subList(0, fate == 0 ? 0 : fate == 1 ? 2 : 1));
            }
        }
        Collections.shuffle(rows, random);
        assertThat(gaps("Invoice No,Date,Customer\n" + String.join("\n", rows), null))
                .isNotEmpty()
                .isEqualTo(planted);
    }

    private List<String> gaps(String text, String pattern) throws IOException {
        List<String> found = new ArrayList<>();
        GapSearch.inFile(
                        Files.writeString(folder.resolve("list.csv"), text),
                        USUAL,
                        pattern == null ? null : NumberPattern.parse(pattern),
                        Progress.NONE)
                .report(gap -> found.add(
                        gap.problem().name().toLowerCase(Locale.ROOT) + " " + gap.first() + " " + gap.last()));
        return found;
    }
}
