package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Set;

final class SqliteVendor implements Vendor {
    private static final BigInteger MAX = BigInteger.valueOf(Long.MAX_VALUE);

    @Override
    public List<Sequence> sequences(Sql sql) throws SQLException {
        if (!sql.exists("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")) {
            return List.of();
        }
        return sql.list(
                """
                SELECT m.name, c.name, s.seq FROM sqlite_master m
                JOIN pragma_table_info(m.name) c ON c.pk = 1
                LEFT JOIN sqlite_sequence s ON s.name = m.name
                WHERE m.type = 'table' AND m.sql LIKE '%AUTOINCREMENT%'""",
                row -> Sequence.column(
                        row.getString(1) + "." + row.getString(2),
                        Sequence.number(row, 3).add(BigInteger.ONE),
                        BigInteger.ONE,
                        MAX));
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT m.name, MIN(c.name) FROM sqlite_master m JOIN pragma_table_info(m.name) c ON c.pk > 0
                WHERE m.type = 'table' AND m.sql NOT LIKE 'CREATE VIRTUAL%'
                GROUP BY m.name HAVING COUNT(*) = 1 AND MIN(c.type) LIKE '%INT%'""";
    }

    @Override
    public boolean mayInsert(Sql sql, String table) throws SQLException {
        return mayCreateTables(sql);
    }

    @Override
    public boolean mayCreateTables(Sql sql) throws SQLException {
        String file = sql.text("SELECT file FROM pragma_database_list WHERE name = 'main'");
        return !sql.connection().isReadOnly() && (file.isEmpty() || Files.isWritable(Path.of(file)));
    }

    @Override
    public List<Check> durability(Sql sql) throws SQLException {
        int level = Integer.parseInt(sql.text("PRAGMA synchronous"));
        String journal = sql.text("PRAGMA journal_mode");
        return List.of(
                Vendor.setting(
                        "synchronous",
                        List.of("OFF", "NORMAL", "FULL", "EXTRA").get(level),
                        level >= 2,
                        AT_RISK + "Set it to FULL."),
                Vendor.setting(
                        "journal_mode",
                        journal,
                        !Set.of("off", "memory").contains(journal),
                        "A crash can ruin the database. Use a file, with the mode DELETE or WAL."));
    }

    @Override
    public int oldestVersion() {
        return 3;
    }

    /** A column's declared type does not bind its values. */
    @Override
    public String asText(String quoted, Column column) {
        return "CAST(" + quoted + " AS TEXT)";
    }

    @Override
    public boolean holdsNumbers(Column column) {
        return column.isNumber() || column.typeName().isEmpty();
    }

    @Override
    public BigInteger max(Column column) {
        return column.type() == Types.REAL || column.type() == Types.FLOAT || column.type() == Types.DOUBLE
                ? Column.max("DOUBLE", 0)
                : MAX;
    }
}
