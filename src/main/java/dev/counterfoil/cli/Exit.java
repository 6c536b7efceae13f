package dev.counterfoil.cli;

/** The exit codes. The help says what each means. */
public enum Exit {
    DONE(0),
    FOUND(1),
    INVALID(2),
    REFUSED(3),
    UNAVAILABLE(4),
    UNKNOWN(5);

    public final int code;

    Exit(int code) {
        this.code = code;
    }
}
