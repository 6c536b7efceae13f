package dev.counterfoil.store.sql.engine.sqlserver;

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
import dev.counterfoil.values.Engine;
import java.math.BigInteger;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** SQL Server's catalogue. Not tested against a server. */
final class SqlServerInspector implements Inspector {
    private static final String SEQUENCES = """
            SELECT SCHEMA_NAME(schema_id), name, CAST(NULL AS sysname), CAST(last_used_value AS decimal(38, 0)),
                   CAST(current_value AS decimal(38, 0)), CAST(increment AS decimal(38, 0)),
                   TYPE_NAME(system_type_id), [precision],
                   CAST(IIF(CAST(increment AS decimal(38, 0)) > 0, maximum_value, minimum_value) AS decimal(38, 0)),
                CAST(start_value AS decimal(38, 0)), is_cycling
            FROM sys.sequences
            UNION ALL
            SELECT SCHEMA_NAME(t.schema_id), t.name, c.name, CAST(c.last_value AS decimal(38, 0)),
                   CAST(c.seed_value AS decimal(38, 0)), CAST(c.increment_value AS decimal(38, 0)),
                   TYPE_NAME(c.system_type_id), c.[precision], NULL, CAST(c.seed_value AS decimal(38, 0)), 0
            FROM sys.identity_columns c JOIN sys.tables t ON t.object_id = c.object_id WHERE t.is_ms_shipped = 0""";

    @Override
    public List<NativeSequence> sequences(SqlSession sql) throws SQLException {
        String own = sql.connection().getSchema();
        return sql.list(SEQUENCES, row -> {
            ForeignTable holder = ForeignTable.in(row.getString(1), row.getString(2), own, false);
            BigInteger last = ColumnValues.whole(row.getString(4));
            BigInteger step = ColumnValues.number(row, 6);
            BigInteger limit = max(new ForeignColumn(holder.name(), Types.NUMERIC, row.getString(7), row.getInt(8)));
            BigInteger end = Objects.requireNonNullElse(
                    ColumnValues.whole(row.getString(9)), step.signum() > 0 ? limit : limit.not());
            FilledColumn identity = row.getString(3) == null
                    ? null
                    : new FilledColumn(holder, row.getString(3), row.getString(7), limit);
            return new NativeSequence(
                    identity == null ? holder.label() : identity.label(),
                    holder,
                    last == null ? ColumnValues.number(row, 5) : last.add(step),
                    last != null,
                    new Course(ColumnValues.number(row, 10), step, end, row.getBoolean(11)),
                    Stream.ofNullable(identity).toList());
        });
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT t.name, MIN(c.name), NULL FROM sys.tables t
                JOIN sys.indexes i ON i.object_id = t.object_id AND i.is_primary_key = 1
                JOIN sys.index_columns k ON k.object_id = i.object_id AND k.index_id = i.index_id
                JOIN sys.columns c ON c.object_id = k.object_id AND c.column_id = k.column_id
                WHERE t.schema_id = SCHEMA_ID() GROUP BY t.name HAVING COUNT(*) = 1
                AND MIN(TYPE_NAME(c.system_type_id)) IN ('tinyint', 'smallint', 'int', 'bigint', 'numeric', 'decimal')""";
    }

    @Override
    public boolean mayInsert(SqlSession sql, String table) {
        return sql.exists("SELECT 1 WHERE HAS_PERMS_BY_NAME(?, 'OBJECT', 'INSERT') = 1", table);
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) {
        return sql.exists("SELECT 1 WHERE HAS_PERMS_BY_NAME(QUOTENAME(DB_NAME()), 'DATABASE', 'CREATE TABLE') = 1"
                + " AND HAS_PERMS_BY_NAME(QUOTENAME(SCHEMA_NAME()), 'SCHEMA', 'ALTER') = 1");
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        String value = sql.text("SELECT delayed_durability_desc FROM sys.databases WHERE name = DB_NAME()");
        boolean snapshots =
                sql.exists("SELECT 1 FROM sys.databases WHERE name = DB_NAME() AND is_read_committed_snapshot_on = 1");
        return List.of(
                SettingChecks.setting(
                        "DELAYED_DURABILITY", value, !value.equals("FORCED"), Message.of("doctor.set-to", "DISABLED")),
                snapshots
                        ? Check.passed("READ_COMMITTED_SNAPSHOT", Message.of("doctor.setting", "ON"))
                        : Check.warning("READ_COMMITTED_SNAPSHOT", Message.of("doctor.readers-wait")));
    }

    /** Azure SQL Database and Managed Instance, the editions 5 and 8, call themselves version 12 and are always new. */
    @Override
    public boolean isTooOld(SqlSession sql, Engine engine) throws SQLException {
        return Inspector.super.isTooOld(sql, engine)
                && !sql.exists("SELECT 1 WHERE CAST(SERVERPROPERTY('EngineEdition') AS int) IN (5, 8)");
    }

    @Override
    public BigInteger max(ForeignColumn column) {
        // SQL Server's float is a double; its single precision is called real.
        if (column.typeName().equals("float")) {
            return ForeignColumn.max("DOUBLE", 0);
        }
        return column.typeName().startsWith("tinyint") ? BigInteger.valueOf(255) : column.max();
    }

    @Override
    public String firstRows(SqlSession sql, String query, int rows) {
        return query + " ORDER BY (SELECT NULL)" + sql.dialect().limit(rows);
    }
}
