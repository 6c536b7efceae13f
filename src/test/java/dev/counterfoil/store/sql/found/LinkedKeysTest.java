package dev.counterfoil.store.sql.found;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rows whose key has several columns, or none. */
class LinkedKeysTest {
    private static final Request IN_2025 = Request.one().withDate(LocalDate.of(2025, 6, 1));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void findsAndLinksTheRowsOfKnownPrograms(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE AD_Sequence (AD_Sequence_ID NUMERIC(10), Name VARCHAR(60), CurrentNext NUMERIC(10), IncrementNo NUMERIC(10), IsActive CHAR(1), StartNewYear CHAR(1))",
                "INSERT INTO AD_Sequence VALUES (1, 'Shipment', 500, 1, 'Y', 'N')",
                "INSERT INTO AD_Sequence VALUES (2001, 'Invoice', 1, 2, 'Y', 'Y')",
                "INSERT INTO AD_Sequence VALUES (3, 'Off', 1, 1, 'N', 'N')",
                "CREATE TABLE AD_Sequence_No (AD_Sequence_ID NUMERIC(10), CalendarYearMonth VARCHAR(6), AD_Org_ID NUMERIC(10), CurrentNext NUMERIC(10))",
                "INSERT INTO AD_Sequence_No VALUES (2001, '2024', 0, 701)",
                "INSERT INTO AD_Sequence_No VALUES (2001, '2025', 0, 13)",
                "CREATE TABLE ir_sequence (id INTEGER, code VARCHAR(40), implementation VARCHAR(20), use_date_range BOOLEAN, number_next INTEGER, prefix VARCHAR(40), padding INTEGER)",
                "INSERT INTO ir_sequence VALUES (1, 'sale', 'no_gap', TRUE, 1, 'S/%(range_year)s/%(month)s/', 4)",
                "INSERT INTO ir_sequence VALUES (2, 'native', 'standard', TRUE, 1, NULL, 0)",
                "CREATE TABLE ir_sequence_date_range (id INTEGER, date_from DATE, date_to DATE, sequence_id INTEGER, number_next INTEGER)",
                "INSERT INTO ir_sequence_date_range VALUES (7, '2025-04-01', '2026-03-31', 1, 31)",
                "INSERT INTO ir_sequence_date_range VALUES (8, '2025-01-01', '2025-12-31', 2, 1)",
                "CREATE TABLE hibernate_sequence (next_val BIGINT)",
                "INSERT INTO hibernate_sequence VALUES (90)",
                "CREATE TABLE BATCH_JOB_SEQ (ID BIGINT, UNIQUE_KEY CHAR(1))",
                "INSERT INTO BATCH_JOB_SEQ VALUES (8, '0')",
                "CREATE TABLE dna_seq (id INTEGER, next_val INTEGER)",
                "INSERT INTO dna_seq VALUES (1, 1)");
        try (Book book = Book.open(database.url())) {
            Map<String, FoundCounter> found = book.foundCounters().stream()
                    .collect(Collectors.toMap(each -> each.name().toLowerCase(Locale.ROOT), each -> each));
            assertThat(found.entrySet())
                    .extracting(Map.Entry::getKey, each -> each.getValue().next())
                    .containsExactlyInAnyOrder(
                            tuple("ad_sequence/shipment", 500L),
                            tuple("ad_sequence/invoice", null),
                            tuple("ad_sequence_no/invoice/2024/0", 701L),
                            tuple("ad_sequence_no/invoice/2025/0", 13L),
                            tuple("ir_sequence/sale", null),
                            tuple("ir_sequence_date_range/sale/2025-04-01/2026-03-31", 31L),
                            tuple("hibernate_sequence", 90L),
                            tuple("batch_job_seq", 9L));
            book.init();

            book.create(Settings.named("erp")
                    .pattern("E{YYYY}-{N}")
                    .link(found.get("ad_sequence_no/invoice/2025/0").link())
                    .build());
            assertThat(book.issue("erp", IN_2025.withCount(2)))
                    .extracting(Allocation::number)
                    .containsExactly("E2025-13", "E2025-15");
            assertThat(database.column("SELECT CurrentNext FROM AD_Sequence_No ORDER BY CalendarYearMonth"))
                    .containsExactly("701", "17");
            assertRefused(
                    () -> book.issue("erp", Request.one().withDate(LocalDate.of(2024, 6, 1))),
                    Reason.PERIOD_CLOSED,
                    "E2025-17");

            FoundCounter range = found.get("ir_sequence_date_range/sale/2025-04-01/2026-03-31");
            book.create(Settings.named("sale")
                    .pattern(range.pattern())
                    .link(new Link("ir_sequence_date_range", "id", "7", "number_next", Link.Holds.NEXT))
                    .build());
            assertThat(range.isLinkedAmong(book.counters())).isTrue();
            assertThat(book.issue("sale", IN_2025).get(0).number()).isEqualTo("S/2025/06/0031");
            assertRefused(
                    () -> book.issue("sale", Request.one().withDate(LocalDate.of(2025, 3, 31))),
                    Reason.PERIOD_CLOSED,
                    "2025-04-01");

            Settings.Builder hibernate =
                    Settings.named("ids").link(found.get("hibernate_sequence").link());
            assertRefused(() -> book.create(hibernate.build()), Reason.BROKEN_LINK, "block size");
            book.create(hibernate.oneAtATime(true).build());
            assertThat(book.issue("ids").value()).isEqualTo(90);
            database.execute("INSERT INTO hibernate_sequence VALUES (5)");
            assertRefused(() -> book.issue("ids"), Reason.BROKEN_LINK, "2 rows");
            assertThat(database.column("SELECT next_val FROM hibernate_sequence ORDER BY 1"))
                    .containsExactly("5", "91");
            assertThat(book.verify(Progress.NONE)).allMatch(Verification::passed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void partOfAKeyIsRefusedButMapsToTheWhole(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE tally (kind INTEGER NOT NULL, yr VARCHAR(4) NOT NULL, n INTEGER, PRIMARY KEY (kind, yr))",
                "INSERT INTO tally VALUES (3, '2024', 700)",
                "INSERT INTO tally VALUES (3, '2025', 12)");
        try (Book book = Book.open(database.url())) {
            book.init();
            assertRefused(
                    () -> book.create(Settings.named("a")
                            .link(new Link("tally", "kind", "3", "n", Link.Holds.NEXT))
                            .build()),
                    Reason.BROKEN_LINK,
                    "further columns");
            book.create(Settings.named("a")
                    .link(book.foundCounters("tally", "kind", "n", Link.Holds.NEXT)
                            .get(1)
                            .link())
                    .build());
            assertThat(book.issue("a").value()).isEqualTo(12);
            Link reversed = Link.row(
                    "tally", List.of(new Link.Key("yr", "2025"), new Link.Key("kind", "3")), "n", Link.Holds.NEXT);
            assertRefused(
                    () -> book.create(Settings.named("b").link(reversed).build()), Reason.BROKEN_LINK, "tally/3/2025");
        }
    }
}
