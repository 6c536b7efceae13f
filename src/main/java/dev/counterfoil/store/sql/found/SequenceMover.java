package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.stream.Stream;

/** How an engine moves a native sequence forward, without it ever going back over a value that others take meanwhile. */
public interface SequenceMover {
    /** Returns the statement after which the sequence gives this value next. */
    String statement(SqlSession sql, NativeSequence sequence, long next);

    /** Runs work while nobody else can take a value. A statement that cannot go back has no need of that. */
    default <T> T alone(SqlSession sql, NativeSequence sequence, SqlSession.Step<T> work) throws SQLException {
        return work.run();
    }

    /** Reads the sequence's next value anew. */
    default BigInteger next(SqlSession sql, CatalogueQueries queries, NativeSequence sequence) throws SQLException {
        return queries.sequences(sql).stream()
                .filter(each -> each.name().equals(sequence.name()))
                .flatMap(each -> Stream.ofNullable(each.next()))
                .findFirst()
                .orElseThrow(() -> MovableSequence.missing(sequence.name()));
    }
}
