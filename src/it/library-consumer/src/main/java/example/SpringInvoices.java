package example;

import dev.counterfoil.Counterfoil;
import java.sql.Connection;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class SpringInvoices {
    private final JdbcTemplate jdbc;
    private final Counterfoil book;

    public SpringInvoices(JdbcTemplate jdbc, Counterfoil book) {
        this.jdbc = jdbc;
        this.book = book;
    }

    @Transactional
    public String save(String customer) {
        String number = jdbc.execute((Connection c) -> book.issue(c, "invoices").number());
        jdbc.update("INSERT INTO invoice VALUES (?, ?)", number, customer);
        return number;
    }
}
