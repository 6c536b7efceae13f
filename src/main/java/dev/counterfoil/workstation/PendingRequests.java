package dev.counterfoil.workstation;

import static dev.counterfoil.workstation.PropertiesFile.set;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Requests that were sent and not yet answered. Each is on disk before it is sent, so that after a crash it can be
 * sent again with its key. One file for each keeps two windows out of each other's way.
 */
public final class PendingRequests {
    private static final String SUFFIX = ".properties";

    /**
     * A request whose answer has not been seen. It has a key.
     *
     * @param task null for an issue, which is kept whole; any other write has only its key, and this title
     */
    public record Pending(
            String counter, Request request, @Nullable String task) {
        public Pending(String counter, Request request) {
            this(counter, request, null);
        }

        public static Pending ofTask(String title, String key) {
            return new Pending("", Request.one().withKey(key), title);
        }

        public String key() {
            return Objects.requireNonNull(request.key(), "A pending request needs a key.");
        }
    }

    private final Path folder;

    PendingRequests(Path folder) {
        this.folder = folder;
    }

    public void put(SavedConnection connection, Pending pending) {
        Request request = pending.request();
        String key = pending.key();
        Properties properties = new Properties();
        set(properties, "book", connection.location());
        set(properties, "process", identify(ProcessHandle.current()));
        set(properties, "task", pending.task());
        set(properties, "counter", pending.counter());
        set(properties, "key", key);
        set(properties, "date", request.date());
        set(properties, "reference", request.reference());
        set(properties, "code", request.code());
        set(properties, "count", request.count());
        List<String> titles = List.copyOf(request.values().keySet());
        for (int i = 0; i < titles.size(); i++) {
            set(properties, "column." + i, titles.get(i));
            set(properties, "value." + i, request.values().get(titles.get(i)));
        }
        Optional.ofNullable(request.source()).ifPresent(source -> {
            set(properties, "for", source.number());
            set(properties, "for-counter", source.counter());
            set(properties, "linked", source.linked());
        });
        set(properties, "create", request.createIfMissing());
        new PropertiesFile(fileOf(key)).write(properties);
    }

    boolean holds(String key) {
        return Files.exists(fileOf(key));
    }

    /** Returns those that were meant for this book, but for those that another open window still looks after. */
    public List<Pending> list(SavedConnection connection) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .map(file -> new PropertiesFile(file).read())
                    .filter(properties -> connection.location().equals(properties.getProperty("book")))
                    .filter(properties -> !isOfOtherWindow(properties.getProperty("process", "")))
                    .map(PendingRequests::pending)
                    .toList();
        } catch (IOException e) {
            throw PrivateFiles.unreadable(folder, e);
        }
    }

    public void remove(String key) {
        try {
            Disk.delete(fileOf(key));
        } catch (IOException e) {
            throw PrivateFiles.failure(Message.of("workstation.cannot-remove", fileOf(key), Disk.why(e)), e);
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + SUFFIX);
    }

    private static boolean isOfOtherWindow(String process) {
        return process.matches("\\d{1,18} .+")
                && ProcessHandle.of(Long.parseLong(process.substring(0, process.indexOf(' '))))
                        .filter(alive -> !alive.equals(ProcessHandle.current())
                                && identify(alive).equals(process))
                        .isPresent();
    }

    /** The system uses a process's number again, but not with the same start. */
    private static String identify(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().map(Instant::toString).orElse("");
    }

    private static Pending pending(Properties properties) {
        String date = properties.getProperty("date");
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; properties.containsKey("column." + i); i++) {
            values.put(properties.getProperty("column." + i), properties.getProperty("value." + i, ""));
        }
        return new Pending(
                properties.getProperty("counter", ""),
                Request.one()
                        .withKey(properties.getProperty("key", ""))
                        .withDate(date == null ? null : LocalDate.parse(date))
                        .withReference(properties.getProperty("reference"))
                        .withCode(properties.getProperty("code"))
                        .withValues(values)
                        .withSource(
                                properties.containsKey("for")
                                        ? new Request.Source(
                                                properties.getProperty("for-counter"),
                                                properties.getProperty("for", ""),
                                                Boolean.parseBoolean(properties.getProperty("linked")))
                                        : null)
                        .withCount(Integer.parseInt(properties.getProperty("count", "1")))
                        .withCreateIfMissing(Boolean.parseBoolean(properties.getProperty("create"))),
                properties.getProperty("task"));
    }
}
