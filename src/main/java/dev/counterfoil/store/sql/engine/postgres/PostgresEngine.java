package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.JdbcEngine;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.engine.SupportedEngine;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** PostgreSQL's URLs and driver, directly or behind a pooler such as PgBouncer. */
public final class PostgresEngine extends SupportedEngine {
    private static final Pattern SEARCH_PATH =
            Pattern.compile("(?i)search[_-]path(?:=|%3D)(.+?)(?=(?<!\\\\|%5C)(?:%20|[+ ])|$)");

    public PostgresEngine() {
        super(Engine.POSTGRESQL, List.of("postgresql"), "org.postgresql.Driver");
    }

    @Override
    public Dialect dialect(String url) {
        return new PostgresDialect();
    }

    @Override
    public Inspector inspector() {
        return new PostgresInspector();
    }

    @Override
    public Map<String, String> settings(JdbcUrl url, Driver driver, Duration waitLimit) {
        String seconds = Long.toString(JdbcEngine.connectSeconds(waitLimit));
        return Map.ofEntries(
                Map.entry("connectTimeout", seconds),
                Map.entry("socketTimeout", seconds),
                Map.entry("cancelSignalTimeout", "2"),
                Map.entry("tcpKeepAlive", "true"),
                Map.entry("reWriteBatchedInserts", "true"),
                Map.entry("logServerErrorDetail", "false"),
                Map.entry("ApplicationName", "Counterfoil"));
    }

    /** A pooler makes up the process id that it announces. Behind one, the next transaction may run in another
     * session, so nothing is left in this one: no named statement, and no isolation level. */
    @Override
    public void ready(Connection connection, JdbcUrl url) throws SQLException {
        try {
            // By reflection, since the driver may come from a jar of the user's.
            Class<?> driver = connection.getClass();
            int announced = (Integer) driver.getMethod("getBackendPID").invoke(connection);
            if (announced == Jdbc.number(connection, "SELECT pg_backend_pid()")) {
                super.ready(connection, url);
            } else if (!url.sets("prepareThreshold")) {
                driver.getMethod("setPrepareThreshold", int.class).invoke(connection, 0);
            }
        } catch (ReflectiveOperationException e) {
            throw new SQLException("The driver is too old", e);
        }
    }

    /** The schema can be named by {@code currentSchema}, or else within {@code options}. */
    @Override
    public String choice(JdbcUrl url) {
        String server = url.only('?', "host|PGHOST", "port|PGPORT", "dbname|PGDBNAME", "service");
        return url.findParameter('?', "currentSchema")
                .or(() -> url.findParameter('?', "options")
                        .flatMap(options -> SEARCH_PATH
                                .matcher(options)
                                .results()
                                .map(path -> path.group(1))
                                .reduce((earlier, later) -> later)))
                .map(schema ->
                        server + (server.isEmpty() ? "?" : "&") + "currentSchema=" + schema.replaceAll("(?i)%2C", ","))
                .orElse(server);
    }

    @Override
    public JdbcUrl withSchema(JdbcUrl url, Connection connection) throws SQLException {
        String schema = connection.getSchema();
        boolean told = schema == null
                || schema.equals(
                        url.findParameter('?', "currentSchema").orElse("public").split(",|%2C", 2)[0]);
        return told ? url : url.with('?', "currentSchema", schema);
    }
}
