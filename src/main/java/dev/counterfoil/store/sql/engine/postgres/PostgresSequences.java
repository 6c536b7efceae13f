package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.CatalogueQueries;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and moves PostgreSQL's sequences, those of identity columns included. */
final class PostgresSequences implements SequenceMover {
    private static final String SEQUENCES = """
            SELECT n.nspname, c.relname, s.seqincrement, s.seqmin, s.seqmax, s.seqcache,
                has_schema_privilege(n.oid, 'USAGE') AND has_sequence_privilege(s.seqrelid, 'SELECT'),
                has_sequence_privilege(s.seqrelid, 'USAGE'), s.seqrelid, s.seqstart, s.seqcycle
            FROM pg_sequence s
            JOIN pg_class c ON c.oid = s.seqrelid
            JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relpersistence = 'p' OR (c.relpersistence = 'u' AND NOT pg_is_in_recovery())""";

    /**
     * A sequence fills the column that owns it, and each whose default calls it. A default that computes with the value
     * leaves others than the sequence's own there, and the column is then given no type.
     */
    private static final String FILLS = """
            WITH fills AS (
                SELECT objid AS seq, refobjid AS rel, refobjsubid AS att FROM pg_depend
                WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype IN ('a', 'i')
                UNION
                SELECT d.refobjid, f.adrelid, f.adnum FROM pg_attrdef f
                JOIN pg_depend d ON d.classid = 'pg_attrdef'::regclass AND d.objid = f.oid AND d.deptype = 'n')
            SELECT fills.seq, n.nspname, t.relname, a.attname,
                CASE WHEN f.oid IS NULL OR EXISTS (
                        SELECT 1 FROM pg_depend d
                        WHERE d.classid = 'pg_attrdef'::regclass AND d.objid = f.oid AND d.refobjid = fills.seq)
                    AND pg_get_expr(f.adbin, 0) ~ '^[(]?nextval[(].*::regclass[)]([)]::[a-z]+)?$' THEN %s END
            FROM fills
            JOIN pg_sequence s ON s.seqrelid = fills.seq
            JOIN pg_attribute a ON a.attrelid = fills.rel AND a.attnum = fills.att
            JOIN pg_class t ON t.oid = fills.rel AND t.relkind IN ('r', 'p') AND t.relpersistence <> 't'
            JOIN pg_namespace n ON n.oid = t.relnamespace
            LEFT JOIN pg_attrdef f ON f.adrelid = fills.rel AND f.adnum = fills.att
            ORDER BY t.oid, a.attnum""".formatted(numberType("a"));

    private record State(@Nullable BigInteger value, boolean called) {}

    /** Returns an expression for the type of an attribute, or of its domain; NULL unless that is an exact number. */
    static String numberType(String attribute) {
        return """
                (SELECT format_type(COALESCE(NULLIF(y.typbasetype, 0), y.oid), GREATEST(y.typtypmod, %1$s.atttypmod))
                FROM pg_type y
                WHERE y.oid = %1$s.atttypid AND COALESCE(NULLIF(y.typbasetype, 0), y.oid)
                    IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype, 'numeric'::regtype))""".formatted(attribute);
    }

    /** Reads a schema, table, column and {@link #numberType}. */
    static FilledColumn column(ResultSet row, int index, @Nullable String ownSchema) throws SQLException {
        String type = row.getString(index + 3);
        return new FilledColumn(
                ForeignTable.in(row.getString(index), row.getString(index + 1), ownSchema, false),
                row.getString(index + 2),
                type == null ? null : ForeignColumn.max(type));
    }

    static List<NativeSequence> read(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        Map<Long, List<FilledColumn>> fills = new HashMap<>();
        sql.list(
                FILLS,
                row -> fills.computeIfAbsent(row.getLong(1), id -> new ArrayList<>())
                        .add(column(row, 2, own)));
        List<String> queries = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(SEQUENCES, row -> {
            ForeignTable sequence = ForeignTable.in(row.getString(1), row.getString(2), own, false);
            String select = "SELECT " + (row.getRow() - 1);
            if (row.getBoolean(7)) {
                queries.add(select + ", last_value, is_called FROM " + sequence.quoted(sql));
            } else if (row.getBoolean(8)) {
                queries.add(select + ", pg_sequence_last_value(" + row.getLong(9) + "::oid), true");
            }
            BigInteger step = ColumnValues.number(row, 3);
            return new NativeSequence(
                    sequence.label(),
                    sequence,
                    null,
                    false,
                    new NativeSequence.Course(
                            ColumnValues.number(row, 10),
                            step,
                            ColumnValues.number(row, step.signum() > 0 ? 5 : 4),
                            row.getBoolean(11),
                            row.getLong(6) > 1),
                    fills.getOrDefault(row.getLong(9), List.of()));
        }));
        NativeSequence.readEach(sql, queries, row -> new State(ColumnValues.whole(row.getString(2)), row.getBoolean(3)))
                .forEach((index, state) -> {
                    NativeSequence sequence = sequences.get(index);
                    BigInteger value = state.value();
                    if (value != null) {
                        sequences.set(
                                index,
                                sequence.at(
                                        state.called()
                                                ? value.add(sequence.course().step())
                                                : value,
                                        state.called()));
                    }
                });
        return sequences;
    }

    @Override
    public String statement(SqlSession sql, NativeSequence sequence, long next) {
        return "ALTER SEQUENCE " + sequence.holder().quoted(sql) + " RESTART WITH " + next;
    }

    /** A sequence cannot be locked, but any ALTER holds off {@code nextval} until the commit. This one changes nothing. */
    @Override
    public <T> T alone(SqlSession sql, NativeSequence sequence, SqlSession.Step<T> work) throws SQLException {
        sql.lock("ALTER SEQUENCE " + sequence.holder().quoted(sql) + " INCREMENT BY "
                + sequence.course().step());
        return work.run();
    }

    @Override
    public BigInteger next(SqlSession sql, CatalogueQueries queries, NativeSequence sequence) {
        return new BigInteger(sql.text("SELECT last_value::numeric + is_called::int * "
                + sequence.course().step() + " FROM " + sequence.holder().quoted(sql)));
    }
}
