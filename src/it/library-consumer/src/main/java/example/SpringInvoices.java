package example;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Request;
import java.sql.Connection;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional(rollbackFor = Exception.class)
public class SpringInvoices {
    private final JdbcTemplate jdbc;
    private final Counterfoil book;

    public SpringInvoices(JdbcTemplate jdbc, Counterfoil book) {
        this.jdbc = jdbc;
        this.book = book;
    }

    public String save(String customer, String user) {
        Request request = Request.one().withReference(customer).withActor(user);
        String number = jdbc.execute(
                (Connection c) -> book.issue(c, "invoices", request).get(0).number());
        jdbc.update("INSERT INTO invoice VALUES (?, ?)", number, customer);
        return number;
    }

    public void cancel(String number, String reason, String user) {
        jdbc.execute((Connection c) -> book.withActor(user).voidNumber(c, "invoices", number, reason));
        jdbc.update("DELETE FROM invoice WHERE number = ?", number);
    }
}
