package example;

import dev.counterfoil.Counterfoil;
import jakarta.persistence.EntityManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hibernate.Session;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class JpaInvoices {
    private final EntityManager entities;
    private final Counterfoil book;

    public JpaInvoices(EntityManager entities, Counterfoil book) {
        this.entities = entities;
        this.book = book;
    }

    @Transactional(rollbackFor = Exception.class)
    public String save(String customer, Path terms) throws IOException {
        String number = entities.unwrap(Session.class)
                .doReturningWork(c -> book.issue(c, "invoices").number());
        entities.persist(new Invoice(number, customer, Files.readString(terms)));
        return number;
    }
}
