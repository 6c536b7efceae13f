package dev.counterfoil.store.raven;

import static dev.counterfoil.store.raven.RavenBooks.newAddress;
import static dev.counterfoil.store.raven.RavenBooks.oneTo;
import static dev.counterfoil.store.raven.RavenBooks.withInvoices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.RavenServer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.documents.identity.HiLoIdGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RavenNumberingTest {
    @Test
    void aKilledServerSkipsNoNumberWhereHiLoDoes() throws Exception {
        try (RavenServer server = RavenServer.start("http");
                Book single = withInvoices(server.address("single"));
                Book cluster = withInvoices(server.address("cluster") + "?transactions=cluster-wide")) {
            long hiLoBefore = firstHiLoOfAProgramThatThenDies(server);
            CountDownLatch underWay = new CountDownLatch(2);
            CountDownLatch restarted = new CountDownLatch(1);
            List<CompletableFuture<List<Long>>> runs =
                    List.of(issue(single, underWay, restarted), issue(cluster, underWay, restarted));

            underWay.await();
            server.crashAndRestart();
            restarted.countDown();

            for (CompletableFuture<List<Long>> run : runs) {
                assertThat(run.join()).isEqualTo(oneTo(run.join().size()));
            }
            assertThat(single.verify("invoices", Progress.NONE).entries())
                    .isEqualTo(runs.get(0).join().size() + 1);
            assertThat(cluster.verify("invoices", Progress.NONE).entries())
                    .isEqualTo(runs.get(1).join().size() + 1);
            assertThat(firstHiLoOfAProgramThatThenDies(server)).isGreaterThan(hiLoBefore + 1);
        }
    }

    /** Issues without a pause from before the crash until 20 numbers after the restart. */
    private static CompletableFuture<List<Long>> issue(Book book, CountDownLatch underWay, CountDownLatch restarted) {
        return CompletableFuture.supplyAsync(
                () -> {
                    List<Long> numbers = new ArrayList<>();
                    try {
                        while (numbers.size() < 20) {
                            numbers.add(book.issue("invoices").value());
                        }
                    } finally {
                        underWay.countDown();
                    }
                    int afterwards = 0;
                    while (afterwards < 20) {
                        numbers.add(book.issue("invoices").value());
                        afterwards += restarted.getCount() == 0 ? 1 : 0;
                    }
                    return numbers;
                },
                task -> new Thread(task).start());
    }

    /** The rest of the range is not handed back, as it cannot be when the program stops while the server is down. */
    private static long firstHiLoOfAProgramThatThenDies(RavenServer server) {
        try (IDocumentStore documents = server.documents("single")) {
            return new HiLoIdGenerator("orders", documents, "single", '/')
                    .getNextId()
                    .getId();
        }
    }

    @ParameterizedTest
    @EnumSource(TransactionMode.class)
    void oneCallGivesAHundredThousandNumbers(TransactionMode mode) {
        try (Book book = withInvoices(newAddress(mode))) {
            List<Allocation> numbers = book.issue("invoices", Request.one().withCount(100_000));

            assertThat(numbers.stream().map(Allocation::value).toList()).isEqualTo(oneTo(100_000));
            assertThat(book.numbers().find("invoices", "54321")).isPresent();
            assertThat(book.issue("invoices").value()).isEqualTo(100_001);
        }
    }
}
