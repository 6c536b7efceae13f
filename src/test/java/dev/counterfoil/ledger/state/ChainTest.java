package dev.counterfoil.ledger.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import java.time.Instant;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ChainTest {
    /** The example in the auditor's page; its hash was worked out with sha256sum. */
    @Test
    void theEncodingNeverChanges() {
        Entry entry = new Entry(
                2,
                EntryKind.ISSUE,
                "2025",
                0,
                1L,
                "RE-2025-0001",
                LocalDate.of(2025, 1, 2),
                "Bäckerei",
                null,
                "clerk",
                null,
                Instant.parse("2025-01-02T09:30:00Z"),
                "order-7",
                0,
                null,
                "");

        assertThat(Chain.hash(Chain.ORIGIN, entry))
                .isEqualTo("e9f4435ca78c37697135b28d44e051005c873ef0f04a0dcd486bcc8450f2f3df");
    }
}
