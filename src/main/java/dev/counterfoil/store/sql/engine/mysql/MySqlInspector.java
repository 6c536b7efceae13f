package dev.counterfoil.store.sql.engine.mysql;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.doctor.SettingChecks;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ForeignColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.roles.Grants;
import dev.counterfoil.store.sql.roles.RoleQueries;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** MySQL and MariaDB. */
record MySqlInspector(boolean mariaDb) implements Inspector {
    private static final String NOT_TRANSACTIONAL = "SELECT table_name FROM information_schema.tables"
            + " WHERE table_schema = DATABASE() AND engine IN (SELECT engine FROM information_schema.engines"
            + " WHERE transactions = 'NO') AND table_name ";

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        if (mariaDb) {
            return read(sql);
        }
        // MySQL otherwise answers from statistics that are up to a day old, and stores the ones it has to fetch.
        long expiry = Long.parseLong(sql.text("SELECT @@information_schema_stats_expiry"));
        sql.execute("SET SESSION information_schema_stats_expiry = 0");
        try {
            return read(sql);
        } finally {
            sql.execute("SET SESSION information_schema_stats_expiry = " + expiry);
        }
    }

    /** The two views are joined here, because MariaDB would read one of them once for each row of the other. */
    private List<NativeSequence> read(SqlSession sql) {
        Map<String, BigInteger> nextValues = new HashMap<>();
        sql.list(
                        "SELECT table_name, auto_increment FROM information_schema.tables WHERE table_schema = DATABASE()",
                        (row, context) -> Map.entry(
                                row.getString(1), ColumnValues.number(row, 2).max(BigInteger.ONE)))
                .forEach(entry -> nextValues.put(entry.getKey(), entry.getValue()));
        List<NativeSequence> sequences = new ArrayList<>(sql.list(
                "SELECT table_name, column_name, column_type FROM information_schema.columns"
                        + " WHERE table_schema = DATABASE() AND extra LIKE '%auto_increment%'",
                (row, context) -> NativeSequence.column(
                        row.getString(1) + "." + row.getString(2),
                        nextValues.get(row.getString(1)),
                        BigInteger.ONE,
                        ForeignColumn.max(row.getString(3), 0))));
        if (mariaDb) {
            sequences.addAll(named(sql));
        }
        return sequences;
    }

    private List<NativeSequence> named(SqlSession sql) {
        List<String> names = sql.texts("SELECT table_name FROM information_schema.tables"
                + " WHERE table_schema = DATABASE() AND table_type = 'SEQUENCE'");
        List<String> queries = new ArrayList<>();
        for (String name : names) {
            queries.add("SELECT " + queries.size() + ", next_not_cached_value, start_value, increment,"
                    + " IF(increment < 0, minimum_value, maximum_value), cache_size FROM " + sql.quote(name));
        }
        return List.copyOf(NativeSequence.readEach(
                        sql,
                        queries,
                        (row, context) -> new NativeSequence(
                                names.get(row.getInt(1)),
                                ColumnValues.number(row, 2),
                                !ColumnValues.number(row, 2).equals(ColumnValues.number(row, 3)),
                                row.getLong(4) == 0 ? BigInteger.ONE : ColumnValues.number(row, 4),
                                ColumnValues.number(row, 5),
                                row.getLong(6) > 1,
                                null))
                .values());
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT MIN(table_name), MIN(column_name) FROM information_schema.columns
                WHERE table_schema = DATABASE() AND column_key = 'PRI'
                GROUP BY CAST(table_name AS BINARY) HAVING COUNT(*) = 1 AND MIN(numeric_scale) = 0""";
    }

    @Override
    public boolean mayInsert(SqlSession sql, String table) {
        return mayPrepare(sql, RoleQueries.insertNothing(table));
    }

    @Override
    public boolean mayCreateTables(SqlSession sql) {
        return mayPrepare(sql, "CREATE TABLE IF NOT EXISTS counterfoil_book (id INT)");
    }

    /** Preparing checks privileges as running would, those of roles and wildcards included, and runs nothing. */
    private boolean mayPrepare(SqlSession sql, String statement) {
        boolean allowed = sql.accepts("PREPARE counterfoil_probe FROM '" + statement + "'");
        if (allowed) {
            sql.execute("DEALLOCATE PREPARE counterfoil_probe");
        }
        return allowed;
    }

    @Override
    public List<Check> settings(SqlSession sql) {
        List<Check> checks = new ArrayList<>();
        String flush = sql.text("SELECT @@innodb_flush_log_at_trx_commit");
        checks.add(SettingChecks.setting(
                "innodb_flush_log_at_trx_commit",
                flush,
                Set.of("1", "3").contains(flush),
                Message.of("doctor.set-to", "1")));
        if (sql.exists("SELECT 1 FROM DUAL WHERE @@log_bin AND @@sync_binlog <> 1")) {
            checks.add(new Check("sync_binlog", Check.Outcome.WARNING, Message.of("doctor.binary-log")));
        }
        List<String> unsafe = sql.texts(NOT_TRANSACTIONAL + "LIKE 'counterfoil!_%' ESCAPE '!' ORDER BY 1");
        if (!unsafe.isEmpty()) {
            checks.add(new Check("Tables", Check.Outcome.FAILED, Message.of("doctor.no-transactions", unsafe)));
        }
        return checks;
    }

    @Override
    public int oldestVersion() {
        return mariaDb ? 10 : 8;
    }

    @Override
    public Optional<Grants> findGrants(SqlSession sql) {
        return Optional.of(new MySqlGrants(sql, this));
    }

    @Override
    public Optional<Message> findNoTransactions(SqlSession sql, ForeignTable table) {
        return sql.texts(NOT_TRANSACTIONAL + "= ?", table.name()).contains(table.name())
                ? Optional.of(Message.of("link.no-transactions", table.label()))
                : Optional.empty();
    }

    /**
     * An UPDATE that changes nothing makes no new version of the row, so a plain read would still see the snapshot.
     * FOR UPDATE would need more than a grant on the one column.
     */
    @Override
    public String lockedRead() {
        return " LOCK IN SHARE MODE";
    }

    @Override
    public boolean hidesForbiddenTables() {
        return true;
    }
}
