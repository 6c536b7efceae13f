package dev.counterfoil.exchange.backup;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A checkpoint as a few lines of text, which are still read after being mailed, quoted, wrapped or typed in again. */
public final class CheckpointFile {
    private static final int MOST_BYTES = 16 << 20;
    private static final Pattern COUNT = Pattern.compile("(?m)^Counters: *(\\d{1,9})$");
    private static final Pattern END = Pattern.compile(
            "(?m)^Counter:\\s*(.+(?:\\n(?!Counter:|Entry:).+)?)\\s+Entry:\\s*(\\d{1,18})\\s+Hash:((?:\\s*\\p{XDigit}){64})$");

    /**
     * A checkpoint that has been written.
     *
     * @param checkpoint what it holds
     * @param text the file's content
     * @param failed the counters whose histories do not verify; it keeps them as they are
     */
    public record Written(Checkpoint checkpoint, String text, List<String> failed) {}

    private CheckpointFile() {}

    /** Verifies the book and writes its checkpoint. It replaces only an earlier one that the history leads through. */
    public static Written write(Book book, Path file, Function<Message, String> wording, Progress progress) {
        Checkpoint earlier = Files.isRegularFile(file) ? readEarlier(file) : Checkpoint.NONE;
        Checkpoint now = book.checkpoints().take();
        List<String> failed = book.checkpoints().verify(earlier, progress).stream()
                .filter(chain -> !chain.passed())
                .map(Verification::counter)
                .toList();
        if (!failed.isEmpty() && !earlier.ends().isEmpty()) {
            throw CONFLICT.because("checkpoint.would-replace-evidence", file, failed);
        }
        String text = text(now, wording);
        WholeFile.write(file, out -> out.write(text.getBytes(UTF_8)));
        return new Written(now, text, failed);
    }

    /** Reads a checkpoint, or takes the one that a backup amounts to. */
    public static Checkpoint read(Path file) {
        byte[] content = beginning(file);
        boolean isZipped = content.length > 1 && content[0] == 0x1f && content[1] == (byte) 0x8b;
        return isZipped ? BackupFile.checkpoint(file) : parse(file, content);
    }

    private static Checkpoint readEarlier(Path file) {
        byte[] content = beginning(file);
        try {
            return content.length == 0 ? Checkpoint.NONE : parse(file, content);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(Message.of("checkpoint.would-replace-other-file", file), e);
        }
    }

    /** The words before the colons are the format, and so are in no bundle. */
    private static String text(Checkpoint checkpoint, Function<Message, String> wording) {
        // Not in the local form, which has no zone: the reader may be anywhere.
        String inUtc = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<String> lines = new ArrayList<>(List.of(
                wording.apply(Message.of("checkpoint.heading", inUtc)),
                "Counters: " + checkpoint.ends().size()));
        for (Checkpoint.End end : checkpoint.ends()) {
            lines.addAll(List.of("", "Counter: " + end.counter(), "Entry: " + end.entry(), "Hash: " + end.hash()));
        }
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }

    private static Checkpoint parse(Path file, byte[] content) {
        String text = String.join(
                "\n",
                new String(content, UTF_8)
                        .lines()
                        .map(line -> line.replaceAll("\\h", " ")
                                .replaceFirst("^[\\uFEFF> ]+", "")
                                .strip())
                        .toList());
        List<Integer> counts = COUNT.matcher(text)
                .results()
                .map(count -> Integer.valueOf(count.group(1)))
                .toList();
        if (counts.isEmpty()) {
            throw InvalidInputException.because("checkpoint.not-one", file);
        }
        List<Checkpoint.End> ends = END.matcher(text)
                .results()
                .map(end -> new Checkpoint.End(
                        end.group(1).replace('\n', ' '),
                        Long.parseLong(end.group(2)),
                        end.group(3).replaceAll("\\s", "").toLowerCase(Locale.ROOT)))
                .toList();
        long expected = counts.stream().mapToLong(Integer::longValue).sum();
        if (ends.size() != expected) {
            throw InvalidInputException.because("checkpoint.incomplete", file, ends.size(), expected);
        }
        return new Checkpoint(ends);
    }

    private static byte[] beginning(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES);
        } catch (IOException e) {
            throw new InvalidInputException(BackupFile.why(file, e), e);
        }
    }
}
