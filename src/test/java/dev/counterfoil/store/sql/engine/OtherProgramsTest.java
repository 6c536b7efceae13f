package dev.counterfoil.store.sql.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counterfoil as a guest in an application's database. */
class OtherProgramsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ALL TABLES", "TABLES IN SCHEMA public"})
    void nothingIsSetUpUnderAPublicationOfEveryTableUntilTheAdminConfirms(String published) {
        try (PostgresServer server =
                PostgresServer.startNew("wal_level=logical", "wal_retrieve_retry_interval=200ms")) {
            TestDatabase shop = server.newDatabase();
            TestDatabase replica = server.newDatabase();
            replica.execute("CREATE TABLE orders (id INT PRIMARY KEY)");
            shop.execute(
                    "CREATE TABLE orders (id INT PRIMARY KEY)",
                    "CREATE PUBLICATION everything FOR " + published,
                    "SELECT pg_create_logical_replication_slot('replica', 'pgoutput')");
            replica.execute("CREATE SUBSCRIPTION replica CONNECTION 'host=127.0.0.1 user=postgres port=" + server.port()
                    + " dbname=" + shop.name() + "' PUBLICATION everything WITH (create_slot = false)");
            CommandLineRunner cli = new CommandLineRunner(folder);
            cli.ok("create", "invoices");

            cli.run("init", "--db", shop.url()).failsWith(3, "everything", "--allow-publication");
            cli.run("move", "--to", shop.url()).failsWith(3, "everything");
            cli.ok("issue", "invoices");
            assertThat(cli.run("doctor", "--db", shop.url()).out())
                    .doesNotContain("failed")
                    .containsIgnoringCase("race");
            arrives(shop, replica, 1);

            cli.ok("init", "--allow-publication", "--db", shop.url());
            cli.ok("init", "--db", replica.url());
            arrives(shop, replica, 2);
        }
    }

    private static void arrives(TestDatabase shop, TestDatabase replica, int order) {
        shop.execute("INSERT INTO orders VALUES (" + order + ")");
        Tools.until(
                "the order has arrived",
                () -> replica.column("SELECT id FROM orders").contains("" + order));
    }

    @Test
    void aReadOnlyLoginStillListsTheSequencesAfterSetUp() {
        TestDatabase shop = PostgresServer.shared().newDatabase();
        String login = Site.POSTGRESQL.newLogin(shop, "reader");
        shop.execute(
                "CREATE TABLE orders (id SERIAL PRIMARY KEY)",
                "GRANT SELECT ON ALL TABLES IN SCHEMA public TO " + login,
                "GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO " + login);
        CommandLineRunner cli = new CommandLineRunner(folder);
        cli.ok("init", "--db", shop.url());

        CommandLineRunner.Result listed =
                cli.ok("list", "--db", Site.POSTGRESQL.as(login, shop).url());

        assertThat(listed.out()).contains("orders_id_seq");
        assertThat(listed.err()).contains("may not read the number book");
    }

    @ParameterizedTest
    @EnumSource(
            value = Site.class,
            names = {"POSTGRESQL", "MARIADB", "MYSQL"})
    void aBatchThatWaitsInVainLeavesNoSessionHoldingTheCounter(Site site) throws SQLException {
        TestDatabase database = site.newDatabase(folder);
        CommandLineRunner cli = new CommandLineRunner(folder).withDatabase(database.url());
        cli.ok("init");
        cli.ok("issue", "invoices", "--create");

        try (Connection other = database.connect();
                Statement sql = other.createStatement()) {
            other.setAutoCommit(false);
            sql.execute(
                    site == Site.POSTGRESQL
                            ? "LOCK TABLE counterfoil_entry IN SHARE MODE"
                            : "SELECT * FROM counterfoil_entry LOCK IN SHARE MODE");

            cli.run("issue", "invoices", "--count", "2", "--wait", "1").failsWith(4, "Nothing was taken");

            assertThat(database.column("SELECT name FROM counterfoil_counter FOR UPDATE NOWAIT"))
                    .containsExactly("invoices");
        }
    }
}
