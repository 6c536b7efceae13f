package dev.counterfoil.model;

import java.util.Optional;

/** Going on after a stop, or after a lost answer. */
public interface Recovery {
    /** Puts back what computers have handed in, and lets every counter go on. It also answers a doubt of this computer's own. */
    void goOn(String reason);

    /** Gives the book a new id and lets it go on, so that a copy for staging or for a new tenant never meets its original. */
    void goOnSeparately(String reason);

    /**
     * Tells what a request whose answer was lost has written, without sending it again; nothing if it was not done. Its
     * sender must have stopped. To rule out a commit in flight, this takes each counter's lock in turn.
     */
    Optional<KeyedWrite> settle(String key);
}
