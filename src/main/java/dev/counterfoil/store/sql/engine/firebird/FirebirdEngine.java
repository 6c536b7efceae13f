package dev.counterfoil.store.sql.engine.firebird;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Firebird's URLs and driver. */
public final class FirebirdEngine extends SupportedEngine {
    public FirebirdEngine() {
        super(Engine.FIREBIRD, List.of("firebird", "firebirdsql"), "org.firebirdsql.jdbc.FBDriver");
    }

    @Override
    public Dialect dialect(String url) {
        return new FirebirdDialect(3);
    }

    @Override
    public Inspector inspector() {
        return new FirebirdInspector();
    }

    @Override
    public Optional<Dialect> recognise(DatabaseMetaData about) throws SQLException {
        return about.getDatabaseProductName().startsWith("Firebird")
                ? Optional.of(new FirebirdDialect(about.getDatabaseMajorVersion()))
                : Optional.empty();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        long seconds = JdbcEngine.connectSeconds(waitLimit);
        return Map.of("connectTimeout", "" + seconds, "soTimeout", "" + seconds * 1000, "encoding", "UTF8");
    }

    @Override
    public String choice(JdbcUrl url) {
        // The driver takes either character between parameters.
        return new JdbcUrl(url.text().replace(';', '&'), this)
                .only('?', "serverName", "portNumber", "databaseName|attachObjectName|database");
    }
}
