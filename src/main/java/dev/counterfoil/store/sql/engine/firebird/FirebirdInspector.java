package dev.counterfoil.store.sql.engine.firebird;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.doctor.SettingChecks;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.NativeSequence;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the catalogue, privileges and settings of Firebird. */
final class FirebirdInspector implements Inspector {
    private static final String SEQUENCES = """
            SELECT g.rdb$generator_name, g.rdb$generator_increment, g.rdb$initial_value,
                   c.rdb$relation_name, c.rdb$field_name,
                   DECODE(f.rdb$field_type, 7, 'SMALLINT', 8, 'INTEGER', 'BIGINT')
            FROM rdb$generators g
            LEFT JOIN rdb$relation_fields c ON c.rdb$generator_name = g.rdb$generator_name
            LEFT JOIN rdb$fields f ON f.rdb$field_name = c.rdb$field_source
            WHERE COALESCE(g.rdb$system_flag, 0) = 0 OR c.rdb$field_name IS NOT NULL""";

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        List<String> queries = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(SEQUENCES, (row, context) -> {
            queries.add("SELECT " + queries.size() + ", GEN_ID(" + sql.quote(ColumnValues.text(row, 1))
                    + ", 0) FROM rdb$database");
            String column =
                    row.getString(5) == null ? null : ColumnValues.text(row, 4) + "." + ColumnValues.text(row, 5);
            BigInteger step = Objects.requireNonNullElse(ColumnValues.whole(row.getString(2)), BigInteger.ONE);
            BigInteger limit = ForeignColumn.max(ColumnValues.text(row, 6), 0);
            return new NativeSequence(
                    column == null ? ColumnValues.text(row, 1) : column,
                    null,
                    false,
                    step,
                    step.signum() > 0 ? limit : limit.not(),
                    false,
                    column);
        }));
        NativeSequence.readEach(sql, queries, (row, context) -> ColumnValues.number(row, 2))
                .forEach((index, last) -> {
                    NativeSequence sequence = sequences.get(index);
                    sequences.set(index, sequence.at(last.add(sequence.step()), last.signum() != 0));
                });
        return sequences;
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT k.rdb$relation_name, MIN(s.rdb$field_name) FROM rdb$relation_constraints k
                JOIN rdb$index_segments s ON s.rdb$index_name = k.rdb$index_name
                JOIN rdb$relation_fields c ON c.rdb$relation_name = k.rdb$relation_name AND c.rdb$field_name = s.rdb$field_name
                JOIN rdb$fields f ON f.rdb$field_name = c.rdb$field_source
                WHERE k.rdb$constraint_type = 'PRIMARY KEY'
                GROUP BY k.rdb$relation_name HAVING COUNT(*) = 1 AND MIN(f.rdb$field_type) IN (7, 8, 16)""";
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) {
        return sql.exists("""
                SELECT 1 FROM rdb$relations WHERE rdb$relation_name = 'RDB$DATABASE'
                AND (CURRENT_USER IN ('SYSDBA', rdb$owner_name) OR CURRENT_ROLE = 'RDB$ADMIN' OR EXISTS (
                  SELECT 1 FROM rdb$user_privileges WHERE rdb$relation_name = 'SQL$TABLES' AND rdb$privilege = 'C'
                  AND rdb$user IN (CURRENT_USER, CURRENT_ROLE, 'PUBLIC')))""");
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        boolean forced = sql.exists("SELECT 1 FROM mon$database WHERE mon$forced_writes = 1");
        return List.of(SettingChecks.setting(
                "Forced writes", forced ? "on" : "off", forced, Message.of("doctor.firebird-sync")));
    }

    @Override
    public int oldestVersion() {
        return 3;
    }
}
