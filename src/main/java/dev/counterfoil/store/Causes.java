package dev.counterfoil.store;

import java.util.Objects;
import java.util.stream.Stream;

/** Looks through a failure and what has caused it. */
public final class Causes {
    /** A driver may chain its failures in a circle. */
    private static final int MOST = 20;

    private Causes() {}

    public static Stream<Throwable> of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MOST);
    }

    public static boolean include(Throwable failure, Class<? extends Throwable> type) {
        return of(failure).anyMatch(type::isInstance);
    }
}
