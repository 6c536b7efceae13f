package dev.counterfoil.store.sql.engine.sqlserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.model.Options;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Engine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No SQL Server can be had, so H2, whose version is low too, gives the answers that its manual describes. */
public class SqlServerInspectorTest {
    private static volatile int edition;

    private final SqlServerInspector inspector = new SqlServerInspector();
    private final SqlStore store = (SqlStore) SqlStore.open("jdbc:h2:mem:", Options.defaults());

    public static int serverProperty(String name) {
        return name.equals("EngineEdition") ? edition : 0;
    }

    public static String databaseName() {
        return "book";
    }

    @AfterEach
    void close() {
        store.close();
    }

    private void execute(String statements) {
        store.sessions()
                .transaction(
                        sql -> sql.execute(statements.replace("HERE", getClass().getName())));
    }

    @ParameterizedTest
    @CsvSource({"2,true", "4,true", "5,false", "8,false"})
    void azuresLowVersionIsNotTooOld(int engineEdition, boolean tooOld) {
        edition = engineEdition;
        execute("CREATE ALIAS SERVERPROPERTY FOR 'HERE.serverProperty'");

        boolean found = store.sessions().read(sql -> inspector.isTooOld(sql, Engine.SQL_SERVER));

        assertThat(found).isEqualTo(tooOld);
    }

    @ParameterizedTest
    @CsvSource({"0,WARNING", "1,PASSED"})
    void readCommittedSnapshotIsReported(int on, Check.Outcome outcome) {
        execute("CREATE ALIAS DB_NAME FOR 'HERE.databaseName'; CREATE SCHEMA sys; CREATE TABLE sys.databases"
                + " (name, delayed_durability_desc, is_read_committed_snapshot_on)"
                + " AS VALUES ('book', 'DISABLED', " + on + "), ('other', 'FORCED', 1)");

        assertThat(store.sessions().read(inspector::settings))
                .extracting(Check::name, Check::outcome)
                .containsExactly(
                        tuple("DELAYED_DURABILITY", Check.Outcome.PASSED), tuple("READ_COMMITTED_SNAPSHOT", outcome));
    }
}
