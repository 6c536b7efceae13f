package dev.counterfoil.store.sql.engine.oracle;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;

/** Oracle 19 and later, in AL32UTF8. Not tested against a server. */
final class OracleDialect extends Dialect {

    OracleDialect() {
        super(
                Engine.ORACLE,
                "CLOB",
                Trait.KEEPS_SAVEPOINTS,
                Trait.SHARED_CACHE,
                Trait.HIDES_TABLES,
                Trait.OWN_SCHEMA_ONLY);
    }

    @Override
    public String bigint() {
        return "NUMBER(19)";
    }

    /** A VARCHAR2 holds 4,000 bytes, whatever its length in characters. */
    @Override
    public String text(int length) {
        return length > 1000 ? longText() : "VARCHAR2(" + 2 * length + " CHAR)";
    }

    @Override
    public String clock() {
        return "ROUND((CAST(SYS_EXTRACT_UTC(SYSTIMESTAMP) AS DATE) - DATE '1970-01-01') * 86400) * 1000"
                + " + TO_NUMBER(TO_CHAR(SYSTIMESTAMP, 'FF3'))";
    }

    @Override
    public String noTable() {
        return " FROM DUAL";
    }

    @Override
    public boolean isInTransaction(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT COUNT(DBMS_TRANSACTION.LOCAL_TRANSACTION_ID) FROM DUAL") > 0;
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1013, 54, 17016, 30006 -> SqlProblem.TIMEOUT;
            case 60, 2091, 8177 -> SqlProblem.CONFLICT;
            case 1 -> SqlProblem.DUPLICATE;
            case 942 -> SqlProblem.MISSING_TABLE;
            case 955, 1408 -> SqlProblem.ALREADY_EXISTS;
            case 1031, 1950, 41900 -> SqlProblem.NOT_ALLOWED;
            case 1456, 16000 -> SqlProblem.READ_ONLY;
            case 18, 20, 28, 1033, 1034, 1089, 3113, 3114, 12541, 17002, 17008, 17410 -> SqlProblem.DISCONNECTED;
            case 1017, 28000 -> SqlProblem.LOGIN_FAILED;
            case 12505, 12514 -> SqlProblem.MISSING_DATABASE;
            default -> SqlProblem.OTHER;
        };
    }
}
