package dev.counterfoil.exchange;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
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
            throw new InvalidInputException(Message.of("file.write-not-a-file", file));
        }
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft = target.resolveSibling(".counterfoil-" + UUID.randomUUID() + ".tmp");
            try {
                fill(draft, target, ownerOnly, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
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
                throw new InvalidInputException(Message.of("file.would-replace-input", output));
            }
        } catch (IOException e) {
            throw unwritable(output, e);
        }
    }

    private static void fill(Path draft, Path target, boolean ownerOnly, Content content) throws IOException {
        boolean posix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
        if (posix && ownerOnly) {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
            if (posix && !ownerOnly && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            content.writeTo(out);
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    private static InvalidInputException unwritable(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return new InvalidInputException(Message.of("file.write-no-folder", file), e);
        }
        if (e instanceof AccessDeniedException) {
            return new InvalidInputException(Message.of("file.write-denied", file), e);
        }
        String cause = e instanceof FileSystemException failure && failure.getReason() != null
                ? failure.getReason()
                : e.getMessage();
        return new InvalidInputException(Message.of("file.write-failed", file, cause), e);
    }
}
