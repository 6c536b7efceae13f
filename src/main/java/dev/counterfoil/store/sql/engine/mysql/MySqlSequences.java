package dev.counterfoil.store.sql.engine.mysql;

import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.found.ColumnDefaults;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.Probes;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Course;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and moves auto-increment columns, and MariaDB's sequences. */
record MySqlSequences(boolean mariaDb) implements SequenceMover {
    private static final String NEXT_VALUES =
            "SELECT table_name, auto_increment FROM information_schema.tables WHERE table_schema = DATABASE()";

    /** The two views are joined here, because MariaDB would read one of them once for each row of the other. */
    List<NativeSequence> read(SqlSession sql) {
        Map<String, BigInteger> nextValues = nextValues(sql, NEXT_VALUES);
        List<NativeSequence> sequences = new ArrayList<>(sql.list(
                "SELECT table_name, column_name, column_type FROM information_schema.columns"
                        + " WHERE table_schema = DATABASE() AND extra LIKE '%auto_increment%'",
                row -> NativeSequence.column(
                        new FilledColumn(ForeignTable.named(row.getString(1)), row.getString(2), row.getString(3)),
                        nextValues.get(row.getString(1)))));
        // MyISAM counts on from the highest row of each group, and keeps no counter, for a column that begins no index.
        Set<String> indexed = Set.copyOf(
                sql.texts(
                        "SELECT CONCAT(table_name, '.', column_name) FROM information_schema.statistics WHERE table_schema = DATABASE() AND seq_in_index = 1"));
        sequences.removeIf(sequence -> !indexed.contains(sequence.name()));
        if (mariaDb) {
            sequences.addAll(named(sql));
        }
        return sequences;
    }

    private Map<String, BigInteger> nextValues(SqlSession sql, String query, Object... values) {
        // MySQL otherwise answers from statistics that are up to a day old, and stores the ones it has to fetch.
        Long expiry = mariaDb ? null : Long.valueOf(sql.text("SELECT @@information_schema_stats_expiry"));
        if (expiry != null) {
            sql.execute("SET SESSION information_schema_stats_expiry = 0");
        }
        try {
            return sql
                    .list(
                            query,
                            row -> Map.entry(
                                    row.getString(1),
                                    ColumnValues.number(row, 2).max(BigInteger.ONE)),
                            values)
                    .stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        } finally {
            if (expiry != null) {
                sql.execute("SET SESSION information_schema_stats_expiry = " + expiry);
            }
        }
    }

    private static Collection<NativeSequence> named(SqlSession sql) {
        List<String> names = sql.texts("SELECT table_name FROM information_schema.tables"
                + " WHERE table_schema = DATABASE() AND table_type = 'SEQUENCE'");
        if (names.isEmpty()) {
            return List.of();
        }
        ColumnDefaults defaults = new ColumnDefaults(Pattern.compile("nextval\\((?:`[^`]*`)++\\.(?:`[^`]*`)++\\)"));
        sql.stream(
                "SELECT table_name, column_name, column_type, column_default, numeric_scale = 0 FROM information_schema.columns"
                        + " WHERE table_schema = DATABASE() AND column_default LIKE '%nextval(%'",
                row -> defaults.add(
                        new FilledColumn(ForeignTable.named(row.getString(1)), row.getString(2), row.getString(3)),
                        row.getBoolean(5),
                        row.getString(4)));
        String database = sql.quote(sql.text("SELECT DATABASE()"));
        List<String> queries = new ArrayList<>();
        for (String name : names) {
            queries.add("SELECT " + queries.size() + ", next_not_cached_value, start_value, increment,"
                    + " IF(increment < 0, minimum_value, maximum_value), cache_size, cycle_option,"
                    + " IF(increment < 0, maximum_value, minimum_value) FROM "
                    + sql.quote(name));
        }
        Map<Integer, NativeSequence> readable = Probes.readEach(sql, queries, row -> {
            String name = names.get(row.getInt(1));
            Course course = new Course(
                    ColumnValues.number(row, 3),
                    row.getLong(4) == 0 ? BigInteger.ONE : ColumnValues.number(row, 4),
                    ColumnValues.number(row, 5),
                    row.getBoolean(7),
                    ColumnValues.number(row, 8),
                    Math.max(1, row.getLong(6)),
                    null);
            BigInteger next = ColumnValues.number(row, 2);
            return new NativeSequence(
                    name,
                    ForeignTable.named(name),
                    next,
                    !next.equals(course.start()),
                    course,
                    defaults.calling("nextval(" + database + "." + sql.quote(name) + ")"));
        });
        Course unknown = new Course(BigInteger.ONE, BigInteger.ONE, BigInteger.ONE, false);
        for (int i = 0; i < names.size(); i++) {
            readable.putIfAbsent(
                    i,
                    new NativeSequence(
                            names.get(i), ForeignTable.named(names.get(i)), null, false, unknown, List.of()));
        }
        return readable.values();
    }

    /** SETVAL ignores a value that the sequence has passed, in the round that it is told. */
    @Override
    public String statement(SqlSession sql, NativeSequence sequence, long next) {
        String holder = sequence.holder().quoted(sql);
        if (sequence.findIdentity().isPresent()) {
            return "ALTER TABLE " + holder + " AUTO_INCREMENT = " + next;
        }
        return "SELECT SETVAL(" + holder + ", " + next + ", 0"
                + (sequence.course().cycles() ? ", " + sql.text("SELECT cycle_count FROM " + holder) : "") + ")";
    }

    @Override
    public String script(SqlSession sql, NativeSequence sequence, long next) {
        String statement = statement(sql, sequence, next);
        return sequence.findIdentity().isEmpty()
                ? statement + ";"
                : (mariaDb ? "" : "SET SESSION information_schema_stats_expiry = 0; ")
                        + "SET @reseed = (SELECT IF(MAX(auto_increment) >= " + next + ", 'DO 0', "
                        + sql.dialect().literal(statement) + ")"
                        + " FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = "
                        + sql.dialect().literal(sequence.holder().name())
                        + ");\nPREPARE reseed FROM @reseed; EXECUTE reseed;";
    }

    /** A column goes back under the lock on its own table. SETVAL does not go back at all. */
    @Override
    public boolean goesBack(NativeSequence sequence) {
        return sequence.findIdentity().isPresent() && sequence.fills().size() == 1;
    }

    /** Each ALTER TABLE commits. */
    @Override
    public int together() {
        return 1;
    }

    /** ALTER TABLE stays above the rows that are there, but not above those that were deleted or rolled back. */
    @Override
    public <T> T alone(SqlSession sql, List<NativeSequence> sequences, boolean back, SqlSession.Step<T> work)
            throws SQLException {
        NativeSequence sequence = sequences.get(0);
        if (sequence.findIdentity().isEmpty()) {
            return work.run();
        }
        sql.lock("LOCK TABLES " + sequence.holder().quoted(sql) + " WRITE");
        try {
            return work.run();
        } finally {
            sql.execute("UNLOCK TABLES");
        }
    }

    /** Reads one counter anew, which is quicker than reading all, and is all that a session with a locked table may do. */
    BigInteger next(SqlSession sql, NativeSequence sequence) {
        String table = sequence.holder().name();
        return sequence.findIdentity().isEmpty()
                ? new BigInteger(sql.text(
                        "SELECT next_not_cached_value FROM " + sequence.holder().quoted(sql)))
                : Objects.requireNonNull(nextValues(sql, NEXT_VALUES + " AND table_name = ?", table)
                        .get(table));
    }
}
