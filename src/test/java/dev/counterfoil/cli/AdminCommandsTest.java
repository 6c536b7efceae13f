package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.api.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminCommandsTest {
    @TempDir
    Path folder;

    private CommandLineRunner on(TestDatabase database) {
        database.execute(
                "CREATE TABLE NextIDs (TableName VARCHAR(40), NextID INTEGER)",
                "INSERT INTO NextIDs VALUES ('orders', 100), ('broken', NULL)",
                "CREATE TABLE orders (id INTEGER PRIMARY KEY)",
                "CREATE TABLE hibernate_sequences (sequence_name VARCHAR(40), next_val BIGINT)",
                "INSERT INTO hibernate_sequences VALUES ('default', 51)",
                "CREATE TABLE ir_sequence (id INTEGER, code TEXT, implementation TEXT, number_next INTEGER)",
                "INSERT INTO ir_sequence VALUES (1, 'sale', 'no_gap', 5), (2, 'sale', 'no_gap', 9), (3, 'stock', 'no_gap', 3)",
                "CREATE TABLE tally (what TEXT, n INTEGER)",
                "INSERT INTO tally VALUES ('quotes', 8)");
        return new CommandLineRunner(folder).withDatabase(database.url());
    }

    private static CommandLineRunner.Result run(CommandLineRunner cli, String line) {
        return cli.run(line.split(" ", -1));
    }

    @Test
    void listsThenLinksThenIssues() {
        TestDatabase database = TestDatabase.sqlite(folder);
        CommandLineRunner cli = on(database);
        assertThat(cli.ok("list").out()).contains("NextIDs/orders", "ir_sequence/sale (2)");
        run(cli, "link orders --table nextids --key orders").failsWith(4, "init");
        cli.ok("init");

        CommandLineRunner.Result linked = run(cli, "link orders --table nextids --key ORDERS --pattern O-{N}");
        assertThat(linked.lines()).containsExactly("Linked orders to NextIDs/orders. Its next number is O-101.");
        assertThat(linked.err()).contains("locks the row");
        database.execute("UPDATE NextIDs SET NextID = 103 WHERE TableName = 'orders'");
        assertThat(cli.ok("issue", "orders").lines()).containsExactly("O-104");
        assertThat(cli.ok("report", "orders", "--json")
                        .json()
                        .get(0)
                        .get("elsewhere")
                        .asInt())
                .isEqualTo(3);

        run(cli, "link quotes --table tally --key quotes --key-column what --value-column n --holds next");
        assertThat(cli.ok("issue", "quotes").lines()).containsExactly("8");
        assertThat(cli.ok("link", "sale", "--table", "ir_sequence", "--key", "sale (2)")
                        .out())
                .contains("is 9.");
        assertThat(run(cli, "link stock --table ir_sequence --key stock").out()).contains("is 3.");
        run(cli, "link twin --table ir_sequence --key 3").failsWith(3, "stock");
    }

    @Test
    void aBlockAllocatorNeedsTheAdminsWord() {
        CommandLineRunner cli = on(TestDatabase.sqlite(folder));
        cli.ok("init");
        String link = "link ids --table hibernate_sequences --key default";

        run(cli, link).failsWith(3, "--confirm-block-size 1");
        run(cli, link + " --key-column sequence_name --value-column next_val --holds next")
                .failsWith(3, "--confirm-block-size 1");
        run(cli, link + " --holds next --confirm-block-size 50").failsWith(3, "one value at a time");
        run(cli, link + " --confirm-block-size 1").failsWith(3, "--holds");
        assertThat(run(cli, link + " --confirm-block-size 1 --holds last").out())
                .contains("is 52.");
    }

    @Test
    void saysWhatIsWrongWithALink() {
        CommandLineRunner cli = on(TestDatabase.sqlite(folder));
        cli.ok("init");

        run(cli, "link x --table NextIDs").failsWith(2, "--key");
        run(cli, "link x --table tally --key quotes --value-column n").failsWith(2, "together");
        run(cli, "link x --table NextIDs --key orders --restart yearly").failsWith(2, "never restarts");
        run(cli, "link x --table nope --key a").failsWith(3, "no table nope");
        run(cli, "link x --table tally --key quotes").failsWith(3, "--key-column", "what, n");
        run(cli, "link x --table tally --key 8 --key-column n --value-column what --holds last")
                .failsWith(3, "not a number");
        run(cli, "link x --table NextIDs --key nope").failsWith(3, "no row", "nope");
        run(cli, "link x --table NextIDs --key broken").failsWith(3, "NULL");
        run(cli, "link x --table NextIDs --key orders --feeds orders.nope").failsWith(3, "no column nope");
        run(cli, "link x --document Raven/InvoiceNumber").failsWith(3, "RavenDB");
    }

    @Test
    void givesListsAndRemovesRoles() {
        TestDatabase database = PostgresServer.shared().newDatabase();
        CommandLineRunner cli = on(database);
        String login = "anna_" + database.name();
        database.execute("CREATE USER " + login);
        run(cli, "user add " + login + " --role clerk").failsWith(4, "init");
        cli.ok("init");

        cli.ok("user", "add", login, "--role", "clerk");
        assertThat(cli.ok("user", "list", "--json").lines())
                .contains("{\"login\":\"" + login + "\",\"role\":\"clerk\"}");
        cli.ok("user", "remove", login);
        assertThat(cli.ok("user", "list").out()).doesNotContain(login);
        run(cli, "user add " + login + " --role boss").failsWith(2, "boss");
        run(cli, "user list --db local").failsWith(3, "Whoever can open");
    }

    @Test
    void doctorExitsWithOneOnlyIfItFindsSomething() {
        CommandLineRunner cli = new CommandLineRunner(folder);
        assertThat(cli.ok("doctor", "--json").json())
                .isNotEmpty()
                .allMatch(check -> check.get("outcome").asText().equals("passed"));

        CommandLineRunner.Result result = cli.run("doctor", "--db", "jdbc:h2:mem:fleeting");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("failed", "in memory");
    }

    /** Fails each read of its table once a counter has been linked to it. */
    public static final class Failing implements Trigger {
        @Override
        public void fire(Connection connection, Object[] before, Object[] after) throws SQLException {
            try (Statement sql = connection.createStatement();
                    ResultSet entries = sql.executeQuery("SELECT 1 FROM counterfoil_entry")) {
                if (entries.next()) {
                    throw new SQLException("The line is down", "08006");
                }
            }
        }
    }

    @Test
    void aFailureAfterLinkingDoesNotDenyIt() {
        TestDatabase database = TestDatabase.h2(folder);
        CommandLineRunner cli = on(database);
        cli.ok("init");
        database.execute("CREATE TRIGGER failing BEFORE SELECT ON NextIDs CALL '" + Failing.class.getName() + "'");

        CommandLineRunner.Result linked = cli.ok("link", "orders", "--table", "nextids", "--key", "orders");

        assertThat(linked.lines()).containsExactly("Linked orders to NEXTIDS/orders.");
        assertThat(linked.err()).contains("The line is down");
        database.execute("DROP TRIGGER failing");
        assertThat(cli.ok("issue", "orders").lines()).containsExactly("101");
    }
}
