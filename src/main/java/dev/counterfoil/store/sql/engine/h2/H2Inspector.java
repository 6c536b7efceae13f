package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.roles.RoleQueries;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** Reads the catalogue, privileges and settings of H2. */
final class H2Inspector implements Inspector {
    @Override
    public List<NativeSequence> sequences(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        return sql.list("""
                SELECT sequence_schema, sequence_name, CAST(NULL AS VARCHAR), base_value, start_value, increment,
                       CASE WHEN increment > 0 THEN maximum_value ELSE minimum_value END
                FROM information_schema.sequences
                UNION ALL
                SELECT table_schema, table_name, column_name, identity_base, identity_start, identity_increment,
                       CASE WHEN identity_increment > 0 THEN identity_maximum ELSE identity_minimum END
                FROM information_schema.columns WHERE is_identity = 'YES'""", (row, context) -> {
            String label = ForeignTable.in(row.getString(1), row.getString(2), own, false)
                    .label();
            String column = row.getString(3) == null ? null : label + "." + row.getString(3);
            BigInteger step = ColumnValues.number(row, 6);
            BigInteger end = ColumnValues.number(row, 7);
            // One that is used up has no base value.
            BigInteger next = Objects.requireNonNullElse(ColumnValues.whole(row.getString(4)), end.add(step));
            return new NativeSequence(
                    column == null ? label : column,
                    next,
                    !next.equals(ColumnValues.number(row, 5)),
                    step,
                    end,
                    false,
                    column);
        });
    }

    @Override
    public String primaryKeys() {
        // A join would build one of these views anew for each row of the other.
        return """
                SELECT table_name, MIN(column_name) FROM information_schema.index_columns
                WHERE table_schema = CURRENT_SCHEMA AND index_name LIKE 'PRIMARY_KEY%'
                GROUP BY table_name HAVING COUNT(*) = 1
                INTERSECT
                SELECT table_name, column_name FROM information_schema.columns
                WHERE table_schema = CURRENT_SCHEMA AND numeric_scale = 0""";
    }

    @Override
    public boolean mayInsert(SqlSession sql, String table) throws SQLException {
        return !sql.connection().isReadOnly() && (isAdmin(sql) || sql.accepts(RoleQueries.insertNothing(table)));
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) throws SQLException {
        return !sql.connection().isReadOnly()
                && (isAdmin(sql)
                        || sql.exists("SELECT 1 FROM information_schema.schemata"
                                + " WHERE schema_name = CURRENT_SCHEMA AND schema_owner = CURRENT_USER")
                        || sql.exists("SELECT 1 FROM information_schema.rights"
                                + " WHERE grantee = CURRENT_USER AND rights LIKE '%ALTER ANY SCHEMA%'"));
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        if (sql.text("SELECT DATABASE_PATH()").isEmpty()) {
            return List.of(new Check("Sync", Check.Outcome.FAILED, Message.of("doctor.h2-in-memory")));
        }
        return List.of(
                isAdmin(sql)
                        ? new Check("Sync", Check.Outcome.PASSED, Message.of("doctor.h2-synced"))
                        : new Check("Sync", Check.Outcome.FAILED, Message.of("doctor.h2-not-synced")));
    }

    @Override
    public int oldestVersion() {
        return 2;
    }

    private static boolean isAdmin(SqlSession sql) {
        return sql.exists("SELECT 1 FROM information_schema.users WHERE user_name = CURRENT_USER AND is_admin");
    }
}
