package dev.counterfoil.desktop.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecondPlaceTest extends WindowTest {
    @Test
    void theFirstCounterAsksForOneAndOnlyTheAnswerSendsAnythingThere() throws IOException {
        Path cloud = Files.createDirectories(home.resolve("user/Dropbox"));
        String usual = System.setProperty("user.home", cloud.getParent().toString());
        try {
            openWindow();
            assertThat(shows("#second-place")).isFalse();
            book.create(Settings.named("Invoices").pattern("INV-{N:4}").build());
            untilText("#second-use", "Dropbox");
        } finally {
            System.setProperty("user.home", usual);
        }
        assertThat(cloud).isEmptyDirectory();
        screenshot("second-place");
        click("#second-use");
        untilText("#backup-status", "Copied to Dropbox");
        fill("#reference", "Example Bakery");
        click("#issue");
        untilText("#issued-number", "INV-0001");
        until(() -> Tools.unchecked(() -> {
            try (Stream<Path> files = Files.walk(cloud)) {
                return files.filter(file -> file.toString().endsWith(".entries"))
                        .anyMatch(file ->
                                Tools.unchecked(() -> Files.readString(file)).contains("Example Bakery"));
            }
        }));
    }
}
