package dev.counterfoil.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.cli.CommandLineRunner.Result;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Invitations on a server that the office already has. */
@ParameterizedClass
@EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL"})
class OfficeServerTest {
    @TempDir
    Path folder;

    private final Site site;
    private final TestDatabase database;
    private final String ben;
    private CommandLineRunner admin;

    OfficeServerTest(Site site) {
        this.site = site;
        database = site.server().newDatabase();
        ben = (site == Site.MARIADB ? "Ben " : "Bén ") + database.name();
    }

    @BeforeEach
    void setUp() {
        admin = desk("admin").withDatabase(database.url());
        admin.ok("init");
        admin.ok("create", "invoices");
    }

    @Test
    void anInvitationWorksOnceAlsoForTwoAtOnce() {
        String file = invite(admin, ben);
        assertThat(admin.ok("user", "list").out()).containsPattern(ben + " +clerk +unused");
        List<CommandLineRunner> desks = Stream.of("one's \\ own", "the other's \\ own")
                .map(password ->
                        desk("desk" + password.length()).withEnvironment("COUNTERFOIL_PASSWORD", "A1 " + password))
                .toList();
        List<Result> results = desks.stream()
                .map(desk ->
                        CompletableFuture.supplyAsync(() -> desk.run("join", file), work -> new Thread(work).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        List<Integer> exits = results.stream().map(Result::exit).toList();
        assertThat(exits).as("%s", results).containsExactlyInAnyOrder(0, 3);
        assertThat(desks.get(exits.indexOf(0))
                        .ok("issue", "invoices", "--db", "office")
                        .lines())
                .containsExactly("1");
        desk("late").run("join", file).failsWith(3, "has been used");
        assertThat(admin.ok("user", "list").out()).doesNotContain("unused");
        assertThat(admin.ok("history", "invoices").out()).contains(ben + " (");
    }

    @Test
    void removingEndsConnectionsAndInvitations() throws SQLException {
        String replaced = invite(admin, ben);
        CommandLineRunner desk =
                desk("ben").withEnvironment("COUNTERFOIL_PASSWORD", "made-up").withDatabase("office");
        String newer = invite(admin, ben);
        desk.run("join", replaced).failsWith(3, "revoked");
        desk.ok("join", newer);
        String unused = invite(admin, ben);
        String url = database.url().replaceFirst("user=\\w+", "allowPublicKeyRetrieval=true");
        try (Connection open = DriverManager.getConnection(url, ben, "made-up")) {
            admin.ok("user", "remove", ben);
            Tools.until("the connection has ended", () -> !open.isValid(10));
        }
        desk.run("issue", "invoices").failsWith(4, "has been removed");
        desk("other").run("join", unused).failsWith(3, "revoked");

        String again = invite(admin, ben);
        desk.run("issue", "invoices").failsWith(4);
        desk.ok("join", again);
        desk.ok("issue", "invoices");
    }

    @Test
    void theTicketOpensNoBookAndTheServerHoldsItsDate() {
        try (Book book = Book.open(database.url())) {
            Logins.Ticket ticket = book.logins().invite(ben, Role.ADMIN);
            assertThat(Duration.between(Instant.now(), ticket.expires()))
                    .isBetween(Duration.ofHours(167), Duration.ofHours(168));
            // MySQL's clock can be set for a session; on PostgreSQL the date is an ordinary attribute of the login.
            String url = site.server().address(database.name())
                    + (site.isMySql()
                            ? "?sessionVariables=timestamp=" + (ticket.expires().getEpochSecond() + 1)
                            : "");
            try (Book guest =
                    Book.open(url, Options.defaults().withLogin(ticket.name()).withPassword(ticket.password()))) {
                assertThatThrownBy(guest::counters).hasMessageContaining("role does not allow");
                if (site.isMySql()) {
                    assertThatThrownBy(() -> guest.logins().accept(ben, "made-up"))
                            .hasMessageContaining("expired");
                } else {
                    assertThat(book.logins().people()).contains(new Logins.Person(ben, Role.ADMIN, ticket.expires()));
                }
            }
        }
    }

    @Test
    void anAdminWhoMayNotMakeLoginsGetsTheSqlThatDoes() {
        String cleo = site.newLogin(database, "cleo");
        admin.ok("user", "add", cleo, "--role", "admin");
        String file = folder.resolve("ben.cfinvite").toString();
        Result refused = desk("cleo")
                .withDatabase(site.as(cleo, database).url())
                .run("invite", ben, "--role", "clerk", "--out", file)
                .failsWith(3, "run this SQL");
        desk("ben").run("join", file).failsWith(3, "not yet run the SQL");

        database.execute(
                site.isMySql()
                        ? refused.out()
                                .replaceAll("(?s)^.*?DELIMITER //\\R|//\\RDELIMITER ;\\R", "")
                                .split("//\\R", -1)
                        : new String[] {refused.out()});
        CommandLineRunner desk = desk("ben");
        desk.ok("join", file);
        desk.ok("issue", "invoices", "--db", "office");
    }

    @Test
    void aLoginThatNoInvitationMadeIsNotHandedOut() {
        String other = site.newLogin(database, "erp");
        for (Map.Entry<String, String> bad : Map.of(
                        other,
                        "already has a login",
                        "x'; DROP TABLE y; --",
                        "cannot be used",
                        "pg_monitor",
                        "kept for")
                .entrySet()) {
            assertThat(admin.run(
                                    "invite",
                                    bad.getKey(),
                                    "--role",
                                    "clerk",
                                    "--out",
                                    folder.resolve("x").toString())
                            .err())
                    .contains(bad.getValue());
        }
        admin.run(
                        "invite",
                        ben,
                        "--role",
                        "clerk",
                        "--out",
                        folder.resolve("no/folder").toString())
                .failsWith(2);
        assertThat(admin.ok("user", "list").out()).doesNotContain(ben, other);
    }

    @Test
    void anyAdminRemovesAClerkWhomAnotherAdded() {
        List<CommandLineRunner> admins = new ArrayList<>();
        for (String name : List.of("cleo", "dan")) {
            String login = site.newLogin(database, name);
            admin.ok("user", "add", login, "--role", "admin");
            if (site.isMySql()) {
                database.execute("GRANT SELECT ON mysql.* TO " + login);
            }
            admins.add(desk(name).withDatabase(site.as(login, database).url()));
        }
        String eve = site.newLogin(database, "eve");
        admins.get(0).ok("user", "add", eve, "--role", "clerk");
        if (!site.isMySql()) {
            assertThatThrownBy(() -> site.as(eve, database)
                            .execute("SELECT counterfoil_grant('cleo_" + database.name() + "', '')"))
                    .hasMessageContaining("insufficient_privilege");
        }
        admins.get(1).ok("user", "remove", eve);
        assertThat(admin.ok("user", "list").out()).doesNotContain(eve);
    }

    @Test
    void initMakesTheDatabaseOrGivesTheSql() {
        String name = database.name() + "_new";
        String dan = site.newLogin(database, "dan");
        CommandLineRunner lesser =
                desk("dan").withDatabase(site.as(dan, database).url().replace("/" + database.name(), "/" + name));
        String sql = lesser.run("init", "--create-database")
                .failsWith(3, "run this SQL")
                .out();
        database.execute(sql.lines().toArray(String[]::new));
        lesser.ok("init", "--create-database");

        CommandLineRunner second = admin.withDatabase(site.server().url(name + "2"));
        second.run("init").failsWith(4, "no such database");
        second.ok("init", "--create-database");
        second.ok("create", "invoices");
    }

    @Test
    void anExportedConnectionHoldsNoLogin() throws IOException {
        String eve = site.newLogin(database, "eve");
        admin.ok("user", "add", eve, "--role", "clerk");
        admin.ok(
                "connection",
                "add",
                "Example Ltd",
                site.server().address(database.name()),
                "--login",
                site.server().adminLogin());
        Path file = folder.resolve("example.cfinvite");
        admin.ok("connection", "export", "Example Ltd", "--out", file.toString());
        assertThat(file).content().doesNotContain("password", "login");
        CommandLineRunner desk = desk("eve").withEnvironment("COUNTERFOIL_PASSWORD", Site.PASSWORD);
        desk.ok("join", file.toString(), "--login", eve);
        desk.ok("issue", "invoices", "--db", "Example Ltd");
    }

    private CommandLineRunner desk(String name) {
        return new CommandLineRunner(folder.resolve(name));
    }

    private String invite(CommandLineRunner by, String login) {
        String file = folder.resolve(UUID.randomUUID() + ".cfinvite").toString();
        by.ok("invite", login, "--role", "clerk", "--out", file);
        return file;
    }
}
