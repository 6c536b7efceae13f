package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that takes the next numbers.
 *
 * @param <T> what its caller is told
 */
public interface TakingRule<T> extends Rule<T> {
    Request request();

    /** The entries hold the whole request, and it may be sent again without its date and reference. */
    @Override
    default Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.empty();
    }

    @Override
    default boolean takesValues() {
        return true;
    }

    @Override
    default Optional<Settings> findNewCounter(String name) {
        return request().createIfMissing() ? Optional.of(Settings.named(name).build()) : Optional.empty();
    }
}
