package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.OutcomeUnknownException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A command that is wrong, or fails, leaves nothing half done and gives no false comfort. */
class MistakenCommandsTest {
    @TempDir
    Path folder;

    private CommandLineRunner cli;

    @BeforeEach
    void issueOne() {
        cli = new CommandLineRunner(folder);
        cli.ok("issue", "inv", "--create");
    }

    @Test
    void aMistypedNameDoesNotLookLikeACounterWithNoHold() {
        cli.run("hold", "imv", "--list").failsWith(3, "imv");
        assertThat(cli.ok("hold", "INV", "--list").out()).contains("inv");
    }

    @Test
    void aReportThatIsRefusedDoesNotChangeTheOrganisation() {
        String file = folder.resolve("report.xlsx").toString();
        cli.run("report", "imv", "--out", file, "--organisation", "Example Ltd").failsWith(3);
        assertThat(cli.workstation()
                        .preferences()
                        .find(cli.workstation().local().organisationKey()))
                .isEmpty();
    }

    @Test
    void optionsThatContradictEachOtherAreRefused() {
        cli.ok("range", "add", "inv", "1", "50", "--reason", "Allotted");
        cli.run("range", "change", "inv", "1", "--until", "2099-01-01", "--no-until", "--reason", "Typo")
                .failsWith(2, "--until", "--no-until");
    }

    @Test
    void onlyACommandThatTakesARequestKeyIsToldToRepeatWithOne() {
        assertThat(afterLostAnswer(new IssueCommand())).contains("--key made-up");
        assertThat(afterLostAnswer(new LinkCommand()))
                .contains("same command again")
                .doesNotContain("made-up");
    }

    @Test
    void aChangeThatIsSentAgainWithItsKeyGivesTheSameAnswerWhateverCameAfter() {
        List<String[]> commands = Stream.of(
                        "column add inv Net --type amount --key a",
                        "column add inv Paid --type tick --reason Wanted --key b",
                        "column change inv Net --title Gross --key c",
                        "column change inv Paid --title Done --reason Wanted --key d",
                        "range add inv 1 50 --reason Allotted --key e",
                        "range add inv 100 150 --reason Allotted --key f",
                        "range remove inv 100 --reason Typo --key g")
                .map(line -> (line + " --json").split(" ", -1))
                .toList();
        List<String> answers =
                commands.stream().map(command -> cli.ok(command).out()).toList();

        assertThat(commands.stream().map(command -> cli.ok(command).out())).isEqualTo(answers);
    }

    @Test
    void anExportedUrlIsShownWithoutItsPassword() {
        String file = folder.resolve("office.cfinvite").toString();
        assertThat(cli.ok(
                                "connection",
                                "export",
                                "jdbc:postgresql://127.0.0.1:1/books?password=made-up",
                                "--out",
                                file,
                                "--json")
                        .out())
                .contains("books")
                .doesNotContain("made-up");
    }

    private String afterLostAnswer(BookCommand command) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(Map.of(), err, err, UTF_8, null);
        Invocation invocation = new Invocation(command, terminal, cli.workstation(), new Output(terminal, false));
        assertThat(ErrorHandler.ofCommand(new OutcomeUnknownException("made-up", null), command, invocation))
                .isEqualTo(Exit.UNKNOWN);
        return err.toString(UTF_8);
    }
}
