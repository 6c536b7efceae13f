package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.ColumnDefaults;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** Reads and moves H2's sequences and identity columns. */
final class H2Sequences implements SequenceMover {
    private static final String SEQUENCES = """
            SELECT sequence_schema, sequence_name, CAST(NULL AS VARCHAR), base_value, start_value, increment,
                CASE WHEN increment > 0 THEN maximum_value ELSE minimum_value END, cycle_option, data_type, 0,
                   CASE WHEN increment > 0 THEN minimum_value ELSE maximum_value END
            FROM information_schema.sequences
            UNION ALL
            SELECT table_schema, table_name, column_name, identity_base, identity_start, identity_increment,
                CASE WHEN identity_increment > 0 THEN identity_maximum ELSE identity_minimum END, identity_cycle,
                data_type, numeric_precision, CASE WHEN identity_increment > 0 THEN identity_minimum ELSE identity_maximum END
            FROM information_schema.columns WHERE is_identity = 'YES'""";

    private static final String DEFAULTS = """
            SELECT table_schema, table_name, column_name, data_type, numeric_precision, column_default, numeric_scale = 0
            FROM information_schema.columns WHERE column_default LIKE '%NEXT VALUE FOR %'""";

    private static final int QUIET_CHECKS = 20;

    static List<NativeSequence> read(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        ColumnDefaults defaults =
                new ColumnDefaults(Pattern.compile("NEXT VALUE FOR (?:\"[^\"]*\")++\\.(?:\"[^\"]*\")++"));
        sql.stream(
                DEFAULTS,
                row -> defaults.add(
                        new FilledColumn(
                                ForeignTable.in(row.getString(1), row.getString(2), own, false),
                                row.getString(3),
                                row.getString(4),
                                ForeignColumn.max(row.getString(4), row.getInt(5))),
                        row.getBoolean(7),
                        row.getString(6)));
        return sql.list(SEQUENCES, row -> {
            ForeignTable holder = ForeignTable.in(row.getString(1), row.getString(2), own, false);
            FilledColumn identity = row.getString(3) == null
                    ? null
                    : new FilledColumn(
                            holder,
                            row.getString(3),
                            row.getString(9),
                            ForeignColumn.max(row.getString(9), row.getInt(10)));
            Course course = new Course(
                    ColumnValues.number(row, 5),
                    ColumnValues.number(row, 6),
                    ColumnValues.number(row, 7),
                    "YES".equals(row.getString(8)),
                    ColumnValues.number(row, 11),
                    1,
                    null);
            // One that is used up has no base value.
            BigInteger next = Objects.requireNonNullElse(
                    ColumnValues.whole(row.getString(4)), course.end().add(course.step()));
            return new NativeSequence(
                    identity == null ? holder.label() : identity.label(),
                    holder,
                    next,
                    !next.equals(course.start()),
                    course,
                    identity == null ? defaults.calling("NEXT VALUE FOR " + holder.quoted(sql)) : List.of(identity));
        });
    }

    @Override
    public String statement(SqlSession sql, NativeSequence sequence, long next) {
        return restart(sql, sequence) + next;
    }

    @Override
    public String script(SqlSession sql, NativeSequence sequence, long next) {
        ForeignTable holder = sequence.holder();
        String place = "_schema = " + sql.dialect().literal(Objects.toString(holder.schema())) + " AND ";
        String name = "_name = " + sql.dialect().literal(holder.name());
        return restart(sql, sequence) + "(SELECT " + (sequence.course().countsUp() ? "GREATEST(" : "LEAST(") + next
                + sequence.findIdentity()
                        .map(column -> ", identity_base) FROM information_schema.columns WHERE table" + place + "table"
                                + name + " AND column_name = " + sql.dialect().literal(column.name()))
                        .orElse(", base_value) FROM information_schema.sequences WHERE sequence" + place + "sequence"
                                + name)
                + ");";
    }

    private static String restart(SqlSession sql, NativeSequence sequence) {
        String holder = sequence.holder().quoted(sql);
        return sequence.findIdentity()
                        .map(column -> "ALTER TABLE " + holder + " ALTER COLUMN " + sql.quote(column.name()))
                        .orElse("ALTER SEQUENCE " + holder)
                + " RESTART WITH ";
    }

    /** H2 has no lock on a sequence, so every other session is paused, and statements under way are waited for. */
    @Override
    public <T> T alone(SqlSession sql, List<NativeSequence> sequences, boolean back, SqlSession.Step<T> work)
            throws SQLException {
        sql.execute("SET EXCLUSIVE 1");
        try {
            int checks = 0;
            do {
                if (++checks > QUIET_CHECKS) {
                    throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("request.busy"), null);
                }
                // Also before the first look, for a statement that was let through and has not begun.
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            } while (sql.exists(
                    "SELECT 1 FROM information_schema.sessions WHERE session_id <> SESSION_ID() AND (executing_statement IS NOT NULL"
                            + (back ? " OR contains_uncommitted)" : ")")));
            return work.run();
        } finally {
            sql.execute("SET EXCLUSIVE 0");
        }
    }
}
