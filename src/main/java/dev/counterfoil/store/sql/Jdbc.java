package dev.counterfoil.store.sql;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.JdbiException;

/** The few calls that concern a connection itself rather than the book. */
final class Jdbc {
    private Jdbc() {}

    static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    static long number(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getLong(1);
        }
    }

    /** Returns the connection behind a pool's wrapper, by which its settings can be remembered. */
    static Connection physical(Connection connection) throws SQLException {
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

    interface Step {
        void run() throws SQLException;
    }

    /** Carries a driver's exception out of a callback. */
    static final class Failed extends JdbiException {
        private static final long serialVersionUID = 1;

        Failed(SQLException cause) {
            super(cause);
        }
    }
}
