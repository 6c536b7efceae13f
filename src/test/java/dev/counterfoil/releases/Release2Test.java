package dev.counterfoil.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 1.1 stored opens whole, and goes on. */
class Release2Test {
    @TempDir
    Path folder;

    @Test
    void aComputerGoesOnWithItsBookAndItsSettings() {
        CommandLineRunner cli = computer();
        Release2.assertAnswers(cli, "answers.txt");
        assertThat(cli.ok("connection", "list", "--json").out()).contains("Stall", "#1a7f37", "/books/stall.db");
        assertThat(cli.workstation()
                        .preferences()
                        .find(cli.workstation().local().organisationKey()))
                .contains("Example Ltd");
        assertThat(cli.ok("issue", "branches", "--date", "2026-04-06").lines()).containsExactly("BER/2026/1");
        cli.ok("verify", "--against", Release2.copy("checkpoint.txt", folder).toString());
    }

    @Test
    void notesThatAreAheadOfTheBookStopIt() {
        CommandLineRunner cli = computer();
        Release2.unpack("last-seen-ahead.tar.xz", cli.home());
        cli.run("issue", "receipts").failsWith(3, "R000502");
    }

    @Test
    void aBookInSqliteGoesOn() {
        CommandLineRunner cli =
                new CommandLineRunner(folder).withDatabase("jdbc:sqlite:" + Release2.copy("sqlite.db", folder));
        Release2.assertAnswers(cli, "sqlite-answers.txt");
        assertThat(cli.ok("issue", "receipts").lines()).containsExactly("R000502");
        cli.ok("change", "invoices", "--days-ahead", "5", "--reason", "Stricter");
        cli.ok("verify");
    }

    @Test
    void aBackupIsRestoredAndLeadsThroughTheCheckpoint() {
        CommandLineRunner cli = new CommandLineRunner(folder);
        String backup = Release2.copy("book.cfbackup", folder).toString();
        String checkpoint = Release2.copy("checkpoint.txt", folder).toString();
        cli.ok("verify", "--file", backup, "--against", checkpoint);
        cli.ok("restore", backup);
        cli.ok("acknowledge", "receipts", "--reason", "Checked");
        assertThat(cli.ok("issue", "receipts").lines()).containsExactly("R000502");
        cli.ok("verify", "--against", checkpoint);
    }

    private CommandLineRunner computer() {
        CommandLineRunner cli = new CommandLineRunner(folder).withDatabase("local");
        Release2.unpack("computer.tar.xz", cli.home());
        return cli;
    }
}
