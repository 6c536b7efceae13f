package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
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
import org.springframework.transaction.annotation.EnableTransactionManagement;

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
        jdbc.execute("CREATE TABLE invoice (number VARCHAR(64) PRIMARY KEY, customer VARCHAR(200) NOT NULL)");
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
        try (var spring = new AnnotationConfigApplicationContext()) {
            spring.register(Transactions.class);
            spring.registerBean(JdbcTransactionManager.class, () -> new JdbcTransactionManager(dataSource));
            spring.registerBean(SpringInvoices.class, () -> new SpringInvoices(jdbc, book));
            spring.refresh();
            aFailedInsertGivesItsNumberBack(
                    spring.getBean(SpringInvoices.class)::save, DataIntegrityViolationException.class);
        }
    }

    @Test
    void anOrderGetsOneNumberHoweverOftenItAsks() {
        assertEquals("INV-0001", Numbering.numberFor(book, "7"));
        assertEquals("INV-0002", Numbering.numberFor(book, "8"));
        assertEquals("INV-0001", Numbering.numberFor(book, "7"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Numbering", "JdbcInvoices", "JdbiInvoices", "SpringInvoices"})
    void theManualShowsTheSampleAsItIs(String name) throws IOException {
        String source = Files.readString(Path.of("src/main/java/example", name + ".java"));
        String sample = source.substring(source.indexOf("\n\n", source.lastIndexOf("\nimport ")) + 2);
        assertTrue(Files.readString(Path.of("../../../docs/library.md")).contains(sample), sample);
    }

    private void aFailedInsertGivesItsNumberBack(Invoices invoices, Class<? extends Exception> failure)
            throws Exception {
        assertEquals("INV-0001", invoices.save("Example Bakery"));
        assertThrows(failure, () -> invoices.save(null));
        assertEquals("INV-0002", invoices.save("Example Garage"));
        assertEquals(
                List.of("INV-0001 Example Bakery", "INV-0002 Example Garage"),
                jdbc.queryForList("SELECT number || ' ' || customer FROM invoice ORDER BY 1", String.class));
        assertTrue(book.verify("invoices", Progress.NONE).passed());
    }
}
