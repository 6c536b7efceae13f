package dev.counterfoil.workstation;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Verification;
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
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The backups that nobody has to ask for: of the embedded book as it is used, and of any book before it is upgraded. */
public final class AutomaticBackups {
    /** How many are kept. */
    public static final int KEPT = 30;

    /** How long new entries go without a backup. */
    public static final Duration INTERVAL = Duration.ofMinutes(10);

    /** A backup reads the whole book, so the interval is that much longer again for each so many entries. */
    private static final long ENTRIES_AN_INTERVAL = 100_000;

    private static final Duration RETRY_AFTER = Duration.ofHours(1);

    private static final String ENDING = ".cfbackup";

    /** Writes a backup file, whole or not at all. */
    public interface Writer {
        List<Verification> write(Book book, Path file, Progress progress);
    }

    private final Path data;
    private final Path defaultFolder;
    private final PropertiesFile state;
    private final Log log;
    private final Clock clock;

    AutomaticBackups(Path data, Log log, Clock clock) {
        this.data = data;
        this.defaultFolder = data.resolve("backups");
        this.state = new PropertiesFile(data.resolve("backups.properties"));
        this.log = log;
        this.clock = clock;
    }

    public Path folder() {
        return Path.of(state.read().getProperty("folder", defaultFolder.toString()));
    }

    /** Tells whether they still go to the folder beside the book, where they would be lost with it. */
    public boolean areBesideBook() {
        return folder().equals(defaultFolder);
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

    /** Returns the way back from any backup file to the embedded book. */
    public LocalRestore localRestore() {
        return new LocalRestore(data);
    }

    /** Returns when the latest was made. */
    public Optional<Instant> findLast() {
        return findTime(state.read(), "last");
    }

    /** Returns the file of the latest, if it is still there. */
    public Optional<Path> findNewest() {
        return Optional.ofNullable(state.read().getProperty("file"))
                .map(Path::of)
                .filter(Files::isRegularFile);
    }

    /** Returns how many entries the latest holds, unless an earlier release made it. */
    public Optional<Long> findEntries() {
        return Optional.of(extent(state.read()).entries()).filter(entries -> entries > 0);
    }

    /** Returns why the latest attempt failed, if it did. */
    public Optional<String> findFailure() {
        return findFailure(Language.NEUTRAL);
    }

    /** As {@link #findFailure()}, in a language. The text is kept in each, since the reader may not be who was backing up. */
    public Optional<String> findFailure(Language language) {
        Properties kept = state.read();
        return Optional.ofNullable(kept.getProperty("failure"))
                .map(english -> kept.getProperty("failure." + language.words().getLanguage(), english));
    }

    /**
     * Makes a backup if today has none, or if there are new entries and the interval has passed, and tells whether it
     * tried. It never throws: a failure is kept for {@link #findFailure()} and tried again after an hour.
     */
    public boolean runIfDue(Book book, Writer writer) {
        return runIf(book, writer, before -> isDue(before, book));
    }

    /** As {@link #runIfDue}, but at once if there are new entries: for when the book is being left. */
    public boolean runIfChanged(Book book, Writer writer) {
        return runIf(book, writer, before -> !extent(before).isAllOf(book.counters()));
    }

    private boolean runIf(Book book, Writer writer, Predicate<Properties> due) {
        try {
            Properties before = state.read();
            // Copies of an empty book would push out the very backups that can bring the real one back.
            if (!due.test(before)
                    || book.counters().isEmpty()
                    || book.describe().status() != Database.Status.LIVE
                    || !claim(before)) {
                return false;
            }
            try {
                run(book, writer);
            } catch (IOException | RuntimeException e) {
                log.error("The daily backup failed", e);
                Message why = e instanceof CounterfoilException known
                        ? known.description()
                        : Message.of("workstation.backup-folder", folder(), Disk.why(e));
                state.update(properties -> {
                    PropertiesFile.set(properties, "failure", why.text());
                    Language.SPOKEN.forEach(spoken ->
                            PropertiesFile.set(properties, "failure." + spoken.getLanguage(), why.text(spoken)));
                });
            }
            return true;
        } catch (RuntimeException e) {
            log.error("The daily backup could not be started", e);
            return false;
        }
    }

    private boolean isDue(Properties properties, Book book) {
        Instant now = clock.instant();
        Optional<Instant> tried = findTime(properties, "tried");
        if (tried.isEmpty() || !dayOf(tried.get()).equals(dayOf(now))) {
            return true;
        }
        Duration since = Duration.between(tried.get(), now).abs();
        if (!tried.equals(findTime(properties, "last"))) {
            return since.compareTo(RETRY_AFTER) >= 0;
        }
        BookExtent held = extent(properties);
        return since.compareTo(INTERVAL.multipliedBy(1 + held.entries() / ENTRIES_AN_INTERVAL)) >= 0
                && !held.isAllOf(book.counters());
    }

    private static BookExtent extent(Properties properties) {
        return BookExtent.parse(properties.getProperty("holds", ""));
    }

    /** Fails if another process has begun a backup since the state was read. */
    private boolean claim(Properties before) {
        AtomicBoolean claimed = new AtomicBoolean();
        state.update(properties -> {
            if (findTime(properties, "tried").equals(findTime(before, "tried"))) {
                claimed.set(true);
                properties.setProperty("tried", clock.instant().toString());
                // Marks this computer's files, in case several share the folder.
                properties.putIfAbsent("mark", newMark());
            }
        });
        return claimed.get();
    }

    private void run(Book book, Writer writer) throws IOException {
        Properties claim = state.read();
        String prefix = "counterfoil-" + claim.getProperty("mark") + "-";
        Path file = chooseFile(book, claim, prefix + dayOf(clock.instant()));
        BookExtent written = BookExtent.of(write(book, writer, file, "workstation.backup-unverified"));
        state.update(properties -> {
            PropertiesFile.set(properties, "last", claim.getProperty("tried"));
            PropertiesFile.set(properties, "file", file);
            properties.setProperty("holds", written.text());
            properties.keySet().removeIf(key -> key.toString().startsWith("failure"));
        });
        prune(folder(), prefix, file);
    }

    /** A day's file is renewed, but never by a book that lacks some of it, such as one that was just restored. */
    private Path chooseFile(Book book, Properties properties, String today) {
        Path latest = Path.of(properties.getProperty("file", ""));
        if (latest.startsWith(folder())
                && String.valueOf(latest.getFileName()).startsWith(today)
                && extent(properties).isPartOf(book)) {
            return latest;
        }
        Path file = folder().resolve(today + ENDING);
        for (int further = 2; Files.exists(file); further++) {
            file = folder().resolve(String.format(Locale.ROOT, "%s_%02d%s", today, further, ENDING));
        }
        return file;
    }

    /** Writes a backup that is never pruned, and returns its file. It throws unless that could be restored. */
    public Path writeBeforeUpgrade(Book book) {
        try {
            Path file = folder().resolve("before-upgrade-" + dayOf(clock.instant()) + "-" + newMark() + ENDING);
            write(book, BackupFile::write, file, "book.upgrade-unverified");
            return file;
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.backup-folder", folder(), Disk.why(e)), e);
        }
    }

    private List<Verification> write(Book book, Writer writer, Path file, String unverified) throws IOException {
        Path folder = folder();
        // A chosen folder that is gone is likely an unplugged disk, and must not be made again on this one.
        if (folder.equals(defaultFolder)) {
            Disk.createPrivateFolder(folder);
        }
        List<Verification> chains = writer.write(book, file, Progress.NONE);
        for (Verification chain : chains) {
            if (!chain.passed()) {
                Disk.delete(file);
                throw CONFLICT.because(unverified, chain.counter());
            }
        }
        return chains;
    }

    private static String newMark() {
        return UUID.randomUUID().toString().substring(0, 8);
    }

    private static void prune(Path folder, String prefix, Path newest) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> surplus = files.filter(file -> !file.equals(newest))
                    .filter(file ->
                            String.valueOf(file.getFileName()).matches(prefix + "[\\d-]{10}(_\\d+)?\\" + ENDING))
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
