package dev.counterfoil.store.sql.engine.mysql;

import dev.counterfoil.store.sql.connection.CancelTimer;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** MySQL and MariaDB. */
final class MySqlDialect extends Dialect {

    MySqlDialect(Engine engine) {
        super(engine, "LONGTEXT", Trait.LIMIT, Trait.SHARED_CACHE, Trait.HIDES_TABLES);
    }

    @Override
    public String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    /** What a backslash means depends on the session's mode. */
    @Override
    public String literal(String text) {
        return text.contains("\\")
                ? "_utf8mb4 X'" + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)) + "'"
                : super.literal(text);
    }

    @Override
    public String tableOptions() {
        return " ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin";
    }

    @Override
    public String text(int length) {
        return "VARCHAR(" + length + ")";
    }

    /** A block needs no leave to send several statements. The comment has the driver send it as text. */
    @Override
    public Optional<String> together(List<String> statements, boolean commit) {
        return engine() == Engine.MARIADB
                ? Optional.of("/*client prepare*/BEGIN NOT ATOMIC " + String.join("; ", statements)
                        + (commit ? "; COMMIT AND NO CHAIN; END" : "; END"))
                : Optional.empty();
    }

    @Override
    public String clock() {
        return "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000";
    }

    @Override
    public String currentRead() {
        return " LOCK IN SHARE MODE";
    }

    /** MySQL's own statement timeout applies to queries only. */
    @Override
    public Runnable bound(Statement statement, int seconds) throws SQLException {
        return engine() == Engine.MARIADB ? super.bound(statement, seconds) : CancelTimer.start(statement, seconds);
    }

    /** A transaction that has begun cannot be given a mode, even the one that it has. */
    @Override
    public boolean isInTransaction(Connection connection) throws SQLException {
        try {
            Jdbc.execute(
                    connection, connection.isReadOnly() ? "SET TRANSACTION READ ONLY" : "SET TRANSACTION READ WRITE");
            return false;
        } catch (SQLException e) {
            if (!"25001".equals(e.getSQLState())) {
                throw e;
            }
            return true;
        }
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1205, 1317, 1969, 3024 -> SqlProblem.TIMEOUT;
            case 1213, 1020, 3101 -> SqlProblem.CONFLICT;
            case 1062 -> SqlProblem.DUPLICATE;
            case 1146 -> SqlProblem.MISSING_TABLE;
            case 1050, 1061 -> SqlProblem.ALREADY_EXISTS;
            case 1044, 1142, 1143, 1227 -> SqlProblem.NOT_ALLOWED;
            case 1290, 1792, 1836 -> SqlProblem.READ_ONLY;
            case 1927, 1053, 1047, 1040, 4031 -> SqlProblem.DISCONNECTED;
            // MySQL answers an unknown login with a random method, which the driver may lack: 1251.
            case 1045, 1698, 1130, 1251, 1524, 3118, 4151 -> SqlProblem.LOGIN_FAILED;
            case 1046, 1049 -> SqlProblem.MISSING_DATABASE;
            default -> SqlProblem.OTHER;
        };
    }
}
