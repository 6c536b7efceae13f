package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.Options;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComputerSettingsTest {
    @TempDir
    Path folder;

    @Test
    void nameTheDefaultBookAndSwitchThePrivateOneOff() throws IOException {
        Workstation computer = with("\uFEFF# Example Ltd\r\nbook = Büro\r\nprivate-book=OFF \r\n");
        assertThatThrownBy(() -> computer.choose(null)).hasMessageContaining("no saved connection \"Büro\"");
        computer.connections().save(SavedConnection.of("Büro", "jdbc:h2:mem:one"), null);
        computer.connections().save(SavedConnection.of("Other", "jdbc:h2:mem:other"), null);
        assertThat(computer.choose(null).name()).isEqualTo("Büro");
        assertThatThrownBy(() -> computer.open(computer.choose("local"), Options.defaults()))
                .hasMessageContainingAll("switched off", "settings.properties");
        assertThat(computer.hasLocalBook()).isFalse();
    }

    @Test
    void aUrlKeepsItsBackslashes() throws IOException {
        String url = "jdbc:mariadb://db.example/books?serverSslCert=C:\\new\\ca.pem";
        assertThat(with("book=" + url).choose(null).url()).isEqualTo(url);
    }

    @Test
    void aMistypedLineStopsRatherThanStartsASecondBook() throws IOException {
        for (String line : List.of("privatebook=off", "private-book=no", "office")) {
            Workstation computer = with(line);
            assertThatThrownBy(() -> computer.choose(null)).hasMessageContaining(line);
        }
    }

    @Test
    void aFileInAnotherEncodingSaysWhichItNeeds() throws IOException {
        Workstation computer = with("");
        Files.writeString(folder.resolve("settings.properties"), "book=office", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> computer.choose(null)).hasMessageContainingAll("settings.properties", "UTF-8");
    }

    private Workstation with(String settings) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.properties"), settings);
        return new Workstation(
                Folders.under(folder),
                new MemoryKeyring(),
                ComputerSettings.of(Map.of("COUNTERFOIL_SETTINGS", file.toString())));
    }
}
