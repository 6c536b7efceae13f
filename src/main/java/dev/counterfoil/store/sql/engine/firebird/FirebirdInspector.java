package dev.counterfoil.store.sql.engine.firebird;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.Probes;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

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

    /** A trigger before INSERT that uses one generator, one whole-number column of its table and nothing else. */
    private static final String TRIGGERED = """
            SELECT DISTINCT g.rdb$depended_on_name, c.rdb$relation_name, c.rdb$field_name,
                DECODE(f.rdb$field_type, 7, 'SMALLINT', 8, 'INTEGER', 'BIGINT')
            FROM rdb$triggers t
            JOIN rdb$dependencies g ON g.rdb$dependent_name = t.rdb$trigger_name AND g.rdb$depended_on_type = 14
            JOIN rdb$dependencies d ON d.rdb$dependent_name = t.rdb$trigger_name
                AND d.rdb$depended_on_name = t.rdb$relation_name
            JOIN rdb$relation_fields c ON c.rdb$relation_name = t.rdb$relation_name
                AND c.rdb$field_name = d.rdb$field_name
            JOIN rdb$fields f ON f.rdb$field_name = c.rdb$field_source
            WHERE t.rdb$trigger_type = 1 AND COALESCE(t.rdb$trigger_inactive, 0) = 0
                AND f.rdb$field_type IN (7, 8, 16) AND f.rdb$field_scale = 0
                AND (SELECT COUNT(*) FROM rdb$dependencies a WHERE a.rdb$dependent_name = t.rdb$trigger_name) = 2""";

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        Map<String, List<FilledColumn>> triggered = new HashMap<>();
        sql.list(
                TRIGGERED,
                row -> triggered
                        .computeIfAbsent(ColumnValues.text(row, 1), unused -> new ArrayList<>())
                        .add(new FilledColumn(
                                ForeignTable.named(ColumnValues.text(row, 2)),
                                ColumnValues.text(row, 3),
                                ColumnValues.text(row, 4))));
        List<String> queries = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(SEQUENCES, row -> {
            queries.add("SELECT " + queries.size() + ", GEN_ID(" + sql.quote(ColumnValues.text(row, 1))
                    + ", 0) FROM rdb$database");
            ForeignTable generator = ForeignTable.named(ColumnValues.text(row, 1));
            BigInteger step = Objects.requireNonNullElse(ColumnValues.whole(row.getString(2)), BigInteger.ONE);
            BigInteger limit = ForeignColumn.max(ColumnValues.text(row, 6));
            FilledColumn identity = row.getString(5) == null
                    ? null
                    : new FilledColumn(
                            ForeignTable.named(ColumnValues.text(row, 4)),
                            ColumnValues.text(row, 5),
                            ColumnValues.text(row, 6));
            return new NativeSequence(
                    identity == null ? generator.name() : identity.label(),
                    generator,
                    null,
                    false,
                    new Course(ColumnValues.number(row, 3), step, step.signum() > 0 ? limit : limit.not(), false),
                    identity == null ? triggered.getOrDefault(generator.name(), List.of()) : List.of(identity));
        }));

        Probes.readEach(sql, queries, row -> ColumnValues.number(row, 2)).forEach((index, last) -> {
            NativeSequence sequence = sequences.get(index);
            sequences.set(index, sequence.at(last.add(sequence.course().step()), last.signum() != 0));
        });
        return sequences;
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT k.rdb$relation_name, MIN(s.rdb$field_name), NULL FROM rdb$relation_constraints k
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
    public Optional<SequenceMover> findMover() {
        return Optional.of(new Generators());
    }

    /** GEN_ID adds in one step, and what it is given here never points backwards. A generator has no lock. */
    private static final class Generators implements SequenceMover {
        @Override
        public String statement(SqlSession sql, NativeSequence sequence, long next) {
            String generator = sequence.holder().quoted(sql);
            BigInteger step = sequence.course().step();
            return "SELECT GEN_ID(" + generator + (step.signum() > 0 ? ", MAXVALUE(0, " : ", MINVALUE(0, ")
                    + BigInteger.valueOf(next).subtract(step) + " - GEN_ID(" + generator + ", 0))) FROM rdb$database";
        }

        @Override
        public boolean goesBack(NativeSequence sequence) {
            return false;
        }
    }
}
