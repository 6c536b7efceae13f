package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;

/** Oracle 19 and later, in AL32UTF8. Not tested against a server. */
final class OracleDialect extends Dialect {
    @Override
    public Engine engine() {
        return Engine.ORACLE;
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
    String longText() {
        return "CLOB";
    }

    @Override
    String clock() {
        return "ROUND((CAST(SYS_EXTRACT_UTC(SYSTIMESTAMP) AS DATE) - DATE '1970-01-01') * 86400) * 1000"
                + " + TO_NUMBER(TO_CHAR(SYSTIMESTAMP, 'FF3'))";
    }

    @Override
    String noTable() {
        return " FROM DUAL";
    }

    /** A savepoint cannot be released, and ends with its transaction. */
    @Override
    void release(Connection connection, Savepoint savepoint) {}

    @Override
    Problem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 1013, 54, 17016, 30006 -> Problem.TIMEOUT;
            case 60, 8177 -> Problem.CONFLICT;
            case 1 -> Problem.DUPLICATE;
            case 942 -> Problem.MISSING_TABLE;
            case 955, 1408 -> Problem.ALREADY_EXISTS;
            case 1031, 1950, 41900 -> Problem.NOT_ALLOWED;
            case 1456, 16000 -> Problem.READ_ONLY;
            case 28, 1033, 1034, 1089, 3113, 3114, 12541, 17002, 17008, 17410 -> Problem.DISCONNECTED;
            case 1017, 28000 -> Problem.LOGIN_FAILED;
            case 12505, 12514 -> Problem.MISSING_DATABASE;
            default -> Problem.OTHER;
        };
    }
}
