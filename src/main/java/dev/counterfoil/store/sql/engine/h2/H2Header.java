package dev.counterfoil.store.sql.engine.h2;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Looks at an H2 file before H2 does. H2 opens a file that has lost its end at whatever older state it can still find,
 * or as an empty database, and writes to it.
 */
final class H2Header {
    private static final int BLOCK = 4096;
    /** Closing any handle on a file drops the process's lock on it, so these stay open while H2 has the file. */
    private static final Map<Path, RandomAccessFile> KEPT = new HashMap<>();

    enum State {
        SOUND,
        /** Its last program was stopped, so H2 may have a write to undo. */
        LEFT_OPEN,
        /** It lacks what its header promises. */
        CUT_SHORT
    }

    private H2Header() {}

    /** A file that someone has open is not judged. */
    static synchronized State read(Path file) throws IOException {
        RandomAccessFile kept = KEPT.remove(file);
        RandomAccessFile handle = kept != null ? kept : new RandomAccessFile(file.toFile(), "r");
        FileLock lock;
        try {
            lock = handle.getChannel().tryLock(0, Long.MAX_VALUE, true);
        } catch (OverlappingFileLockException e) {
            KEPT.put(file, handle);
            return State.SOUND;
        }
        try (handle) {
            if (lock != null && !isWhole(handle)) {
                return State.CUT_SHORT;
            }
            return lock == null || fields(handle, 0).containsKey("clean") ? State.SOUND : State.LEFT_OPEN;
        }
    }

    private static boolean isWhole(RandomAccessFile file) throws IOException {
        if (file.length() < 2 * BLOCK) {
            return false;
        }
        Map<String, Long> header = fields(file, 0);
        if (!header.containsKey("chunk")) {
            // An encrypted file, or one that H2 will itself refuse or mend from its second header.
            return true;
        }
        if (header.containsKey("clean")) {
            long block = header.getOrDefault("block", 0L);
            Map<String, Long> last = fields(file, block);
            return header.get("chunk").equals(last.get("chunk"))
                    && (block + last.getOrDefault("len", 0L)) * BLOCK <= file.length();
        }
        // After a crash the header may name a chunk that is gone, but the newest is never older than that one.
        for (long block = header.getOrDefault("block", 0L), left = file.length() / BLOCK; left > 0; block++, left--) {
            Map<String, Long> chunk = fields(file, block % (file.length() / BLOCK));
            if (chunk.containsKey("len")
                    && chunk.getOrDefault("version", -1L) >= header.getOrDefault("version", 0L) - 1) {
                return true;
            }
        }
        return false;
    }

    /** Reads the line of {@code name:hex} pairs with which a header or a chunk begins. */
    private static Map<String, Long> fields(RandomAccessFile file, long block) throws IOException {
        byte[] start = new byte[256];
        file.seek(block * BLOCK);
        int length = Math.max(0, file.read(start));
        Map<String, Long> fields = new HashMap<>();
        for (String field : new String(start, 0, length, StandardCharsets.ISO_8859_1).split("[,\\s]", -1)) {
            if (field.matches("\\w+:[0-9a-f]{1,12}")) {
                int colon = field.indexOf(':');
                fields.put(field.substring(0, colon), Long.parseLong(field.substring(colon + 1), 16));
            }
        }
        return fields;
    }
}
