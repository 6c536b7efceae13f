package dev.counterfoil.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The refusals that Windows gives are thrown here by the test. The checks under Wine meet real ones. */
class DiskTest {
    @TempDir
    Path folder;

    @Test
    void aDraftTakesTheFilesPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");

        Disk.publish(Files.writeString(folder.resolve("draft"), "Łódź"), file);

        assertThat(Disk.read(file)).isEqualTo("Łódź");
        assertThat(folder.resolve("draft")).doesNotExist();
    }

    @Test
    void aReaderThatLetsGoIsWaitedFor() throws IOException {
        Queue<IOException> refusals =
                new ArrayDeque<>(List.of(new AccessDeniedException("file"), new FileSystemException("file")));

        String result = OpenElsewhere.outwait(folder.resolve("file"), Duration.ofMinutes(1), () -> {
            if (!refusals.isEmpty()) {
                throw refusals.remove();
            }
            return "replaced";
        });

        assertThat(result).isEqualTo("replaced");
    }

    @Test
    void aProgramThatKeepsTheFileOpenIsNamedAsTheCause() throws IOException {
        Path file = Files.createFile(folder.resolve("numbers.xlsx"));

        assertThat(Disk.why(refusedForGood(file)).text()).contains("open in another program, such as Excel");
        assertThat(Disk.why(refusedForGood(folder.resolve("new.xlsx"))).code()).isEqualTo("disk.denied");
    }

    @Test
    void aMissingFileIsNotWaitedFor() {
        Path file = folder.resolve("none");

        assertThatThrownBy(() -> OpenElsewhere.outwait(file, Duration.ofDays(1), () -> Files.readString(file)))
                .isInstanceOf(NoSuchFileException.class);
    }

    private static IOException refusedForGood(Path file) {
        return catchIOException(() -> OpenElsewhere.outwait(file, Duration.ZERO, () -> {
            throw new AccessDeniedException(file.toString());
        }));
    }
}
