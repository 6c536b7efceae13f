package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.launcher.Main;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A long write that cannot end says why, and that it took nothing. */
class StoppingTest {
    @TempDir
    Path home;

    private String url() {
        return "jdbc:h2:" + home.resolve("numbers");
    }

    @BeforeEach
    void makeACounter() {
        try (Book book = Book.open(url())) {
            book.init();
            book.create(Settings.named("invoices").build());
        }
    }

    private Process issueAMillion(String heap) throws IOException {
        ProcessBuilder command = ChildJvm.command(
                        List.of(heap), Main.class, "issue", "invoices", "--count", "1000000", "--db", url())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("said").toFile());
        command.environment().put("COUNTERFOIL_HOME", home.toString());
        return command.start();
    }

    private void assertNothingWasTaken() throws IOException {
        assertThat(Files.readString(home.resolve("said")))
                .contains("Nothing was taken")
                .doesNotContain("DB_CLOSE_ON_EXIT", "unexpected");
        try (Book book = Book.open(url())) {
            assertThat(book.issue("invoices").value()).isEqualTo(1);
            assertThat(book.verify("invoices", Progress.NONE).passed()).isTrue();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalEndsItWithOurOwnMessage() throws Exception {
        Process issuing = issueAMillion("-Xmx512m");
        try {
            Tools.until(
                    "the write is under way",
                    () -> home.resolve("numbers.mv.db").toFile().length() > 1_000_000);
        } finally {
            issuing.destroy();
        }

        assertThat(issuing.waitFor()).isEqualTo(143);
        assertNothingWasTaken();
    }

    @Test
    void aLackOfMemoryNamesTheWayToAllowMore() throws Exception {
        assertThat(issueAMillion("-Xmx20m").waitFor()).isEqualTo(4);

        assertThat(Files.readString(home.resolve("said"))).contains("COUNTERFOIL_JAVA_OPTS");
        assertNothingWasTaken();
    }
}
