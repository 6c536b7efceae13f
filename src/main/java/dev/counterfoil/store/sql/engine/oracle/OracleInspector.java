package dev.counterfoil.store.sql.engine.oracle;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.sql.Types;
import java.util.List;
import java.util.stream.Stream;

/** Oracle's catalogue. Not tested against a server. */
final class OracleInspector implements Inspector {
    private static final String OWN = "SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')";
    private static final String SEQUENCES = """
            SELECT s.sequence_name, i.table_name, i.column_name, s.last_number, s.increment_by, s.min_value,
                   s.max_value, s.cache_size, c.data_precision - c.data_scale, s.cycle_flag
            FROM all_sequences s
            LEFT JOIN all_tab_identity_cols i ON i.owner = s.sequence_owner AND i.sequence_name = s.sequence_name
            LEFT JOIN all_tab_columns c
              ON c.owner = i.owner AND c.table_name = i.table_name AND c.column_name = i.column_name
            WHERE s.sequence_owner =\s""" + OWN;

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        return sql.list(SEQUENCES, row -> {
            ForeignTable sequence = ForeignTable.named(row.getString(1));
            FilledColumn identity = row.getString(3) == null
                    ? null
                    : new FilledColumn(
                            ForeignTable.named(row.getString(2)),
                            row.getString(3),
                            "number",
                            ForeignColumn.max("NUMBER", row.getInt(9)));
            BigInteger next = ColumnValues.number(row, 4);
            BigInteger step = ColumnValues.number(row, 5);
            boolean up = step.signum() > 0;
            Course course = new Course(
                    ColumnValues.number(row, up ? 6 : 7),
                    step,
                    ColumnValues.number(row, up ? 7 : 6),
                    "Y".equals(row.getString(10)),
                    ColumnValues.number(row, up ? 6 : 7),
                    Math.max(1, row.getLong(8)),
                    null);
            return new NativeSequence(
                    identity == null ? sequence.name() : identity.label(),
                    sequence,
                    next,
                    !next.equals(course.start()),
                    course,
                    Stream.ofNullable(identity).toList());
        });
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT k.table_name, MIN(s.column_name), NULL FROM all_constraints k
                JOIN all_cons_columns s ON s.owner = k.owner AND s.constraint_name = k.constraint_name
                JOIN all_tab_columns c ON c.owner = s.owner AND c.table_name = s.table_name AND c.column_name = s.column_name
                WHERE k.constraint_type = 'P' AND k.owner =\s""" + OWN + " GROUP BY k.table_name HAVING COUNT(*) = 1 AND MIN(c.data_type) = 'NUMBER'";
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) {
        return sql.exists("SELECT 1 FROM session_privs WHERE privilege = 'CREATE ANY TABLE'"
                + " OR (privilege = 'CREATE TABLE' AND USER = " + OWN + ")");
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        // An ordinary login may not read this view, and is told that it does not exist.
        if (!sql.accepts("SELECT 1 FROM v$parameter WHERE 1 = 0")) {
            return List.of(SettingChecks.unreadable());
        }
        boolean waits = !sql.exists("SELECT 1 FROM v$parameter WHERE name IN ('commit_wait', 'commit_write')"
                + " AND UPPER(value) LIKE '%NOWAIT%'");
        return List.of(SettingChecks.setting(
                "COMMIT_WAIT", waits ? "WAIT" : "NOWAIT", waits, Message.of("doctor.set-to", "WAIT")));
    }

    /** A bound text is not padded to the width of a CHAR column. */
    @Override
    public String asText(String quoted, ForeignColumn column) {
        return column.type() == Types.CHAR || column.type() == Types.NCHAR ? "RTRIM(" + quoted + ")" : quoted;
    }
}
