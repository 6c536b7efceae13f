package dev.counterfoil.cli;

/** The exit codes. */
public enum Exit {
    DONE(0, "done"),
    FOUND(1, "a check found something"),
    INVALID(2, "the input is wrong in itself; nothing taken"),
    REFUSED(3, "refused because of what the database holds; nothing taken"),
    UNAVAILABLE(4, "database busy, unreachable or not set up; nothing taken"),
    UNKNOWN(5, "outcome unknown; the message says how to ask again");

    public final int code;
    public final String meaning;

    Exit(int code, String meaning) {
        this.code = code;
        this.meaning = meaning;
    }
}
