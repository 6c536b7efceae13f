package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import java.math.BigInteger;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Objects;

/** SQL Server's catalogue. Not tested against a server. */
final class SqlServerVendor implements Vendor {
    private static final String SEQUENCES = """
            SELECT SCHEMA_NAME(schema_id), name, CAST(NULL AS sysname), CAST(last_used_value AS decimal(38, 0)),
                   CAST(current_value AS decimal(38, 0)), CAST(increment AS decimal(38, 0)),
                   TYPE_NAME(system_type_id), [precision],
                   CAST(IIF(CAST(increment AS decimal(38, 0)) > 0, maximum_value, minimum_value) AS decimal(38, 0))
            FROM sys.sequences
            UNION ALL
            SELECT SCHEMA_NAME(t.schema_id), t.name, c.name, CAST(c.last_value AS decimal(38, 0)),
                   CAST(c.seed_value AS decimal(38, 0)), CAST(c.increment_value AS decimal(38, 0)),
                   TYPE_NAME(c.system_type_id), c.[precision], NULL
            FROM sys.identity_columns c JOIN sys.tables t ON t.object_id = c.object_id WHERE t.is_ms_shipped = 0""";

    @Override
    public List<Sequence> sequences(Sql sql) throws SQLException {
        String own = sql.connection().getSchema();
        return sql.list(SEQUENCES, row -> {
            String label =
                    Table.in(row.getString(1), row.getString(2), own, false).label();
            String column = row.getString(3) == null ? null : label + "." + row.getString(3);
            BigInteger last = Sql.whole(row.getString(4));
            BigInteger step = Sequence.number(row, 6);
            BigInteger limit = max(new Column(label, Types.NUMERIC, row.getString(7), row.getInt(8)));
            return new Sequence(
                    column == null ? label : column,
                    last == null ? Sequence.number(row, 5) : last.add(step),
                    last != null,
                    step,
                    Objects.requireNonNullElse(Sql.whole(row.getString(9)), step.signum() > 0 ? limit : limit.not()),
                    false,
                    column);
        });
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT t.name, MIN(c.name) FROM sys.tables t
                JOIN sys.indexes i ON i.object_id = t.object_id AND i.is_primary_key = 1
                JOIN sys.index_columns k ON k.object_id = i.object_id AND k.index_id = i.index_id
                JOIN sys.columns c ON c.object_id = k.object_id AND c.column_id = k.column_id
                WHERE t.schema_id = SCHEMA_ID() GROUP BY t.name HAVING COUNT(*) = 1
                AND MIN(TYPE_NAME(c.system_type_id)) IN ('tinyint', 'smallint', 'int', 'bigint', 'numeric', 'decimal')""";
    }

    @Override
    public boolean mayInsert(Sql sql, String table) throws SQLException {
        return sql.exists("SELECT 1 WHERE HAS_PERMS_BY_NAME(?, 'OBJECT', 'INSERT') = 1", table);
    }

    @Override
    public boolean mayCreateTables(Sql sql) throws SQLException {
        return sql.exists("SELECT 1 WHERE HAS_PERMS_BY_NAME(QUOTENAME(DB_NAME()), 'DATABASE', 'CREATE TABLE') = 1"
                + " AND HAS_PERMS_BY_NAME(QUOTENAME(SCHEMA_NAME()), 'SCHEMA', 'ALTER') = 1");
    }

    @Override
    public List<Check> durability(Sql sql) throws SQLException {
        String value = sql.text("SELECT delayed_durability_desc FROM sys.databases WHERE name = DB_NAME()");
        return List.of(
                Vendor.setting("DELAYED_DURABILITY", value, !value.equals("FORCED"), AT_RISK + "Set it to DISABLED."));
    }

    /** SQL Server 2017, the first with {@code last_used_value}. */
    @Override
    public int oldestVersion() {
        return 14;
    }

    @Override
    public BigInteger max(Column column) {
        // SQL Server's float is a double; its single precision is called real.
        if (column.typeName().equals("float")) {
            return Column.max("DOUBLE", 0);
        }
        return column.typeName().startsWith("tinyint") ? BigInteger.valueOf(255) : column.max();
    }

    @Override
    public boolean hidesForbiddenTables() {
        return true;
    }
}
