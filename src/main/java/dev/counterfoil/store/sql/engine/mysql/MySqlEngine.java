package dev.counterfoil.store.sql.engine.mysql;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The URLs and drivers of MySQL or of MariaDB. MariaDB's driver serves both. */
public final class MySqlEngine extends SupportedEngine {
    private static final String MARIADB_DRIVER = "org.mariadb.jdbc.Driver";

    public MySqlEngine(Engine engine) {
        super(
                engine,
                List.of(engine == Engine.MARIADB ? "mariadb" : "mysql"),
                engine == Engine.MARIADB
                        ? new String[] {MARIADB_DRIVER}
                        : new String[] {"com.mysql.cj.jdbc.Driver", MARIADB_DRIVER});
    }

    @Override
    public Dialect dialect(String url) {
        return new MySqlDialect(engine());
    }

    @Override
    public Inspector inspector() {
        return new MySqlInspector(isMariaDb());
    }

    /** Either driver may call either server by the name of the other. */
    @Override
    public Optional<Dialect> recognise(DatabaseMetaData about) throws SQLException {
        return about.getDatabaseProductName().matches("MariaDB|MySQL")
                        && about.getDatabaseProductVersion().contains("MariaDB") == isMariaDb()
                ? Optional.of(new MySqlDialect(engine()))
                : Optional.empty();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        String millis = Long.toString(JdbcEngine.connectSeconds(waitLimit) * 1000);
        Map<String, String> settings =
                new HashMap<>(Map.of("connectTimeout", millis, "socketTimeout", millis, "allowLocalInfile", "false"));
        // MySQL 8 takes a first password only over TLS or encrypted with its key.
        settings.putAll(
                isMariaDb()
                        ? Map.of("useServerPrepStmts", "true")
                        : Map.of("allowPublicKeyRetrieval", "true", "rewriteBatchedStatements", "true"));
        return settings;
    }

    @Override
    public String spell(String url, Driver driver) {
        return driver.getClass().getName().equals(MARIADB_DRIVER)
                ? url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:")
                // Oracle's driver has other words for the modes.
                : url.replace("sslMode=verify-full", "sslMode=VERIFY_IDENTITY")
                        .replace("sslMode=trust", "sslMode=REQUIRED")
                        .replaceFirst("sslMode=disable\\b", "sslMode=DISABLED");
    }

    @Override
    public String choice(JdbcUrl url) {
        return url.only('?', "database|dbname", "localSocket", "pipe");
    }

    @Override
    public JdbcUrl withSchema(JdbcUrl url, Connection connection) throws SQLException {
        String database = connection.getCatalog();
        return database == null || place(url).endsWith("/" + database) ? url : url.with('?', "database", database);
    }

    private boolean isMariaDb() {
        return engine() == Engine.MARIADB;
    }
}
