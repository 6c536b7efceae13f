package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkedNumbersTest extends LedgerTest {
    private Settings odoo() {
        sql(
                "CREATE TABLE ir_sequence (id INT PRIMARY KEY, code VARCHAR(40), number_next INT, number_increment INT, implementation VARCHAR(20));"
                        + "INSERT INTO ir_sequence VALUES (1, 'sale', 100, 10, 'no_gap')");
        return plain().link(new Link("ir_sequence", "id", "1", "number_next", Link.Holds.NEXT))
                .build();
    }

    @Test
    void odoosIncrementIsTheStep() {
        book.create(odoo());

        assertThat(List.of(next(), next())).containsExactly("F100", "F110");
        assertThat(book.foundCounters()).extracting(FoundCounter::next).containsExactly(120L);
    }

    @Test
    void anIncrementThatChangesStopsTheCounter() {
        book.create(odoo());
        sql("UPDATE ir_sequence SET number_increment = 5");

        refused(Reason.BROKEN_LINK, "steps of 5", this::next);
    }

    @ParameterizedTest
    @CsvSource({"SINV-2024-,2024", "sales/2023,2023", "sales,2025"})
    void aRowBelongsToThePeriodThatItsKeyNamesOrElseToThatOfItsLinking(String key, int year) {
        sql("CREATE TABLE series (name VARCHAR(40) PRIMARY KEY, n INT); INSERT INTO series VALUES ('" + key + "', 49)");
        book.create(plain().pattern("SINV-{YYYY}-{N}")
                .link(new Link("series", "name", key, "n", Link.Holds.LAST))
                .build());

        refused(Reason.PERIOD_CLOSED, "SINV-" + year + "-50", () -> on((year - 1) + "-12-31"));
        assertThat(on(year + "-01-02")).isEqualTo("SINV-" + year + "-50");
    }

    @Test
    void aCounterWithoutALinkIsHeldToItsColumnToo() {
        sql("CREATE TABLE orders (id INT PRIMARY KEY); INSERT INTO orders VALUES (1), (5)");
        book.create(plain().feeds("orders.id").build());

        refused(Reason.WOULD_REPEAT, "Reset it to 6", this::next);
        refused(Reason.WOULD_REPEAT, "Reset it to 6", () -> book.codes().peek("inv", null, null));
        book.reset("inv", Reset.to(6), "Behind its column");
        assertThat(next()).isEqualTo("F006");
    }
}
