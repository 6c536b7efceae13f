package dev.counterfoil.store.sql.engine.h2;

import java.sql.Connection;
import java.sql.SQLException;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;

/**
 * Keeps an open file small during a burst. H2 reuses space only after 45 seconds, in case later commits are not on disk,
 * and without a write delay it never gathers the few live pages that pin an old commit. SQL offers neither step.
 */
final class H2Recycling {
    /** So many writes leave some 5 MB behind. */
    static final int WRITES_BETWEEN = 200;

    private static final int WANTED_FILL_PERCENT = 60;
    private static final int MOST_MOVED_BYTES = 1 << 20;

    private H2Recycling() {}

    /** Frees what no commit on disk needs, and has the next commit take along the pages of nearly empty ones. */
    static void recycle(Connection connection) throws SQLException {
        MVStore store = H2Internals.findStore(connection);
        if (store == null) {
            return;
        }
        int retention = store.getRetentionTime();
        try {
            store.executeFilestoreOperation(() -> {
                store.getFileStore().sync();
                store.setRetentionTime(0);
                store.getFileStore().dropUnusedChunks();
            });
            store.compact(WANTED_FILL_PERCENT, MOST_MOVED_BYTES);
        } catch (MVStoreException e) {
            throw new SQLException(e);
        } finally {
            store.setRetentionTime(retention);
        }
    }
}
