package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;
import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.FoundCounter.Question;
import dev.counterfoil.values.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FoundCountersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void listsEveryKnownLayoutWithoutSettingUp(Site site) {
        TestDatabase database = site.withNextIds(folder);
        database.execute(Stream.of(
                        "CREATE TABLE sequences_sequence (name VARCHAR(100), [last] INTEGER)",
                        "INSERT INTO sequences_sequence VALUES ('invoices', 7)",
                        "CREATE TABLE [tabSeries] (name VARCHAR(100), [current] INTEGER)",
                        "INSERT INTO [tabSeries] VALUES ('SINV-', 2000000000)",
                        "CREATE TABLE ir_sequence (id INTEGER, code VARCHAR(40), implementation VARCHAR(20),"
                                + " use_date_range BOOLEAN, number_next INTEGER)",
                        "INSERT INTO ir_sequence VALUES (1, 'sale', 'no_gap', FALSE, 12)",
                        "INSERT INTO ir_sequence VALUES (2, 'sale', 'no_gap', NULL, 30)",
                        "INSERT INTO ir_sequence VALUES (3, 'ranged', 'no_gap', TRUE, 1)",
                        "INSERT INTO ir_sequence VALUES (4, 'native', 'standard', FALSE, 1)",
                        "CREATE TABLE hibernate_sequences (sequence_name VARCHAR(40), next_val BIGINT)",
                        "INSERT INTO hibernate_sequences VALUES ('default', 151)",
                        "CREATE TABLE [SEQUENCE] (SEQ_NAME VARCHAR(40), SEQ_COUNT DECIMAL(18))",
                        "INSERT INTO [SEQUENCE] VALUES ('SEQ_GEN', 50)",
                        "CREATE TABLE SEQUENCE_VALUE_ITEM (SEQ_NAME CHAR(20), SEQ_ID NUMERIC(18, 0))",
                        "INSERT INTO SEQUENCE_VALUE_ITEM VALUES ('Invoice', 10010)")
                .map(site::quoted)
                .toArray(String[]::new));
        try (Book book = Book.open(database.url())) {
            List<String> tables = book.tables();
            List<FoundCounter> found = book.foundCounters();

            assertThat(found)
                    .extracting(
                            each -> name(each),
                            FoundCounter::last,
                            FoundCounter::next,
                            each -> each.link() != null,
                            FoundCounter::ask)
                    .containsExactlyInAnyOrder(
                            tuple("nextids/orders", 100L, 101L, true, Set.of()),
                            tuple("sequences_sequence/invoices", 7L, 8L, true, Set.of()),
                            tuple("tabseries/sinv-", 2_000_000_000L, 2_000_000_001L, true, Set.of()),
                            tuple("ir_sequence/sale (1)", 11L, 12L, true, Set.of()),
                            tuple("ir_sequence/sale (2)", 29L, 30L, true, Set.of()),
                            tuple("ir_sequence/ranged", null, null, false, Set.of()),
                            tuple(
                                    "hibernate_sequences/default",
                                    null,
                                    null,
                                    true,
                                    Set.of(Question.HOLDS, Question.BLOCK_SIZE)),
                            tuple("sequence/seq_gen", 50L, 51L, true, Set.of(Question.BLOCK_SIZE)),
                            tuple("sequence_value_item/invoice", 10_009L, 10_010L, true, Set.of(Question.BLOCK_SIZE)));
            assertThat(named(found, "nextids/orders").feeds()).isEqualToIgnoringCase("orders.id");
            assertThat(named(found, "tabseries/sinv-").runningOut()).isEqualTo(site != Site.SQLITE);
            assertThat(book.describe().status()).isEqualTo(Database.Status.NOT_SET_UP);
            assertThat(book.describe().role()).isEqualTo(Role.ADMIN);

            book.init();
            assertThat(book.tables()).hasSize(8).isEqualTo(tables);
            assertRefused(() -> book.create(odoo("ranged")), BROKEN_LINK, "date range");
            assertRefused(() -> book.create(odoo("4")), BROKEN_LINK, "native sequence");
            assertRefused(() -> book.create(odoo("sale")), BROKEN_LINK, "1, 2");
            for (FoundCounter each : found) {
                if (each.link() != null && each.next() != null) {
                    book.create(Settings.named(each.name())
                            .link(each.link())
                            .oneAtATime(true)
                            .build());
                    assertThat(book.issue(each.name()).value()).isEqualTo(each.next());
                }
            }
            assertThat(database.column("SELECT number_next FROM ir_sequence WHERE id = 1"))
                    .containsExactly("13");
            database.execute("UPDATE ir_sequence SET use_date_range = TRUE WHERE id = 1");
            assertRefused(() -> book.issue("ir_sequence/sale (1)"), BROKEN_LINK, "date range");
        }
    }

    @ParameterizedTest
    @EnumSource
    void listsAnIdentityColumnWithoutTakingAValue(Site site) {
        TestDatabase database = site.newDatabase(folder);
        String identity = site.isMySql()
                ? "SMALLINT AUTO_INCREMENT PRIMARY KEY, x INTEGER) AUTO_INCREMENT = 30000"
                : site == Site.SQLITE
                        ? "INTEGER PRIMARY KEY AUTOINCREMENT, x INTEGER)"
                        : "SMALLINT GENERATED BY DEFAULT AS IDENTITY (START WITH 30000), x INTEGER)";
        String insert = "INSERT INTO tickets (x) VALUES (0)";
        database.execute("CREATE TABLE tickets (id " + identity, insert);
        long last = highestTicket(database);
        try (Book book = Book.open(database.url())) {
            assertThat(book.foundCounters()).singleElement().satisfies(found -> {
                assertThat(found.source()).isEqualTo(FoundCounter.Source.SEQUENCE);
                assertThat(found.feeds()).isEqualToIgnoringCase("tickets.id");
                assertThat(found.last()).isEqualTo(last);
                assertThat(found.next()).isEqualTo(last + 1);
                assertThat(found.maySkip()).isTrue();
                assertThat(found.link()).isNull();
                assertThat(found.runningOut()).isEqualTo(site != Site.SQLITE);
            });
            database.execute(insert);
            assertThat(highestTicket(database)).isEqualTo(last + 1);
            assertThat(book.foundCounters().get(0).last()).isEqualTo(last + 1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL", "MARIADB"})
    void listsSequencesWhetherOrNotTheyHaveBeenUsed(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute(
                "CREATE SEQUENCE fresh START WITH 500",
                "CREATE SEQUENCE used START WITH 90 INCREMENT BY 2 MAXVALUE 100"
                        + (site == Site.MARIADB ? " NOCACHE" : ""),
                site == Site.POSTGRESQL ? "SELECT nextval('used')" : "SELECT NEXT VALUE FOR used");
        try (Book book = Book.open(database.url())) {
            assertThat(book.foundCounters())
                    .extracting(each -> name(each), FoundCounter::last, FoundCounter::next, FoundCounter::runningOut)
                    .containsExactly(tuple("fresh", null, 500L, false), tuple("used", 90L, 92L, true));
        }
    }

    @Test
    void aWideSequenceRunsOutWithTheNarrowColumnThatItFills() {
        TestDatabase database = Site.POSTGRESQL.newDatabase(folder);
        database.execute(
                "CREATE SCHEMA shop",
                "CREATE SEQUENCE shop.wide START WITH 2000000000",
                "CREATE TABLE shop.carts (id INTEGER DEFAULT nextval('shop.wide'))",
                "INSERT INTO shop.carts DEFAULT VALUES");
        try (Book book = Book.open(database.url())) {
            assertThat(book.foundCounters())
                    .extracting(FoundCounter::name, FoundCounter::feeds, FoundCounter::runningOut)
                    .containsExactly(tuple("shop.wide", "shop.carts.id", true));
            List<String> values = new ArrayList<>();
            book.readColumn("SHOP.carts.id", values::add);
            assertThat(values).containsExactly("2000000000");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL"})
    void aReadOnlyLoginSeesWhatItMayRead(Site site) {
        TestDatabase database = site.withNextIds(folder);
        String reader = site.newLogin(database, "reader");
        database.execute(
                "CREATE TABLE hibernate_sequences (sequence_name VARCHAR(40), next_val SERIAL)",
                "GRANT SELECT ON " + (site.isMySql() ? "*" : "NextIDs") + " TO " + reader);
        try (Book book = Book.open(site.as(reader, database).url())) {
            List<FoundCounter> found = book.foundCounters();
            assertThat(named(found, "nextids/orders").last()).isEqualTo(100);
            assertThat(book.describe().role()).isEqualTo(Role.AUDITOR);
            if (site == Site.POSTGRESQL) {
                assertThat(found)
                        .filteredOn(each -> each.last() == null)
                        .hasSize(2)
                        .allMatch(each -> each.note().text().contains("may not read"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void namesAndKeysAreNeverTakenForSql(Site site) {
        TestDatabase database = site.newDatabase(folder);
        String table = "odd: 'a?' %.b; --";
        database.execute(
                site.quoted("CREATE TABLE [" + table + "] ([the key] VARCHAR(40), [select] BIGINT)"),
                site.quoted("INSERT INTO [" + table + "] VALUES ('x'' OR ''1''=''1', 5)"),
                site.quoted("INSERT INTO [" + table + "] VALUES ('other', 9)"));
        try (Book book = Book.open(database.url())) {
            assertThat(book.columns(table)).containsExactly("the key", "select");
            FoundCounter row = book.foundCounters(table, "THE KEY", "select", Link.Holds.NEXT)
                    .get(1);
            book.init();
            book.create(Settings.named("odd").link(row.link()).build());

            assertThat(book.issue("odd").value()).isEqualTo(5);
            List<String> values = new ArrayList<>();
            book.readColumn(table + ".select", values::add);
            assertThat(values).containsExactlyInAnyOrder("6", "9");
            assertRefused(() -> book.columns("x; DROP TABLE y"), BROKEN_LINK, "no table x; DROP");
            assertRefused(() -> book.columns("counterfoil_counter"), BROKEN_LINK, "no table");
            assertRefused(
                    () -> book.readColumn(table + ".nope", values::add),
                    BROKEN_LINK,
                    "no column nope",
                    "the key, select");
        }
    }

    private static Settings odoo(String key) {
        return Settings.named("odoo")
                .link(new Link("ir_sequence", "id", key, "number_next", Link.Holds.NEXT))
                .build();
    }

    private static long highestTicket(TestDatabase database) {
        return Long.parseLong(database.column("SELECT MAX(id) FROM tickets").get(0));
    }

    private static String name(FoundCounter counter) {
        return counter.name().toLowerCase(Locale.ROOT);
    }

    private static FoundCounter named(List<FoundCounter> found, String name) {
        return found.stream()
                .filter(each -> name(each).equals(name))
                .findFirst()
                .orElseThrow();
    }
}
