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
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** One book's second place, and the dated backups that nobody has to ask for: as it is used, and before it is upgraded. */
public final class AutomaticBackups {
    /** A backup reads the whole book, so a large one waits longer: ten minutes with 100,000 entries. */
    private static final Duration WAIT_AN_ENTRY = Duration.ofMillis(6);

    private static final Duration RETRY_AFTER = Duration.ofHours(1);
    private static final int DAYS_KEPT = 30;
    private static final int MONTHS_KEPT = 12;
    private static final int NEWEST_HEARD = 5;

    private final Path defaultFolder;
    private final PropertiesFile state;
    private final Predicate<Role> duty;
    private final Log log;
    private final Clock clock;

    /** {@code duty} tells which logins make dated backups without having chosen a folder. */
    AutomaticBackups(Path data, String name, Predicate<Role> duty, Log log, Clock clock) {
        this.defaultFolder = data.resolve("backups");
        this.state = new PropertiesFile(data.resolve(name + ".properties"));
        this.duty = duty;
        this.log = log;
        this.clock = clock;
    }

    public Path folder() {
        return Path.of(state.read().getProperty("folder", defaultFolder.toString()));
    }

    /** Tells whether they still go to this computer's own data folder, so that the book has no second place. */
    public boolean areBesideBook() {
        return folder().equals(defaultFolder);
    }

    /** Returns where in the chosen folder the book's entries are copied to. */
    Optional<Path> findSecondPlace() {
        return areBesideBook() ? Optional.empty() : Optional.of(folder().resolve(prefix() + "copy"));
    }

    /** Chooses the second place, and makes a backup due. Earlier backups stay where they are. */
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

    /** Returns the file of the latest, if it is still there. */
    public Optional<Path> findNewest() {
        return Optional.ofNullable(state.read().getProperty("file"))
                .map(Path::of)
                .filter(Files::isRegularFile);
    }

    /** Returns why the latest attempt failed, if it did. The text is kept in each language, since the reader may not be who was backing up. */
    public Optional<String> findFailure(Language language) {
        Properties kept = state.read();
        return Optional.ofNullable(kept.getProperty("failure"))
                .map(english -> kept.getProperty("failure." + language.words().getLanguage(), english));
    }

    /**
     * Makes a backup if there are new entries and the last is old enough, and tells whether it tried. It never throws: a failure is
     * kept for {@link #findFailure} and tried again after an hour.
     *
     * @param leaving whether the book is being left, so that new entries do not wait
     */
    public boolean runIfDue(Book book, boolean leaving) {
        try {
            // This computer has no copy of a book that is empty, made up or not there.
            if (book.copies().findKnownId().isEmpty()) {
                return false;
            }
            Properties before = state.read();
            List<Checkpoint.End> ends = book.checkpoints().take().ends();
            String holds = Sha256.hex(ends.toString());
            Database database = isDue(
                            before,
                            holds,
                            leaving
                                    ? 0
                                    : ends.stream()
                                            .mapToLong(Checkpoint.End::entry)
                                            .sum())
                    ? book.describe()
                    : null;
            // Copies of an empty book would push out the very backups that can bring the real one back.
            if (database == null
                    || ends.isEmpty()
                    || database.status() != Database.Status.LIVE
                    || (areBesideBook() && !duty.test(database.role()))
                    || !claim(before)) {
                return false;
            }
            run(book, holds);
            return true;
        } catch (CounterfoilException e) {
            log.error("The automatic backup could not be started", e);
            return false;
        }
    }

    private boolean isDue(Properties properties, String holds, long entries) {
        Optional<Instant> tried = findTime(properties, "tried");
        boolean failed = !tried.equals(findTime(properties, "last"));
        return tried.isEmpty()
                || ((failed || !holds.equals(properties.getProperty("holds")))
                        && Duration.between(tried.get(), clock.instant())
                                        .abs()
                                        .compareTo(
                                                failed && entries > 0
                                                        ? RETRY_AFTER
                                                        : WAIT_AN_ENTRY.multipliedBy(entries))
                                >= 0);
    }

    /** Fails if another process has begun a backup since the state was read. */
    private boolean claim(Properties before) {
        AtomicBoolean claimed = new AtomicBoolean();
        state.update(properties -> {
            if (findTime(properties, "tried").equals(findTime(before, "tried"))) {
                claimed.set(true);
                properties.setProperty("tried", clock.instant().toString());
            }
        });
        return claimed.get();
    }

    private void run(Book book, String holds) {
        try {
            String today = prefix() + today();
            Path file = folder().resolve(today + BackupFile.EXTENSION);
            // The latest is read as a witness. If it is today's it is renewed, but never by a book that lacks some of
            // it.
            Optional<Path> renewable = findNewest().filter(latest -> BackupFile.hear(book, latest));
            for (int further = 2; Files.exists(file) && !renewable.equals(Optional.of(file)); further++) {
                file = folder().resolve(String.format(Locale.ROOT, "%s_%02d%s", today, further, BackupFile.EXTENSION));
            }
            Path written = write(book, file, "workstation.backup-unverified");
            state.update(properties -> {
                PropertiesFile.set(properties, "last", properties.getProperty("tried"));
                PropertiesFile.set(properties, "file", written);
                properties.setProperty("holds", holds);
                properties.keySet().removeIf(key -> key.toString().startsWith("failure"));
            });
            prune();
        } catch (IOException | RuntimeException e) {
            log.error("The automatic backup failed", e);
            Message why = e instanceof CounterfoilException known
                    ? known.description()
                    : Message.of("workstation.backup-folder", folder(), Disk.why(e));
            state.update(properties -> {
                PropertiesFile.set(properties, "failure", why.text());
                Language.SPOKEN.forEach(
                        spoken -> PropertiesFile.set(properties, "failure." + spoken.getLanguage(), why.text(spoken)));
            });
        }
    }

    /** Writes a backup that is never pruned, and returns its file. It throws unless that could be restored. */
    public Path writeBeforeUpgrade(Book book) {
        try {
            return write(
                    book,
                    folder().resolve("before-upgrade-" + today() + "-" + newMark() + BackupFile.EXTENSION),
                    "book.upgrade-unverified");
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("workstation.backup-folder", folder(), Disk.why(e)), e);
        }
    }

    private Path write(Book book, Path file, String unverified) throws IOException {
        // A chosen folder that is gone is likely an unplugged disk, and must not be made again on this one.
        if (areBesideBook()) {
            Disk.createPrivateFolder(defaultFolder);
        }
        for (Verification chain : BackupFile.write(book, file, Progress.NONE)) {
            if (!chain.passed()) {
                Disk.delete(file);
                throw CONFLICT.because(unverified, chain.counter());
            }
        }
        return file;
    }

    /** Keeps the files of the latest days that have one, of the last such day of the latest months, and of that of each year. */
    private void prune() throws IOException {
        String prefix = prefix();
        NavigableMap<String, List<Path>> byDay = new TreeMap<>(Comparator.reverseOrder());
        for (Path file : Disk.list(folder(), prefix + "\\d{4}-\\d\\d-\\d\\d(_\\d+)?\\" + BackupFile.EXTENSION)) {
            byDay.computeIfAbsent(
                            String.valueOf(file.getFileName()).substring(prefix.length(), prefix.length() + 10),
                            day -> new ArrayList<>())
                    .add(file);
        }
        Set<String> days = new HashSet<>();
        Set<String> months = new HashSet<>();
        Set<String> years = new HashSet<>();
        for (Map.Entry<String, List<Path>> day : byDay.entrySet()) {
            days.add(day.getKey());
            boolean endsMonth = months.add(day.getKey().substring(0, 7)) && months.size() <= MONTHS_KEPT + 1;
            boolean endsYear = years.add(day.getKey().substring(0, 4));
            boolean kept = days.size() <= DAYS_KEPT
                    || endsMonth
                    || endsYear
                    || day.getKey().equals(today().toString());
            for (Path file : kept ? List.<Path>of() : day.getValue()) {
                Disk.delete(file);
            }
        }
    }

    /** After a restore, reads the newest backups and the second places that lie in this folder or beside the restored file. */
    public void hearWitnesses(Book book, Path restored) {
        for (Path folder : new LinkedHashSet<>(List.of(Disk.folderOf(restored), folder()))) {
            try {
                Disk.list(folder, "counterfoil-\\w+-copy").forEach(book.copies()::hearCopies);
                Disk.list(folder, ".+\\" + BackupFile.EXTENSION).stream()
                        .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                        .limit(NEWEST_HEARD)
                        .filter(file -> !file.equals(restored.toAbsolutePath()))
                        .forEach(file -> BackupFile.hear(book, file));
            } catch (IOException | CounterfoilException e) {
                log.error("The backups beside a restored one could not be read", e);
            }
        }
    }

    /** Marks this computer's files of this book, in case several share the folder. */
    private String prefix() {
        if (!state.read().containsKey("mark")) {
            state.update(properties -> properties.putIfAbsent("mark", newMark()));
        }
        return "counterfoil-" + state.read().getProperty("mark") + "-";
    }

    private static String newMark() {
        return UUID.randomUUID().toString().substring(0, 8);
    }

    private LocalDate today() {
        return LocalDate.now(clock);
    }

    private static Optional<Instant> findTime(Properties properties, String key) {
        try {
            return Optional.ofNullable(properties.getProperty(key)).map(Instant::parse);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
