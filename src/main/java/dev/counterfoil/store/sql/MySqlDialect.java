package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import java.sql.SQLException;
import java.sql.Statement;

/** MySQL and MariaDB. */
final class MySqlDialect extends Dialect {
    private final Engine engine;

    MySqlDialect(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    public String limit(int rows) {
        return " LIMIT " + rows;
    }

    @Override
    public String tableOptions() {
        return " ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin";
    }

    @Override
    public String text(int length) {
        return "VARCHAR(" + length + ")";
    }

    @Override
    String longText() {
        return "LONGTEXT";
    }

    @Override
    String clock() {
        return "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000";
    }

    @Override
    String currentRead() {
        return " LOCK IN SHARE MODE";
    }

    /** MySQL's own statement timeout applies to queries only. */
    @Override
    Runnable bound(Statement statement, int seconds) throws SQLException {
        return engine == Engine.MARIADB ? super.bound(statement, seconds) : CancelTimer.start(statement, seconds);
    }

    @Override
    Problem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1205, 1317, 1969, 3024 -> Problem.TIMEOUT;
            case 1213, 1020, 3101 -> Problem.CONFLICT;
            case 1062 -> Problem.DUPLICATE;
            case 1146 -> Problem.MISSING_TABLE;
            case 1050, 1061 -> Problem.ALREADY_EXISTS;
            case 1044, 1142, 1143, 1227 -> Problem.NOT_ALLOWED;
            case 1290, 1792, 1836 -> Problem.READ_ONLY;
            case 1927, 1053, 1047, 1040, 4031 -> Problem.DISCONNECTED;
            case 1045, 1698, 1130, 1524 -> Problem.LOGIN_FAILED;
            case 1046, 1049 -> Problem.MISSING_DATABASE;
            default -> Problem.OTHER;
        };
    }
}
