package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.workstation.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void aStrayBookIsPointedOutAndGoesOnOnceItIsMoved() throws IOException {
        Path stray = folder.resolve("null/Counterfoil/data");
        issue(new Workstation(Folders.under(stray), new MemoryKeyring()));
        Workstation workstation = startedInFolder();

        assertThat(workstation.hasLocalBook()).isTrue();
        assertThatThrownBy(() -> issue(workstation))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(stray.toString());

        Files.move(stray, folder.resolve("home"));
        assertThat(issue(workstation)).isEqualTo(2);
        assertThat(workstation.warnings(workstation.local())).isEmpty();
    }

    @Test
    void aStrayBookBesideTheRealOneIsWarnedOf() {
        Workstation workstation = startedInFolder();
        issue(workstation);
        Path stray = folder.resolve("null/Counterfoil/data");
        issue(new Workstation(Folders.under(stray), new MemoryKeyring()));

        assertThat(issue(workstation)).isEqualTo(2);
        assertThat(workstation.warnings(workstation.local()))
                .containsExactly(Message.of("workstation.second-book", stray));
        assertThat(workstation.warnings(workstation.practice())).isEmpty();
    }

    @Test
    void aBookInASyncedFolderIssuesWithAWarning() throws IOException {
        CommandLineRunner cli = new CommandLineRunner(Files.createDirectory(folder.resolve("Dropbox")));

        CommandLineRunner.Result result = cli.ok("issue", "a", "--create");

        assertThat(result.lines()).containsExactly("1");
        assertThat(result.err()).contains("Warning").contains("that Dropbox copies");
    }

    @Test
    void onlyFilesAreInSyncedFolders() throws IOException {
        Path synced = Files.createDirectory(folder.resolve("OneDrive"));
        Workstation workstation = startedInFolder();

        assertThat(workstation.warnings(workstation.choose("jdbc:sqlite:file:" + synced + "/a.db?mode=rw")))
                .hasSize(1);
        assertThat(workstation.warnings(workstation.choose("jdbc:h2:tcp://127.0.0.1" + synced + "/a")))
                .isEmpty();
    }

    private Workstation startedInFolder() {
        return new Workstation(
                Folders.under(folder.resolve("home")),
                new MemoryKeyring(),
                new ComputerSettings(null),
                new StrayBooks(List.of(folder)));
    }

    private static long issue(Workstation workstation) {
        try (Counterfoil book = workstation.open(workstation.local(), Options.defaults())) {
            return book.issue("a", Request.one().withCreateIfMissing(true))
                    .get(0)
                    .value();
        }
    }
}
