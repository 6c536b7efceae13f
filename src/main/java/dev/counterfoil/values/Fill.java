package dev.counterfoil.values;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column that a counter fills.
 *
 * @param name {@code table.column}
 * @param limit the last value that it can take, in the direction in which the counter counts
 * @param highest its furthest value in that direction; null if it is empty, or was not read
 * @param referredTo whether it is known that a foreign key refers to it
 * @param referrers the foreign keys to it that end before it does
 * @param widening the SQL that gives it 64 bits, or null if it has them or there is no sure way
 */
public record Fill(
        String name,
        String type,
        BigInteger limit,
        boolean unique,
        @Nullable BigInteger highest,
        boolean referredTo,
        List<Fill> referrers,
        @Nullable String widening) {}
