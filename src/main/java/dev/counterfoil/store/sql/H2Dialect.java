package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import java.io.EOFException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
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
        server = url.startsWith("jdbc:h2:tcp:") || url.startsWith("jdbc:h2:ssl:");
        inMemory = url.startsWith("jdbc:h2:mem:") || (server && url.contains("/mem:"));
    }

    @Override
    public Engine engine() {
        return Engine.H2;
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
    String longText() {
        return "VARCHAR_CASESENSITIVE";
    }

    @Override
    String clock() {
        return server ? "CAST(EXTRACT(EPOCH FROM CURRENT_TIMESTAMP) * 1000 AS BIGINT)" : "0";
    }

    /** H2's own clock stands still during a transaction, and an embedded database shares this computer's. */
    @Override
    Instant instant(long clock) {
        return Instant.ofEpochMilli(server ? clock : System.currentTimeMillis());
    }

    @Override
    Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.of("SELECT " + columns + " FROM FINAL TABLE (UPDATE " + table + " SET " + change + " WHERE "
                + condition + ")");
    }

    @Override
    Runnable bound(Statement statement, int seconds) {
        return () -> {};
    }

    @Override
    Optional<WaitSetting> waitSetting() {
        return Optional.of(new WaitSetting("SELECT LOCK_TIMEOUT()", "SET LOCK_TIMEOUT "));
    }

    @Override
    void requireDurable(Connection connection, boolean joined) throws SQLException {
        if (inMemory || undelayed.contains(Jdbc.physical(connection))) {
            return;
        }
        String delayed = "SELECT COUNT(*) FROM INFORMATION_SCHEMA.SETTINGS"
                + " WHERE SETTING_NAME = 'WRITE_DELAY' AND SETTING_VALUE <> '0'";
        if (!joined && isAdmin(connection)) {
            // With a delay, a commit could still be on its way to the file when the sync after it returns.
            Jdbc.execute(connection, "SET WRITE_DELAY 0");
        } else if (Jdbc.number(connection, delayed) > 0) {
            throw new InvalidInputException("This H2 database writes its commits late, so a crash would repeat numbers."
                    + " Add ;WRITE_DELAY=0 to the URL of an H2 admin's connection.");
        }
        undelayed.add(Jdbc.physical(connection));
    }

    @Override
    void afterCommit(Connection connection) throws SQLException {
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
    Problem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 50200, 57014 -> Problem.TIMEOUT;
            case 40001, 90131 -> Problem.CONFLICT;
            case 23505 -> Problem.DUPLICATE;
            case 42102, 42103, 42104 -> Problem.MISSING_TABLE;
            case 42101, 42111, 90045 -> Problem.ALREADY_EXISTS;
            case 90096, 90040 -> Problem.NOT_ALLOWED;
            case 90097 -> Problem.READ_ONLY;
            case 90067, 90098, 90121, 90007, 90031 -> Problem.DISCONNECTED;
            case 90028 -> !isServer() && endsEarly(error) ? Problem.DAMAGED : Problem.DISCONNECTED;
            case 90146, 90149, 90013 -> Problem.MISSING_DATABASE;
            case 90020, 90135 -> Problem.IN_USE;
            case 90030, 90048 -> Problem.DAMAGED;
            case 90049 -> Problem.LOGIN_FAILED;
            default -> Problem.OTHER;
        };
    }

    private static boolean endsEarly(Throwable error) {
        return error instanceof EOFException || (error.getCause() != null && endsEarly(error.getCause()));
    }
}
