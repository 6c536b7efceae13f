package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CliTest {
    private static final OutputStream FULL_DISK = new OutputStream() {
        @Override
        public void write(int b) throws IOException {
            throw new IOException("No space left on device");
        }
    };

    private CommandLineRunner cli;

    @BeforeEach
    void start(@TempDir Path folder) {
        cli = new CommandLineRunner(folder);
    }

    @Test
    void everyCommandHasHelpAndTheCommonOptions() {
        assertThat(Commands.all().getSubcommands()).hasSizeGreaterThan(15).allSatisfy((name, command) -> {
            assertThat(cli.ok(name, "--help").out()).contains("counterfoil " + name);
            assertThat(Commands.forArguments(new String[] {name}).getSubcommands())
                    .containsOnlyKeys(name);
            if (command.getCommand() instanceof BookCommand) {
                assertThat(command.getCommandSpec().optionsMap()).containsKeys("--db", "--json", "--wait");
            }
        });
        assertThat(cli.home()).doesNotExist();
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(cli.ok("completion").out()).contains("complete -F", "reinstate", "--expect-next");
    }

    @Test
    void wrongInputMakesNoBook() {
        cli.run("issue", "a", "--count", "0", "--create").failsWith(2, "count");
        cli.run("isue", "a").failsWith(2, "no command \"isue\"", "issue");
        cli.run("--db", "local", "list").failsWith(2, "Options follow the command");
        cli.run("connection").failsWith(2, "add, list, remove");
        cli.run("issue", "a", "--ref", "M\uFFFDller").failsWith(2, "UTF-8");

        assertThat(cli.home()).doesNotExist();
    }

    @Test
    void wrongInputIsRefusedBeforeABookIsAskedForItsDefaultCode() {
        cli.ok("create", "a", "--pattern", "{CODE}-{N}", "--codes", "BER,HAM");
        cli.ok("code", "default", "a", "HAM");
        String missing = "jdbc:sqlite:" + cli.folder().resolve("missing.db");

        cli.run("issue", "a", "--count", "0", "--db", missing).failsWith(2, "count");
    }

    @Test
    void aReferenceThatLooksLikeAnArgumentFileStaysText() throws IOException {
        String reference = "@" + Files.writeString(cli.folder().resolve("anna"), "something else");

        assertThat(cli.ok("issue", "a", "--create", "--ref", reference, "--json")
                        .json()
                        .get(0)
                        .get("reference")
                        .asText())
                .isEqualTo(reference);
    }

    @Test
    void textCannotSteerTheTerminalYetReadsBackFromJson() {
        String turned = "abc" + (char) 0x202E + "def";
        cli.ok("issue", "a", "--create", "--ref", turned);

        assertThat(cli.ok("history", "a").out()).contains("abc\\u202edef");
        CommandLineRunner.Result json = cli.ok("history", "a", "--kind", "issue", "--json");
        assertThat(json.out()).doesNotContain(turned);
        assertThat(json.json().get(0).get("reference").asText()).isEqualTo(turned);
        assertThat(cli.run("is" + (char) 27 + "[2J").err()).contains("is\\u001b[2J");
    }

    @Test
    void aNumberThatCannotBePrintedIsNotCalledDoneOrUntaken() {
        cli.runInto(FULL_DISK, "issue", "a", "--create").failsWith(5, "was carried out", "No space left");
        cli.runInto(FULL_DISK, "history", "a").failsWith(4, "No space left");

        assertThat(cli.ok("peek", "a").lines()).containsExactly("2");
    }

    @Test
    void aHistoryLongerThanTheMeasuredRowsIsPrintedWhole() {
        cli.ok("issue", "a", "--create", "--count", "1200");

        List<String> lines = cli.ok("history", "a", "--kind", "issue").lines();

        assertThat(lines).hasSize(1201);
        assertThat(lines.get(1200)).containsPattern("^1201 +issue +1200 ");
    }

    @Test
    void verifyExitsOneAndNamesAnEditedEntry() throws SQLException {
        cli.ok("issue", "a", "--create", "--count", "3", "--ref", "Right");
        try (Connection sql = DriverManager.getConnection(
                        Workstation.at(cli.home()).local().url(), "", "");
                Statement edit = sql.createStatement()) {
            edit.execute("UPDATE counterfoil_entry SET reference = 'Wrong' WHERE number_text = '2'");
        }

        assertThat(cli.run("verify").failsWith(1).out()).contains("NOT VERIFIED", "entry 3");
        cli.ok("acknowledge", "a", "--reason", "Edited by mistake");
        assertThat(cli.ok("verify").out()).contains("(acknowledged)");
    }

    @Test
    void anOptionForSheetsTakesNoNumberWithoutOne() {
        cli.ok("create", "a");

        cli.run("issue", "a", "--treat", "Draft=void").failsWith(2, "--from");

        assertThat(cli.ok("peek", "a").lines()).containsExactly("1");
    }

    @Test
    void aFailureAfterAWriteDoesNotDenyIt() throws IOException {
        cli.ok("create", "a", "--pattern", "{YYYY}-{N}", "--restart", "yearly");
        cli.ok("issue", "a", "--date", "2024-06-01");
        Files.createDirectory(cli.home().resolve("documents.properties"));

        CommandLineRunner.Result closed = cli.ok("close", "a", "2024", "--reason", "Year end", "--json");

        assertThat(closed.json().get(0).get("period").asText()).isEqualTo("2024");
        assertThat(closed.err()).contains("documents.properties");
    }
}
