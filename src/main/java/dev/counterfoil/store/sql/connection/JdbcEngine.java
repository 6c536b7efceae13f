package dev.counterfoil.store.sql.connection;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Engine;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How to reach one engine: its URLs, its driver and the settings that Counterfoil relies on. */
public interface JdbcEngine {
    Engine engine();

    /** Returns the words that may follow {@code jdbc:} in a URL, the usual one first. */
    List<String> schemes();

    /** Returns the names of the driver classes that will do, the best first. */
    List<String> drivers();

    /** Returns the dialect that a URL suggests, which serves until the server has said what it is. */
    Dialect dialect(String url);

    /** Returns the dialect of a database, if it says that it is of this engine. */
    default Optional<Dialect> recognise(DatabaseMetaData about) throws SQLException {
        return about.getDatabaseProductName().contains(engine().title())
                ? Optional.of(dialect(about.getURL()))
                : Optional.empty();
    }

    /** Returns the driver's settings, each of which gives way to one in the URL. */
    Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit);

    /** Returns a URL as this driver takes it. */
    default String spell(String url, Driver driver) {
        return url;
    }

    default ConnectionSource source(JdbcUrl url, Connector connector) {
        return new ServerPool(connector);
    }

    /** Readies a new connection that only Counterfoil uses. It is still in auto-commit mode. */
    default void ready(Connection connection, JdbcUrl url) throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
    }

    /** Returns the file of an embedded database, perhaps without its ending. */
    default Optional<Path> findFile(JdbcUrl url) {
        return Optional.empty();
    }

    /** Returns where a URL leads, without login or parameters, and with a file's path made absolute. */
    default String place(JdbcUrl url) {
        return findFile(url).map(file -> url.prefix() + file).orElseGet(() -> JdbcUrl.withoutParameters(url.text()));
    }

    /** Returns those of a URL's parameters that choose the book, to follow its {@link #place}. */
    default String choice(JdbcUrl url) {
        return "";
    }

    /** Returns a connection's URL with the schema that it uses, where that is neither the usual one nor named. */
    default JdbcUrl withSchema(JdbcUrl url, Connection connection) throws SQLException {
        return url;
    }

    /** Returns a password that a URL holds in a form of this engine's own. */
    default Optional<String> findPassword(String url) {
        return Optional.empty();
    }

    /** Says what to do when no secure connection could be made, where this engine has advice of its own. */
    default Optional<Message> findTlsAdvice(String location, String detail) {
        return Optional.empty();
    }

    /** Returns how long to wait for a server to accept a connection. */
    static long connectSeconds(Duration waitLimit) {
        return Math.min(Math.max(waitLimit.toSeconds(), 5), 30);
    }
}
