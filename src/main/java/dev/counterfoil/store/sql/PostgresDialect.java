package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.Objects;
import java.util.Optional;

/** PostgreSQL. */
final class PostgresDialect extends Dialect {
    /** Lasts for the transaction, costs no round trip, and leaves a stronger setting as it is. */
    private static final String SYNC_THIS_COMMIT = "CASE WHEN current_setting('synchronous_commit') = 'off'"
            + " THEN set_config('synchronous_commit', 'on', true) END";

    @Override
    public Engine engine() {
        return Engine.POSTGRESQL;
    }

    @Override
    public String text(int length) {
        return "VARCHAR(" + length + ") COLLATE \"C\"";
    }

    @Override
    String longText() {
        return "TEXT";
    }

    @Override
    boolean hasPartialIndexes() {
        return true;
    }

    @Override
    boolean takesTwoStatements() {
        return true;
    }

    @Override
    String clock() {
        return "CAST(floor(date_part('epoch', clock_timestamp()) * 1000) AS BIGINT)";
    }

    @Override
    Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.of("UPDATE " + table + " SET " + change + " WHERE " + condition + " RETURNING " + columns + ", "
                + SYNC_THIS_COMMIT);
    }

    /** A cancelled wait for the standby is reported as a commit that succeeded, with only a warning. */
    @Override
    void afterCommit(Connection connection) throws SQLException {
        SQLWarning warning = connection.getWarnings();
        connection.clearWarnings();
        for (; warning != null; warning = warning.getNextWarning()) {
            if (Objects.toString(warning.getSQLState(), "").matches("01000|57...")) {
                throw warning;
            }
        }
    }

    @Override
    Problem classify(String state, int code, SQLException error) {
        return switch (state) {
            case "55P03", "57014" -> Problem.TIMEOUT;
            case "40001", "40P01" -> Problem.CONFLICT;
            case "23505" -> Problem.DUPLICATE;
            case "25P02" -> Problem.SPOILED;
            case "42P01" -> Problem.MISSING_TABLE;
            case "42P07", "42710" -> Problem.ALREADY_EXISTS;
            case "42501" -> Problem.NOT_ALLOWED;
            case "25006" -> Problem.READ_ONLY;
            case "57P01", "57P02", "57P03", "57P05", "25P03", "53300" -> Problem.DISCONNECTED;
            case "3D000" -> Problem.MISSING_DATABASE;
            case "08004" ->
                String.valueOf(error.getMessage()).contains("password") ? Problem.LOGIN_FAILED : Problem.OTHER;
            default -> Problem.OTHER;
        };
    }
}
