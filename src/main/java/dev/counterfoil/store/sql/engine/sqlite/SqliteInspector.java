package dev.counterfoil.store.sql.engine.sqlite;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ColumnKeys;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.Probes;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Check;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads the catalogue, privileges and settings of SQLite. */
final class SqliteInspector implements Inspector {
    private static final BigInteger MAX = BigInteger.valueOf(Long.MAX_VALUE);

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        if (!sql.exists("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")) {
            return List.of();
        }
        List<String> highest = new ArrayList<>();
        List<NativeSequence> sequences = new ArrayList<>(sql.list(
                """
                SELECT m.name, c.name, s.seq
                FROM sqlite_master m
                JOIN pragma_table_info(m.name) c ON c.pk = 1
                LEFT JOIN sqlite_sequence s ON s.name = m.name
                WHERE m.type = 'table' AND m.sql LIKE '%AUTOINCREMENT%' AND c.type LIKE 'INTEGER'""",
                row -> {
                    highest.add("SELECT " + highest.size() + ", MAX(" + sql.quote(row.getString(2)) + ") FROM "
                            + sql.quote(row.getString(1)));
                    return NativeSequence.column(
                            new FilledColumn(ForeignTable.named(row.getString(1)), row.getString(2), "integer", MAX),
                            ColumnValues.number(row, 3).add(BigInteger.ONE));
                }));
        // SQLite goes on after the highest row, even if sqlite_sequence has lost it.
        Probes.readEach(sql, highest, row -> ColumnValues.number(row, 2)).forEach((index, last) -> {
            NativeSequence sequence = sequences.get(index);
            if (last.compareTo(Objects.requireNonNull(sequence.next())) >= 0) {
                sequences.set(index, sequence.at(last.add(BigInteger.ONE), true));
            }
        });
        return sequences;
    }

    /** Every whole number has 64 bits, so no foreign key is too narrow. */
    @Override
    public ColumnKeys keys(SqlSession sql, Collection<FilledColumn> columns) throws SQLException {
        return ColumnKeys.fromDriver(sql, this, columns, false);
    }

    @Override
    public Optional<SequenceMover> findMover() {
        return Optional.of(new SqliteSequences());
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT m.name, MIN(c.name), 'BIGINT' FROM sqlite_master m JOIN pragma_table_info(m.name) c ON c.pk > 0
                WHERE m.type = 'table' AND m.sql NOT LIKE 'CREATE VIRTUAL%'
                GROUP BY m.name HAVING COUNT(*) = 1 AND MIN(c.type) LIKE '%INT%'""";
    }

    @Override
    public boolean mayInsert(SqlSession sql, String table) throws SQLException {
        return mayCreateTables(sql);
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) throws SQLException {
        String file = sql.text("SELECT file FROM pragma_database_list WHERE name = 'main'");
        return !sql.connection().isReadOnly() && (file.isEmpty() || Files.isWritable(Path.of(file)));
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        int level = Integer.parseInt(sql.text("PRAGMA synchronous"));
        String journal = sql.text("PRAGMA journal_mode");
        return List.of(
                SettingChecks.setting(
                        "synchronous",
                        List.of("OFF", "NORMAL", "FULL", "EXTRA").get(level),
                        level >= 2,
                        Message.of("doctor.set-to", "FULL")),
                Set.of("off", "memory").contains(journal)
                        ? Check.failed("journal_mode", Message.of("doctor.sqlite-journal", journal))
                        : Check.passed("journal_mode", Message.of("doctor.setting", journal)));
    }

    /** A column's declared type does not bind its values. */
    @Override
    public String asText(String quoted, ForeignColumn column) {
        return "CAST(" + quoted + " AS TEXT)";
    }

    @Override
    public boolean holdsNumbers(ForeignColumn column) {
        return column.isNumber() || column.typeName().isEmpty();
    }

    @Override
    public BigInteger max(ForeignColumn column) {
        return column.type() == Types.REAL || column.type() == Types.FLOAT || column.type() == Types.DOUBLE
                ? ForeignColumn.max("DOUBLE", 0)
                : MAX;
    }

    /** Moves an AUTOINCREMENT column, through its row in {@code sqlite_sequence}. */
    private static final class SqliteSequences implements SequenceMover {
        @Override
        public String statement(SqlSession sql, NativeSequence sequence, long next) {
            return "UPDATE sqlite_sequence SET seq = " + (next - 1) + " WHERE name = "
                    + sql.dialect().literal(sequence.holder().name());
        }

        @Override
        public String script(SqlSession sql, NativeSequence sequence, long next) {
            return addRow(sql, sequence) + ";\n" + statement(sql, sequence, next) + " AND seq < " + (next - 1) + ";";
        }

        /** Any write locks the whole file. */
        @Override
        public <T> T alone(SqlSession sql, List<NativeSequence> sequences, boolean back, SqlSession.Step<T> work)
                throws SQLException {
            sequences.forEach(sequence -> sql.lock(addRow(sql, sequence)));
            return work.run();
        }

        /** A table lacks its row until its first insert. */
        private static String addRow(SqlSession sql, NativeSequence sequence) {
            String table = sql.dialect().literal(sequence.holder().name());
            return "INSERT INTO sqlite_sequence SELECT " + table
                    + ", 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = " + table + ")";
        }
    }
}
