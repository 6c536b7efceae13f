package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A table, view or sequence as the catalogue spells it.
 *
 * @param label what users call it: its name, with its schema unless that is the connection's own
 */
public record ForeignTable(@Nullable String schema, String name, String label, boolean view) {
    public static ForeignTable in(@Nullable String schema, String name, @Nullable String ownSchema, boolean view) {
        return new ForeignTable(
                schema, name, schema == null || schema.equals(ownSchema) ? name : schema + "." + name, view);
    }

    /** Returns a table or sequence of an engine without schemas. */
    public static ForeignTable named(String name) {
        return in(null, name, null, false);
    }

    boolean isOurs() {
        return name.toLowerCase(Locale.ROOT).startsWith("counterfoil_");
    }

    public String quoted(SqlSession sql) {
        return (schema == null ? "" : sql.quote(schema) + ".") + sql.quote(name);
    }
}
