package dev.counterfoil.store.sql.connection;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.network.Tls;
import dev.counterfoil.network.ZoneNames;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Makes physical connections: finds the driver, and gives it the login and the settings that Counterfoil relies on. */
public final class Connector {
    private final JdbcUrl address;
    private final Options options;
    private @Nullable Driver driver;

    public Connector(JdbcUrl address, Options options) {
        this.address = address;
        this.options = options;
    }

    /** Makes a connection for Counterfoil's use alone: at READ COMMITTED where it can be, and with auto-commit off. */
    public Connection open(String url, Map<String, String> settings) throws SQLException {
        Connection connection = connect(url, settings);
        try {
            address.engine().ready(connection, address);
            connection.setAutoCommit(false);
            return connection;
        } catch (SQLException e) {
            Jdbc.attempt(connection::close);
            throw e;
        }
    }

    /** Tells the user why a call is taking long. */
    public void tell(Message notice) {
        options.notices().accept(notice);
    }

    public Connection open() throws SQLException {
        return open(address.text(), Map.of());
    }

    /** Connects with more settings, each of which gives way to one in the user's URL. */
    public Connection connect(String url, Map<String, String> settings) throws SQLException {
        Properties properties = new Properties();
        Driver found = driver();
        Map<String, String> wanted = new HashMap<>(address.engine().settings(address, found, options.waitLimit()));
        wanted.putAll(settings);
        if (options.login() != null) {
            wanted.put("user", options.login());
        }
        if (options.password() != null) {
            wanted.put("password", options.password());
        }
        wanted.forEach((name, value) -> {
            if (!address.sets(name)) {
                properties.setProperty(name, value);
            }
        });

        Connection connection;
        try {
            String spelled = address.engine().spell(Tls.orVerified(url), found);
            connection = ZoneNames.<@Nullable Connection>connect(() -> found.connect(spelled, properties));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            connection = null;
        }
        if (connection == null) {
            throw InvalidInputException.because("database.url-not-understood", address.location());
        }
        return connection;
    }

    public synchronized Driver driver() {
        if (driver == null) {
            Path jar = options.driverJar();
            driver = jar == null ? fromClassPath() : fromJar(jar);
        }
        return driver;
    }

    /** Loads the one driver by name: DriverManager would start every driver that the program ships. */
    private Driver fromClassPath() {
        for (String name : address.engine().drivers()) {
            Optional<Driver> found = load(name, Connector.class.getClassLoader());
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw FAILED.because(
                "database.driver-missing", address.engine().engine().title());
    }

    private Driver fromJar(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw InvalidInputException.because("database.driver-jar-missing", jar);
        }
        try {
            ClassLoader loader =
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            return address.engine().drivers().stream()
                    .flatMap(name -> load(name, loader).stream())
                    .findFirst()
                    .orElseThrow(() -> InvalidInputException.because(
                            "database.driver-jar-wrong",
                            jar,
                            address.engine().engine().title()));
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("database.driver-jar-unreadable", jar), e);
        }
    }

    private static Optional<Driver> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, true, loader)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance());
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw FAILED.because(Message.of("database.driver-broken", name, e.toString()), e);
        }
    }
}
