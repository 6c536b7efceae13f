package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;

/** SQL Server 2017 and later. Not tested against a server. */
final class SqlServerDialect extends Dialect {
    @Override
    public Engine engine() {
        return Engine.SQL_SERVER;
    }

    @Override
    public String quote(String name) {
        return '[' + name.replace("]", "]]") + ']';
    }

    @Override
    public String text(int length) {
        return "NVARCHAR(" + (length > 2000 ? "MAX" : 2 * length) + ") COLLATE Latin1_General_100_BIN2";
    }

    @Override
    String longText() {
        return "NVARCHAR(MAX)";
    }

    @Override
    String clock() {
        return "DATEDIFF_BIG(MILLISECOND, CAST('19700101' AS DATETIME2), SYSUTCDATETIME())";
    }

    @Override
    String escapeLike(String text) {
        return super.escapeLike(text).replace("[", "![");
    }

    /** A savepoint cannot be released, and ends with its transaction. */
    @Override
    void release(Connection connection, Savepoint savepoint) {}

    @Override
    Problem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1222 -> Problem.TIMEOUT;
            case 1205, 3960 -> Problem.CONFLICT;
            case 2627, 2601 -> Problem.DUPLICATE;
            case 3930, 3931 -> Problem.SPOILED;
            case 208 -> Problem.MISSING_TABLE;
            case 2714, 1913 -> Problem.ALREADY_EXISTS;
            case 229, 230, 262, 2760 -> Problem.NOT_ALLOWED;
            case 3906 -> Problem.READ_ONLY;
            case 18456 -> Problem.LOGIN_FAILED;
            case 4060 -> Problem.MISSING_DATABASE;
            default -> state.equals("HY008") ? Problem.TIMEOUT : Problem.OTHER;
        };
    }
}
