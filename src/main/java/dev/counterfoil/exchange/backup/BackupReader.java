package dev.counterfoil.exchange.backup;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Sha256;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads a backup line by line. It returns normally only if the file is whole and as it was written. */
final class BackupReader {
    /** Far above any line that is written; it keeps a damaged file from filling the memory. */
    private static final int LINE_LIMIT = 1 << 22;

    /** The content is not a whole backup. */
    static final class Unreadable extends IOException {
        private static final long serialVersionUID = 1;

        private final transient Function<Path, Message> description;

        Unreadable(Function<Path, Message> description, @Nullable Throwable cause) {
            super(description.apply(Path.of("backup")).text(), cause);
            this.description = description;
        }

        Message about(Path file) {
            return description.apply(file);
        }
    }

    private final InputStream in;
    private final MessageDigest checksum = Sha256.newDigest();
    private final byte[] buffer = new byte[1 << 16];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int start;
    private int end;
    private long lineNumber;
    private @Nullable String book;

    private BackupReader(InputStream in) {
        this.in = in;
    }

    static void read(InputStream in, BookSink sink) throws IOException {
        begin(in).readRest(sink);
    }

    void readRest(BookSink sink) throws IOException {
        try {
            readBody(sink);
        } catch (EOFException e) {
            throw new Unreadable(file -> Message.of("backup.cut-short", file), e);
        } catch (ZipException | JsonProcessingException | Line.Malformed e) {
            throw new Unreadable(file -> Message.of("backup.damaged-line", file, lineNumber), e);
        }
    }

    /** Reads the first line, and refuses anything but a backup of a known version. */
    static BackupReader begin(InputStream in) throws IOException {
        try {
            BackupReader reader = new BackupReader(new GZIPInputStream(in, 1 << 16));
            byte[] bytes = reader.nextLine();
            Line header = Line.parse(bytes);
            if (!Format.NAME.equals(header.text("format"))) {
                throw new Line.Malformed("format");
            }
            long version = header.number("version");
            if (version < 1 || version > Database.NEWEST_FORMAT) {
                throw new Unreadable(file -> Message.of("backup.newer-version", file, version), null);
            }
            reader.book = header.has("book") ? header.text("book") : null;
            reader.checksum.update(bytes);
            return reader;
        } catch (EOFException e) {
            throw new Unreadable(file -> Message.of("backup.cut-short-or-other", file), e);
        } catch (ZipException | JsonProcessingException | Line.Malformed e) {
            throw new Unreadable(file -> Message.of("backup.not-a-backup", file), e);
        }
    }

    private void readBody(BookSink sink) throws IOException {
        Optional.ofNullable(book).ifPresent(sink::book);
        boolean inCounter = false;
        while (true) {
            byte[] bytes = nextLine();
            Line fields = Line.parse(bytes);
            if (fields.has("sha256")) {
                checkEnd(fields.text("sha256"));
                return;
            }
            checksum.update(bytes);
            if (inCounter && !fields.has("counter")) {
                sink.entry(fields.entry());
            } else {
                sink.counter(
                        fields.id(),
                        fields.text("counter"),
                        fields.text("settings"),
                        fields.number("entries"),
                        fields.text("hash"));
                inCounter = true;
            }
        }
    }

    private void checkEnd(String expected) throws IOException {
        if (!HexFormat.of().formatHex(checksum.digest()).equals(expected)) {
            throw new Unreadable(file -> Message.of("backup.wrong-checksum", file), null);
        }
        if (start < end || in.read() >= 0) {
            throw new Unreadable(file -> Message.of("backup.goes-on", file), null);
        }
    }

    /** Returns the next line with its line feed. */
    private byte[] nextLine() throws IOException {
        lineNumber++;
        line.reset();
        while (line.size() <= LINE_LIMIT) {
            for (int i = start; i < end; i++) {
                if (buffer[i] == '\n') {
                    line.write(buffer, start, i + 1 - start);
                    start = i + 1;
                    return line.toByteArray();
                }
            }
            line.write(buffer, start, end - start);
            start = 0;
            end = in.read(buffer);
            if (end < 0) {
                throw new EOFException();
            }
        }
        throw new Line.Malformed("length");
    }
}
