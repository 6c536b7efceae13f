package dev.counterfoil.store.sql;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Role;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.Writing;
import dev.counterfoil.store.sql.admin.Doctor;
import dev.counterfoil.store.sql.admin.LinkedRows;
import dev.counterfoil.store.sql.admin.Roles;
import dev.counterfoil.store.sql.admin.SqlCatalogue;
import dev.counterfoil.store.sql.admin.SqlUsers;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** A book in a SQL database. */
public final class SqlStore implements Store {
    private static final String BOOK = "SELECT * FROM counterfoil_book";

    private final Sessions sessions;
    private final Supplier<String> driverVersion;
    private final Catalogue catalogue;
    private final LinkedRows linkedRows = new LinkedRows();
    private volatile boolean schemaChecked;

    private SqlStore(Sessions sessions, Supplier<String> driverVersion) {
        this.sessions = sessions;
        this.driverVersion = driverVersion;
        catalogue = new SqlCatalogue(sessions);
    }

    /** Opens the store at a JDBC URL, without connecting. */
    public static Store open(String url, Options options) {
        Address address = new Address(url.strip());
        Connector connector = new Connector(address, options);
        return new SqlStore(
                new Sessions(source(address, connector), address, options),
                () -> connector.driver().getMajorVersion() + "."
                        + connector.driver().getMinorVersion());
    }

    /** Opens the store behind a data source, without connecting. */
    public static Store open(DataSource dataSource, Options options) {
        return new SqlStore(new Sessions(new CallerSource(dataSource), null, options), () -> "");
    }

    private static Source source(Address address, Connector connector) {
        if (address.dialect().isServer()) {
            return new PoolSource(connector);
        }
        Optional<Path> file = address.findFile();
        if (address.dialect().engine() == Engine.SQLITE) {
            return new SqliteFile(
                    address,
                    connector,
                    file.orElseThrow(() -> new InvalidInputException(
                            "A SQLite URL needs a file. For a book in memory, use jdbc:h2:mem:NAME.")));
        }
        if (file.isPresent()) {
            return new H2File(address, connector, file.get());
        }
        if (!address.url().startsWith("jdbc:h2:mem:")) {
            throw new InvalidInputException("The URL must give a path after jdbc:h2:.");
        }
        // Without a name, each connection would get a database of its own.
        String url = address.url().replaceFirst("^jdbc:h2:mem:(?=;|$)", "$0" + UUID.randomUUID());
        return new IdleConnections(() -> connector.connect(url, Map.of()));
    }

    /** Returns the way to run statements of one's own on this database. */
    public Sessions sessions() {
        return sessions;
    }

    @Override
    public String location() {
        return sessions.location();
    }

    @Override
    public Server describe() {
        if (sessions.isAbsent()) {
            return new Server(sessions.dialect().engine(), driverVersion.get(), null, Role.ADMIN, false);
        }
        return sessions.read(session -> {
            String version = session.handle().queryMetadata(DatabaseMetaData::getDatabaseProductVersion);
            return new Server(
                    session.dialect().engine(), version, session.login(), Roles.of(session), Roles.areManaged(session));
        });
    }

    @Override
    public Optional<BookRow> findBook() {
        try {
            BookRow book = sessions.read(session -> new SqlReading(session, this::location, linkedRows).book());
            schemaChecked = true;
            return Optional.of(book);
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
                            "INSERT INTO counterfoil_book (id, " + Rows.BOOK + ") VALUES (1, ?, ?, ?, ?, 0)",
                            book.version(),
                            book.id(),
                            book.status().name(),
                            book.movedTo()));
        }
    }

    @Override
    public void removeCounters() {
        checkSchema();
        sessions.transaction(
                sessions.waitLimit(),
                session -> Schema.TABLES.stream()
                        .filter(table -> !table.equals("counterfoil_book"))
                        .mapToInt(table -> session.handle().execute("DELETE FROM " + table))
                        .sum());
    }

    @Override
    public <T> T read(Function<Reading, T> work) {
        checkSchema();
        return sessions.read(session -> work.apply(new SqlReading(session, this::location, linkedRows)));
    }

    @Override
    public <T> T write(Duration wait, Function<Writing, T> work) {
        checkSchema();
        return sessions.transaction(wait, session -> work.apply(new SqlWriting(session, this::location, linkedRows)));
    }

    @Override
    public <T> T join(Connection connection, Duration wait, Function<Writing, T> work) {
        return sessions.join(connection, wait, session -> {
            SqlWriting writing = new SqlWriting(session, this::location, linkedRows);
            T result = work.apply(writing);
            // Checked last, since the lock must come first and the caller may hold the pool's only connection.
            if (!schemaChecked) {
                writing.book(BOOK);
                schemaChecked = true;
            }
            return result;
        });
    }

    private void checkSchema() {
        if (!schemaChecked && findBook().isEmpty()) {
            throw Failures.notSetUp(location());
        }
    }

    @Override
    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public Users users() {
        return new SqlUsers(sessions);
    }

    @Override
    public List<Check> diagnose() {
        return new Doctor(this, sessions).examine();
    }

    @Override
    public void close() {
        sessions.close();
    }
}
