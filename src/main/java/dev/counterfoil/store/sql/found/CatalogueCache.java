package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Keeps what the catalogue said for a short while, so that issuing and polling do not ask it each time. */
public final class CatalogueCache<K, V> {
    private static final Duration LIFE = Duration.ofSeconds(30);

    private record Kept<V>(V value, long since) {}

    /** By scope and key: one store can be given connections to several databases or schemas. */
    private final Map<Map.Entry<String, K>, Kept<V>> kept = new ConcurrentHashMap<>();

    /** Runs work that relies on a look-up, and forgets it if the work fails: the table may have been altered or mended. */
    public <T> T using(SqlSession sql, K key, SqlSession.Step<V> lookUp, Function<V, T> work) {
        Map.Entry<String, K> scoped = Map.entry(sql.scope(), key);
        Kept<V> known = kept.get(scoped);
        if (known == null || System.nanoTime() - known.since() > LIFE.toNanos()) {
            known = new Kept<>(SqlSession.unchecked(lookUp), System.nanoTime());
            kept.put(scoped, known);
        }
        try {
            return work.apply(known.value());
        } catch (RuntimeException e) {
            kept.remove(scoped);
            throw e;
        }
    }
}
