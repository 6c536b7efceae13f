package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.Causes;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.io.EOFException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** H2, embedded or as a server. Left to itself it answers a commit before it has written it. */
final class H2Dialect extends Dialect {
    private final boolean server;
    private final boolean inMemory;
    private final Map<Connection, Boolean> admins = Collections.synchronizedMap(new WeakHashMap<>());
    private final Set<Connection> undelayed =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    H2Dialect(String url) {
        super(Engine.H2, "VARCHAR_CASESENSITIVE");
        server = url.startsWith("jdbc:h2:tcp:") || url.startsWith("jdbc:h2:ssl:");
        inMemory = url.startsWith("jdbc:h2:mem:") || (server && url.contains("/mem:"));
    }

    @Override
    public boolean isServer() {
        return server;
    }

    @Override
    public String text(int length) {
        return "VARCHAR_CASESENSITIVE(" + 2 * length + ")";
    }

    @Override
    public String clock() {
        return server ? "CAST(EXTRACT(EPOCH FROM CURRENT_TIMESTAMP) * 1000 AS BIGINT)" : "0";
    }

    /** H2's own clock stands still during a transaction, and an embedded database shares this computer's. */
    @Override
    public Instant instant(long clock) {
        return Instant.ofEpochMilli(server ? clock : System.currentTimeMillis());
    }

    @Override
    public Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.of("SELECT " + columns + " FROM FINAL TABLE (UPDATE " + table + " SET " + change + " WHERE "
                + condition + ")");
    }

    @Override
    public Optional<WaitSetting> waitSetting() {
        return Optional.of(new WaitSetting("SELECT LOCK_TIMEOUT()", "SET LOCK_TIMEOUT "));
    }

    @Override
    public void requireDurable(Connection connection, boolean joined) throws SQLException {
        if (inMemory || undelayed.contains(Jdbc.physical(connection))) {
            return;
        }
        String delayed = "SELECT COUNT(*) FROM INFORMATION_SCHEMA.SETTINGS"
                + " WHERE SETTING_NAME = 'WRITE_DELAY' AND SETTING_VALUE <> '0'";
        if (!joined && isAdmin(connection)) {
            // With a delay, a commit could still be on its way to the file when the sync after it returns.
            Jdbc.execute(connection, "SET WRITE_DELAY 0");
        } else if (Jdbc.number(connection, delayed) > 0) {
            throw InvalidInputException.because("database.h2-write-delay");
        }
        undelayed.add(Jdbc.physical(connection));
    }

    @Override
    public void afterCommit(Connection connection) throws SQLException {
        if (!inMemory && isAdmin(connection)) {
            Jdbc.execute(connection, "CHECKPOINT SYNC");
        }
    }

    private boolean isAdmin(Connection connection) throws SQLException {
        Boolean admin = admins.get(Jdbc.physical(connection));
        if (admin == null) {
            String query = "SELECT COUNT(*) FROM INFORMATION_SCHEMA.USERS WHERE USER_NAME = CURRENT_USER AND IS_ADMIN";
            admin = Jdbc.number(connection, query) > 0;
            admins.put(Jdbc.physical(connection), admin);
        }
        return admin;
    }

    @Override
    public boolean isInTransaction(Connection connection) throws SQLException {
        String query =
                "SELECT COUNT(*) FROM INFORMATION_SCHEMA.SESSIONS WHERE SESSION_ID = SESSION_ID() AND CONTAINS_UNCOMMITTED";
        return Jdbc.number(connection, query) > 0;
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 50200, 57014 -> SqlProblem.TIMEOUT;
            case 40001, 90131 -> SqlProblem.CONFLICT;
            case 23505 -> SqlProblem.DUPLICATE;
            case 42102, 42103, 42104 -> SqlProblem.MISSING_TABLE;
            case 42101, 42111, 90045 -> SqlProblem.ALREADY_EXISTS;
            case 90096, 90040 -> SqlProblem.NOT_ALLOWED;
            case 90097 -> SqlProblem.READ_ONLY;
            case 90067, 90098, 90121, 90007, 90031 -> SqlProblem.DISCONNECTED;
            case 90028 ->
                !isServer() && Causes.include(error, EOFException.class) ? SqlProblem.DAMAGED : SqlProblem.DISCONNECTED;
            case 90146, 90149, 90013 -> SqlProblem.MISSING_DATABASE;
            case 90020, 90135 -> SqlProblem.IN_USE;
            case 90030, 90048 -> SqlProblem.DAMAGED;
            case 90049 -> SqlProblem.LOGIN_FAILED;
            default -> SqlProblem.OTHER;
        };
    }
}
