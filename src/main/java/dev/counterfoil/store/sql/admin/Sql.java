package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Engine;
import dev.counterfoil.store.sql.Problem;
import dev.counterfoil.store.sql.Session;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Statements on one connection. They go straight to JDBC, because other programs' names may hold the characters that
 * JDBI reads as parameters.
 */
record Sql(Session session) {
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface Step<T> {
        T run() throws SQLException;
    }

    interface Work<T> {
        T on(Sql sql, Vendor vendor) throws SQLException;
    }

    static <T> T in(Session session, Work<T> work) {
        try {
            return work.on(new Sql(session), Vendor.of(session.dialect().engine()));
        } catch (SQLException e) {
            throw Session.unchecked(e);
        }
    }

    Connection connection() {
        return session.connection();
    }

    Problem problem(SQLException failure) {
        return session.dialect().classify(failure);
    }

    boolean isDenied(SQLException failure) {
        return problem(failure) == Problem.NOT_ALLOWED || problem(failure) == Problem.READ_ONLY;
    }

    /** Runs reads so that their failure does not spoil the transaction, and their locks do not pile up in it. */
    <T> T apart(Step<T> reads) throws SQLException {
        if (session.dialect().engine() != Engine.POSTGRESQL) {
            return reads.run();
        }
        Savepoint savepoint = connection().setSavepoint();
        try {
            return reads.run();
        } finally {
            connection().rollback(savepoint);
            connection().releaseSavepoint(savepoint);
        }
    }

    /** Tells whether the login may run a statement that changes nothing. */
    boolean accepts(String statement) throws SQLException {
        try {
            return apart(() -> {
                execute(statement);
                return true;
            });
        } catch (SQLException e) {
            if (isDenied(e) || problem(e) == Problem.MISSING_TABLE) {
                return false;
            }
            throw e;
        }
    }

    <T> List<T> list(String query, Row<T> mapper, Object... values) throws SQLException {
        return first(0, query, mapper, values);
    }

    /** Reads up to {@code limit} rows, or all of them if that is 0. */
    <T> List<T> first(int limit, String query, Row<T> mapper, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(query, values)) {
            statement.setMaxRows(limit);
            try (ResultSet rows = statement.executeQuery()) {
                List<T> found = new ArrayList<>();
                while (rows.next()) {
                    found.add(mapper.read(rows));
                }
                return found;
            }
        }
    }

    List<String> texts(String query, Object... values) throws SQLException {
        return list(query, row -> text(row, 1), values);
    }

    /** Returns the first value of the first row, which is empty if there is none. */
    String text(String query, Object... values) throws SQLException {
        return texts(query, values).stream().findFirst().orElse("");
    }

    boolean exists(String query, Object... values) throws SQLException {
        return !first(1, query, row -> true, values).isEmpty();
    }

    int update(String statement, Object... values) throws SQLException {
        try (PreparedStatement prepared = prepare(statement, values)) {
            Runnable done = session.bound(prepared);
            try {
                return prepared.executeUpdate();
            } finally {
                done.run();
            }
        }
    }

    void execute(String statement) throws SQLException {
        try (Statement plain = connection().createStatement()) {
            plain.execute(statement);
        }
    }

    String quote(String name) {
        return session.dialect().quote(name);
    }

    String quote(@Nullable String schema, String name) {
        return schema == null ? quote(name) : quote(schema) + "." + quote(name);
    }

    /** Returns a text without the padding of a CHAR column; NULL is empty. */
    static String text(ResultSet row, int column) throws SQLException {
        return Objects.toString(row.getString(column), "").stripTrailing();
    }

    /** Returns a whole number of any size, or null for NULL and for anything else. */
    static @Nullable BigInteger whole(@Nullable String text) {
        try {
            return text == null ? null : new BigDecimal(text.strip()).toBigIntegerExact();
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }

    /** Returns the value if it fits 64 bits, and otherwise null. */
    static @Nullable Long small(@Nullable BigInteger value) {
        return value == null || value.bitLength() > 63 ? null : value.longValue();
    }

    private PreparedStatement prepare(String text, Object[] values) throws SQLException {
        PreparedStatement statement = connection().prepareStatement(text);
        try {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            return statement;
        } catch (SQLException e) {
            statement.close();
            throw e;
        }
    }
}
