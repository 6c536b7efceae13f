package dev.counterfoil.model;

import java.util.Locale;

/** What an entry of the history records. Later releases may add kinds. */
public enum EntryKind {
    CREATE(true),
    ISSUE(false),
    VOID(false),
    CORRECT(false),
    REINSTATE(true),
    CHANGE(true),
    RESET(true),
    /**
     * Announces an import; the {@link #IMPORT} entries that it covers follow at once. With a number, it records instead
     * that the register used that number a second time.
     */
    REGISTER(true),
    IMPORT(false),
    RECORD(false),
    RESERVE(false),
    EXPLAIN(true),
    CLOSE(true),
    REOPEN(true),
    /** Another program took values from the linked row. */
    ELSEWHERE(false),
    /** Issuing was stopped because the database, or the linked row, had gone backwards. */
    HOLD(false),
    ACKNOWLEDGE(true),
    RESTORE(true),
    /** The book began to move to another database. */
    RETIRE(true),
    /** A move ended, or was undone, with the counter live here. */
    ACTIVATE(true),
    /** Sets or clears values in a number's own columns. */
    NOTE(false),
    /** A native sequence of another program is about to be moved, or was. */
    RESEED(true),
    /** Never written: stands for a kind that was edited into something else. */
    UNREADABLE(false);

    private final boolean admin;
    private final String word = name().toLowerCase(Locale.ROOT);

    EntryKind(boolean admin) {
        this.admin = admin;
    }

    /** Returns the kind with this stored word, or {@link #UNREADABLE}. */
    public static EntryKind of(String word) {
        for (EntryKind kind : values()) {
            if (kind.word.equals(word)) {
                return kind;
            }
        }
        return UNREADABLE;
    }

    /** Returns the word that is stored and hashed. */
    public String word() {
        return word;
    }

    /** Tells whether only an admin may write it. */
    public boolean isAdmin() {
        return admin;
    }
}
