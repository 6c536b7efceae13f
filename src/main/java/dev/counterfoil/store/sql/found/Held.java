package dev.counterfoil.store.sql.found;

import dev.counterfoil.values.Course;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A counter as the database holds it. */
sealed interface Held permits NativeSequence, FoundRow {
    String name();

    /** Returns what it gives next, or null if that cannot be told. */
    @Nullable
    BigInteger next();

    Course course();

    List<FilledColumn> fills();

    Held filling(List<FilledColumn> columns);

    /** Returns how it is listed, before its columns are read. */
    FoundCounter describe();

    /** Returns how it stands by the types of its columns alone, or null if that cannot be told. */
    default @Nullable Supply supply() {
        BigInteger next = next();
        return next == null
                ? null
                : new Supply(
                        next,
                        course(),
                        fills().stream()
                                .map(column -> new Fill(
                                        column.label(),
                                        column.type(),
                                        course().limitOf(column.max()),
                                        false,
                                        null,
                                        false,
                                        List.of(),
                                        null))
                                .toList(),
                        null);
    }

    /** Returns the narrowest of its columns, or null. */
    default @Nullable String feeds() {
        return fills().stream()
                .min(Comparator.comparing(FilledColumn::max))
                .map(FilledColumn::label)
                .orElse(null);
    }
}
