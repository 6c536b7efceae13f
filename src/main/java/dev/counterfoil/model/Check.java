package dev.counterfoil.model;

/**
 * One result of examining a connection.
 *
 * @param name what was examined
 * @param outcome how it went
 * @param message what was found and, if need be, what to do
 * @param description the message as a code with its arguments
 */
public record Check(String name, Outcome outcome, String message, Message description) {
    public Check(String name, Outcome outcome, Message description) {
        this(name, outcome, description.text(), description);
    }

    public Check(String name, Outcome outcome, String message) {
        this(name, outcome, Message.plain(message));
    }

    /** How a check went. */
    public enum Outcome {
        PASSED,
        /** It could not be run, such as for lack of a privilege. */
        SKIPPED,
        WARNING,
        FAILED
    }
}
