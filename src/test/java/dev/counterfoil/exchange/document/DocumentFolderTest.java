package dev.counterfoil.exchange.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.FileName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentFolderTest {
    @ParameterizedTest
    @CsvSource({
        "RE/2026/1,RE-2026-1",
        "../1,-.-1",
        "C:\\1?,C--1-",
        "No. 1.,No. 1-",
        "COM1,COM1-",
        "nul.1,nul-.1",
        "COM10,COM10"
    })
    void aNumberMakesANameThatWindowsTakes(String number, String name) {
        assertThat(DocumentFolder.safeName(number)).isEqualTo(name);
    }

    @Test
    void findsAFileAsClerksRenameAndFileIt(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("2025"));
        for (String name : List.of(
                "R-1.pdf",
                "R-1.docx",
                "R-1 copy.docx",
                "2025/r-2 Example Ltd.PDF",
                "R-30.docx",
                "R-4.exe",
                "~$R-5.docx")) {
            Files.createFile(folder.resolve(name));
        }
        Function<String, Optional<Path>> index = new DocumentFolder(folder, FileName.PLAIN).index();
        assertThat(index.apply("R/1")).contains(folder.resolve("R-1.docx"));
        assertThat(index.apply("R/2")).contains(folder.resolve("2025/r-2 Example Ltd.PDF"));
        assertThat(List.of("R/3", "R/4", "R/5"))
                .allSatisfy(number -> assertThat(index.apply(number)).isEmpty());
    }
}
