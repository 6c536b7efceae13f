package dev.counterfoil.workstation;

import static dev.counterfoil.workstation.PropertiesFile.set;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saved connections. Their file never holds a password. Names compare as those of counters do. */
public final class Connections {
    private static final String URL = ".url";

    private final PropertiesFile file;
    private final Passwords passwords;

    Connections(Path file, Passwords passwords) {
        this.file = new PropertiesFile(file);
        this.passwords = passwords;
    }

    /** Returns them in name order. */
    public List<SavedConnection> list() {
        Properties all = file.read();
        return all.stringPropertyNames().stream()
                .filter(key -> key.endsWith(URL))
                .map(key -> read(all, key.substring(0, key.length() - URL.length())))
                .sorted(Comparator.comparing(connection -> Texts.fold(connection.name())))
                .toList();
    }

    public Optional<SavedConnection> find(String name) {
        return list().stream()
                .filter(connection -> Texts.fold(connection.name()).equals(Texts.fold(name)))
                .findFirst();
    }

    /**
     * Adds a connection, or replaces the one with its name, and returns it as saved.
     *
     * @param password one to keep in the keyring. With null, an earlier one stays if the connection says {@code
     *     passwordSaved} and still has the same URL and login.
     */
    public SavedConnection save(SavedConnection connection, @Nullable String password) {
        SavedConnection checked = checked(connection);
        Optional<SavedConnection> old = find(checked.name());
        Optional<String> oldAccount = old.filter(SavedConnection::passwordSaved).map(SavedConnection::account);
        boolean sameAccount = oldAccount.equals(Optional.of(checked.account()));
        boolean passwordSaved = password != null || (checked.passwordSaved() && sameAccount);
        if (password != null) {
            passwords.save(checked.account(), password);
        }
        file.update(all -> {
            old.ifPresent(replaced -> erase(all, replaced.name()));
            write(all, checked, passwordSaved);
        });
        if (!passwordSaved || !sameAccount) {
            oldAccount.ifPresent(passwords::remove);
        }
        return read(file.read(), checked.name());
    }

    /** Forgets a connection and its password, and tells whether there was one. The database is not touched. */
    public boolean remove(String name) {
        Optional<SavedConnection> old = find(name);
        old.ifPresent(connection -> file.update(all -> erase(all, connection.name())));
        old.filter(SavedConnection::passwordSaved).map(SavedConnection::account).ifPresent(passwords::remove);
        return old.isPresent();
    }

    private static SavedConnection checked(SavedConnection connection) {
        String name = connection.name().strip();
        String url = connection.url().strip();
        if (name.isEmpty()
                || name.length() > 64
                || Urls.isUrl(name)
                || name.chars().anyMatch(Character::isISOControl)) {
            throw InvalidInputException.because("workstation.connection-name");
        }
        if (Stream.of(Workstation.LOCAL, Workstation.PRACTICE)
                .anyMatch(own -> Texts.fold(own).equals(Texts.fold(name)))) {
            throw InvalidInputException.because("workstation.connection-name-reserved", name);
        }
        if (!Urls.isUrl(url)) {
            throw InvalidInputException.because("workstation.not-a-url");
        }
        if (!Urls.mask(url).equals(url)) {
            throw InvalidInputException.because("workstation.password-in-url");
        }
        return new SavedConnection(
                name,
                connection.colour(),
                Urls.absolute(url),
                connection.login(),
                existing(connection.driverJar()),
                existing(connection.clientCertificate()),
                connection.passwordSaved());
    }

    private static @Nullable Path existing(@Nullable Path file) {
        if (file != null && !Files.isRegularFile(file)) {
            throw InvalidInputException.because("workstation.no-such-file", file);
        }
        return file == null ? null : file.toAbsolutePath();
    }

    private static SavedConnection read(Properties all, String name) {
        String jar = all.getProperty(name + ".driver");
        String certificate = all.getProperty(name + ".certificate");
        return new SavedConnection(
                name,
                all.getProperty(name + ".colour"),
                all.getProperty(name + URL, ""),
                all.getProperty(name + ".login"),
                jar == null ? null : Path.of(jar),
                certificate == null ? null : Path.of(certificate),
                Boolean.parseBoolean(all.getProperty(name + ".keyring")));
    }

    private static void write(Properties all, SavedConnection connection, boolean passwordSaved) {
        String name = connection.name();
        set(all, name + URL, connection.url());
        set(all, name + ".colour", connection.colour());
        set(all, name + ".login", connection.login());
        set(all, name + ".driver", connection.driverJar());
        set(all, name + ".certificate", connection.clientCertificate());
        set(all, name + ".keyring", passwordSaved);
    }

    private static void erase(Properties all, String name) {
        all.stringPropertyNames().stream()
                .filter(key -> key.lastIndexOf('.') == name.length() && key.startsWith(name))
                .forEach(all::remove);
    }
}
