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

    public static Check passed(String name, Message description) {
        return new Check(name, Outcome.PASSED, description);
    }

    public static Check skipped(String name, Message description) {
        return new Check(name, Outcome.SKIPPED, description);
    }

    public static Check warning(String name, Message description) {
        return new Check(name, Outcome.WARNING, description);
    }

    public static Check failed(String name, Message description) {
        return new Check(name, Outcome.FAILED, description);
    }
}
