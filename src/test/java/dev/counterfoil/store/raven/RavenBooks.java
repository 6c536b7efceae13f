package dev.counterfoil.store.raven;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.RavenServer;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/** Books on the shared test server. */
final class RavenBooks {
    static final Options PATIENT = Options.defaults().withWaitLimit(Duration.ofMinutes(2));

    private RavenBooks() {}

    /** Returns the address of a database that does not exist yet, at which set-up picks this mode. */
    static String newAddress(TransactionMode mode) {
        RavenServer server = RavenServer.shared();
        return server.address(server.newName())
                + (mode == TransactionMode.CLUSTER_WIDE ? "?transactions=cluster-wide" : "");
    }

    /** Sets a book up with the counter "invoices". */
    static Book withInvoices(String address) {
        Book book = Book.open(address, PATIENT);
        book.init();
        book.create(Settings.named("invoices").build());
        return book;
    }

    static List<Long> oneTo(long last) {
        return LongStream.rangeClosed(1, last).boxed().toList();
    }
}
