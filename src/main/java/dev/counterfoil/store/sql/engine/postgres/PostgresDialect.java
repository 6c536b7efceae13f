package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.jdbc.AutoSave;

/** PostgreSQL. */
final class PostgresDialect extends Dialect {
    /** Lasts for the transaction, costs no round trip, and leaves a stronger setting as it is. */
    private static final String SYNC_THIS_COMMIT = "CASE WHEN current_setting('synchronous_commit') = 'off'"
            + " THEN set_config('synchronous_commit', 'on', true) END";

    PostgresDialect() {
        super(
                Engine.POSTGRESQL,
                "TEXT",
                Trait.PARTIAL_INDEXES,
                Trait.RETURNING,
                Trait.CANCEL_BY_TIMER,
                Trait.FAILURE_SPOILS_TRANSACTION);
    }

    @Override
    public String text(int length) {
        return "VARCHAR(" + length + ") COLLATE \"C\"";
    }

    @Override
    public String createScratchTable() {
        return "CREATE UNLOGGED TABLE ";
    }

    @Override
    public Optional<String> together(List<String> statements, boolean commit) {
        return Optional.of(String.join("; ", statements) + (commit ? "; COMMIT" : ""));
    }

    /** A driver that sets savepoints of its own around each text would release ours with them. */
    @Override
    public boolean takesSavepointAlong(Connection connection) throws SQLException {
        try {
            return connection.isWrapperFor(PGConnection.class)
                    && connection.unwrap(PGConnection.class).getAutosave() == AutoSave.NEVER;
        } catch (NoClassDefFoundError hidden) {
            // It is another maker's driver, or a container keeps it to itself.
            return false;
        }
    }

    @Override
    public String clock() {
        return "CAST(floor(date_part('epoch', clock_timestamp()) * 1000) AS BIGINT)";
    }

    @Override
    public Optional<String> returning(String table, String change, String condition, String columns) {
        return super.returning(table, change, condition, columns + ", " + SYNC_THIS_COMMIT);
    }

    /** A new cluster can give out the same ids again, and a database made from a template keeps those of its tables. */
    @Override
    public Optional<String> origin() {
        return Optional.of(
                "concat_ws('.', (pg_control_system()).system_identifier,"
                        + " (SELECT oid FROM pg_database WHERE datname = current_database()), CAST('counterfoil_entry'::regclass AS oid))");
    }

    /** A cancelled wait for the standby is reported as a commit that succeeded, with only a warning. */
    @Override
    public void requireConfirmed(@Nullable SQLWarning warnings) throws SQLException {
        for (SQLWarning warning = warnings; warning != null; warning = warning.getNextWarning()) {
            if (Objects.toString(warning.getSQLState(), "").matches("01000|57...")) {
                throw warning;
            }
        }
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (state) {
            case "55P03", "57014" -> SqlProblem.TIMEOUT;
            case "40001", "40P01" -> SqlProblem.CONFLICT;
            case "23505" -> SqlProblem.DUPLICATE;
            case "25P02" -> SqlProblem.SPOILED;
            case "42P01" -> SqlProblem.MISSING_TABLE;
            case "42P07", "42710" -> SqlProblem.ALREADY_EXISTS;
            case "42501" -> SqlProblem.NOT_ALLOWED;
            case "25006" -> SqlProblem.READ_ONLY;
            case "57P01", "57P02", "57P03", "57P05", "25P03", "53300" -> SqlProblem.DISCONNECTED;
            case "3D000" -> SqlProblem.MISSING_DATABASE;
            case "08004" ->
                String.valueOf(error.getMessage()).contains("password") ? SqlProblem.LOGIN_FAILED : SqlProblem.OTHER;
            default -> SqlProblem.OTHER;
        };
    }
}
