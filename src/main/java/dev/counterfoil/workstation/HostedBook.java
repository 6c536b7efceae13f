package dev.counterfoil.workstation;

import dev.counterfoil.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * What this computer keeps about the book that it shares. The server's password is here and not in the keyring: it is
 * needed before anyone can unlock one, and whoever can read this folder can read the server's files beside it.
 */
public final class HostedBook {
    /** The note that holds the URL of the book that was moved into the server. */
    public static final String SOURCE = "source.url";

    private final Path data;
    private final EmbeddedBook embedded;
    private final PropertiesFile notes;

    HostedBook(Path data, EmbeddedBook embedded) {
        this.data = data;
        this.embedded = embedded;
        this.notes = new PropertiesFile(folder().resolve("host.properties"));
    }

    /** Returns the folder that holds all of the server. */
    public Path folder() {
        return data.resolve("shared");
    }

    /** Tells whether sharing has begun and not yet ended. */
    public boolean exists() {
        return Files.exists(notes.path());
    }

    public Optional<String> find(String note) {
        return Optional.ofNullable(notes.read().getProperty(note));
    }

    /** Stores notes, all or none. */
    public void put(Map<String, String> more) {
        notes.update(properties -> properties.putAll(more));
    }

    /** Tells whether it is the embedded book that is shared, and not another file. */
    boolean holdsEmbeddedBook() {
        return find(SOURCE).equals(Optional.of(embedded.url()));
    }

    /** Says how this computer reaches its server. */
    public void setLogin(String url, String login, String password) {
        put(Map.of("url", url, "login", login, "password", password));
    }

    public boolean isReachedBy(SavedConnection connection) {
        return findPassword(connection).isPresent();
    }

    Optional<String> findPassword(SavedConnection connection) {
        if (connection.login() == null) {
            return Optional.empty();
        }
        Properties all = notes.read();
        return connection.url().equals(all.getProperty("url"))
                        && connection.login().equals(all.getProperty("login"))
                ? Optional.ofNullable(all.getProperty("password"))
                : Optional.empty();
    }

    /** Runs work on the server while no other thread or process does. */
    public void alone(Runnable work) {
        Folders.requireAbsolute(data);
        try {
            PrivateFiles.locked(folder(), work::run);
        } catch (IOException e) {
            throw PrivateFiles.unwritable(folder(), e);
        }
    }

    /** Ends the sharing, in one step, by giving the server's folder another name. */
    public void setAside() {
        rename(folder(), "shared-until-" + PrivateFiles.stamp());
    }

    /** Makes room for the book to come back, by giving the embedded book's file another name. */
    public void setEmbeddedAside() {
        if (!embedded.isAbsent()) {
            rename(
                    embedded.file(),
                    "until-" + PrivateFiles.stamp() + "-" + embedded.file().getFileName());
        }
    }

    /** Returns the embedded book's place as that of any file, which can be opened while absent or half filled. */
    public SavedConnection embeddedPlace() {
        PrivateFiles.createFolder(embedded.folder());
        return SavedConnection.of(embedded.url(), embedded.url());
    }

    private static void rename(Path path, String name) {
        try {
            Disk.replace(path, path.resolveSibling(name));
            Disk.syncFolderOf(path);
        } catch (IOException e) {
            throw PrivateFiles.unwritable(path, e);
        }
    }
}
