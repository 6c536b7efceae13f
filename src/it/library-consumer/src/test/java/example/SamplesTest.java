package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import jakarta.persistence.EntityManagerFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.h2.jdbcx.JdbcConnectionPool;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.support.TransactionTemplate;

class SamplesTest {
    private JdbcConnectionPool dataSource;
    private JdbcTemplate jdbc;
    private Counterfoil book;

    interface Invoices {
        String save(String customer) throws Exception;
    }

    @EnableTransactionManagement
    static class Transactions {}

    @BeforeEach
    void open(@TempDir Path folder) {
        dataSource = JdbcConnectionPool.create("jdbc:h2:" + folder.resolve("shop") + ";WRITE_DELAY=0", "sa", "");
        jdbc = new JdbcTemplate(dataSource);
        jdbc.execute(
                "CREATE TABLE invoice (number VARCHAR(64) PRIMARY KEY, customer VARCHAR(200) NOT NULL, terms VARCHAR(200) INVISIBLE)");
        book = Numbering.setUp(dataSource);
    }

    @AfterEach
    void close() {
        book.close();
        dataSource.dispose();
    }

    @Test
    void plainJdbcSavesAnInvoiceWithItsNumber() throws Exception {
        aFailedInsertGivesItsNumberBack(new JdbcInvoices(dataSource, book)::save, SQLException.class);
    }

    @Test
    void jdbiSavesAnInvoiceWithItsNumber() throws Exception {
        aFailedInsertGivesItsNumberBack(
                new JdbiInvoices(Jdbi.create(dataSource), book)::save, StatementException.class);
    }

    @Test
    void springSavesAnInvoiceWithItsNumber() throws Exception {
        try (var spring = spring(new JdbcTransactionManager(dataSource))) {
            SpringInvoices invoices = spring.getBean(SpringInvoices.class);
            aFailedInsertGivesItsNumberBack(
                    customer -> invoices.save(customer, "anna"), DataIntegrityViolationException.class);
        }
    }

    @Test
    void springVoidsWithTheInvoiceAndRecordsWhoDidWhat() {
        try (var spring = spring(new JdbcTransactionManager(dataSource))) {
            SpringInvoices invoices = spring.getBean(SpringInvoices.class);
            String number = invoices.save("Example Bakery", "anna");
            jdbc.execute("CREATE TABLE payment (invoice VARCHAR(64) REFERENCES invoice) AS SELECT number FROM invoice");

            assertThrows(DataIntegrityViolationException.class, () -> invoices.cancel(number, "Paid twice", "ben"));
            assertEquals(List.of("ISSUE anna"), history());

            jdbc.execute("DELETE FROM payment");
            invoices.cancel(number, "Order cancelled", "ben");
            assertEquals(List.of("ISSUE anna", "VOID ben"), history());
        }
    }

    @Test
    void jpaGivesTheNumberBackAfterAFailedInsertOrACheckedException(@TempDir Path folder) throws Exception {
        Path terms = Files.writeString(folder.resolve("terms.txt"), "30 days");
        var factory = new LocalContainerEntityManagerFactoryBean();
        factory.setDataSource(dataSource);
        factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        factory.setPackagesToScan("example");
        factory.afterPropertiesSet();
        try (EntityManagerFactory entities = factory.getObject();
                var spring = spring(new JpaTransactionManager(entities))) {
            spring.registerBean(
                    JpaInvoices.class,
                    () -> new JpaInvoices(SharedEntityManagerCreator.createSharedEntityManager(entities), book));
            JpaInvoices invoices = spring.getBean(JpaInvoices.class);

            assertThrows(
                    NoSuchFileException.class, () -> invoices.save("Example Bakery", folder.resolve("missing.txt")));
            aFailedInsertGivesItsNumberBack(
                    customer -> invoices.save(customer, terms), DataIntegrityViolationException.class);
        }
    }

    @Test
    void aTransactionThatWasOvertakenIsRunAgainWhole() throws Exception {
        var manager = new JdbcTransactionManager(dataSource);
        var serializable = new TransactionTemplate(manager);
        serializable.setIsolationLevel(TransactionDefinition.ISOLATION_SERIALIZABLE);
        AtomicInteger attempts = new AtomicInteger();
        try (var spring = spring(manager)) {
            String number = Restarts.upToThree(() -> serializable.execute(transaction -> {
                jdbc.queryForList("SELECT * FROM counterfoil_counter");
                if (attempts.incrementAndGet() == 1) {
                    CompletableFuture.runAsync(() -> book.issue("invoices")).join();
                }
                return spring.getBean(SpringInvoices.class).save("Example Bakery", "anna");
            }));

            assertEquals("INV-0002", number);
            assertEquals(2, attempts.get());
        }
    }

    @Test
    void aFailureHasACodeAndArguments() {
        RefusedException refusal = assertThrows(RefusedException.class, () -> book.issue("credits"));

        assertEquals("counter.missing", refusal.code());
        assertEquals(List.of("credits"), refusal.description().arguments());
    }

    @Test
    void anOrderGetsOneNumberHoweverOftenItAsks() {
        assertEquals("INV-0001", Numbering.numberFor(book, "7"));
        assertEquals("INV-0002", Numbering.numberFor(book, "8"));
        assertEquals("INV-0001", Numbering.numberFor(book, "7"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Numbering", "JdbcInvoices", "JdbiInvoices", "SpringInvoices", "JpaInvoices", "Restarts"})
    void theManualShowsTheSampleAsItIs(String name) throws IOException {
        String source = Files.readString(Path.of("src/main/java/example", name + ".java"));
        String sample = source.substring(source.indexOf("\n\n", source.lastIndexOf("\nimport ")) + 2);
        assertTrue(Files.readString(Path.of("../../../docs/library.md")).contains(sample), sample);
    }

    private AnnotationConfigApplicationContext spring(PlatformTransactionManager manager) {
        var spring = new AnnotationConfigApplicationContext();
        spring.register(Transactions.class);
        spring.registerBean(PlatformTransactionManager.class, () -> manager);
        spring.registerBean(SpringInvoices.class, () -> new SpringInvoices(jdbc, book));
        spring.refresh();
        return spring;
    }

    private List<String> history() {
        List<String> entries = new ArrayList<>();
        book.history("invoices", Filter.ALL, Long.MAX_VALUE, 100)
                .forEach(row ->
                        entries.add(0, row.entry().kind() + " " + row.entry().actor()));
        return entries.subList(1, entries.size());
    }

    private void aFailedInsertGivesItsNumberBack(Invoices invoices, Class<? extends Exception> failure)
            throws Exception {
        assertEquals("INV-0001", invoices.save("Example Bakery"));
        assertThrows(failure, () -> invoices.save(null));
        assertEquals("INV-0002", invoices.save("Example Garage"));
        assertEquals(
                List.of("INV-0001 Example Bakery", "INV-0002 Example Garage"),
                jdbc.queryForList("SELECT number || ' ' || customer FROM invoice ORDER BY 1", String.class));
        assertEquals(List.of(), book.inspection().check(Progress.NONE));
    }
}
