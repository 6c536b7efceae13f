package dev.counterfoil.store.sql.admin;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A table, view or sequence as the catalogue spells it.
 *
 * @param label what users call it: its name, with its schema unless that is the connection's own
 */
record Table(@Nullable String schema, String name, String label, boolean view) {
    static Table in(@Nullable String schema, String name, @Nullable String ownSchema, boolean view) {
        return new Table(schema, name, schema == null || schema.equals(ownSchema) ? name : schema + "." + name, view);
    }

    boolean isOurs() {
        return name.toLowerCase(Locale.ROOT).startsWith("counterfoil_");
    }

    String quoted(Sql sql) {
        return sql.quote(schema, name);
    }
}
