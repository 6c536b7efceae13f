package dev.counterfoil.store.sql.admin;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps what the catalogue said for a short while, so that issuing and polling do not ask it each time. */
final class Lookups<K, V> {
    private static final Duration LIFE = Duration.ofSeconds(30);

    private record Kept<V>(V value, long since) {}

    private final Map<K, Kept<V>> kept = new ConcurrentHashMap<>();

    V get(K key, Sql.Step<V> lookUp) throws SQLException {
        Kept<V> known = kept.get(key);
        if (known == null || System.nanoTime() - known.since() > LIFE.toNanos()) {
            known = new Kept<>(lookUp.run(), System.nanoTime());
            kept.put(key, known);
        }
        return known.value();
    }

    /** Runs work that relies on a look-up, and forgets it if the work fails: the table may have been altered or mended. */
    <T> T using(K key, Sql.Step<T> work) throws SQLException {
        try {
            return work.run();
        } catch (SQLException | RuntimeException e) {
            kept.remove(key);
            throw e;
        }
    }
}
