package dev.counterfoil.exchange;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Writes a file whole or not at all: under another name first, and into its place once it is on disk. */
public final class WholeFile {
    /** What goes into a file. It need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Replaces or makes the file. It fails before asking for the content if the file cannot be made. */
    public static void write(Path file, Content content) {
        write(file, false, content);
    }

    /** As {@link #write}, but only the file's owner can read it. */
    public static void writePrivate(Path file, Content content) {
        write(file, true, content);
    }

    private static void write(Path file, boolean ownerOnly, Content content) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw InvalidInputException.because("file.write-not-a-file", file);
        }
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft = target.resolveSibling(".counterfoil-" + UUID.randomUUID() + ".tmp");
            Disk.requireReplaceable(target);
            try {
                fill(draft, target, ownerOnly, content);
                Disk.publish(draft, target);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        } catch (UncheckedIOException e) {
            throw unwritable(file, requireNonNull(e.getCause()));
        }
    }

    /** Refuses an output that is the very file being read, of which it would keep only a part. */
    public static void refuseToReplace(Path input, Path output) {
        try {
            if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                throw InvalidInputException.because("file.would-replace-input", output);
            }
        } catch (IOException e) {
            throw unwritable(output, e);
        }
    }

    private static void fill(Path draft, Path target, boolean ownerOnly, Content content) throws IOException {
        boolean posix = Disk.isPosix(target);
        if (ownerOnly) {
            Disk.createPrivateFile(draft);
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
            if (posix && !ownerOnly && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            content.writeTo(out);
        }
    }

    private static InvalidInputException unwritable(Path file, IOException e) {
        return new InvalidInputException(Message.of("file.write-failed", file, Disk.why(e)), e);
    }
}
