package dev.counterfoil.faults;

/** What a caller was told. */
record Answer(Outcome outcome, String text) {
    enum Outcome {
        DONE,
        /** Nothing was taken, because of what the book holds. */
        REFUSED,
        /** Nothing was taken by this attempt. */
        UNAVAILABLE,
        /** The product said so, or the process died before it answered. */
        UNKNOWN,
        /** An exception that the API does not promise. */
        BROKE
    }
}
