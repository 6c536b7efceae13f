package dev.counterfoil.releases;

import static dev.counterfoil.releases.OfficeYear.DAY;
import static dev.counterfoil.releases.OfficeYear.INVOICES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 1 kept on a computer is still understood. */
class ComputerTest {
    private static final String RECORDED_BOOK = "/tmp/counterfoil-release-1/home/book/counterfoil";

    @TempDir
    Path folder;

    @Test
    void theEmbeddedBookGoesOnWithItsLastSeenRecord() throws IOException {
        assertThat(computerWith("last-seen")
                        .ok("issue", INVOICES, "--date", DAY.toString())
                        .lines())
                .containsExactly("INV-2024-0020");
    }

    @Test
    void aRecordThatIsAheadOfTheBookStopsIt() throws IOException {
        computerWith("last-seen-ahead")
                .run("issue", INVOICES, "--date", DAY.toString())
                .failsWith(3, "INV-2024-0020");
    }

    @Test
    void savedConnectionsAreAllThere() {
        OldBook.copy(Baseline.FOLDER.resolve("connections.properties"), folder.resolve("connections.properties"));

        assertThat(Workstation.at(folder).connections().list())
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(
                        new SavedConnection(
                                "Büro", "#1a7f37", "jdbc:postgresql://127.0.0.1:5432/books", "anna", null, null, false),
                        SavedConnection.of("Stall", "jdbc:sqlite:/books/stall.db"));
    }

    /** The record's files are named after the book's place, so they get the names that release 1 would give them here. */
    private CommandLineRunner computerWith(String record) throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder.toRealPath());
        OldBook.copy(Baseline.FOLDER.resolve("h2.mv.db"), cli.home().resolve("book/counterfoil.mv.db"));
        Path from = Baseline.FOLDER.resolve(record);
        try (Stream<Path> files = Files.walk(from)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> OldBook.copy(
                            file,
                            cli.home()
                                    .resolve("last-seen")
                                    .resolve(from.relativize(file)
                                            .toString()
                                            .replace(
                                                    place(RECORDED_BOOK),
                                                    place(cli.home()
                                                            .resolve("book/counterfoil")
                                                            .toString())))));
        }
        return cli;
    }

    private static String place(String book) {
        byte[] location = ("jdbc:h2:" + book).getBytes(UTF_8);
        return HexFormat.of()
                .formatHex(
                        Tools.unchecked(() -> MessageDigest.getInstance("SHA-256"))
                                .digest(location),
                        0,
                        16);
    }
}
