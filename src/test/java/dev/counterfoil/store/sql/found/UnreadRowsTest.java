package dev.counterfoil.store.sql.found;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rows that their program has left behind, and gives no numbers from. */
class UnreadRowsTest {
    @TempDir
    Path folder;

    private static List<String> linkable(Book book) {
        return book.foundCounters().stream()
                .filter(found -> found.link() != null)
                .map(found -> found.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(
            value = Site.class,
            names = {"SQLITE", "POSTGRESQL"})
    void idempiereReadsOneRowForASequenceAsItIsSetNow(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE AD_Sequence (AD_Sequence_ID INT, Name TEXT, CurrentNext INT, StartNewYear CHAR(1), StartNewMonth CHAR(1), IsOrgLevelSequence CHAR(1))",
                "INSERT INTO AD_Sequence VALUES (1, 'plain', 120, 'N', 'N', 'N'), (2, 'year', 1, 'Y', 'N', 'N'), (3, 'month', 1, 'Y', 'Y', 'N'), (4, 'org', 1, 'N', 'N', 'Y')",
                "CREATE TABLE AD_Sequence_No (AD_Sequence_ID INT, CalendarYearMonth TEXT, AD_Org_ID INT, CurrentNext INT)",
                "INSERT INTO AD_Sequence_No SELECT AD_Sequence_ID, period, org, 100 FROM AD_Sequence,"
                        + " (SELECT '2025' AS period UNION SELECT '202503' UNION SELECT '-') p, (SELECT 0 AS org UNION SELECT 11) o");
        try (Book book = Book.open(database.url())) {
            assertThat(linkable(book))
                    .containsExactlyInAnyOrder(
                            "ad_sequence/plain",
                            "ad_sequence_no/year/2025/0",
                            "ad_sequence_no/month/202503/0",
                            "ad_sequence_no/org/-/0",
                            "ad_sequence_no/org/-/11");

            book.init();
            book.create(Settings.named("year")
                    .link(new Link("AD_Sequence_No", "AD_Sequence_ID", "year/2025/0", "CurrentNext", Link.Holds.NEXT))
                    .build());
            assertThat(book.issue("year").value()).isEqualTo(100);
            database.execute("UPDATE AD_Sequence SET StartNewYear = 'N'");
            Site.assertRefused(() -> book.issue("year"), RefusedException.Reason.BROKEN_LINK, "another row");
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Site.class,
            names = {"SQLITE", "POSTGRESQL"})
    void odooReadsNoArchivedRowAndFromVersion14NoneOfAJournal(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE TABLE ir_sequence (id INT, code TEXT, implementation TEXT, active BOOLEAN, number_next INT)",
                "INSERT INTO ir_sequence VALUES (1, 'sale.order', 'no_gap', TRUE, 5), (2, 'old', 'no_gap', FALSE, 5), (3, NULL, 'no_gap', TRUE, 5)");
        try (Book book = Book.open(database.url())) {
            assertThat(linkable(book)).containsExactlyInAnyOrder("ir_sequence/sale.order", "ir_sequence/3");

            database.execute(
                    "CREATE TABLE account_move (sequence_prefix TEXT)", "CREATE TABLE account_journal (id INT)");
            assertThat(linkable(book)).containsExactly("ir_sequence/sale.order");

            database.execute("ALTER TABLE account_journal ADD COLUMN sequence_id INT");
            assertThat(linkable(book)).contains("ir_sequence/3");
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Site.class,
            names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void aNamingRuleOfErpNextCountsInItsOwnRow(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                site.quoted("CREATE TABLE [tabSeries] (name VARCHAR(100), [current] INT)"),
                site.quoted("INSERT INTO [tabSeries] VALUES ('SINV-2025-', 7), ('PINV-', 3)"),
                site.quoted(
                        "CREATE TABLE [tabDocument Naming Rule] (name VARCHAR(100), prefix VARCHAR(100), counter INT, disabled INT)"),
                site.quoted(
                        "INSERT INTO [tabDocument Naming Rule] VALUES ('a1', 'SINV-.YYYY.-', 40, 0), ('b2', 'PINV-', 9, 1)"));
        try (Book book = Book.open(database.url())) {
            assertThat(linkable(book))
                    .containsExactlyInAnyOrder("tabseries/pinv-", "tabdocument naming rule/sinv-.yyyy.-");

            book.init();
            book.create(Settings.named("sales")
                    .link(new Link("tabDocument Naming Rule", "name", "a1", "counter", Link.Holds.LAST))
                    .build());
            assertThat(book.issue("sales").value()).isEqualTo(41);
        }
    }
}
