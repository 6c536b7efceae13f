package dev.counterfoil.workstation;

import static dev.counterfoil.workstation.PropertiesFile.set;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Requests that were sent and not yet answered. Each is on disk before it is sent, so that after a crash it can be
 * sent again with its key. One file for each keeps two windows out of each other's way.
 */
public final class PendingRequests {
    private static final String SUFFIX = ".properties";

    /** A request whose answer has not been seen. It has a key. */
    public record Pending(String counter, Request request) {}

    private final Path folder;

    PendingRequests(Path folder) {
        this.folder = folder;
    }

    public void put(SavedConnection connection, String counter, Request request) {
        String key = Objects.requireNonNull(request.key(), "A pending request needs a key.");
        Properties properties = new Properties();
        set(properties, "book", connection.location());
        set(properties, "counter", counter);
        set(properties, "key", key);
        set(properties, "date", request.date());
        set(properties, "reference", request.reference());
        set(properties, "count", request.count());
        set(properties, "create", request.createIfMissing());
        new PropertiesFile(fileOf(key)).write(properties);
    }

    /** Returns those that were meant for this book. */
    public List<Pending> list(SavedConnection connection) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .map(file -> new PropertiesFile(file).read())
                    .filter(properties -> connection.location().equals(properties.getProperty("book")))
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

    private static Pending pending(Properties properties) {
        String date = properties.getProperty("date");
        return new Pending(
                properties.getProperty("counter", ""),
                Request.one()
                        .withKey(properties.getProperty("key", ""))
                        .withDate(date == null ? null : LocalDate.parse(date))
                        .withReference(properties.getProperty("reference"))
                        .withCount(Integer.parseInt(properties.getProperty("count", "1")))
                        .withCreateIfMissing(Boolean.parseBoolean(properties.getProperty("create"))));
    }
}
