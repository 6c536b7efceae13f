package dev.counterfoil.store.sql.engine.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;

/** What SQL cannot reach. These classes are no API, so they are used only in the version with which crashes were tried. */
final class H2Internals {
    private H2Internals() {}

    static Optional<Database> findDatabase(Connection connection) {
        return isTried(connection)
                        && ((JdbcConnection) connection).getSession() instanceof SessionLocal session
                        && !session.isClosed()
                ? Optional.of(session.getDatabase())
                : Optional.empty();
    }

    private static boolean isTried(Connection connection) {
        try {
            return connection.getClass().getClassLoader() == H2Internals.class.getClassLoader()
                    && connection.getMetaData().getDriverVersion().startsWith("2.4.240");
        } catch (SQLException closed) {
            return false;
        }
    }

    /** Tells whether a failed write has ended the database. A rollback or a close of its connections can then spin for ever. */
    static boolean hasFailed(Connection connection) {
        MVStore store = findStore(connection);
        return store != null && (store.getPanicException() != null || store.isClosed());
    }

    /** No lambda names a class of H2's here, since H2 may be in a driver's jar only. */
    static @Nullable MVStore findStore(Connection connection) {
        Optional<Database> database = findDatabase(connection);
        return database.isPresent() ? database.get().getStore().getMvStore() : null;
    }
}
