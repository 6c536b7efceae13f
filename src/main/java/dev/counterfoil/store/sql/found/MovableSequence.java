package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Survey;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Reseed;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;

/** A native sequence that is about to be moved. */
record MovableSequence(
        SqlSessions sessions,
        CatalogueQueries queries,
        SequenceMover mover,
        NativeSequence sequence,
        Survey.Supply supply)
        implements Catalogue.Movable {
    static MovableSequence open(SqlSessions sessions, SqlSession sql, CatalogueQueries queries, String name)
            throws SQLException {
        SequenceMover mover = queries.findMover()
                .orElseThrow(() ->
                        CONFLICT.because("reseed.engine", sql.dialect().engine().title()));
        NativeSequence sequence = TableFinder.pick(queries.sequences(sql), NativeSequence::name, name.strip())
                .orElseThrow(() -> missing(name));
        Survey.Supply supply = sequence.findSupply().orElseThrow(() -> notAllowed(sequence));
        Set<String> filtered = queries.filteredTables(sql);
        List<Survey.Fill> fills = new ArrayList<>();
        for (FilledColumn column : sequence.fills()) {
            if (filtered.contains(column.table().label())) {
                throw NOT_ALLOWED.because("check.rows-filtered", column.table().label());
            }
            if (column.max() != null && supply.next().bitLength() < 64) {
                String reached = TableRefusals.reading(
                        sql,
                        column.table(),
                        () -> sql.text("SELECT " + Surveyor.furthest(sql, queries, supply, column)));
                fills.add(new ColumnKeys().describe(column, ColumnValues.whole(reached)));
            }
        }
        return new MovableSequence(sessions, queries, mover, sequence, supply.with(fills));
    }

    static RefusedException missing(String name) {
        return NO_SUCH_COUNTER.because("reseed.missing", name);
    }

    private static RefusedException notAllowed(NativeSequence sequence) {
        return NOT_ALLOWED.because("reseed.not-allowed", sequence.name());
    }

    @Override
    public String statement(long next) {
        return sessions.read(sql -> mover.statement(sql, sequence, next));
    }

    @Override
    public Reseed moveTo(long next) {
        return sessions.transaction(sql -> {
            try {
                return mover.alone(sql, sequence, () -> move(sql, next));
            } catch (JdbiException e) {
                throw sql.isDenied(e) ? notAllowed(sequence) : e;
            }
        });
    }

    private Reseed move(SqlSession sql, long next) throws SQLException {
        String statement = mover.statement(sql, sequence, next);
        BigInteger before = mover.next(sql, queries, sequence);
        if (supply.isBeyond(BigInteger.valueOf(next), before)) {
            // Firebird runs a query only when its row is fetched.
            if (statement.startsWith("SELECT")) {
                sql.text(statement);
            } else {
                sql.execute(statement);
            }
        }
        return new Reseed(
                sequence.name(),
                before.longValue(),
                mover.next(sql, queries, sequence).longValue(),
                statement);
    }
}
