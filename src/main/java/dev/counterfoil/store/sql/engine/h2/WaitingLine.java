package dev.counterfoil.store.sql.engine.h2;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Orders the processes that wait for a turn. Each locks the byte of the lock file whose position is the time at which it
 * came, so the line is in order of arrival, and one that dies leaves it. The line guards nothing.
 */
final class WaitingLine {
    /** Where the file counts the steps. Windows lets nobody read the locked bytes before it. */
    private static final long STEPS = 8;

    private static final long FIRST_PLACE = 16;

    /** Unlike its channel, it is not closed by an interrupt. */
    private final RandomAccessFile file;

    private @Nullable FileLock place;

    WaitingLine(RandomAccessFile file) {
        this.file = file;
    }

    /** Joins the line if need be, and tells whether nobody is ahead. */
    boolean isFirst() throws IOException {
        try {
            if (place == null) {
                long now = ChronoUnit.MILLIS.between(Instant.EPOCH, Instant.now());
                place = file.getChannel().tryLock(FIRST_PLACE + Math.max(1, now), 1, false);
            }
            try (FileLock ahead = place == null
                    ? null
                    : file.getChannel().tryLock(FIRST_PLACE, place.position() - FIRST_PLACE, true)) {
                return ahead != null;
            }
        } catch (OverlappingFileLockException e) {
            // A copy of this class in another class loader is in the line.
            return true;
        }
    }

    /** Returns this process's place, for the caller to release. */
    @Nullable
    FileLock leave() {
        FileLock left = place;
        place = null;
        return left;
    }

    /** Returns a number that changes when a process takes its turn, has opened the book, and ends its first call. */
    int steps() throws IOException {
        file.seek(STEPS);
        return file.read();
    }

    void countStep() {
        try {
            int counted = steps();
            file.seek(STEPS);
            file.write(counted + 1);
        } catch (IOException e) {
            // On a full disk the book can still be read; those who wait only give up sooner.
        }
    }
}
