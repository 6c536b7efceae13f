package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The few calls that concern a connection itself rather than the book. */
public final class Jdbc {
    private Jdbc() {}

    public static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    public static long number(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getLong(1);
        }
    }

    /** Returns the connection behind a pool's wrapper, by which its settings can be remembered. */
    public static Connection physical(Connection connection) throws SQLException {
        return connection.unwrap(Connection.class);
    }

    /** Runs a step of tidying up, whose failure must not hide the outcome of the work, and tells whether it worked. */
    static boolean attempt(Step step) {
        try {
            step.run();
            return true;
        } catch (SQLException e) {
            return false;
        }
    }

    public interface Step {
        void run() throws SQLException;
    }
}
