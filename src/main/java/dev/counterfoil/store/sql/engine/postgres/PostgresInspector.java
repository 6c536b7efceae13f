package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.doctor.SettingChecks;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.roles.Grants;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the catalogue, privileges and settings of PostgreSQL. */
final class PostgresInspector implements Inspector {
    /** A sequence fills the column that owns it, or one whose default calls it; the narrowest sets its range. */
    private static final String SEQUENCES = """
            WITH fills AS (
              SELECT objid AS seq, refobjid AS rel, refobjsubid AS att FROM pg_depend
              WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype IN ('a', 'i')
              UNION
              SELECT d.refobjid, f.adrelid, f.adnum FROM pg_attrdef f
              JOIN pg_depend d ON d.classid = 'pg_attrdef'::regclass AND d.objid = f.oid AND d.deptype = 'n')
            SELECT DISTINCT ON (s.seqrelid) n.nspname, c.relname, s.seqincrement, s.seqmin, s.seqmax, s.seqcache,
                   has_schema_privilege(n.oid, 'USAGE') AND has_sequence_privilege(s.seqrelid, 'SELECT'),
                   has_sequence_privilege(s.seqrelid, 'USAGE'),
                   tn.nspname, t.relname, a.attname, format_type(a.atttypid, NULL), s.seqrelid
            FROM pg_sequence s JOIN pg_class c ON c.oid = s.seqrelid JOIN pg_namespace n ON n.oid = c.relnamespace
            LEFT JOIN fills ON fills.seq = s.seqrelid
            LEFT JOIN pg_attribute a ON a.attrelid = fills.rel AND a.attnum = fills.att
            LEFT JOIN pg_class t ON t.oid = fills.rel LEFT JOIN pg_namespace tn ON tn.oid = t.relnamespace
            WHERE c.relpersistence = 'p' OR (c.relpersistence = 'u' AND NOT pg_is_in_recovery())
            ORDER BY s.seqrelid, a.attlen < 0, a.attlen, t.oid""";

    private record State(@Nullable BigInteger value, boolean called) {}

    @Override
    public List<NativeSequence> sequences(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        List<String> queries = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(SEQUENCES, (row, context) -> {
            ForeignTable sequence = ForeignTable.in(row.getString(1), row.getString(2), own, false);
            String select = "SELECT " + (row.getRow() - 1);
            if (row.getBoolean(7)) {
                queries.add(select + ", last_value, is_called FROM " + sequence.quoted(sql));
            } else if (row.getBoolean(8)) {
                queries.add(select + ", pg_sequence_last_value(" + row.getLong(13) + "::oid), true");
            }
            BigInteger step = ColumnValues.number(row, 3);
            BigInteger limit = ForeignColumn.max(ColumnValues.text(row, 12), 0);
            return new NativeSequence(
                    sequence.label(),
                    null,
                    false,
                    step,
                    step.signum() > 0
                            ? ColumnValues.number(row, 5).min(limit)
                            : ColumnValues.number(row, 4).max(limit.not()),
                    row.getLong(6) > 1,
                    row.getString(11) == null
                            ? null
                            : ForeignTable.in(row.getString(9), row.getString(10), own, false)
                                            .label() + "." + row.getString(11));
        }));
        NativeSequence.readEach(
                        sql,
                        queries,
                        (row, context) -> new State(ColumnValues.whole(row.getString(2)), row.getBoolean(3)))
                .forEach((index, state) -> {
                    NativeSequence sequence = sequences.get(index);
                    BigInteger value = state.value();
                    if (value != null) {
                        sequences.set(
                                index,
                                sequence.at(state.called() ? value.add(sequence.step()) : value, state.called()));
                    }
                });
        return sequences;
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT t.relname, a.attname FROM pg_index i JOIN pg_class t ON t.oid = i.indrelid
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
                + " AND starts_with(relname, 'counterfoil_') AND pg_table_is_visible(oid) ORDER BY 1");
        if (!unlogged.isEmpty()) {
            checks.add(new Check("Tables", Check.Outcome.FAILED, Message.of("doctor.unlogged", unlogged)));
        }
        if (sql.exists("SELECT 1 WHERE pg_is_in_recovery()")) {
            checks.add(new Check("Replication", Check.Outcome.WARNING, Message.of("doctor.standby")));
        } else if (sql.exists("SELECT 1 FROM pg_stat_replication")) {
            boolean waits = sql.exists("SELECT 1 WHERE current_setting('synchronous_standby_names') <> ''"
                    + " AND current_setting('synchronous_commit') NOT IN ('off', 'local')");
            checks.add(
                    waits
                            ? new Check("Replication", Check.Outcome.PASSED, Message.of("doctor.standby-waited-for"))
                            : new Check(
                                    "Replication", Check.Outcome.WARNING, Message.of("doctor.standby-not-waited-for")));
        }
        return checks;
    }

    @Override
    public int oldestVersion() {
        return 15;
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
