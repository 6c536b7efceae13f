package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.util.Objects;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.ParsedSql;
import org.jdbi.v3.core.statement.SqlParser;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;

/**
 * Opens JDBI handles on connections whose transaction and closing are someone else's business. JDBI takes connections
 * only from its own factory, and a {@code Jdbi} for each would add some 50 microseconds to every call.
 */
final class SharedJdbi {
    private static final ThreadLocal<Connection> NEXT = new ThreadLocal<>();
    private static final Jdbi JDBI = Jdbi.create(new ConnectionFactory() {
                @Override
                public Connection openConnection() {
                    return Objects.requireNonNull(NEXT.get());
                }

                @Override
                public void closeConnection(Connection connection) {}
            })
            .setTemplateEngine(TemplateEngine.NOP)
            .setSqlParser(new Verbatim())
            .configure(Handles.class, handles -> handles.setForceEndTransactions(false))
            .configure(
                    StatementExceptions.class,
                    errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));

    private SharedJdbi() {}

    static Handle open(Connection connection) {
        NEXT.set(connection);
        try {
            return JDBI.open();
        } finally {
            NEXT.remove();
        }
    }

    /** Other programs' names may hold the characters that JDBI would read as parameters. */
    private static final class Verbatim implements SqlParser {
        @Override
        public ParsedSql parse(String sql, StatementContext context) {
            return ParsedSql.builder().append(sql).build();
        }

        @Override
        public String nameParameter(String name, StatementContext context) {
            return "?";
        }
    }
}
