package dev.counterfoil.workstation;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Unexpected errors, in a file of about a megabyte at most and the one before it. */
public final class Log {
    public static final int LIMIT = 1 << 20;
    private static final int ENTRY_LIMIT = 1 << 16;

    private final Path file;

    public Log(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    /** Returns a stack trace that is fit to pass on. */
    public static String details(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String text = trace.toString();
        return Urls.mask(text.substring(0, Math.min(text.length(), ENTRY_LIMIT)));
    }

    /** Notes an error. A log that cannot be written must not hide the error itself, so this never throws. */
    public void error(String what, Throwable error) {
        String entry = Instant.now() + " " + Urls.mask(what) + System.lineSeparator() + details(error);
        try {
            PrivateFiles.locked(file, () -> {
                if (Files.exists(file) && Files.size(file) >= LIMIT) {
                    Disk.replace(file, Path.of(file + ".1"));
                }
                Files.write(
                        file,
                        entry.getBytes(StandardCharsets.UTF_8),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            });
        } catch (IOException | InvalidInputException e) {
            error.addSuppressed(e);
        }
    }
}
