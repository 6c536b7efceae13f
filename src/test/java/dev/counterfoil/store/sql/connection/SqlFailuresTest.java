package dev.counterfoil.store.sql.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.List;
import org.h2.message.DbException;
import org.junit.jupiter.api.Test;

class SqlFailuresTest {
    @Test
    void anInterruptInsideTheDriverIsToldAsOneAndKept() {
        SQLException general =
                DbException.toSQLException(new RuntimeException(new InterruptedException("sleep interrupted")));

        SQLException batch = new BatchUpdateException();
        batch.setNextException(general);

        RuntimeException told = new SqlFailures(null, List.of()).of(SqlProblem.OTHER, batch);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(told).hasMessage(SqlFailures.interrupted().getMessage()).hasMessageContaining("Nothing was taken");
    }
}
