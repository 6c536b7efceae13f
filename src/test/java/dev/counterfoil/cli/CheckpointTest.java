package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    @TempDir
    Path folder;

    private CommandLineRunner office;
    private String kept;

    @BeforeEach
    void issueAndKeepACheckpoint() {
        office = bookIn("book");
        kept = folder.resolve("kept.txt").toString();
        office.ok("issue", "inv", "--create", "--count", "3", "--ref", "Alder");
        office.ok("issue", "credits", "--create");
        office.ok("checkpoint", "--out", kept);
    }

    @Test
    void itIsFitToMailAndNamesNoCustomer() throws IOException {
        String hash =
                office.ok("verify", "inv", "--json").json().get(0).get("hash").asText();
        assertThat(Files.readAllLines(Path.of(kept)))
                .containsSequence("Counter: inv", "Entry: 4", "Hash: " + hash)
                .allSatisfy(
                        line -> assertThat(line).hasSizeLessThanOrEqualTo(70).doesNotContain("Alder"));
    }

    @Test
    void laterWorkAndARenamePass() {
        office.ok("change", "inv", "--name", "old", "--pattern", "A{N}", "--reason", "New year");
        office.ok("issue", "inv", "--create");
        assertThat(office.ok("verify", "--against", kept).out()).contains("leads through", "2 counters");
        office.ok("checkpoint", "--out", kept);
        assertThat(office.ok("verify", "--against", kept).out()).contains("3 counters");
    }

    @Test
    void aBookMadeAfreshFailsAgainstACheckpointAndAgainstABackup() throws IOException {
        String backup = folder.resolve("book.cfbackup").toString();
        office.ok("backup", "--out", backup);
        office.ok("verify", "--against", backup);
        CommandLineRunner other = bookIn("other");
        other.ok("issue", "inv", "--create");
        assertThat(other.run("verify", "--against", kept).failsWith(1).out())
                .contains("ends at entry 2", "credits, which");
        other.ok("issue", "inv", "--count", "3");
        assertThat(other.run("verify", "inv", "--against", backup).failsWith(1).out())
                .contains("rewritten")
                .doesNotContain("credits");

        String before = Files.readString(Path.of(kept));
        other.run("checkpoint", "--out", kept).failsWith(3, "left as it is");
        other.run("checkpoint", "--out", backup).failsWith(2, "not a checkpoint");
        assertThat(Path.of(kept)).hasContent(before);
    }

    @Test
    void anEditFailsEvenOnceAcknowledgedUnlessTheCheckpointIsLater() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("book.db"));
                Statement sql = connection.createStatement()) {
            sql.execute("UPDATE counterfoil_entry SET reference = 'Birch' WHERE entry_no = 3");
        }
        office.run("checkpoint", "--out", folder.resolve("evidence.txt").toString())
                .failsWith(1, "inv does not verify");
        office.ok("acknowledge", "inv", "--reason", "Nothing to see");
        office.ok("verify");
        assertThat(office.run("verify", "--against", kept).failsWith(1).out()).contains("altered after the checkpoint");

        String later = folder.resolve("later.txt").toString();
        office.ok("checkpoint", "--out", later);
        office.ok("verify", "--against", later);
    }

    @Test
    void aFileOfAnotherKindIsAnErrorAndNoPass() throws IOException {
        String letter =
                Files.writeString(folder.resolve("letter.txt"), "Dear auditor").toString();
        office.run("verify", "--against", letter).failsWith(2, "neither a checkpoint nor a backup");
        office.run("verify", "--against", letter + "x").failsWith(2, "There is no file");
        office.run("verify", "nothing", "--against", kept).failsWith(3, "nothing");
        assertThat(office.run("verify", "--file", kept)
                        .failsWith(2, "not a Counterfoil backup")
                        .err())
                .doesNotContain("restored");
    }

    private CommandLineRunner bookIn(String name) {
        CommandLineRunner cli =
                new CommandLineRunner(folder).withDatabase("jdbc:sqlite:" + folder.resolve(name + ".db"));
        cli.ok("init");
        return cli;
    }
}
