package dev.counterfoil.store.sql;

import java.sql.Connection;
import java.util.Objects;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;

/** Gives JDBI a connection whose transaction and closing are someone else's business. */
final class Handover implements ConnectionFactory {
    private static final ThreadLocal<Connection> NEXT = new ThreadLocal<>();
    private static final Jdbi JDBI = Jdbi.create(new Handover());

    static {
        JDBI.setTemplateEngine(TemplateEngine.NOP);
        JDBI.getConfig(Handles.class).setForceEndTransactions(false);
        JDBI.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    private Handover() {}

    static Handle handle(Connection connection) {
        NEXT.set(connection);
        try {
            return JDBI.open();
        } finally {
            NEXT.remove();
        }
    }

    @Override
    public Connection openConnection() {
        return Objects.requireNonNull(NEXT.get());
    }

    @Override
    public void closeConnection(Connection connection) {}
}
