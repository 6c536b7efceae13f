package dev.counterfoil.store.sql;

import static dev.counterfoil.model.RefusedException.Reason.PUBLISHED;
import static dev.counterfoil.model.RefusedException.Reason.RETIRED;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.Writing;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.admin.SqlDoctor;
import dev.counterfoil.store.sql.admin.SqlUsers;
import dev.counterfoil.store.sql.connection.CallersDataSource;
import dev.counterfoil.store.sql.connection.Connector;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.connection.LocalFiles;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.LinkedRows;
import dev.counterfoil.store.sql.found.SqlCatalogue;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Role;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A book in a SQL database. */
public final class SqlStore implements Store {
    private static final String BOOK = "SELECT * FROM counterfoil_book";

    private final SqlSessions sessions;
    private final @Nullable Connector connector;
    private final SqlCatalogue catalogue;
    private final LinkedRows linkedRows;
    private final OwnLocks ownLocks;
    private final Set<String> checked = ConcurrentHashMap.newKeySet();

    private SqlStore(SqlSessions sessions, @Nullable Connector connector) {
        this.sessions = sessions;
        this.connector = connector;
        catalogue = new SqlCatalogue(sessions, SqlEngines::inspector);
        linkedRows = new LinkedRows(SqlEngines::inspector, catalogue);
        ownLocks = new OwnLocks(sessions);
    }

    /** Opens the store at a JDBC URL, without connecting. */
    public static Store open(String url, Options options) {
        JdbcUrl address = JdbcUrl.parse(url.strip(), SqlEngines.ALL);
        Connector connector = new Connector(address, options);
        return new SqlStore(
                new SqlSessions(address.engine().source(address, connector), address, SqlEngines.ALL, options),
                connector);
    }

    /** Opens the store behind a data source, without connecting. */
    public static Store open(DataSource dataSource, Options options) {
        return new SqlStore(
                new SqlSessions(new CallersDataSource(dataSource, SqlEngines.ALL), null, SqlEngines.ALL, options),
                null);
    }

    /** Returns the way to run statements of one's own on this database. */
    public SqlSessions sessions() {
        return sessions;
    }

    @Override
    public String location() {
        return sessions.url().location();
    }

    @Override
    public String formerLocation() {
        JdbcUrl url = sessions.url();
        return url.engine().place(url);
    }

    @Override
    public boolean servesAnyThread() {
        return sessions.isPlain();
    }

    @Override
    public Optional<Message> findOwnLock(String nameKey) {
        return sessions.findExhaustedPool().or(() -> ownLocks.find(nameKey));
    }

    @Override
    public Server describe() {
        if (connector != null && sessions.isAbsent()) {
            Driver driver = connector.driver();
            return new Server(
                    sessions.url().engine().engine(),
                    driver.getMajorVersion() + "." + driver.getMinorVersion(),
                    null,
                    Role.ADMIN,
                    false);
        }
        return sessions.read(session -> {
            Inspector inspector = SqlEngines.inspector(session);
            String version = session.handle().queryMetadata(DatabaseMetaData::getDatabaseProductVersion);
            return new Server(
                    session.dialect().engine(),
                    version,
                    session.login(),
                    inspector.role(session),
                    inspector.findGrants(session).isPresent());
        });
    }

    @Override
    public void requireFit(boolean evenIfPublished) {
        LocalFiles.findSyncedFolder(sessions.url()).ifPresent(why -> {
            throw RETIRED.because(why);
        });
        List<String> publications = evenIfPublished || sessions.isAbsent()
                ? List.of()
                : sessions.read(sql -> SqlEngines.inspector(sql).publications(sql));
        if (!publications.isEmpty()) {
            throw PUBLISHED.because("book.published", publications);
        }
    }

    @Override
    public Optional<BookRow> findBook() {
        try {
            return Optional.of(sessions.read(session -> new SqlReading(session, linkedRows).book()));
        } catch (UnavailableException e) {
            if (e.reason() != UnavailableException.Reason.NOT_SET_UP) {
                throw e;
            }
            return Optional.empty();
        }
    }

    @Override
    public void setUp(BookRow book) {
        sessions.create();
        boolean hasBook = findBook().isPresent();
        Schema.create(sessions, hasBook);
        if (!hasBook) {
            Schema.unlessThere(
                    sessions,
                    session -> session.update(
                            "INSERT INTO counterfoil_book (id, " + StoredRows.BOOK + ") VALUES (1, ?, ?, ?, ?, 0)",
                            book.version(),
                            book.id(),
                            book.status().name(),
                            book.movedTo()));
        }
    }

    @Override
    public void removeCounters() {
        sessions.transaction(session -> {
            checked(session);
            return Schema.TABLES.stream()
                    .filter(table -> !table.equals("counterfoil_book"))
                    .mapToInt(table -> session.handle().execute("DELETE FROM " + table))
                    .sum();
        });
    }

    @Override
    public <T> T read(Function<Reading, T> work) {
        return sessions.read(session -> {
            checkSchema(session);
            return work.apply(new SqlReading(session, linkedRows));
        });
    }

    @Override
    public <T> T write(Duration wait, Function<Writing, T> work) {
        return sessions.transaction(wait, session -> work.apply(new SqlWriting(checked(session), linkedRows)));
    }

    @Override
    public <T> T join(Connection connection, Duration wait, Function<Writing, T> work) {
        return sessions.join(connection, wait, session -> {
            T result = work.apply(new SqlWriting(session, linkedRows));
            // Checked last, since the lock must come first.
            checkSchema(session);
            ownLocks.joined(connection, session.dialect());
            return result;
        });
    }

    /** Refuses a book that is missing or too new, unless it has passed before. Tells whether it had to look. */
    private boolean checkSchema(SqlSession session) {
        String scope = sessions.isPlain() ? "" : session.scope();
        if (checked.contains(scope)) {
            return false;
        }
        new SqlReading(session, linkedRows).book(BOOK);
        checked.add(scope);
        return true;
    }

    /** Checks before a transaction of our own, and then drops the snapshot, so that the lock still comes first. */
    private SqlSession checked(SqlSession session) throws SQLException {
        if (checkSchema(session)) {
            session.connection().rollback();
        }
        return session;
    }

    @Override
    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public Users users() {
        return new SqlUsers(sessions, SqlEngines::inspector);
    }

    @Override
    public List<Check> settings() {
        return sessions.read(sql -> SqlDoctor.settings(sql, SqlEngines.inspector(sql)));
    }

    @Override
    public List<Check> diagnose() {
        return new SqlDoctor(this, sessions, sessions.read(SqlEngines::inspector)).examine();
    }

    @Override
    public void close() {
        sessions.close();
    }
}
