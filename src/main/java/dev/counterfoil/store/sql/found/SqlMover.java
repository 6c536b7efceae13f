package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;
import static dev.counterfoil.model.UnavailableException.Reason.BUSY;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.Mover;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jdbi.v3.core.JdbiException;

/** Moves sequences and counter rows. */
final class SqlMover implements Mover {
    /** While a move waits for a lock, the application queues behind it. */
    private static final Duration BRIEFLY = Duration.ofSeconds(1);

    private final SqlSessions sessions;
    private final CatalogueQueries queries;
    private final Engine engine;
    private final Map<String, Held> counters = new HashMap<>();
    private final Map<String, Supply> supplies = new HashMap<>();

    SqlMover(SqlSessions sessions, CatalogueQueries queries, Engine engine, List<Held> held, List<FoundCounter> found) {
        this.sessions = sessions;
        this.queries = queries;
        this.engine = engine;
        held.forEach(counter -> counters.put(counter.name(), counter));
        found.forEach(counter -> supplies.compute(counter.name(), (name, unset) -> counter.supply()));
    }

    private Held counter(String name) {
        return requireNonNull(counters.get(name));
    }

    private SequenceMover mover() {
        return queries.findMover().orElseThrow();
    }

    @Override
    public Optional<Message> findUnmovable(String name, boolean back) {
        if (queries.findMover().isEmpty()) {
            return Optional.of(Message.of("reseed.engine", engine.title()));
        }
        if (counter(name) instanceof FoundRow row) {
            return row.findFault()
                    .or(() -> Optional.of(Message.of("reseed.blocks", name))
                            .filter(why ->
                                    back && row.table().layout().ask().contains(FoundCounter.Question.BLOCK_SIZE)));
        }
        return Optional.of(Message.of("reseed.no-lock", name, engine.title()))
                .filter(why -> back && !mover().goesBack((NativeSequence) counter(name)));
    }

    @Override
    public List<Reseed> prepare(Map<String, Long> targets) {
        return targets.isEmpty()
                ? List.of()
                : sessions.read(sql -> targets.entrySet().stream()
                        .map(target -> new Reseed(
                                target.getKey(),
                                requireNonNull(supplies.get(target.getKey()))
                                        .next()
                                        .longValue(),
                                target.getValue(),
                                counter(target.getKey()) instanceof FoundRow row
                                        ? row.table().statement(sql, key(row), row.storedFor(target.getValue()), false)
                                        : mover().statement(
                                                        sql,
                                                        (NativeSequence) counter(target.getKey()),
                                                        target.getValue())))
                        .toList());
    }

    @Override
    public List<String> script(List<Reseed> moves) {
        return moves.isEmpty()
                ? List.of()
                : sessions.read(sql -> moves.stream()
                        .map(move -> counter(move.sequence()) instanceof FoundRow row
                                ? row.table().statement(sql, key(row), row.storedFor(move.after()), true) + ";"
                                : mover().script(sql, (NativeSequence) counter(move.sequence()), move.after()))
                        .toList());
    }

    private static List<String> key(FoundRow row) {
        return requireNonNull(row.row().key());
    }

    @Override
    public void move(
            List<Reseed> moves, boolean back, Consumer<Reseed> done, BiConsumer<Reseed, CounterfoilException> left) {
        Map<Reseed, CounterfoilException> failed = new LinkedHashMap<>();
        List<Reseed> busy = new ArrayList<>();
        for (List<Reseed> group : groups(moves, back)) {
            if (group.size() == 1 || attempt(group, back, done).isPresent()) {
                group.forEach(move -> attempt(List.of(move), back, done).ifPresent(why -> {
                    if (why instanceof UnavailableException) {
                        busy.add(move);
                    } else {
                        failed.put(move, why);
                    }
                }));
            }
        }
        // Whoever was in the way may have finished by now.
        busy.forEach(move -> attempt(List.of(move), back, done).ifPresent(why -> failed.put(move, why)));
        failed.forEach(left);
    }

    /** Sequences go forward together. Rows, and all that goes back, go one by one. */
    private List<List<Reseed>> groups(List<Reseed> moves, boolean back) {
        List<List<Reseed>> groups = new ArrayList<>();
        boolean open = false;
        for (Reseed move : moves) {
            boolean joins = !back && counter(move.sequence()) instanceof NativeSequence;
            if (!open || !joins) {
                groups.add(new ArrayList<>());
            }
            List<Reseed> group = groups.get(groups.size() - 1);
            group.add(move);
            open = joins && group.size() < mover().together();
        }
        return groups;
    }

    /** Makes moves in one transaction, or says why it did not. */
    private Optional<CounterfoilException> attempt(List<Reseed> group, boolean back, Consumer<Reseed> done) {
        String name = group.get(0).sequence();
        try {
            sessions.transaction(BRIEFLY, sql -> {
                        try {
                            return counter(name) instanceof FoundRow row
                                    ? List.of(moveRow(sql, row, group.get(0), back))
                                    : moveSequences(sql, group, back);
                        } catch (JdbiException e) {
                            throw sql.isDenied(e) ? NOT_ALLOWED.because("reseed.not-allowed", name) : e;
                        }
                    })
                    .forEach(done);
            return Optional.empty();
        } catch (RefusedException refusal) {
            return Optional.of(refusal);
        } catch (StoreFailure failure) {
            if (failure.kind() != StoreFailure.Kind.BUSY) {
                throw failure;
            }
            return Optional.of(BUSY.because("reseed.busy", name));
        }
    }

    private Reseed moveRow(SqlSession sql, FoundRow row, Reseed move, boolean back) {
        BigInteger before = row.nextAt(row.table().lockThenRead(sql, key(row)).value());
        boolean moves = mayMove(sql, row, before, move, back);
        if (moves) {
            row.table().save(sql, key(row), row.storedFor(move.after()));
        }
        return new Reseed(
                move.sequence(), before.longValue(), moves ? move.after() : before.longValue(), move.statement());
    }

    private List<Reseed> moveSequences(SqlSession sql, List<Reseed> moves, boolean back) throws SQLException {
        List<NativeSequence> sequences = moves.stream()
                .map(move -> (NativeSequence) counter(move.sequence()))
                .toList();
        return mover().alone(sql, sequences, back, () -> {
            Map<String, BigInteger> before = queries.nextValues(sql, sequences);
            List<Reseed> inCache = moves.stream()
                    .filter(move -> !back && isWithinCache(sql, move, valueOf(before, move)))
                    .toList();
            mover().run(
                            sql,
                            moves.stream()
                                    .filter(move -> inCache.contains(move)
                                            || mayMove(
                                                    sql, counter(move.sequence()), valueOf(before, move), move, back))
                                    .map(Reseed::statement)
                                    .toList());
            Map<String, BigInteger> after = queries.nextValues(sql, sequences);
            return moves.stream()
                    .map(move -> inCache.contains(move)
                            ? move
                            : new Reseed(
                                    move.sequence(),
                                    valueOf(before, move).longValue(),
                                    valueOf(after, move).longValue(),
                                    move.statement()))
                    .toList();
        });
    }

    private static BigInteger valueOf(Map<String, BigInteger> values, Reseed move) {
        return Optional.ofNullable(values.get(move.sequence()))
                .orElseThrow(() -> NOT_ALLOWED.because("reseed.not-allowed", move.sequence()));
    }

    /** Only the server knows how far such a sequence has come, and its statement ignores a value that was passed. */
    private boolean isWithinCache(SqlSession sql, Reseed move, BigInteger afterCache) {
        NativeSequence sequence = (NativeSequence) counter(move.sequence());
        return sql.dialect().has(Dialect.Trait.SHARED_CACHE)
                && sequence.isCached()
                && !sequence.course().isBeyond(BigInteger.valueOf(move.after()), afterCache);
    }

    /** Decides under the lock. A move back onto a value that a column has come to hold is refused. */
    private boolean mayMove(SqlSession sql, Held counter, BigInteger before, Reseed move, boolean back) {
        BigInteger target = BigInteger.valueOf(move.after());
        if (!back) {
            return counter.course().isBeyond(target, before);
        }
        for (FilledColumn column : counter.fills()) {
            ColumnProbe.Contents read = new ColumnProbe(sql, queries, before, counter.course(), column).read();
            BigInteger highest = read.highest();
            if (!read.fits()) {
                throw CONFLICT.because(
                        "reseed.not-compared", move.sequence(), Message.of("check.computed", column.label()));
            }
            if (highest != null && !counter.course().isBeyond(target, highest)) {
                throw WOULD_REPEAT.because(
                        "reseed.still-behind",
                        target,
                        column.label(),
                        highest,
                        requireNonNull(counter.supply()).firstPast(highest));
            }
        }
        return true;
    }
}
