package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookPlaceTest {
    @TempDir
    Path folder;

    @Test
    void aFolderThatDependsOnTheWorkingFolderIsRefusedAndNotMade() throws IOException {
        Path relative = Path.of("").toAbsolutePath().relativize(folder.resolve("home"));
        Workstation workstation = Workstation.of(Map.of("COUNTERFOIL_HOME", relative.toString()));

        assertThatThrownBy(() -> issue(workstation))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("not a full path")
                .hasMessageContaining("From here, it is " + folder.resolve("home"));
        assertThatThrownBy(() -> workstation.connections().save(SavedConnection.of("office", "jdbc:h2:/a"), null))
                .hasMessageContaining("not a full path");
        workstation.log().error("Failed", new IOException());

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void noBookIsMadeInASyncedFolder() throws IOException {
        CommandLineRunner cli = new CommandLineRunner(Files.createDirectory(folder.resolve("Dropbox")));

        cli.run("issue", "a", "--create").failsWith(3, "that Dropbox copies");
        cli.run("init", "--db", "jdbc:sqlite:" + cli.folder().resolve("a.db")).failsWith(3, "that Dropbox copies");
        CommandLineRunner outside = new CommandLineRunner(folder);
        outside.ok("create", "a");
        outside.run("move", "--to", "jdbc:sqlite:" + cli.folder().resolve("a.db"))
                .failsWith(3, "that Dropbox copies");
        assertThat(outside.ok("issue", "a").lines()).containsExactly("1");
        assertThat(cli.folder().resolve("a.db")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:h2:", "jdbc:sqlite:"})
    void aBookInASyncedFolderIsReadBackedUpAndMovedOutAndIssuesNothingThere(String engine) throws IOException {
        CommandLineRunner first = new CommandLineRunner(folder).withDatabase(engine + folder.resolve("work/book"));
        first.ok("init");
        first.ok("issue", "a", "--create");
        Files.move(folder.resolve("work"), folder.resolve("OneDrive - Example"));
        CommandLineRunner cli = first.withDatabase(engine + folder.resolve("OneDrive - Example/book"));

        for (String write : List.of(
                "issue a",
                "issue b --create",
                "peek a",
                "record a 5",
                "reserve a --count 2 --holder Van",
                "void a 1 --reason Slip")) {
            cli.run(write.split(" ", -1)).failsWith(3, "that OneDrive copies");
        }
        assertThat(cli.ok("list").err()).contains("that OneDrive copies");
        assertThat(cli.ok("numbers", "a", "--json").json()).hasSize(1);
        cli.ok("backup", "--out", folder.resolve("a.cfbackup").toString());
        String outside = engine + folder.resolve("outside/book");
        cli.ok("move", "--to", outside);
        assertThat(cli.withDatabase(outside).ok("issue", "a").lines()).containsExactly("2");
    }

    private static long issue(Workstation workstation) {
        try (Book book = workstation.open(workstation.local(), Options.defaults())) {
            return book.issue("a", Request.one().withCreateIfMissing(true))
                    .get(0)
                    .value();
        }
    }
}
