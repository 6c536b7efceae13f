package dev.counterfoil.model;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an entry of the history records. Later releases may add kinds. */
public enum EntryKind {
    CREATE(true, Effect.ANY),
    ISSUE(false, Effect.TAKES),
    VOID(false, Effect.VOIDS),
    CORRECT(false, Effect.CORRECTS),
    REINSTATE(true, Effect.REINSTATES),
    CHANGE(true, Effect.ANY),
    RESET(true, Effect.ANY),
    /**
     * Announces an import; the {@link #IMPORT} entries that it covers follow at once. With a number, it records instead
     * that the register used that number a second time.
     */
    REGISTER(true, Effect.ANY),
    IMPORT(false, Effect.TAKES),
    RECORD(false, Effect.TAKES),
    RESERVE(false, Effect.NONE),
    EXPLAIN(true, Effect.NONE),
    CLOSE(true, Effect.NONE),
    REOPEN(true, Effect.NONE),
    /** Another program took values from the linked row. */
    ELSEWHERE(false, Effect.NONE),
    /** Issuing was stopped because the linked row, or up to release 1.1 the database, had gone backwards. */
    HOLD(false, Effect.NONE),
    ACKNOWLEDGE(true, Effect.ANY),
    /** Written up to release 1.1; now the entry with which an admin goes on records a restore. */
    RESTORE(true, Effect.ANY),
    /** The book began to move to another database. */
    RETIRE(true, Effect.NONE),
    /** A move ended, or was undone, with the counter live here. */
    ACTIVATE(true, Effect.ANY),
    /** Sets or clears values in a number's own columns. */
    NOTE(false, Effect.NOTES),
    /** A native sequence of another program is about to be moved, or was. */
    RESEED(true, Effect.NONE),
    /** Holds a part of the template that the change before it has named. */
    TEMPLATE(true, Effect.NONE),
    /** Never written: stands for a kind that was edited into something else. */
    UNREADABLE(false, Effect.ANY);

    /** What an entry does to the numbers that have entries of their own. */
    public enum Effect {
        TAKES,
        VOIDS,
        REINSTATES,
        CORRECTS,
        NOTES,
        NONE,
        /** It can change how any of them stands or is shown, so a list may have to be read again after it. */
        ANY
    }

    private final boolean admin;
    private final Effect effect;
    private final String word = name().toLowerCase(Locale.ROOT);

    EntryKind(boolean admin, Effect effect) {
        this.effect = effect;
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

    /** Returns the kinds whose entries take a number. */
    public static Set<EntryKind> taking() {
        return Stream.of(values()).filter(kind -> kind.effect == Effect.TAKES).collect(Collectors.toSet());
    }

    /** Returns the word that is stored and hashed. */
    public String word() {
        return word;
    }

    /** Tells whether only an admin may write it. */
    public boolean isAdmin() {
        return admin;
    }

    public Effect effect() {
        return effect;
    }
}
