package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.Probes;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and moves PostgreSQL's sequences, those of identity columns included. */
final class PostgresSequences implements SequenceMover {
    /** How long a lock is waited for, while the application may queue behind the wait. */
    static final String BRIEFLY = "200ms";

    private static final String SEQUENCES = """
            SELECT n.nspname, c.relname, s.seqincrement, s.seqmin, s.seqmax, s.seqcache,
                   has_schema_privilege(n.oid, 'USAGE') AND has_sequence_privilege(s.seqrelid, 'SELECT'),
                   has_sequence_privilege(s.seqrelid, 'USAGE'), s.seqrelid, s.seqstart, s.seqcycle,
                   pg_get_userbyid(c.relowner), pg_table_is_visible(c.oid)
            FROM pg_sequence s
            JOIN pg_class c ON c.oid = s.seqrelid
            JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relpersistence = 'p' OR (c.relpersistence = 'u' AND NOT pg_is_in_recovery())""";

    private record State(@Nullable BigInteger value, boolean called) {
        static State of(ResultSet row) throws SQLException {
            return new State(ColumnValues.whole(row.getString(2)), row.getBoolean(3));
        }

        NativeSequence applyTo(NativeSequence sequence) {
            return value == null
                    ? sequence
                    : sequence.at(called ? value.add(sequence.course().step()) : value, called);
        }
    }

    static List<NativeSequence> read(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        List<String> queries = new ArrayList<>();
        List<PostgresFills.Known> known = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(SEQUENCES, row -> {
            ForeignTable sequence = ForeignTable.in(row.getString(1), row.getString(2), own, false);
            if (row.getBoolean(7)) {
                queries.add(state(sql, known.size(), sequence));
            } else if (row.getBoolean(8)) {
                queries.add("SELECT " + known.size() + ", pg_sequence_last_value(" + row.getLong(9) + "::oid), true");
            }
            known.add(new PostgresFills.Known(row.getLong(9), row.getString(1), row.getString(2), row.getBoolean(13)));
            BigInteger step = ColumnValues.number(row, 3);
            Course course = new Course(
                    ColumnValues.number(row, 10),
                    step,
                    ColumnValues.number(row, step.signum() > 0 ? 5 : 4),
                    row.getBoolean(11),
                    ColumnValues.number(row, step.signum() > 0 ? 4 : 5),
                    row.getLong(6),
                    row.getString(12));
            return new NativeSequence(sequence.label(), sequence, null, false, course, List.of());
        }));
        Map<Long, List<FilledColumn>> fills = known.isEmpty() ? Map.of() : PostgresFills.read(sql, own, known);
        for (int i = 0; i < known.size(); i++) {
            sequences.set(
                    i, sequences.get(i).filling(fills.getOrDefault(known.get(i).id(), List.of())));
        }
        Probes.readEach(sql, queries, State::of)
                .forEach((index, state) -> sequences.set(index, state.applyTo(sequences.get(index))));
        return sequences;
    }

    static Map<String, BigInteger> nextValues(SqlSession sql, List<NativeSequence> sequences) {
        List<String> queries = IntStream.range(0, sequences.size())
                .mapToObj(i -> state(sql, i, sequences.get(i).holder()))
                .toList();
        Map<String, BigInteger> values = new HashMap<>();
        Probes.readEach(sql, queries, State::of)
                .forEach((index, state) -> values.compute(
                        sequences.get(index).name(),
                        (name, unset) -> state.applyTo(sequences.get(index)).next()));
        return values;
    }

    private static String state(SqlSession sql, int number, ForeignTable sequence) {
        return "SELECT " + number + ", last_value, is_called FROM " + sequence.quoted(sql);
    }

    @Override
    public String statement(SqlSession sql, NativeSequence sequence, long next) {
        return "ALTER SEQUENCE " + sequence.holder().quoted(sql) + " RESTART WITH " + next;
    }

    /** The ALTER changes nothing, but holds off {@code nextval}, and makes sessions forget the values that they have cached. */
    @Override
    public String script(SqlSession sql, NativeSequence sequence, long next) {
        String name = sequence.holder().quoted(sql);
        return "BEGIN; SET LOCAL lock_timeout = '" + BRIEFLY + "'; ALTER SEQUENCE " + name + " INCREMENT BY "
                + sequence.course().step() + ";\n"
                + "SELECT setval(" + sql.dialect().literal(name) + ", " + next + ", false) FROM " + name
                + " WHERE last_value " + (sequence.course().countsUp() ? "< " : "> ") + next + "; COMMIT;";
    }

    /** The first of them are locked while the last are waited for. */
    @Override
    public int together() {
        return 50;
    }

    /**
     * A sequence cannot be locked, but any ALTER waits for the transactions that have called {@code nextval}, and holds it off until the
     * commit. Giving it to its present owner is the one that neither changes nor rewrites it.
     */
    @Override
    public <T> T alone(SqlSession sql, List<NativeSequence> sequences, boolean back, SqlSession.Step<T> work)
            throws SQLException {
        String locks = sql.text(
                "SELECT string_agg(format('ALTER SEQUENCE %s OWNER TO %s', oid::regclass, relowner::regrole), '; ') FROM pg_class WHERE oid IN ("
                        + String.join(", ", Collections.nCopies(sequences.size(), "to_regclass(?)")) + ")",
                sequences.stream()
                        .map(sequence -> sequence.holder().quoted(sql))
                        .toArray());
        sql.execute("SET LOCAL lock_timeout = '" + (sequences.size() == 1 ? BRIEFLY : "5ms") + "'; " + locks);
        for (FilledColumn column : back ? sequences.get(0).fills() : List.<FilledColumn>of()) {
            sql.execute("LOCK TABLE " + column.table().quoted(sql) + " IN SHARE MODE");
        }
        return work.run();
    }

    @Override
    public void run(SqlSession sql, List<String> statements) {
        sql.execute(String.join("; ", statements));
    }
}
