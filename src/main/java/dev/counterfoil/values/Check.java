package dev.counterfoil.values;

import dev.counterfoil.model.Message;

/**
 * One result of examining a connection.
 *
 * @param name what was examined
 * @param outcome how it went
 * @param description what was found and, if need be, what to do
 */
public record Check(String name, Outcome outcome, Message description) {

    /** How a check went. */
    public enum Outcome {
        PASSED,
        /** It could not be run, such as for lack of a privilege. */
        SKIPPED,
        WARNING,
        FAILED
    }
}
