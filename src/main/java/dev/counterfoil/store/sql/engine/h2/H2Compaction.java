package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.store.sql.connection.Jdbc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * Makes an embedded file small when it is closed. Each commit writes some 20 KB to a new place.
 */
final class H2Compaction {
    private static final long LEAST_WASTE_BYTES = 1 << 20;
    /** Beyond this, rewriting the file would keep other processes waiting for too long. */
    private static final long MOST_REWRITTEN_BYTES = 128 << 20;

    private H2Compaction() {}

    /** Rewrites the file, and closes the database, if it is mostly waste and all the connections are ours. */
    static void compact(Path file, Connection connection, int ourConnections) throws SQLException, IOException {
        long size = Files.size(file);
        if (size < LEAST_WASTE_BYTES || Files.isSymbolicLink(file)) {
            return;
        }
        long live =
                size / 10_000 * percent(connection, "info.FILL_RATE") * percent(connection, "info.CHUNKS_FILL_RATE");
        if (size < 2 * live + LEAST_WASTE_BYTES
                || live > MOST_REWRITTEN_BYTES
                || sessions(connection) != ourConnections) {
            return;
        }
        if (!Disk.isPosix(file)) {
            Jdbc.execute(connection, "SHUTDOWN COMPACT");
            return;
        }
        PosixFileAttributes before = Files.readAttributes(file, PosixFileAttributes.class);
        if (before.owner().getName().equals(System.getProperty("user.name"))) {
            Jdbc.execute(connection, "SHUTDOWN COMPACT");
            // H2 has put a new file in the old one's place.
            Files.setPosixFilePermissions(file, before.permissions());
            Disk.syncFolderOf(file);
            Files.getFileAttributeView(file, PosixFileAttributeView.class).setGroup(before.group());
        }
    }

    private static long sessions(Connection connection) throws SQLException {
        return Jdbc.number(connection, "SELECT COUNT(*) FROM INFORMATION_SCHEMA.SESSIONS");
    }

    private static long percent(Connection connection, String setting) throws SQLException {
        return Jdbc.number(
                connection,
                "SELECT SETTING_VALUE FROM INFORMATION_SCHEMA.SETTINGS WHERE SETTING_NAME = '" + setting + "'");
    }
}
