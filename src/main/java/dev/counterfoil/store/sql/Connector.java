package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Makes physical connections: finds the driver, and gives it the login and the settings that Counterfoil relies on. */
final class Connector {
    private final Address address;
    private final Options options;
    private @Nullable Driver driver;

    Connector(Address address, Options options) {
        this.address = address;
        this.options = options;
    }

    Connection connect() throws SQLException {
        return connect(address.url(), Map.of());
    }

    /** Connects with more settings, each of which gives way to one in the user's URL. */
    Connection connect(String url, Map<String, String> settings) throws SQLException {
        Properties properties = new Properties();
        Map<String, String> wanted = new HashMap<>(defaults());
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
        Driver found = driver();
        if (address.dialect().engine() == Engine.H2
                && !address.dialect().isServer()
                && !address.sets("REUSE_SPACE")
                && found.getMajorVersion() == 2
                && found.getMinorVersion() == 5) {
            // Once H2 2.5.252 has reused space in a file, a crash can take synced commits with it.
            properties.setProperty("REUSE_SPACE", "FALSE");
        }
        boolean viaMariaDb = found.getClass().getName().startsWith("org.mariadb.");
        Connection connection;
        try {
            connection =
                    found.connect(viaMariaDb ? url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:") : url, properties);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            connection = null;
        }
        if (connection == null) {
            throw new InvalidInputException("The driver does not understand the URL " + address.location() + ".");
        }
        return connection;
    }

    private Map<String, String> defaults() {
        long limit = Math.min(Math.max(options.waitLimit().toSeconds(), 5), 30);
        String seconds = Long.toString(limit);
        String millis = Long.toString(limit * 1000);
        return switch (address.dialect().engine()) {
            case POSTGRESQL ->
                Map.of(
                        "connectTimeout", seconds,
                        "socketTimeout", seconds,
                        "cancelSignalTimeout", "2",
                        "tcpKeepAlive", "true",
                        "reWriteBatchedInserts", "true",
                        "logServerErrorDetail", "false",
                        "ApplicationName", "Counterfoil");
            case MARIADB ->
                Map.of(
                        "connectTimeout",
                        millis,
                        "socketTimeout",
                        millis,
                        "allowLocalInfile",
                        "false",
                        "useServerPrepStmts",
                        "true");
            case MYSQL ->
                Map.of(
                        "connectTimeout",
                        millis,
                        "socketTimeout",
                        millis,
                        "allowLocalInfile",
                        "false",
                        // MySQL 8 takes a first password only over TLS or encrypted with its key.
                        "allowPublicKeyRetrieval",
                        "true",
                        "rewriteBatchedStatements",
                        "true");
            case FIREBIRD -> Map.of("connectTimeout", seconds, "soTimeout", millis, "encoding", "UTF8");
            case SQL_SERVER -> Map.of("loginTimeout", seconds);
            case ORACLE -> Map.of("oracle.net.CONNECT_TIMEOUT", millis, "oracle.jdbc.ReadTimeout", millis);
            // H2 takes its socket timeout only when it connects.
            case H2 ->
                address.dialect().isServer()
                        ? Map.of(
                                "IFEXISTS",
                                "TRUE",
                                "NETWORK_TIMEOUT",
                                Long.toString(Math.max(options.waitLimit().toMillis(), 1000) + 5000))
                        : Map.of();
            case SQLITE, RAVENDB -> Map.of();
        };
    }

    synchronized Driver driver() {
        if (driver == null) {
            Path jar = options.driverJar();
            driver = jar == null ? fromClassPath() : fromJar(jar);
        }
        return driver;
    }

    /** Loads the one driver by name: DriverManager would start every driver that the program ships. */
    private Driver fromClassPath() {
        for (String name : driverClasses()) {
            Optional<Driver> found = load(name, Connector.class.getClassLoader());
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new UnavailableException(
                UnavailableException.Reason.FAILED,
                "The JDBC driver for " + address.dialect().engine().title()
                        + " is not installed. Get its jar from its maker and name it as the connection's driver.");
    }

    private Driver fromJar(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new InvalidInputException("There is no driver jar at " + jar + ".");
        }
        try {
            ClassLoader loader =
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            return driverClasses().stream()
                    .flatMap(name -> load(name, loader).stream())
                    .findFirst()
                    .orElseThrow(() -> new InvalidInputException(jar + " holds no JDBC driver for "
                            + address.dialect().engine().title() + "."));
        } catch (IOException e) {
            throw new InvalidInputException("The driver jar " + jar + " cannot be read.", e);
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
            throw new UnavailableException(
                    UnavailableException.Reason.FAILED, "The driver " + name + " cannot be started: " + e, e);
        }
    }

    private List<String> driverClasses() {
        return switch (address.dialect().engine()) {
            case H2 -> List.of("org.h2.Driver");
            case POSTGRESQL -> List.of("org.postgresql.Driver");
            case MARIADB -> List.of("org.mariadb.jdbc.Driver");
            case MYSQL -> List.of("com.mysql.cj.jdbc.Driver", "org.mariadb.jdbc.Driver");
            case SQLITE -> List.of("org.sqlite.JDBC");
            case FIREBIRD -> List.of("org.firebirdsql.jdbc.FBDriver");
            case SQL_SERVER -> List.of("com.microsoft.sqlserver.jdbc.SQLServerDriver");
            case ORACLE -> List.of("oracle.jdbc.OracleDriver");
            case RAVENDB -> List.of();
        };
    }
}
