package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.sql.connection.ConnectionSource;
import dev.counterfoil.store.sql.connection.Connector;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.IdleConnections;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** H2's URLs, which lead to a file, to memory or to a server. */
public final class H2Engine extends SupportedEngine {
    public H2Engine() {
        super(Engine.H2, List.of("h2"), "org.h2.Driver");
    }

    @Override
    public Dialect dialect(String url) {
        return new H2Dialect(url);
    }

    @Override
    public Inspector inspector() {
        return new H2Inspector();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        if (dialect(url.text()).isServer()) {
            // H2 takes its socket timeout only when it connects.
            return Map.of(
                    "IFEXISTS", "TRUE", "NETWORK_TIMEOUT", Long.toString(Math.max(waitLimit.toMillis(), 1000) + 5000));
        }
        // Once H2 2.5.252 has reused space in a file, a crash can take synced commits with it.
        return driver.getMajorVersion() == 2 && driver.getMinorVersion() == 5
                ? Map.of("REUSE_SPACE", "FALSE")
                : Map.of();
    }

    @Override
    public ConnectionSource source(JdbcUrl url, Connector connector) {
        if (dialect(url.text()).isServer()) {
            return super.source(url, connector);
        }
        Optional<Path> file = findFile(url);
        if (file.isPresent()) {
            return new H2File(url, connector, file.get());
        }
        if (!url.text().startsWith("jdbc:h2:mem:")) {
            throw InvalidInputException.because("database.h2-needs-path");
        }
        // Without a name, each connection would get a database of its own.
        String named = url.text().replaceFirst("^jdbc:h2:mem:(?=;|$)", "$0" + UUID.randomUUID());
        return new IdleConnections(() -> connector.open(named, Map.of()));
    }

    @Override
    public String choice(JdbcUrl url) {
        return url.only(';', "SCHEMA", "SCHEMA_SEARCH_PATH");
    }

    @Override
    public JdbcUrl withSchema(JdbcUrl url, Connection connection) throws SQLException {
        String schema = connection.getSchema();
        return schema.equalsIgnoreCase("PUBLIC") ? url : url.with(';', "SCHEMA", schema);
    }

    @Override
    public Optional<Path> findFile(JdbcUrl url) {
        String name = url.name(';');
        return name.matches("|(mem|tcp|ssl):.*")
                ? Optional.empty()
                : Optional.of(url.file(name.replaceFirst("\\.mv\\.db$", "")));
    }
}
