package dev.counterfoil.sharing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnCountersTest {
    @TempDir
    Path folder;

    private CommandLineRunner anna;
    private CommandLineRunner ben;
    private TestDatabase office;

    @BeforeEach
    void makeTwoBooks() {
        office = PostgresServer.shared().newDatabase();
        anna = new CommandLineRunner(folder.resolve("anna")).withDatabase(office.url());
        anna.ok("init");
        anna.ok("create", "invoices", "--pattern", "INV-{N:4}");
        ben = new CommandLineRunner(folder.resolve("ben"));
        ben.ok("create", "mine", "--pattern", "INV-{N}");
        ben.ok("create", "quotes", "--pattern", "Q-{N}");
    }

    @Test
    void joiningStopsTheOwnCountersThatCanMeetTheOfficesAlsoThoseThatItMakesLater() {
        String file = folder.resolve("ben.cfinvite").toString();
        anna.ok("invite", "ben_" + office.name(), "--role", "clerk", "--out", file);

        assertThat(ben.ok("join", file).err())
                .contains("The counter mine", "archived")
                .doesNotContain("quotes");
        ben.ok("create", "later", "--pattern", "INV-{N:3}", "--allow-same-pattern", "--db", "local");
        assertThat(ben.ok("list", "--db", "office").err()).contains("The counter later");
        ben.run("issue", "mine", "--db", "local").failsWith(3, "archived");
        assertThat(ben.ok("issue", "quotes", "--db", "local").lines()).containsExactly("Q-1");

        anna.ok("create", "offers", "--pattern", "Q-{N}");
        assertThat(ben.ok("issue", "invoices", "--db", "office").err()).contains("The counter quotes");
        ben.run("issue", "quotes", "--db", "local").failsWith(3, "archived");
    }

    @Test
    void anExportedConnectionDoesSoWhenItIsFirstOpened() {
        String file = folder.resolve("office.cfinvite").toString();
        anna.ok("connection", "add", "office", PostgresServer.shared().address(office.name()));
        anna.ok("connection", "export", "office", "--out", file);
        ben.ok("join", file, "--login", "postgres");

        ben.ok("list", "--db", "office");

        ben.run("issue", "mine", "--db", "local").failsWith(3, "archived");
    }
}
