package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements with which a transaction is expected to end. They are held back to travel with its commit. */
public record LastStatements(List<String> statements, Values values) {
    static final LastStatements NONE = new LastStatements(List.of(), statement -> {});

    /** Binds the parameters of all the statements, in order. */
    public interface Values {
        void bind(PreparedStatement statement) throws SQLException;
    }

    /** Adds one that has no parameters. */
    LastStatements and(String statement) {
        return new LastStatements(
                Stream.concat(statements.stream(), Stream.of(statement)).toList(), values);
    }

    /** Sends them in one round trip, and returns the server's warnings. */
    @Nullable
    SQLWarning send(Connection connection, Dialect dialect, int seconds, boolean commit) throws SQLException {
        try (PreparedStatement statement =
                connection.prepareStatement(dialect.together(statements, commit).orElseThrow())) {
            values.bind(statement);
            Runnable done = dialect.bound(statement, seconds);
            try {
                statement.executeUpdate();
            } finally {
                done.run();
            }
            return statement.getWarnings();
        }
    }
}
