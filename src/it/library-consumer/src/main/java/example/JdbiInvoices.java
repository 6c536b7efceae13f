package example;

import dev.counterfoil.Counterfoil;
import org.jdbi.v3.core.Jdbi;

public record JdbiInvoices(Jdbi jdbi, Counterfoil book) {
    public String save(String customer) {
        return jdbi.inTransaction(handle -> {
            String number = book.issue(handle.getConnection(), "invoices").number();
            handle.execute("INSERT INTO invoice VALUES (?, ?)", number, customer);
            return number;
        });
    }
}
