package dev.counterfoil.faults;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A database that the suite is free to break. */
interface Site extends AutoCloseable {
    /** Returns the URL that the clients use. */
    String url();

    /** Connects with plain JDBC, past any proxy. */
    Connection connect() throws SQLException;

    @Override
    default void close() throws IOException {}

    /** A database that each client opens by itself. */
    record Embedded(String url) implements Site {
        static Embedded h2(Path folder) {
            return new Embedded("jdbc:h2:" + folder.resolve("book"));
        }

        static Embedded sqlite(Path folder) {
            return new Embedded("jdbc:sqlite:" + folder.resolve("book.db"));
        }

        /** Tells whether only one process at a time can have the file open. */
        boolean isExclusive() {
            return url.startsWith("jdbc:h2:");
        }

        @Override
        public Connection connect() throws SQLException {
            return DriverManager.getConnection(url);
        }
    }
}
