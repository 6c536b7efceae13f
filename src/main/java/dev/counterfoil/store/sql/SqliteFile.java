package dev.counterfoil.store.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** A SQLite file. SQLite itself lets processes share it. */
final class SqliteFile implements Source {
    /** Opens for reading and writing, and never creates.  */
    private static final Map<String, String> SETTINGS = Map.of("open_mode", "2", "jdbc.get_generated_keys", "false");

    private final Address address;
    private final Connector connector;
    private final Path file;
    private final IdleConnections connections = new IdleConnections(this::open);

    SqliteFile(Address address, Connector connector, Path file) {
        this.address = address;
        this.connector = connector;
        this.file = file;
    }

    @Override
    public boolean isAbsent() {
        return Files.notExists(file);
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        return connections.take(wait);
    }

    @Override
    public void giveBack(Connection connection, boolean sound) {
        connections.giveBack(connection, sound);
    }

    private Connection open() throws SQLException {
        LocalFiles.requireLocal(file);
        LocalFiles.requireContent(file, address.location());
        String url = address.url().startsWith("jdbc:sqlite:file:")
                ? address.url()
                : address.location() + address.parameters();
        Connection connection = connector.connect(url, SETTINGS);
        try {
            // Beyond FULL, this also syncs the removal of a rollback journal.
            Jdbc.execute(connection, "PRAGMA synchronous = EXTRA");
            Jdbc.execute(connection, "PRAGMA fullfsync = ON");
            return connection;
        } catch (SQLException e) {
            Jdbc.attempt(connection::close);
            throw e;
        }
    }

    /** Makes the file under another name, so that a crash cannot leave an empty one, which counts as damaged. */
    @Override
    public void create(Duration wait) throws SQLException {
        if (!isAbsent()) {
            return;
        }
        LocalFiles.requireLocal(file);
        Path draft = LocalFiles.withEnding(file, "." + UUID.randomUUID());
        try {
            LocalFiles.createPrivate(draft);
            try (Connection connection = connector.connect(address.prefix() + draft, SETTINGS)) {
                Jdbc.execute(connection, "PRAGMA journal_mode = WAL");
            }
            // Unlike a rename, a link never replaces the file of a process that was first.
            Files.createLink(file, draft);
            LocalFiles.syncFolderOf(file);
        } catch (IOException e) {
            if (isAbsent()) {
                throw LocalFiles.failed(file, e);
            }
        } finally {
            draft.toFile().delete();
        }
    }

    @Override
    public void close() {
        connections.close();
    }
}
