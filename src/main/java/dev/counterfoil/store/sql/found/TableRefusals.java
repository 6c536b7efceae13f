package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.SqlFailures;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Trouble;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;

/** Turns a failure on another program's table into a refusal that names the table, or the grant that is missing. */
public final class TableRefusals {
    private static final Set<String> NO_COLUMN = Set.of("42703", "42S22");

    private TableRefusals() {}

    static <T> T reading(SqlSession sql, ForeignTable table, SqlSession.Step<T> work) {
        return explaining("GRANT SELECT ON " + table.quoted(sql), false, sql, table, work);
    }

    public static <T> T explaining(
            String grant, boolean updates, SqlSession sql, ForeignTable table, SqlSession.Step<T> work) {
        try {
            return SqlSession.unchecked(work);
        } catch (JdbiException e) {
            if (sql.isDenied(e)) {
                String statement = grant + " TO " + Objects.toString(sql.login(), "LOGIN");
                throw NOT_ALLOWED.because(
                        updates
                                ? Message.of("link.may-not-update", table.label(), statement)
                                : Message.of("link.may-not-read", table.label(), statement)
                                        .marked(Trouble.TABLE_UNSEEN));
            }
            if (sql.dialect().classify(e) == SqlProblem.MISSING_TABLE
                    || SqlFailures.findSqlError(e)
                            .map(SQLException::getSQLState)
                            .filter(NO_COLUMN::contains)
                            .isPresent()) {
                throw BROKEN_LINK.because("link.table-gone", table.label());
            }
            throw e;
        }
    }
}
