package dev.counterfoil.exchange.formats;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.counterfoil.model.Texts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stretch of a text file that shows its encoding, which is where it first goes beyond ASCII. */
public final class TextSample {
    private static final int BEFORE = 4_000;
    private static final int LENGTH = 1 << 18;
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[,;|\"\\t\\r\\n\\x{FEFF}]");

    private final byte[] bytes;
    private final Charset encoding;

    private TextSample(byte[] bytes, Charset encoding) {
        this.bytes = bytes;
        this.encoding = encoding;
    }

    /** Takes the sample at a position, and detects its encoding unless that is named. */
    static Optional<TextSample> find(Path file, long position, @Nullable Charset named) throws IOException {
        byte[] bytes;
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            bytes = Channels.newInputStream(channel.position(Math.max(0, position - BEFORE)))
                    .readNBytes(LENGTH);
        }
        if (named != null) {
            return Optional.of(new TextSample(bytes, named));
        }
        return Optional.ofNullable(
                        new CharsetDetector().setText(fourTimes(bytes)).detect())
                .map(CharsetMatch::getName)
                .filter(Charset::isSupported)
                .map(name -> new TextSample(bytes, Charset.forName(name)));
    }

    /** The detector is sure of UTF-8 only from the fourth accent on, and many a list has just one Müller. */
    private static byte[] fourTimes(byte[] bytes) {
        int whole = bytes.length;
        while (bytes.length == LENGTH && whole > 0 && bytes[whole - 1] < 0) {
            whole--;
        }
        return ByteBuffer.allocate(4 * whole)
                .put(bytes, 0, whole)
                .put(bytes, 0, whole)
                .put(bytes, 0, whole)
                .put(bytes, 0, whole)
                .array();
    }

    /** Returns the encoding in which the file is read. */
    public Charset encoding() {
        return encoding;
    }

    /** Returns the first few cells that go beyond ASCII as an encoding reads them, for a person to judge. */
    public List<String> readAs(Charset charset) {
        return BETWEEN_CELLS
                .splitAsStream(new String(bytes, charset))
                .filter(cell -> cell.chars().anyMatch(c -> c > 127))
                .map(cell -> cell.length() > 40 ? Texts.cut(cell, 40) + "…" : cell.strip())
                .distinct()
                .limit(4)
                .toList();
    }
}
