package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** MySQL and MariaDB. */
record MySqlVendor(boolean mariaDb) implements Vendor {
    private static final String NOT_TRANSACTIONAL = "SELECT table_name FROM information_schema.tables"
            + " WHERE table_schema = DATABASE() AND engine IN (SELECT engine FROM information_schema.engines"
            + " WHERE transactions = 'NO') AND table_name ";

    @Override
    public List<Sequence> sequences(Sql sql) throws SQLException {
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
    private List<Sequence> read(Sql sql) throws SQLException {
        Map<String, BigInteger> nextValues = new HashMap<>();
        sql.list(
                        "SELECT table_name, auto_increment FROM information_schema.tables WHERE table_schema = DATABASE()",
                        row -> Map.entry(
                                row.getString(1), Sequence.number(row, 2).max(BigInteger.ONE)))
                .forEach(entry -> nextValues.put(entry.getKey(), entry.getValue()));
        List<Sequence> sequences = new ArrayList<>(sql.list(
                "SELECT table_name, column_name, column_type FROM information_schema.columns"
                        + " WHERE table_schema = DATABASE() AND extra LIKE '%auto_increment%'",
                row -> Sequence.column(
                        row.getString(1) + "." + row.getString(2),
                        nextValues.get(row.getString(1)),
                        BigInteger.ONE,
                        Column.max(row.getString(3), 0))));
        if (mariaDb) {
            sequences.addAll(named(sql));
        }
        return sequences;
    }

    private List<Sequence> named(Sql sql) throws SQLException {
        List<String> names = sql.texts("SELECT table_name FROM information_schema.tables"
                + " WHERE table_schema = DATABASE() AND table_type = 'SEQUENCE'");
        List<String> queries = new ArrayList<>();
        for (String name : names) {
            queries.add("SELECT " + queries.size() + ", next_not_cached_value, start_value, increment,"
                    + " IF(increment < 0, minimum_value, maximum_value), cache_size FROM " + sql.quote(name));
        }
        return List.copyOf(Sequence.readEach(
                        sql,
                        queries,
                        row -> new Sequence(
                                names.get(row.getInt(1)),
                                Sequence.number(row, 2),
                                !Sequence.number(row, 2).equals(Sequence.number(row, 3)),
                                row.getLong(4) == 0 ? BigInteger.ONE : Sequence.number(row, 4),
                                Sequence.number(row, 5),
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
    public boolean mayInsert(Sql sql, String table) throws SQLException {
        return mayPrepare(sql, Vendor.insertNothing(table));
    }

    @Override
    public boolean mayCreateTables(Sql sql) throws SQLException {
        return mayPrepare(sql, "CREATE TABLE IF NOT EXISTS counterfoil_book (id INT)");
    }

    /** Preparing checks privileges as running would, those of roles and wildcards included, and runs nothing. */
    private boolean mayPrepare(Sql sql, String statement) throws SQLException {
        boolean allowed = sql.accepts("PREPARE counterfoil_probe FROM '" + statement + "'");
        if (allowed) {
            sql.execute("DEALLOCATE PREPARE counterfoil_probe");
        }
        return allowed;
    }

    @Override
    public List<Check> durability(Sql sql) throws SQLException {
        List<Check> checks = new ArrayList<>();
        String flush = sql.text("SELECT @@innodb_flush_log_at_trx_commit");
        checks.add(Vendor.setting(
                "innodb_flush_log_at_trx_commit", flush, Set.of("1", "3").contains(flush), AT_RISK + "Set it to 1."));
        if (sql.exists("SELECT 1 FROM DUAL WHERE @@log_bin AND @@sync_binlog <> 1")) {
            checks.add(new Check(
                    "sync_binlog",
                    Check.Outcome.WARNING,
                    "The binary log is not synced at each commit, so a power cut can lose the latest numbers here or"
                            + " on a replica. Set it to 1."));
        }
        List<String> unsafe = sql.texts(NOT_TRANSACTIONAL + "LIKE 'counterfoil!_%' ESCAPE '!' ORDER BY 1");
        if (!unsafe.isEmpty()) {
            checks.add(new Check(
                    "Tables",
                    Check.Outcome.FAILED,
                    "Without transactions on " + String.join(", ", unsafe)
                            + ", numbers can repeat. Use ALTER TABLE … ENGINE = InnoDB."));
        }
        return checks;
    }

    @Override
    public int oldestVersion() {
        return mariaDb ? 10 : 8;
    }

    @Override
    public Optional<Grants> findGrants(Sql sql) {
        return Optional.of(new MySqlGrants(sql, this));
    }

    @Override
    public boolean isTransactional(Sql sql, Table table) throws SQLException {
        return !sql.texts(NOT_TRANSACTIONAL + "= ?", table.name()).contains(table.name());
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
