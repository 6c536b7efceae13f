package dev.counterfoil.ledger.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.state.EntryText;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.StoredEntry;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What a computer keeps of one counter: a file that only grows. Each line has a checksum, and is an entry, in any order and from
 * any branch, or an {@link End}. Every addition closes with an end, so the last line says all that a write needs to know.
 */
public final class CopyFile {
    /** At these sizes a file is put aside, in place of the one before it: one that has the whole history, and any other. */
    private static final long WHOLE_LIMIT = 512L << 20;

    private static final long LIMIT = 16L << 20;
    private static final int END_BYTES = 2048;
    private static final int CHECKSUM = 8;

    /** Stands for the size of a file that was read but could not be mended, as on a full disk. It still bears witness. */
    private static final long UNMENDED = Long.MAX_VALUE;

    /**
     * How the file stands.
     *
     * @param whole the entry up to which it has every one
     * @param tips a book that holds these holds, or has answered, every entry in the file
     */
    public record End(Tip whole, Set<Tip> tips) {
        static final End EMPTY = new End(Tip.START, Set.of());

        private static End parse(String text) {
            List<Tip> all =
                    Stream.of(text.substring(1).split(" ", -1)).map(Tip::parse).toList();
            return new End(all.get(0), Set.copyOf(all.subList(1, all.size())));
        }

        End with(Tip tip) {
            return new End(whole, Stream.concat(tips.stream(), Stream.of(tip)).collect(Collectors.toSet()));
        }

        End without(Predicate<Tip> needless) {
            return new End(whole, tips.stream().filter(needless.negate()).collect(Collectors.toSet()));
        }

        private String text() {
            return Stream.concat(Stream.of(whole), tips.stream())
                    .map(Tip::toString)
                    .collect(Collectors.joining(" ", "=", ""));
        }
    }

    /** Not even the first addition, which is written whole or not at all, can be read. So nobody knows what the file held. */
    public static final class Ruined extends IOException {
        private static final long serialVersionUID = 1;
    }

    private record Known(long size, End end) {}

    final long counter;
    final Path file;
    private final Path earlier;
    private final Consumer<Message> notices;
    private volatile Known known = new Known(-1, End.EMPTY);

    CopyFile(long counter, Path file, Consumer<Message> notices) {
        this.counter = counter;
        this.file = file;
        this.earlier = file.resolveSibling(file.getFileName() + ".earlier");
        this.notices = notices;
    }

    /** Reads no more than the file's size, unless another process has added to it. */
    End end() throws IOException {
        Optional<End> end = findEnd();
        if (end.isEmpty()) {
            try {
                // It may only be in the middle of an addition.
                Disk.locked(file, this::endUnderLock);
            } catch (IOException e) {
                if (known.size != UNMENDED) {
                    throw e;
                }
            }
        }
        return end.orElse(known.end);
    }

    boolean isNew() {
        return known.size < 0;
    }

    private End endUnderLock() throws IOException {
        if (findEnd().isEmpty()) {
            rewrite(false);
        }
        return known.end;
    }

    private Optional<End> findEnd() throws IOException {
        Known before = known;
        long size;
        try {
            size = Files.size(file);
        } catch (NoSuchFileException e) {
            known = new Known(-1, End.EMPTY);
            return Optional.of(End.EMPTY);
        }
        if (size == before.size) {
            return Optional.of(before.end);
        }
        ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(size, END_BYTES));
        try (FileChannel channel = FileChannel.open(file)) {
            channel.read(bytes, size - bytes.capacity());
        }
        String tail = new String(bytes.array(), UTF_8);
        Optional<End> end = !tail.endsWith("\n")
                ? Optional.empty()
                : findText(tail.substring(tail.lastIndexOf('\n', tail.length() - 2) + 1, tail.length() - 1))
                        .filter(text -> text.startsWith("="))
                        .map(End::parse);
        end.ifPresent(found -> known = new Known(size, found));
        return end;
    }

    /** Adds entries, and the end that they lead to. With {@code sync} it returns only once they are on the disk. */
    void add(List<StoredEntry> entries, UnaryOperator<End> change, boolean sync) throws IOException {
        StringBuilder lines = new StringBuilder();
        entries.forEach(stored -> lines.append(line(EntryText.of(stored))));
        Disk.locked(file, () -> {
            End end = change.apply(endUnderLock());
            lines.append(line(end.text()));
            if (known.size > (end.whole.position() > 0 ? WHOLE_LIMIT : LIMIT)) {
                putAside(lines);
                publish(out -> out.append(lines), end);
            } else if (isNew()) {
                publish(out -> out.append(lines), end);
            } else {
                byte[] bytes = lines.toString().getBytes(UTF_8);
                try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
                    out.write(bytes);
                    if (sync) {
                        out.getFD().sync();
                    }
                }
                known = new Known(known.size + bytes.length, end);
            }
        });
    }

    /** The next file begins with the same line, which made the counter. The name is never free meanwhile. */
    private void putAside(StringBuilder next) throws IOException {
        try (BufferedReader in = reader(file)) {
            next.insert(0, in.readLine() + "\n");
        }
        Files.copy(file, earlier, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
    }

    /** Hands over every entry that is as it was written, and tells whether all are. */
    boolean read(Consumer<StoredEntry> entries) throws IOException {
        boolean sound = true;
        for (Path part : Files.exists(earlier) ? List.of(earlier, file) : List.of(file)) {
            try (BufferedReader in = reader(part)) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    Optional<String> text = findText(line);
                    text.flatMap(EntryText::parse).ifPresent(entries);
                    sound &= text.isPresent() || part.equals(earlier);
                }
            }
        }
        return sound;
    }

    /** Reads the whole file, and drops what is damaged. Tells whether there was nothing to drop. */
    boolean verify(boolean evenIfRuined) throws IOException {
        AtomicBoolean sound = new AtomicBoolean();
        Disk.locked(file, () -> {
            sound.set(read(entry -> {}) && findEnd().isPresent());
            if (!sound.get()) {
                rewrite(evenIfRuined);
            }
        });
        return sound.get();
    }

    /** Keeps the lines that are sound. What was lost before the last end must be fetched again, and what follows it counts too. */
    private void rewrite(boolean evenIfRuined) throws IOException {
        List<String> sound = new ArrayList<>();
        End end = null;
        Tip unclosed = null;
        boolean damaged = false;
        try (BufferedReader in = reader(file)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String text = findText(line).orElse(null);
                if (text == null) {
                    damaged = true;
                } else if (text.startsWith("=")) {
                    End read = End.parse(text);
                    end = damaged ? new End(Tip.START, read.tips) : read;
                    unclosed = null;
                } else {
                    sound.add(line);
                    unclosed = EntryText.parse(text)
                            .map(stored -> Tip.of(stored.entry()))
                            .orElse(unclosed);
                }
            }
        }
        if (end == null && !evenIfRuined) {
            throw new Ruined();
        }
        End closed = requireNonNullElse(end, End.EMPTY);
        End mended = unclosed == null ? closed : closed.with(unclosed);
        known = new Known(UNMENDED, mended);
        publish(
                out -> {
                    for (String line : sound) {
                        out.append(line).append('\n');
                    }
                    out.append(line(mended.text()));
                },
                mended);
        notices.accept(Message.of("copy.mended", file));
    }

    private interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private void publish(Content content, End end) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".new");
        Disk.createPrivateFile(draft);
        try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(draft), UTF_8))) {
            content.writeTo(out);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        Disk.publish(draft, file);
        known = new Known(Files.size(file), end);
    }

    /** Bytes that are no text fail their line's checksum, and must not end the reading. */
    private static BufferedReader reader(Path file) throws IOException {
        return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8));
    }

    private static String line(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue()) + text + "\n";
    }

    private static Optional<String> findText(String line) {
        return Optional.of(line.substring(Math.min(CHECKSUM, line.length())))
                .filter(text -> line(text).equals(line + "\n"));
    }
}
