package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.values.Course;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A native sequence, or an identity or auto-increment column.
 *
 * @param holder the sequence, or the table where the engine has no name for an identity's sequence
 * @param next what it would give next, after any values that the server holds in memory; or null if this login may not see that
 * @param started whether it has given a value
 */
public record NativeSequence(
        String name,
        ForeignTable holder,
        @Nullable BigInteger next,
        boolean started,
        Course course,
        List<FilledColumn> fills)
        implements Held {
    /** A column that counts up from 1. */
    public static NativeSequence column(FilledColumn filled, @Nullable BigInteger next) {
        return new NativeSequence(
                filled.label(),
                filled.table(),
                next,
                next != null && next.compareTo(BigInteger.ONE) > 0,
                new Course(BigInteger.ONE, BigInteger.ONE, filled.max(), false),
                List.of(filled));
    }

    /** Returns its column, if it is known by that and not by a name of its own. */
    public Optional<FilledColumn> findIdentity() {
        return fills.stream().filter(column -> column.label().equals(name)).findFirst();
    }

    public NativeSequence at(BigInteger nextValue, boolean hasStarted) {
        return new NativeSequence(name, holder, nextValue, hasStarted, course, fills);
    }

    @Override
    public NativeSequence filling(List<FilledColumn> columns) {
        return new NativeSequence(name, holder, next, started, course, columns);
    }

    /** Tells whether the server may still hand out earlier values than the next from memory. */
    boolean isCached() {
        return started && course.cache() > 1;
    }

    @Override
    public FoundCounter describe() {
        Supply supply = supply();
        if (supply == null) {
            return found(null, null, Message.of("found.value-unreadable"));
        }
        BigInteger last = supply.next().subtract(course.step());
        return (isCached()
                        ? found(null, null, Message.of("found.cached", last))
                        : found(
                                started ? ColumnValues.small(last) : null,
                                ColumnValues.small(next),
                                supply.wraps()
                                        ? Message.of("found.cycles", supply.end())
                                        : Message.of("found.range-end", supply.end())))
                .compared(supply, null);
    }

    private FoundCounter found(@Nullable Long last, @Nullable Long following, Message note) {
        return new FoundCounter(
                name,
                FoundCounter.Source.SEQUENCE,
                last,
                following,
                true,
                null,
                note,
                null,
                Set.of(),
                feeds(),
                null,
                null,
                null);
    }
}
