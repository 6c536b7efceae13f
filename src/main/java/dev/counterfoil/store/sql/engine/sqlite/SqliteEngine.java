package dev.counterfoil.store.sql.engine.sqlite;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.sql.connection.ConnectionSource;
import dev.counterfoil.store.sql.connection.Connector;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** SQLite's URLs, which must lead to a file. */
public final class SqliteEngine extends SupportedEngine {
    public SqliteEngine() {
        super(Engine.SQLITE, List.of("sqlite"), "org.sqlite.JDBC");
    }

    @Override
    public Dialect dialect(String url) {
        return new SqliteDialect();
    }

    @Override
    public Inspector inspector() {
        return new SqliteInspector();
    }

    /** Opens for reading and writing, and never creates. */
    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        return Map.of("open_mode", "2", "jdbc.get_generated_keys", "false");
    }

    @Override
    public ConnectionSource source(JdbcUrl url, Connector connector) {
        return new SqliteFile(
                url,
                connector,
                findFile(url).orElseThrow(() -> InvalidInputException.because("database.sqlite-needs-file")));
    }

    @Override
    public void ready(Connection connection, JdbcUrl url) throws SQLException {
        // Beyond FULL, this also syncs the removal of a rollback journal.
        Jdbc.execute(connection, "PRAGMA synchronous = EXTRA");
        Jdbc.execute(connection, "PRAGMA fullfsync = ON");
    }

    @Override
    public Optional<Path> findFile(JdbcUrl url) {
        String name = url.name('?');
        if (name.matches("|(mem|(file:)?:memory):.*") || url.text().contains("mode=memory")) {
            return Optional.empty();
        }
        return Optional.of(url.file(
                name.startsWith("file:") ? URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8) : name));
    }
}
