package dev.counterfoil.store.sql.engine.sqlserver;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;

/** SQL Server 2017 and later. Not tested against a server. */
final class SqlServerDialect extends Dialect {

    SqlServerDialect() {
        super(Engine.SQL_SERVER, "NVARCHAR(MAX)", Trait.KEEPS_SAVEPOINTS, Trait.HIDES_TABLES);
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
    public String clock() {
        return "DATEDIFF_BIG(MILLISECOND, CAST('19700101' AS DATETIME2), SYSUTCDATETIME())";
    }

    @Override
    public String escapeLike(String text) {
        return super.escapeLike(text).replace("[", "![");
    }

    @Override
    public boolean isInTransaction(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT @@TRANCOUNT") > 0;
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1222 -> SqlProblem.TIMEOUT;
            case 1205, 3960, 3961 -> SqlProblem.CONFLICT;
            case 2627, 2601 -> SqlProblem.DUPLICATE;
            case 3930, 3931 -> SqlProblem.SPOILED;
            case 208 -> SqlProblem.MISSING_TABLE;
            case 2714, 1913 -> SqlProblem.ALREADY_EXISTS;
            case 229, 230, 262, 2760 -> SqlProblem.NOT_ALLOWED;
            case 3906 -> SqlProblem.READ_ONLY;
            case 18456 -> SqlProblem.LOGIN_FAILED;
            // Azure is moving the database, or is short of resources, and asks to be tried again.
            case 40197, 40501, 40613, 49918, 49919, 49920 -> SqlProblem.DISCONNECTED;
            case 4060 -> SqlProblem.MISSING_DATABASE;
            default -> state.equals("HY008") ? SqlProblem.TIMEOUT : SqlProblem.OTHER;
        };
    }
}
