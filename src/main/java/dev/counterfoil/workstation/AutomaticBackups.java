package dev.counterfoil.workstation;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** The backups that nobody has to ask for: daily of the embedded book, and of any book before it is upgraded. */
public final class AutomaticBackups {
    /** How many are kept. */
    public static final int KEPT = 30;

    private static final Duration RETRY_AFTER = Duration.ofHours(1);

    /** Writes a backup file, whole or not at all. */
    public interface Writer {
        List<Verification> write(Counterfoil book, Path file, Progress progress);
    }

    private final Path defaultFolder;
    private final PropertiesFile state;
    private final Log log;
    private final Clock clock;

    AutomaticBackups(Path data, Log log, Clock clock) {
        this.defaultFolder = data.resolve("backups");
        this.state = new PropertiesFile(data.resolve("backups.properties"));
        this.log = log;
        this.clock = clock;
    }

    public Path folder() {
        return Path.of(state.read().getProperty("folder", defaultFolder.toString()));
    }

    /** Chooses the folder, and makes a backup due. Earlier backups stay where they are. */
    public void setFolder(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        try {
            Disk.createPrivateFolder(absolute);
            Disk.delete(Files.createTempFile(absolute, ".", ".tmp"));
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.backup-folder", absolute, Disk.why(e)), e);
        }
        state.update(properties -> {
            properties.setProperty("folder", absolute.toString());
            properties.remove("tried");
        });
    }

    /** Returns when the latest was made. */
    public Optional<Instant> findLast() {
        return findTime(state.read(), "last");
    }

    /** Returns why the latest attempt failed, if it did. */
    public Optional<String> findFailure() {
        return Optional.ofNullable(state.read().getProperty("failure"));
    }

    /**
     * Makes today's backup unless it is made or another process is at it, and tells whether it tried. It never throws:
     * a failure is kept for {@link #findFailure()} and tried again after an hour.
     */
    public boolean runIfDue(Counterfoil book, Writer writer) {
        try {
            // Copies of an empty book would push out the very backups that can bring the real one back.
            if (!isDue(state.read())
                    || book.counters().isEmpty()
                    || book.describe().status() != Database.Status.LIVE
                    || !claim()) {
                return false;
            }
            try {
                run(book, writer);
            } catch (IOException | RuntimeException e) {
                log.error("The daily backup failed", e);
                Message why = e instanceof CounterfoilException known
                        ? known.description()
                        : Message.of("workstation.backup-folder", folder(), Disk.why(e));
                state.update(properties -> PropertiesFile.set(properties, "failure", why.text()));
            }
            return true;
        } catch (RuntimeException e) {
            log.error("The daily backup could not be started", e);
            return false;
        }
    }

    private boolean isDue(Properties properties) {
        Instant now = clock.instant();
        Optional<Instant> tried = findTime(properties, "tried");
        if (tried.isEmpty() || !dayOf(tried.get()).equals(dayOf(now))) {
            return true;
        }
        boolean succeeded = tried.equals(findTime(properties, "last"));
        return !succeeded && Duration.between(tried.get(), now).abs().compareTo(RETRY_AFTER) >= 0;
    }

    private boolean claim() {
        AtomicBoolean claimed = new AtomicBoolean();
        state.update(properties -> {
            if (isDue(properties)) {
                claimed.set(true);
                properties.setProperty("tried", clock.instant().toString());
                // Marks this computer's files, in case several share the folder.
                properties.putIfAbsent("mark", newMark());
            }
        });
        return claimed.get();
    }

    private void run(Counterfoil book, Writer writer) throws IOException {
        Properties claim = state.read();
        String prefix = "counterfoil-" + claim.getProperty("mark") + "-";
        Path file = write(book, writer, prefix + dayOf(clock.instant()));
        state.update(properties -> {
            PropertiesFile.set(properties, "last", claim.getProperty("tried"));
            properties.remove("failure");
        });
        prune(folder(), prefix, file);
    }

    /** Writes a backup that is never pruned, and returns its file. It throws unless that could be restored. */
    public Path writeBeforeUpgrade(Counterfoil book, Writer writer) {
        try {
            return write(book, writer, "before-upgrade-" + dayOf(clock.instant()) + "-" + newMark());
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.backup-folder", folder(), Disk.why(e)), e);
        }
    }

    private Path write(Counterfoil book, Writer writer, String name) throws IOException {
        Path folder = folder();
        // A chosen folder that is gone is likely an unplugged disk, and must not be made again on this one.
        if (folder.equals(defaultFolder)) {
            Disk.createPrivateFolder(folder);
        }
        Path file = folder.resolve(name + ".cfbackup");
        for (Verification chain : writer.write(book, file, Progress.NONE)) {
            if (!chain.passed()) {
                Disk.delete(file);
                throw new RefusedException(
                        RefusedException.Reason.CONFLICT, Message.of("workstation.backup-unverified", chain.counter()));
            }
        }
        return file;
    }

    private static String newMark() {
        return UUID.randomUUID().toString().substring(0, 8);
    }

    private static void prune(Path folder, String prefix, Path newest) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> surplus = files.filter(file -> !file.equals(newest))
                    .filter(file -> String.valueOf(file.getFileName()).matches(prefix + "[\\d-]{10}\\.cfbackup"))
                    .sorted(Comparator.reverseOrder())
                    .skip(KEPT - 1)
                    .toList();
            for (Path file : surplus) {
                Disk.delete(file);
            }
        }
    }

    private LocalDate dayOf(Instant at) {
        return LocalDate.ofInstant(at, clock.getZone());
    }

    private static Optional<Instant> findTime(Properties properties, String key) {
        try {
            return Optional.ofNullable(properties.getProperty(key)).map(Instant::parse);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
