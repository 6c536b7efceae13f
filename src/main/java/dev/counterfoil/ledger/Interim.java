package dev.counterfoil.ledger;

/** Thrown by a rule that has written a hold: commit what the draft has, and then run the request again. */
final class Interim extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message is the refusal for a caller's transaction, in which nothing can be committed on the side. */
    Interim(String message) {
        super(message, null, false, false);
    }
}
