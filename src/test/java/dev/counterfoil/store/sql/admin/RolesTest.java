package dev.counterfoil.store.sql.admin;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Verification;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL"})
class RolesTest {
    private final Site site;
    private final TestDatabase database;
    private final Book admin;
    private final String ben;
    private final TestDatabase bens;

    RolesTest(Site site) {
        this.site = site;
        database = site.withNextIds(null);
        // Without a copy, which would stop the book as soon as a test has cut an entry off.
        admin = Book.open(database.url(), Options.defaults().withLastSeenFolder(null));
        admin.init();
        admin.create(Settings.named("invoices")
                .pattern("{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .build());
        ben = site.newLogin(database, "ben");
        admin.addUser(ben, Role.CLERK);
        bens = site.as(ben, database);
    }

    @AfterEach
    void close() {
        admin.close();
    }

    @Test
    void aClerkDoesAClerksWorkAndNoMore() {
        LocalDate earlier = LocalDate.of(2020, 5, 1);
        try (Book clerk = Book.open(bens.url(), Options.defaults().withActor("desk 2"))) {
            assertThat(clerk.describe().role()).isEqualTo(Role.CLERK);
            clerk.issue("invoices", Request.one().withDate(earlier).withCount(2));
            clerk.issue("invoices");
            clerk.correct("invoices", "2020-1", null, "Made-up Ltd", "Left out");
            clerk.codes().reserve("invoices", null, 3, "Paper book", earlier);
            clerk.record("invoices", "2020-4", earlier, null);
            Entry voided = clerk.voidNumber("invoices", "2020-2", "Misprint");
            assertThat(clerk.issue("fresh", Request.one().withCreateIfMissing(true)))
                    .hasSize(1);

            assertThat(List.of(voided.login(), voided.actor())).containsExactly(ben, "desk 2");
            assertRefused(() -> clerk.reset("invoices", Reset.to(50), "Jump"), NOT_ALLOWED);
            assertRefused(() -> clerk.change("invoices", settings -> settings.end(9L), "End"), NOT_ALLOWED);
            assertRefused(() -> clerk.create(Settings.named("own").start(5).build()), NOT_ALLOWED);
            assertRefused(() -> clerk.reinstate("invoices", "2020-2", "Undo"), NOT_ALLOWED);
            assertRefused(() -> clerk.addUser(ben, Role.ADMIN), NOT_ALLOWED, "admin");
            assertThat(clerk.verify(Progress.NONE)).hasSize(2).allMatch(Verification::passed);
            assertThat(clerk.doctor())
                    .extracting(Check::name, Check::outcome)
                    .contains(tuple("Privileges", Check.Outcome.PASSED), tuple("Race", Check.Outcome.SKIPPED));
        }
        for (String statement : List.of(
                "UPDATE counterfoil_entry SET reference = 'x'",
                "UPDATE counterfoil_entry SET withdrawn_by = 1",
                "DELETE FROM counterfoil_entry",
                "TRUNCATE TABLE counterfoil_entry",
                "DROP TABLE counterfoil_entry",
                "UPDATE counterfoil_counter SET settings = ''",
                "UPDATE counterfoil_counter SET name = 'x'",
                "UPDATE counterfoil_counter SET name_key = 'x'",
                "UPDATE counterfoil_counter SET id = 1",
                "DELETE FROM counterfoil_counter",
                "UPDATE counterfoil_book SET status = 'MOVED'",
                "INSERT INTO counterfoil_approval VALUES (1, 1, 'x')",
                "DELETE FROM counterfoil_approval")) {
            assertThatThrownBy(() -> bens.execute(statement), statement)
                    .hasMessageMatching("(?s).*(denied|must be owner).*");
        }
    }

    /** The clerk copies a real reset, hash, state and seal included, so that all it lacks is the approval. */
    @Test
    void verifyRejectsAClerksResetEvenWithTheRightHash() {
        admin.issue("invoices");
        database.execute("CREATE TABLE old_counter AS SELECT * FROM counterfoil_counter");
        admin.reset("invoices", Reset.to(500), "Nothing to see");
        List<String> tables = List.of("entry", "counter", "span", "approval");
        for (String table : tables) {
            database.execute(
                    "CREATE TABLE new_" + table + " AS SELECT * FROM counterfoil_" + table,
                    "GRANT SELECT ON new_" + table + " TO " + ben);
        }
        database.execute(
                "DELETE FROM counterfoil_entry WHERE entry_no = 3",
                "DELETE FROM counterfoil_approval WHERE entry_no = 3",
                "DELETE FROM counterfoil_span",
                stateFrom("old_counter"));
        assertThat(admin.verify("invoices", Progress.NONE).findings()).isEmpty();

        bens.execute(
                "INSERT INTO counterfoil_entry SELECT * FROM new_entry WHERE entry_no = 3",
                "INSERT INTO counterfoil_span SELECT * FROM new_span",
                stateFrom("new_counter"));

        assertThat(admin.verify("invoices", Progress.NONE).findings())
                .extracting(Verification.Finding::entry)
                .contains(3L);
        database.execute("INSERT INTO counterfoil_approval SELECT * FROM new_approval WHERE entry_no = 3");
        assertThat(admin.verify("invoices", Progress.NONE).findings()).isEmpty();
    }

    private static String stateFrom(String table) {
        return Schema.COUNTER_STATE_COLUMNS.stream()
                .map(column -> column + " = (SELECT " + column + " FROM " + table + ")")
                .collect(Collectors.joining(", ", "UPDATE counterfoil_counter SET ", ""));
    }

    @Test
    void aClerkIsToldWhichGrantALinkedCounterNeeds() {
        admin.create(Site.orders().feeds("orders.id").build());
        try (Book clerk = Book.open(bens.url())) {
            assertThat(clerk.counters()).hasSize(2);
            assertThatThrownBy(() -> clerk.issue("orders")).hasMessageContaining("GRANT SELECT");
            database.execute("GRANT SELECT ON NextIDs TO " + ben);

            String message = catchThrowable(() -> clerk.issue("orders")).getMessage();
            database.execute(message.substring(message.indexOf("GRANT")));
            assertThat(clerk.issue("orders").value()).isEqualTo(101);
            assertThat(clerk.findCounter("orders").orElseThrow().warnings())
                    .singleElement()
                    .asString()
                    .contains("orders", "GRANT SELECT");
            assertThat(clerk.verify("orders", Progress.NONE).findings()).isEmpty();
            database.execute("GRANT SELECT (id) ON orders TO " + ben);
            assertThat(clerk.findCounter("orders").orElseThrow().warnings()).isEmpty();
        }
    }

    @Test
    void doctorNamesAPrivilegeTooManyOrTooFew() {
        assertThat(privileges(database).outcome()).isEqualTo(Check.Outcome.PASSED);
        database.execute("GRANT DELETE ON counterfoil_entry TO " + ben);
        assertThat(privileges(bens).description().text())
                .endsWith("clerk, but can also DELETE FROM counterfoil_entry.");
        database.execute("REVOKE INSERT ON counterfoil_span FROM " + ben);
        assertThat(privileges(bens).description().text()).endsWith("clerk, but cannot INSERT INTO counterfoil_span.");
        admin.removeUser(ben);
        database.execute("GRANT SELECT ON orders TO " + ben);
        assertThat(privileges(bens).description().text()).contains("may not read");
    }

    private static Check privileges(TestDatabase login) {
        try (Book book = Book.open(login.url())) {
            return book.doctor().stream()
                    .filter(check -> check.name().equals("Privileges"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Test
    void aNewRoleReplacesTheOld() {
        for (Role role : List.of(Role.ADMIN, Role.CLERK, Role.AUDITOR)) {
            admin.addUser(ben.toUpperCase(Locale.ROOT), role);
            assertThat(admin.users())
                    .containsOnly(entry(ben, role), entry(site.server().adminLogin(), Role.ADMIN));
            try (Book book = Book.open(bens.url())) {
                assertThat(book.describe().role()).isEqualTo(role);
                if (role == Role.ADMIN) {
                    book.reset("invoices", Reset.to(7), "An admin may");
                } else {
                    assertRefused(() -> book.reset("invoices", Reset.to(9), "Others may not"), NOT_ALLOWED);
                }
                assertThat(book.codes().peek("invoices", null, null)).endsWith("-7");
            }
        }
        assertThatThrownBy(() -> bens.execute("UPDATE counterfoil_counter SET turn = 0"))
                .hasMessageContaining("denied");

        admin.addUser(ben, Role.CLERK);
        admin.removeUser(ben);
        assertThat(admin.users()).doesNotContainKey(ben);
        assertThatThrownBy(() -> bens.execute("SELECT * FROM counterfoil_entry"))
                .hasMessageContaining("denied");
        assertThatThrownBy(() -> bens.execute("UPDATE counterfoil_counter SET turn = 0"))
                .hasMessageContaining("denied");
        assertRefused(() -> admin.removeUser(ben), CONFLICT, "has no role");
        assertRefused(() -> admin.addUser("x'; DROP TABLE orders; --", Role.CLERK), CONFLICT, "no login x';");
        assertRefused(() -> admin.addUser(site.server().adminLogin(), Role.CLERK), CONFLICT, "own role");
    }

    @Test
    void aRoleThatWouldNotHoldIsRefusedAndNothingChanges() {
        String group = "staff_" + database.name();
        database.execute(
                "CREATE ROLE " + group,
                "GRANT UPDATE ON " + (site.isMySql() ? "*" : "counterfoil_entry") + " TO " + group,
                "GRANT " + group + " TO " + ben);

        assertRefused(() -> admin.addUser(ben, Role.AUDITOR), CONFLICT, ben, "Revoke those first");
        try (Book clerk = Book.open(bens.url())) {
            assertThat(clerk.issue("invoices").value()).isEqualTo(1);
        }
    }

    @Test
    void rolesOutliveTheAdminWhoGaveThem() {
        String cleo = site.newLogin(database, "cleo");
        String dan = site.newLogin(database, "dan");
        admin.addUser(ben, Role.ADMIN);
        if (site.isMySql()) {
            try (Book second = Book.open(bens.url())) {
                assertRefused(second::users, NOT_ALLOWED, "SELECT on mysql.*");
            }
            database.execute("GRANT SELECT ON mysql.* TO " + ben);
        }
        try (Book second = Book.open(bens.url())) {
            second.addUser(cleo, Role.AUDITOR);
            second.addUser(cleo, Role.CLERK);
            second.addUser(dan, Role.CLERK);
        }
        admin.removeUser(dan);
        assertThat(admin.users()).containsEntry(ben, Role.ADMIN).doesNotContainKey(dan);
        admin.removeUser(ben);

        try (Book clerk = Book.open(site.as(cleo, database).url())) {
            assertThat(clerk.issue("invoices").value()).isEqualTo(1);
        }
    }
}
