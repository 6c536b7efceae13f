package dev.counterfoil.store.raven;

import static dev.counterfoil.store.raven.RavenBooks.newAddress;
import static dev.counterfoil.store.raven.RavenBooks.oneTo;
import static dev.counterfoil.store.raven.RavenBooks.withInvoices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Database;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.serverwide.DatabaseRecord;
import net.ravendb.client.serverwide.operations.CreateDatabaseOperation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RavenConnectionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ravendb:127.0.0.1:8080/book",
                "ravendb:http://127.0.0.1:8080",
                "ravendb:http://127.0.0.1:99999/book",
                "ravendb:http://anna:secret@127.0.0.1/book",
                "ravendb:http://127.0.0.1/book?password=secret"
            })
    void aMalformedAddressIsRefusedWithoutBeingRepeated(String address) {
        assertThatThrownBy(() -> Book.open(address))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("ravendb:http://host:port/database")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aMistypedDatabaseNeverStartsASeries() {
        try (Book book = Book.open(newAddress(TransactionMode.SINGLE_NODE))) {
            assertThatThrownBy(() -> book.issue("invoices", Request.one().withCreateIfMissing(true)))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.NOT_SET_UP));
            assertThat(book.describe().status()).isEqualTo(Database.Status.NOT_SET_UP);
        }
    }

    @Test
    void aServerThatHasGoneIsUnreachable() throws IOException {
        String address;
        try (Front front = new Front()) {
            address = front.address("book");
        }
        try (Book book = Book.open(address, Options.defaults().withWaitLimit(Duration.ZERO))) {
            assertThatThrownBy(() -> book.issue("invoices"))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.UNREACHABLE))
                    .hasMessageContaining("127.0.0.1");
        }
    }

    @Test
    void theCallersDocumentStoreIsUsedAndLeftOpen() {
        RavenServer server = RavenServer.shared();
        try (IDocumentStore documents = server.documents(server.newName())) {
            try (Book book = Book.RavenDb.open(documents, RavenBooks.PATIENT)) {
                book.init();
                book.create(Settings.named("invoices").build());
                book.issue("invoices");
            }
            try (Book book = Book.RavenDb.open(documents, RavenBooks.PATIENT)) {
                assertThat(book.issue("invoices").value()).isEqualTo(2);
            }
        }
    }

    @Test
    void joiningAJdbcTransactionAndGivingRolesAreRefusedPlainly() throws SQLException {
        try (Book book = withInvoices(newAddress(TransactionMode.SINGLE_NODE));
                Connection connection = DriverManager.getConnection("jdbc:h2:mem:")) {
            connection.setAutoCommit(false);
            assertThatThrownBy(() -> book.issue(connection, "invoices"))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("cannot join");
            assertThatThrownBy(book::users)
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("client certificates");
        }
    }

    @Test
    void tlsAgainstAPlainServerSaysSo() {
        try (Book book = Book.open(newAddress(TransactionMode.SINGLE_NODE).replace("http:", "https:"))) {
            assertThatThrownBy(book::counters).hasMessageContaining("runs without encryption");
        }
    }

    @Test
    void initPicksClusterWideTransactionsForAReplicatedDatabase() throws IOException {
        try (Front front = new Front()) {
            front.secondNode.set(true);
            try (Book book = withInvoices(front.address(RavenServer.shared().newName()))) {
                assertThat(book.issue("invoices").value()).isEqualTo(1);
                front.secondNode.set(false);
                assertThat(book.doctor())
                        .anyMatch(check -> check.description().text().contains("cluster-wide"));
            }
        }
    }

    @Test
    void aSingleNodeBookThatHasGainedANodeRefusesToIssue() throws IOException {
        try (Front front = new Front();
                Book book = withInvoices(front.address(RavenServer.shared().newName()))) {
            book.issue("invoices");
            front.secondNode.set(true);
            assertThatThrownBy(() -> book.issue("invoices"))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("now on 2 nodes");
            assertThat(failed(book)).containsExactly("nodes");

            front.secondNode.set(false);
            assertThat(book.issue("invoices").value()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(TransactionMode.class)
    void aLostAnswerIsSettledWithoutASecondNumber(TransactionMode mode) throws IOException {
        try (Front front = new Front();
                Book book = withInvoices(front.address(newAddress(mode).replaceFirst(".*/", "")))) {
            front.loseNextAnswer.set(true);

            assertThat(book.issue("invoices").value()).isEqualTo(1);
            assertThat(front.loseNextAnswer).isFalse();
            assertThat(book.issue("invoices").value()).isEqualTo(2);
        }
    }

    @Test
    void booksOfOneProcessQueueInsteadOfConflicting() throws IOException {
        try (Front front = new Front()) {
            String address = front.address(RavenServer.shared().newName());
            withInvoices(address).close();
            front.batches.set(0);
            List<Long> numbers = IntStream.range(0, 4)
                    .parallel()
                    .boxed()
                    .flatMap(caller -> {
                        try (Book book = Book.open(address, RavenBooks.PATIENT)) {
                            return IntStream.range(0, 5)
                                    .mapToObj(i -> book.issue("invoices").value())
                                    .toList()
                                    .stream();
                        }
                    })
                    .sorted()
                    .toList();

            assertThat(numbers).isEqualTo(oneTo(20));
            assertThat(front.batches).hasValue(20);
        }
    }

    @Test
    void whatAWriteReadsDoesNotGrowWithTheHistory() throws IOException {
        try (Front front = new Front();
                Book book = withInvoices(front.address(RavenServer.shared().newName()))) {
            book.issue("invoices", Request.one().withCount(5));
            int early = bytesToIssueAndVoid(front, book);
            book.issue("invoices", Request.one().withCount(2_000));

            assertThat(bytesToIssueAndVoid(front, book)).isLessThan(early * 2);
        }
    }

    @Test
    void theDoctorFailsADatabaseThatRunsInMemory() {
        RavenServer server = RavenServer.shared();
        DatabaseRecord database = new DatabaseRecord(server.newName());
        database.setSettings(Map.of("RunInMemory", "true"));
        try (IDocumentStore documents = server.documents(database.getDatabaseName());
                Book book = Book.open(server.address(database.getDatabaseName()))) {
            documents.maintenance().server().send(new CreateDatabaseOperation(database));

            assertThat(failed(book)).containsExactly("durability");
        }
    }

    private static int bytesToIssueAndVoid(Front front, Book book) {
        front.bytesRead.set(0);
        book.voidNumber("invoices", book.issue("invoices").number(), "Trial");
        return front.bytesRead.get();
    }

    private static List<String> failed(Book book) {
        return book.doctor().stream()
                .filter(check -> check.outcome() == Check.Outcome.FAILED)
                .map(Check::name)
                .toList();
    }
}
