package dev.counterfoil.store.sql.engine.sqlite;

import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import java.sql.SQLException;

/** Moves an AUTOINCREMENT column, through its row in {@code sqlite_sequence}. */
final class SqliteSequences implements SequenceMover {
    @Override
    public String statement(SqlSession sql, NativeSequence sequence, long next) {
        return "UPDATE sqlite_sequence SET seq = " + (next - 1) + " WHERE name = '"
                + sequence.holder().name().replace("'", "''") + "'";
    }

    /** Any write locks the whole file. This one adds the row, which a table lacks until its first insert. */
    @Override
    public <T> T alone(SqlSession sql, NativeSequence sequence, SqlSession.Step<T> work) throws SQLException {
        String table = sequence.holder().name();
        sql.lock(
                "INSERT INTO sqlite_sequence SELECT ?, 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = ?)",
                table,
                table);
        return work.run();
    }
}
