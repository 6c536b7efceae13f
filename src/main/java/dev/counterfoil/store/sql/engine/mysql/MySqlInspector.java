package dev.counterfoil.store.sql.engine.mysql;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.Grants;
import dev.counterfoil.store.sql.admin.RoleQueries;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.engine.Inspector;
import dev.counterfoil.store.sql.found.ColumnKeys;
import dev.counterfoil.store.sql.found.FilledColumn;
import dev.counterfoil.store.sql.found.ForeignTable;
import dev.counterfoil.store.sql.found.NativeSequence;
import dev.counterfoil.store.sql.found.SequenceMover;
import dev.counterfoil.values.Check;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;

/** MySQL and MariaDB. */
record MySqlInspector(boolean mariaDb) implements Inspector {
    private static final String NOT_TRANSACTIONAL = "SELECT table_name FROM information_schema.tables"
            + " WHERE table_schema = DATABASE() AND engine IN (SELECT engine FROM information_schema.engines"
            + " WHERE transactions = 'NO') AND table_name ";

    @Override
    public List<NativeSequence> sequences(SqlSession sql) {
        return new MySqlSequences(mariaDb).read(sql);
    }

    @Override
    public Optional<SequenceMover> findMover() {
        return Optional.of(new MySqlSequences(mariaDb));
    }

    @Override
    public Map<String, BigInteger> nextValues(SqlSession sql, List<NativeSequence> wanted) throws SQLException {
        return wanted.size() == 1
                ? Map.of(wanted.get(0).name(), new MySqlSequences(mariaDb).next(sql, wanted.get(0)))
                : Inspector.super.nextValues(sql, wanted);
    }

    @Override
    public <T> T briefly(SqlSession sql, SqlSession.Step<T> work) throws SQLException {
        long before = Long.parseLong(sql.text("SELECT @@lock_wait_timeout"));
        sql.execute("SET SESSION lock_wait_timeout = 1");
        try {
            return work.run();
        } finally {
            sql.execute("SET SESSION lock_wait_timeout = " + before);
        }
    }

    @Override
    public List<String> databases(SqlSession sql) {
        return sql.texts(
                "SELECT schema_name FROM information_schema.schemata WHERE schema_name NOT IN ('information_schema', 'performance_schema', 'mysql', 'sys') ORDER BY 1");
    }

    /** MODIFY restates the whole column, which is only known for one that counts by itself. */
    @Override
    public Optional<String> findWidening(SqlSession sql, NativeSequence sequence) {
        return sequence.course().end().compareTo(FilledColumn.UNBOUNDED.subtract(BigInteger.ONE)) >= 0
                        || !sequence.course().countsUp()
                ? Optional.empty()
                : Optional.of(sequence.findIdentity()
                        .map(column -> "ALTER TABLE " + column.table().quoted(sql) + " MODIFY "
                                + sql.quote(column.name()) + " BIGINT"
                                + (column.type().contains("unsigned") ? " UNSIGNED" : "") + " NOT NULL AUTO_INCREMENT;")
                        .orElse("ALTER SEQUENCE " + sequence.holder().quoted(sql) + " NO MAXVALUE NOCYCLE;"));
    }

    /** Both engines refuse a foreign key whose integer type is not that of its column, so there is none to find. */
    @Override
    public ColumnKeys keys(SqlSession sql, Collection<FilledColumn> columns) {
        ColumnKeys keys = new ColumnKeys();
        sql.list("""
                SELECT MIN(table_name), MIN(CASE WHEN seq_in_index = 1 THEN column_name END),
                    MIN(non_unique) = 0 AND COUNT(*) = 1
                FROM information_schema.statistics WHERE table_schema = DATABASE()
                GROUP BY CAST(table_name AS BINARY), index_name""", row -> keys.addIndex(row.getString(1) + "." + row.getString(2), row.getBoolean(3)));
        return keys;
    }

    /** Only a login that may read the whole database is told that a table does not exist. */
    @Override
    public boolean missesTables(SqlSession sql) {
        try {
            return !sql.execute("SELECT 1 FROM counterfoil_no_such_table");
        } catch (JdbiException e) {
            if (!sql.isDenied(e) && sql.dialect().classify(e) != SqlProblem.MISSING_TABLE) {
                throw e;
            }
            return sql.isDenied(e);
        }
    }

    @Override
    public String primaryKeys() {
        return """
                SELECT MIN(table_name), MIN(column_name), MIN(column_type) FROM information_schema.columns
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
            checks.add(Check.warning("sync_binlog", Message.of("doctor.binary-log")));
        }
        List<String> unsafe = sql.texts(NOT_TRANSACTIONAL + "LIKE 'counterfoil!_%' ESCAPE '!' ORDER BY 1");
        if (!unsafe.isEmpty()) {
            checks.add(Check.failed("Tables", Message.of("doctor.no-transactions", unsafe)));
        }
        return checks;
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
}
