package dev.counterfoil.model;

import java.util.Optional;

/** Going on after a lost answer. */
public interface Recovery {
    /**
     * Tells what a request whose answer was lost has written, without sending it again; nothing if it was not done. Its
     * sender must have stopped. To rule out a commit in flight, this takes each counter's lock in turn.
     */
    Optional<KeyedWrite> settle(String key);
}
