package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.Grants;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ColumnKeys;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Check;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the catalogue, privileges and settings of PostgreSQL. */
final class PostgresInspector implements Inspector {
    @Override
    public List<NativeSequence> sequences(SqlSession sql) throws SQLException {
        return PostgresSequences.read(sql);
    }

    @Override
    public ColumnKeys keys(SqlSession sql, Collection<FilledColumn> columns) throws SQLException {
        String own = sql.connection().getSchema();
        ColumnKeys keys = new ColumnKeys();
        sql.list("""
                SELECT n.nspname, t.relname, a.attname, i.indisunique AND i.indnkeyatts = 1
                FROM pg_index i
                JOIN pg_class x ON x.oid = i.indexrelid
                JOIN pg_class t ON t.oid = i.indrelid
                JOIN pg_namespace n ON n.oid = t.relnamespace
                JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = i.indkey[0]
                WHERE i.indisvalid AND i.indpred IS NULL AND x.relam = (SELECT oid FROM pg_am WHERE amname = 'btree')""", row -> keys.addIndex(label(row, 1, own) + "." + row.getString(3), row.getBoolean(4)));
        sql.list(
                """
                SELECT pn.nspname, p.relname, pa.attname, fn.nspname, f.relname, fa.attname,
                       format_type(COALESCE(NULLIF(y.typbasetype, 0), y.oid), GREATEST(y.typtypmod, fa.atttypmod))
                FROM pg_constraint k
                CROSS JOIN unnest(k.conkey, k.confkey) AS pair (own, referred)
                JOIN pg_class p ON p.oid = k.confrelid
                JOIN pg_namespace pn ON pn.oid = p.relnamespace
                JOIN pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = pair.referred
                JOIN pg_class f ON f.oid = k.conrelid
                JOIN pg_namespace fn ON fn.oid = f.relnamespace
                JOIN pg_attribute fa ON fa.attrelid = f.oid AND fa.attnum = pair.own
                JOIN pg_type y ON y.oid = fa.atttypid
                WHERE k.contype = 'f' AND k.conparentid = 0
                  AND COALESCE(NULLIF(y.typbasetype, 0), y.oid) IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype, 'numeric'::regtype)""",
                row -> keys.addForeignKey(
                        label(row, 1, own) + "." + row.getString(3),
                        new FilledColumn(
                                ForeignTable.in(row.getString(4), row.getString(5), own, false),
                                row.getString(6),
                                row.getString(7))));
        return keys;
    }

    /** A reader would wait for a lock that is held, and behind one that is waited for. */
    @Override
    public Map<String, Message> closedTables(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        Map<String, Message> closed = new HashMap<>();
        sql.stream("""
            SELECT n.nspname, t.relname, false FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
            WHERE t.relrowsecurity AND row_security_active(t.oid)
            UNION ALL
            SELECT n.nspname, t.relname, true FROM pg_locks l
            JOIN pg_class t ON t.oid = l.relation JOIN pg_namespace n ON n.oid = t.relnamespace
            WHERE l.mode = 'AccessExclusiveLock' AND l.pid IS DISTINCT FROM pg_backend_pid()
              AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())""", row -> {
            String table = label(row, 1, own);
            closed.put(
                    table,
                    row.getBoolean(3) ? Message.of("check.locked", table) : Message.of("check.rows-filtered", table));
        });
        return closed;
    }

    @Override
    public Map<String, BigInteger> nextValues(SqlSession sql, List<NativeSequence> wanted) {
        return PostgresSequences.nextValues(sql, wanted);
    }

    /** The setting ends with the savepoint. Compiling the catalogue's queries would take far longer than running them. */
    @Override
    public <T> T briefly(SqlSession sql, SqlSession.Step<T> work) {
        return sql.apart(() -> {
            sql.execute("SET LOCAL lock_timeout = '" + PostgresSequences.BRIEFLY + "'; SET LOCAL jit = off");
            return work.run();
        });
    }

    @Override
    public List<String> databases(SqlSession sql) {
        return sql.texts(
                "SELECT datname FROM pg_database WHERE datallowconn AND NOT datistemplate AND has_database_privilege(oid, 'CONNECT') ORDER BY 1");
    }

    @Override
    public Optional<String> findWidening(SqlSession sql, FilledColumn column) {
        return Optional.of("ALTER TABLE " + column.table().quoted(sql) + " ALTER COLUMN " + sql.quote(column.name())
                + " TYPE bigint;");
    }

    @Override
    public Optional<String> findWidening(SqlSession sql, NativeSequence sequence) {
        return Optional.of("ALTER SEQUENCE " + sequence.holder().quoted(sql) + " AS bigint "
                        + (sequence.course().countsUp() ? "NO MAXVALUE" : "NO MINVALUE") + " NO CYCLE;")
                .filter(statement -> sequence.course().end().abs().compareTo(FilledColumn.UNBOUNDED) < 0);
    }

    @Override
    public String grantReading(SqlSession sql, ForeignTable table) {
        String to = " TO " + sql.quote(Objects.toString(sql.login(), "LOGIN")) + ";";
        return "GRANT USAGE ON SCHEMA " + sql.quote(Objects.toString(table.schema(), "public")) + to
                + "\nGRANT SELECT ON " + table.quoted(sql) + to;
    }

    private static String label(ResultSet row, int index, @Nullable String ownSchema) throws SQLException {
        return ForeignTable.in(row.getString(index), row.getString(index + 1), ownSchema, false)
                .label();
    }

    @Override
    public Optional<SequenceMover> findMover() {
        return Optional.of(new PostgresSequences());
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT t.relname, a.attname, format_type(a.atttypid, a.atttypmod)
                FROM pg_index i JOIN pg_class t ON t.oid = i.indrelid
                JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = i.indkey[0]
                WHERE i.indisprimary AND i.indnkeyatts = 1
                  AND t.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
                  AND a.atttypid IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype, 'numeric'::regtype)""";
    }

    @Override
    public boolean mayInsert(SqlSession sql, String table) {
        return sql.exists("SELECT 1 WHERE has_table_privilege(to_regclass(?), 'INSERT')", table);
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) {
        return sql.exists("SELECT 1 WHERE has_schema_privilege(current_schema(), 'CREATE')");
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        List<Check> checks = new ArrayList<>();
        for (String name : List.of("fsync", "synchronous_commit", "full_page_writes")) {
            String value = sql.text("SELECT current_setting(?)", name);
            checks.add(SettingChecks.setting(name, value, !value.equals("off"), Message.of("doctor.set-to", "on")));
        }
        List<String> unlogged = sql.texts("SELECT relname FROM pg_class WHERE relkind = 'r' AND relpersistence <> 'p'"
                + " AND starts_with(relname, 'counterfoil_') AND NOT starts_with(relname, 'counterfoil_doctor_')"
                + " AND pg_table_is_visible(oid) ORDER BY 1");
        if (!unlogged.isEmpty()) {
            checks.add(Check.failed("Tables", Message.of("doctor.unlogged", unlogged)));
        }
        if (sql.exists("SELECT 1 WHERE pg_is_in_recovery()")) {
            checks.add(Check.warning("Replication", Message.of("doctor.standby")));
        } else if (sql.exists("SELECT 1 FROM pg_stat_replication")) {
            boolean waits = sql.exists("SELECT 1 WHERE current_setting('synchronous_standby_names') <> ''"
                    + " AND current_setting('synchronous_commit') NOT IN ('off', 'local')");
            checks.add(
                    waits
                            ? Check.passed("Replication", Message.of("doctor.standby-waited-for"))
                            : Check.warning("Replication", Message.of("doctor.standby-not-waited-for")));
        }
        return checks;
    }

    @Override
    public List<String> publications(SqlSession sql) throws SQLException {
        String ofSchema = sql.connection().getMetaData().getDatabaseMajorVersion() < 15
                ? ""
                : " OR oid IN (SELECT pnpubid FROM pg_publication_namespace WHERE pnnspid = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()))";
        return sql.texts("SELECT pubname FROM pg_publication WHERE puballtables" + ofSchema + " ORDER BY 1");
    }

    @Override
    public Optional<Grants> findGrants(SqlSession sql) {
        return Optional.of(new PostgresGrants(sql));
    }

    /** A prepared statement fails once the type of its result changes, as when a full column is widened. */
    @Override
    public String selected(String quoted) {
        return "CAST(" + quoted + " AS text)";
    }

    @Override
    public String typeOf(String quoted) {
        // COALESCE turns a domain into its base type.
        return selected("pg_typeof(COALESCE(" + quoted + ", NULL))");
    }

    @Override
    public ForeignColumn readType(ResultSet row, int index, ForeignColumn earlier) throws SQLException {
        String type = row.getString(index);
        return new ForeignColumn(
                earlier.name(), earlier.type(), type, type.equals(earlier.typeName()) ? earlier.digits() : 0);
    }

    /** Keys such as a uuid or an enum do not compare with text. */
    @Override
    public String asText(String quoted, ForeignColumn column) {
        return Set.of("text", "varchar", "bpchar").contains(column.typeName()) ? quoted : selected(quoted);
    }
}
