package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jdbi.v3.core.JdbiException;

/** Counterfoil's tables. */
public final class Schema {
    /** The tables' names, in the order in which they are created. */
    public static final List<String> TABLES = List.of(
            "counterfoil_counter",
            "counterfoil_period",
            "counterfoil_span",
            "counterfoil_entry",
            "counterfoil_approval",
            "counterfoil_book");

    /** The columns of {@code counterfoil_counter} that a clerk must be able to update. */
    public static final List<String> COUNTER_STATE_COLUMNS =
            List.of("turn", "head", "hash", "period", "next_value", "state", "seal");

    private static final Pattern TEXT = Pattern.compile("<text (\\d+)>");

    private Schema() {}

    /** Returns a table's columns. A text that may be empty allows NULL, which is how Oracle stores it. */
    private static String columns(String table) {
        return switch (table) {
            case "counterfoil_counter" -> """
                    id <long> NOT NULL PRIMARY KEY, name <text 64> NOT NULL, name_key <text 150> NOT NULL UNIQUE,
                    settings <text 8000>, turn <long> NOT NULL, head <long> NOT NULL, hash <text 64>,
                    period <text 16>, next_value <long> NOT NULL, state <text 2000>, seal <text 64>""";
            case "counterfoil_period" -> """
                    counter_id <long> NOT NULL, period <text 16> NOT NULL, series INTEGER NOT NULL,
                    next_value <long> NOT NULL, state <text 2000>, PRIMARY KEY (counter_id, period, series)""";
            case "counterfoil_span" -> """
                    counter_id <long> NOT NULL, period <text 16> NOT NULL, series INTEGER NOT NULL,
                    from_value <long> NOT NULL, to_value <long> NOT NULL, kind <text 16> NOT NULL,
                    entry_no <long> NOT NULL, PRIMARY KEY (counter_id, period, series, to_value)""";
            case "counterfoil_entry" -> """
                    counter_id <long> NOT NULL, entry_no <long> NOT NULL, kind <text 16> NOT NULL, period <text 16>,
                    series INTEGER NOT NULL, number_value <long>, number_text <text 200>, doc_date <text 16>,
                    reference <text 200>, reason <text 500>, actor <text 128> NOT NULL, login <text 128>,
                    recorded_at <text 32> NOT NULL, request_key <text 128>, about <long> NOT NULL, detail <long text>,
                    hash <text 64> NOT NULL, withdrawn_by <long> NOT NULL, search_text <text 2000>,
                    number_slot <text 216> NOT NULL UNIQUE, request_slot <text 144> NOT NULL UNIQUE,
                    PRIMARY KEY (counter_id, entry_no)""";
            case "counterfoil_approval" -> """
                    counter_id <long> NOT NULL, entry_no <long> NOT NULL, hash <text 64> NOT NULL,
                    PRIMARY KEY (counter_id, entry_no)""";
            case "counterfoil_book" -> """
                    id INTEGER NOT NULL PRIMARY KEY, schema_version INTEGER NOT NULL, book_id <text 64> NOT NULL,
                    status <text 16> NOT NULL, moved_to <text 1000>, turn <long> NOT NULL""";
            default -> throw new IllegalArgumentException(table);
        };
    }

    static String createTable(String table, Dialect dialect) {
        String columns = TEXT.matcher(columns(table))
                .replaceAll(type -> dialect.text(Integer.parseInt(type.group(1))))
                .replace("<long text>", dialect.longText())
                .replace("<long>", dialect.bigint());
        return "CREATE TABLE " + table + " (" + columns + ")" + dialect.tableOptions();
    }

    /** Creates what is missing, each part in a transaction of its own, since most engines commit DDL anyway. */
    public static void create(SqlSessions sessions, boolean hasBook) {
        Dialect dialect = sessions.read(SqlSession::dialect);
        String index = "CREATE INDEX counterfoil_entry_about ON counterfoil_entry (counter_id, about)"
                + (dialect.has(Dialect.Trait.PARTIAL_INDEXES) ? " WHERE about > 0" : "");
        boolean complete = hasBook;
        for (String table : TABLES) {
            if (!exists(sessions, table)) {
                complete = false;
                unlessThere(sessions, session -> {
                    session.update(createTable(table, dialect));
                    // Firebird fails on two racing CREATE INDEX, so whoever wins the table makes its index too.
                    return table.equals("counterfoil_entry") ? session.update(index) : 0;
                });
            }
        }
        if (!complete) {
            unlessThere(sessions, session -> session.update(index));
        }
    }

    private static boolean exists(SqlSessions sessions, String table) {
        return sessions.read(session -> {
            try {
                session.list("SELECT 1 FROM " + table + " WHERE 1 = 0", row -> 1);
                return true;
            } catch (JdbiException e) {
                if (session.dialect().classify(e) != SqlProblem.MISSING_TABLE) {
                    throw e;
                }
                return false;
            }
        });
    }

    /** Runs statements that create something, which a racing set-up may have created first. */
    public static void unlessThere(SqlSessions sessions, Function<SqlSession, Integer> statements) {
        try {
            sessions.transaction(session -> {
                try {
                    return statements.apply(session);
                } catch (JdbiException e) {
                    if (session.dialect().classify(e) == SqlProblem.ALREADY_EXISTS) {
                        throw new StoreFailure(StoreFailure.Kind.DUPLICATE, Message.of("database.duplicate"), null);
                    }
                    throw e;
                }
            });
        } catch (StoreFailure e) {
            if (e.kind() != StoreFailure.Kind.DUPLICATE) {
                throw e;
            }
        }
    }
}
