package dev.counterfoil.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Another program keeps a file open. Windows then refuses to replace or delete it, and at times to open it. A reader, a
 * virus scanner or the search index lets go within moments; Excel does not.
 */
final class OpenElsewhere extends FileSystemException {
    private static final long serialVersionUID = 1;
    private static final Duration LIMIT = Duration.ofSeconds(3);
    private static final long LONGEST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    interface Step<T> {
        T run() throws IOException;
    }

    private OpenElsewhere(Path file, IOException cause) {
        super(file.toString(), null, "open in another program");
        initCause(cause);
    }

    /** Runs a step that uses a file, again and again for a few seconds while Windows refuses it. */
    static <T> T outwait(Path file, Step<T> step) throws IOException {
        return Disk.isPosix(file) ? step.run() : outwait(file, LIMIT, step);
    }

    static <T> T outwait(Path file, Duration limit, Step<T> step) throws IOException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            try {
                return step.run();
            } catch (FileSystemException e) {
                // Java reports a sharing violation as the plain class, with a reason in the user's language.
                boolean denied = e instanceof AccessDeniedException;
                if (!denied && e.getClass() != FileSystemException.class) {
                    throw e;
                }
                if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
                    throw Files.isRegularFile(file) && Files.isWritable(file) ? new OpenElsewhere(file, e) : e;
                }
                // At random, so as not to fall in step with a reader that comes back regularly.
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE_NANOS));
            }
        }
    }
}
