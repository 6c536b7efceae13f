package dev.counterfoil.store.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/** The caller's data source, which stays the caller's to close. */
record CallerSource(DataSource dataSource) implements Source {
    @Override
    public Connection take(Duration wait) throws SQLException {
        return dataSource.getConnection();
    }

    @Override
    public void giveBack(Connection connection, boolean sound) {
        if (!sound) {
            Jdbc.attempt(() -> connection.abort(Runnable::run));
        }
        Jdbc.attempt(connection::close);
    }

    @Override
    public boolean isPrivate() {
        return false;
    }

    @Override
    public void close() {}
}
