package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What each role may do to each of our tables. The docs' table of roles says the same. */
public final class Privileges {
    public static final String APPROVAL = "counterfoil_approval";
    public static final String ENTRY = "counterfoil_entry";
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

    /** Returns the GRANT statement that gives a quoted account a role's share of a table, which it spells as given. */
    public static String grant(Role role, String table, String spelled, String account) {
        String privileges = switch (role) {
            case AUDITOR -> "SELECT";
            case CLERK -> CLERK.getOrDefault(table, "SELECT");
            case ADMIN -> "SELECT, INSERT, UPDATE, DELETE";
        };
        return "GRANT " + privileges + " ON " + spelled + " TO " + account
                + (role == Role.ADMIN ? " WITH GRANT OPTION" : "");
    }

    /** Tries statements that touch no row, to see whether a login has all of its role and no more. */
    public static Check check(SqlSession sql, Role role) {
        List<String> lacking = new ArrayList<>();
        List<String> excess = new ArrayList<>();
        for (Probe probe : probes()) {
            boolean needed = role.includes(probe.least());
            if (sql.accepts(probe.statement()) != needed) {
                (needed ? lacking : excess).add(probe.privilege());
            }
        }
        String name = role.name().toLowerCase(Locale.ROOT);
        if (!lacking.isEmpty()) {
            return Check.failed("Privileges", Message.of("doctor.role-lacking", name, lacking));
        }
        return excess.isEmpty()
                ? Check.passed("Privileges", Message.of("doctor.role", name))
                : Check.warning("Privileges", Message.of("doctor.role-excess", name, excess));
    }

    private record Probe(Role least, String privilege, String statement) {
        static Probe update(Role least, String table, List<String> columns) {
            return new Probe(
                    least,
                    "UPDATE " + table + " (" + String.join(", ", columns) + ")",
                    columns.stream()
                            .map(column -> column + " = " + column)
                            .collect(Collectors.joining(", ", "UPDATE " + table + " SET ", " WHERE 1 = 0")));
        }

        static Probe delete(Role least, String table) {
            return new Probe(least, "DELETE FROM " + table, "DELETE FROM " + table + " WHERE 1 = 0");
        }
    }

    private static List<Probe> probes() {
        List<Probe> probes = new ArrayList<>(List.of(
                Probe.update(Role.CLERK, COUNTER, Schema.COUNTER_STATE_COLUMNS),
                Probe.update(Role.CLERK, BOOK, List.of("turn")),
                Probe.update(Role.ADMIN, COUNTER, List.of("settings")),
                Probe.update(Role.ADMIN, ENTRY, List.of("withdrawn_by")),
                Probe.delete(Role.ADMIN, ENTRY)));
        for (String table : Schema.TABLES) {
            probes.add(new Probe(Role.AUDITOR, "SELECT FROM " + table, "SELECT * FROM " + table + " WHERE 1 = 0"));
            String clerk = CLERK.getOrDefault(table, "");
            if (clerk.contains("INSERT")) {
                probes.add(new Probe(Role.CLERK, "INSERT INTO " + table, RoleQueries.insertNothing(table)));
            }
            if (clerk.contains("DELETE")) {
                probes.add(Probe.delete(Role.CLERK, table));
            }
        }
        return probes;
    }
}
