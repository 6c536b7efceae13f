package dev.counterfoil.store.sql.engine.sqlite;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.store.sql.connection.ConnectionSource;
import dev.counterfoil.store.sql.connection.Connector;
import dev.counterfoil.store.sql.connection.IdleConnections;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.connection.LocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** A SQLite file. SQLite itself lets processes share it. */
final class SqliteFile implements ConnectionSource {

    private final JdbcUrl address;
    private final Connector connector;
    private final Path file;
    private final IdleConnections connections = new IdleConnections(this::open);

    SqliteFile(JdbcUrl address, Connector connector, Path file) {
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
        String url = address.text().startsWith("jdbc:sqlite:file:")
                ? address.text()
                : address.location() + address.parameters('?');
        return connector.open(url, Map.of());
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
            try (Connection connection = connector.connect(address.prefix() + draft, Map.of())) {
                Jdbc.execute(connection, "PRAGMA journal_mode = WAL");
            }
            // Unlike a rename, a link never replaces the file of a process that was first.
            Files.createLink(file, draft);
            Disk.syncFolderOf(file);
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
