package dev.counterfoil.store;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Reseed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Moves the counters of a {@link Survey}, which is the only write that a catalogue leads to. Each is known by its listed name. */
public interface Mover {
    /** Returns why a counter cannot be moved that way, if it cannot. */
    Optional<Message> findUnmovable(String name, boolean back);

    /** Returns the moves that give these counters these next values. */
    List<Reseed> prepare(Map<String, Long> targets);

    /** Returns SQL for each move that can be run later: it does nothing to a counter that has got further by then. */
    List<String> script(List<Reseed> moves);

    /**
     * Makes the moves, and waits only a moment for any lock. A counter that others have taken past its target stays where it is.
     *
     * @param back whether they go back, which each does only if its columns, read under the lock, all end before its target
     * @param done is told of each as it turned out
     * @param left is told of each that was not made, and why
     */
    void move(List<Reseed> moves, boolean back, Consumer<Reseed> done, BiConsumer<Reseed, CounterfoilException> left);

    /** Returns that of an engine whose counters are never moved. */
    static Mover refusing(String engine) {
        return new Mover() {
            @Override
            public Optional<Message> findUnmovable(String name, boolean back) {
                return Optional.of(Message.of("reseed.engine", engine));
            }

            @Override
            public List<Reseed> prepare(Map<String, Long> targets) {
                return List.of();
            }

            @Override
            public List<String> script(List<Reseed> moves) {
                return List.of();
            }

            @Override
            public void move(
                    List<Reseed> moves,
                    boolean back,
                    Consumer<Reseed> done,
                    BiConsumer<Reseed, CounterfoilException> left) {
                moves.forEach(move -> left.accept(move, CONFLICT.because("reseed.engine", engine)));
            }
        };
    }
}
