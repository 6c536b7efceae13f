package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.sql.Problem;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;

/** Turns a failure on another program's table into a refusal that names the table, or the grant that is missing. */
final class Denied {
    private static final Set<String> NO_COLUMN = Set.of("42703", "42S22");

    private Denied() {}

    static <T> T reading(Sql sql, Table table, Sql.Step<T> work) throws SQLException {
        return unless("GRANT SELECT ON " + table.quoted(sql), "read", sql, table, work);
    }

    static <T> T unless(String grant, String verb, Sql sql, Table table, Sql.Step<T> work) throws SQLException {
        try {
            return work.run();
        } catch (SQLException e) {
            if (sql.isDenied(e)) {
                throw new RefusedException(
                        RefusedException.Reason.NOT_ALLOWED,
                        "This login may not " + verb + " the table " + table.label() + ". Its owner can allow it with: "
                                + grant + " TO "
                                + Objects.toString(sql.session().login(), "the login"));
            }
            if (sql.problem(e) == Problem.MISSING_TABLE || NO_COLUMN.contains(Objects.toString(e.getSQLState(), ""))) {
                throw Tables.broken("The table " + table.label() + ", or one of its columns, is no longer there.");
            }
            throw e;
        }
    }
}
