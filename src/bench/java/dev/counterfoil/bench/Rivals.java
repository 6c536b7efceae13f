package dev.counterfoil.bench;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.counterfoil.testing.TestDatabase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.TableGenerator;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.documents.session.IDocumentSession;
import net.ravendb.client.exceptions.ConcurrencyException;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.cfg.Configuration;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.id.IdentifierGenerator;

/** The other ways of taking a number. They share a pool that has a connection for each caller. */
final class Rivals implements AutoCloseable {
    private final SqlEngine engine;
    final HikariDataSource pool;
    private final SessionFactory hibernate;
    private final IdentifierGenerator generator;

    @Entity(name = "Invoice")
    public static class Invoice {
        @Id
        @GeneratedValue(strategy = GenerationType.TABLE, generator = "invoices")
        @TableGenerator(name = "invoices", table = "hibernate_numbers", allocationSize = 1)
        public Long id;
    }

    public static class InvoiceNumber {
        public long current;
    }

    Rivals(SqlEngine engine, TestDatabase database, int callers) {
        this.engine = engine;
        database.execute(
                "CREATE TABLE bare (name VARCHAR(64) PRIMARY KEY, last_value_taken BIGINT NOT NULL)",
                "INSERT INTO bare VALUES ('invoices', 0)",
                "CREATE SEQUENCE invoice_numbers",
                "CREATE TABLE history (number_value BIGINT PRIMARY KEY, number_text VARCHAR(64) NOT NULL UNIQUE, reference VARCHAR(200), recorded_at VARCHAR(32))");
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(engine.plainUrl(database));
        config.setAutoCommit(false);
        config.setMaximumPoolSize(Math.max(2, callers));
        pool = new HikariDataSource(config);
        Configuration configuration = new Configuration()
                .addAnnotatedClass(Invoice.class)
                .setProperty("hibernate.hbm2ddl.auto", "create-only");
        configuration.getProperties().put("hibernate.connection.datasource", pool);
        hibernate = configuration.buildSessionFactory();
        generator = (IdentifierGenerator) hibernate
                .unwrap(SessionFactoryImplementor.class)
                .getMappingMetamodel()
                .getEntityDescriptor(Invoice.class)
                .getGenerator();
    }

    /** UPDATE, SELECT, commit; no history. */
    long bare() throws SQLException {
        try (Connection connection = pool.getConnection()) {
            long value = bare(connection);
            engine.commit(connection);
            return value;
        }
    }

    static long bare(Connection connection) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(
                "UPDATE bare SET last_value_taken = last_value_taken + 1 WHERE name = 'invoices'")) {
            update.executeUpdate();
            return number(connection, "SELECT last_value_taken FROM bare WHERE name = 'invoices'");
        }
    }

    /** The generator alone, which commits by itself; no entity is saved. */
    long hibernate() throws SQLException {
        long value;
        try (StatelessSession session = hibernate.openStatelessSession()) {
            value = (Long) generator.generate((SharedSessionContractImplementor) session, new Invoice());
        }
        if (engine == SqlEngine.H2) {
            try (Connection connection = pool.getConnection()) {
                engine.sync(connection);
            }
        }
        return value;
    }

    /** Nothing fails here, so it leaves no gaps; after a rollback or a crash it would. */
    long sequence() throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement insert = connection.prepareStatement("INSERT INTO history VALUES (?, ?, ?, ?)")) {
            long value = number(
                    connection,
                    engine == SqlEngine.POSTGRESQL
                            ? "SELECT nextval('invoice_numbers')"
                            : "SELECT NEXT VALUE FOR invoice_numbers");
            insert.setLong(1, value);
            insert.setString(2, "INV-" + value);
            insert.setString(3, Contention.REQUEST.reference());
            insert.setString(4, Instant.now().toString());
            insert.executeUpdate();
            engine.commit(connection);
            return value;
        }
    }

    /** Read, add one, save against the change vector; again at once after a conflict. */
    static long compareAndSwap(IDocumentStore documents) {
        while (true) {
            try (IDocumentSession session = documents.openSession()) {
                InvoiceNumber number = session.load(InvoiceNumber.class, "InvoiceNumber");
                String vector = number == null ? "" : session.advanced().getChangeVectorFor(number);
                number = number == null ? new InvoiceNumber() : number;
                number.current++;
                session.store(number, vector, "InvoiceNumber");
                session.saveChanges();
                return number.current;
            } catch (ConcurrencyException lost) {
                Thread.onSpinWait();
            }
        }
    }

    private static long number(Connection connection, String query) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(query);
                ResultSet row = select.executeQuery()) {
            row.next();
            return row.getLong(1);
        }
    }

    @Override
    public void close() {
        hibernate.close();
        pool.close();
    }
}
