package dev.counterfoil.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** An empty database of a test's own. Its URL carries an admin's login. */
public record TestDatabase(String name, String url) {
    public static TestDatabase h2(Path folder) {
        return inFolder("jdbc:h2:", folder, "");
    }

    public static TestDatabase sqlite(Path folder) {
        return inFolder("jdbc:sqlite:", folder, ".db");
    }

    private static TestDatabase inFolder(String prefix, Path folder, String ending) {
        String name = TestServer.nextName();
        return new TestDatabase(name, prefix + folder.toAbsolutePath().resolve(name + ending));
    }

    /** Opens a plain connection, in auto-commit mode. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    public void execute(String... statements) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the first column of a query as text. */
    public List<String> column(String query) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
