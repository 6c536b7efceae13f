package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.sql.SQLException;
import java.util.List;

/** How an engine moves native sequences, without one ever going back over a value that others take meanwhile. */
public interface SequenceMover {
    /** Returns the statement after which the sequence gives this value next. */
    String statement(SqlSession sql, NativeSequence sequence, long next);

    /** Returns SQL that moves it forward by itself, at any later time, and never back. */
    default String script(SqlSession sql, NativeSequence sequence, long next) {
        return statement(sql, sequence, next) + ";";
    }

    /** Tells whether {@link #alone} can also keep others from the sequence's tables, which a move back needs. */
    default boolean goesBack(NativeSequence sequence) {
        return true;
    }

    /** Returns how many sequences are moved in one transaction. */
    default int together() {
        return 200;
    }

    /**
     * Runs work while nobody else can take a value. A statement that cannot go back has no need of that.
     *
     * @param back whether, as well, no row may be on its way into their tables
     */
    default <T> T alone(SqlSession sql, List<NativeSequence> sequences, boolean back, SqlSession.Step<T> work)
            throws SQLException {
        return work.run();
    }

    /** Runs the statements. Firebird runs a query only when its row is fetched. */
    default void run(SqlSession sql, List<String> statements) {
        for (String statement : statements) {
            if (statement.startsWith("SELECT")) {
                sql.text(statement);
            } else {
                sql.execute(statement);
            }
        }
    }
}
