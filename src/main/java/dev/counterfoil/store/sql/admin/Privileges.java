package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Role;
import dev.counterfoil.store.sql.Schema;
import java.util.Map;

/** What each role may do to each of our tables. The docs' table of roles says the same. */
final class Privileges {
    static final String APPROVAL = "counterfoil_approval";
    static final String ENTRY = "counterfoil_entry";
    static final String COUNTER = "counterfoil_counter";
    static final String BOOK = "counterfoil_book";

    private static final Map<String, String> CLERK = Map.of(
            ENTRY,
            "SELECT, INSERT",
            COUNTER,
            "SELECT, INSERT, UPDATE (" + String.join(", ", Schema.COUNTER_STATE_COLUMNS) + ")",
            BOOK,
            "SELECT, UPDATE (turn)",
            "counterfoil_period",
            "SELECT, INSERT, DELETE",
            "counterfoil_span",
            "SELECT, INSERT, DELETE");

    private Privileges() {}

    /** Returns the GRANT statement that gives a quoted account a role's share of a table. */
    static String grant(Role role, String table, String account) {
        String privileges = switch (role) {
            case AUDITOR -> "SELECT";
            case CLERK -> CLERK.getOrDefault(table, "SELECT");
            case ADMIN -> "SELECT, INSERT, UPDATE, DELETE";
        };
        return "GRANT " + privileges + " ON " + table + " TO " + account
                + (role == Role.ADMIN ? " WITH GRANT OPTION" : "");
    }

    static RefusedException notAllowed(String message) {
        return new RefusedException(RefusedException.Reason.NOT_ALLOWED, message);
    }

    static RefusedException conflict(String message) {
        return new RefusedException(RefusedException.Reason.CONFLICT, message);
    }
}
