package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.RoleQueries;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Check;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Reads the catalogue, privileges and settings of H2. */
final class H2Inspector implements Inspector {
    @Override
    public List<NativeSequence> sequences(SqlSession sql) throws SQLException {
        return H2Sequences.read(sql);
    }

    @Override
    public Optional<SequenceMover> findMover() {
        return Optional.of(new H2Sequences());
    }

    @Override
    public Optional<String> findWidening(SqlSession sql, FilledColumn column) {
        return Optional.of("ALTER TABLE " + column.table().quoted(sql) + " ALTER COLUMN " + sql.quote(column.name())
                + " SET DATA TYPE BIGINT;");
    }

    @Override
    public String primaryKeys() {
        // A join would build one of these views anew for each row of the other.
        return """
                SELECT table_name, MIN(column_name), NULL FROM information_schema.index_columns
                WHERE table_schema = CURRENT_SCHEMA AND index_name LIKE 'PRIMARY_KEY%'
                GROUP BY table_name HAVING COUNT(*) = 1
                INTERSECT
                SELECT table_name, column_name, NULL FROM information_schema.columns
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
            return List.of(Check.failed("Sync", Message.of("doctor.h2-in-memory")));
        }
        return List.of(
                isAdmin(sql)
                        ? Check.passed("Sync", Message.of("doctor.h2-synced"))
                        : Check.failed("Sync", Message.of("doctor.h2-not-synced")));
    }

    private static boolean isAdmin(SqlSession sql) {
        return sql.exists("SELECT 1 FROM information_schema.users WHERE user_name = CURRENT_USER AND is_admin");
    }
}
