package dev.counterfoil.store.raven;

import static dev.counterfoil.store.raven.RavenBooks.PATIENT;
import static dev.counterfoil.store.raven.RavenBooks.newAddress;
import static dev.counterfoil.store.raven.RavenBooks.withInvoices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.documents.operations.PatchByQueryOperation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RavenCopyingTest {
    private static final Request KEYED = Request.one().withKey("order-7");

    @ParameterizedTest
    @EnumSource(TransactionMode.class)
    void aBookMovesInFromSqlAndIsRestoredFromThere(TransactionMode mode, @TempDir Path folder) {
        try (Book file = withInvoices(TestDatabase.sqlite(folder).url());
                Book moved = Book.open(newAddress(mode), PATIENT);
                Book restored = Book.open(newAddress(mode), PATIENT)) {
            file.issue("invoices", KEYED);
            file.issue("invoices", Request.one().withCount(9));
            file.voidNumber("invoices", "2", "Wrong client");
            file.reset("invoices", Reset.to(6).withWithdraw(true), "Trial run");

            file.moveTo(moved, Progress.NONE);
            assertThat(moved.issue("invoices").value()).isEqualTo(6);
            restored.restore(sink -> moved.backup(sink, Progress.NONE));

            assertThatThrownBy(() -> restored.issue("invoices")).isInstanceOf(RefusedException.class);
            restored.acknowledge("invoices", "Checked");
            assertThat(restored.issue("invoices", KEYED).get(0).value()).isEqualTo(1);
            assertThat(restored.issue("invoices").value()).isEqualTo(7);
            assertThat(restored.totals("invoices").get(0).withdrawn()).isEqualTo(5);
            assertThat(restored.verify("invoices", Progress.NONE).findings()).isEmpty();
        }
    }

    @Test
    void verifyFindsAnEntryThatWasEditedInTheDatabase() {
        RavenServer server = RavenServer.shared();
        String database = server.newName();
        try (Book book = withInvoices(server.address(database));
                IDocumentStore documents = server.documents(database)) {
            book.issue("invoices", Request.one().withCount(3));
            String edit = "from CounterfoilEntries update { if (this.Number == '2') this.Reference = 'Forged'; }";
            documents.operations().sendAsync(new PatchByQueryOperation(edit)).waitForCompletion();

            assertThat(book.verify("invoices", Progress.NONE).findings())
                    .extracting(Verification.Finding::entry)
                    .containsExactly(3L);
        }
    }

    @ParameterizedTest
    @EnumSource(TransactionMode.class)
    void aComputerBringsBackWhatTheBackupLacks(TransactionMode mode, @TempDir Path folder) {
        String address = newAddress(mode);
        try (Book lost = withInvoices(newAddress(mode));
                Book restored = Book.open(address, PATIENT.withLastSeenFolder(null));
                Book colleague = Book.open(address, PATIENT)) {
            lost.issue("invoices", Request.one().withCount(2));
            restored.restore(sink -> lost.backup(sink, Progress.NONE));
            lost.reset("invoices", Reset.to(2).withWithdraw(true), "Trial run");
            lost.issue("invoices", KEYED);
            lost.issue("credits", Request.one().withCreateIfMissing(true));
            colleague.counters();
            restored.recovery().goOn("The server was lost");
            assertThat(colleague.issue("invoices", KEYED).get(0).value()).isEqualTo(2);
            assertThat(colleague.issue("credits").value()).isEqualTo(2);

            Options late = PATIENT.withLastSeenFolder(folder);
            try (Book atTheOldServer = Book.open(lost.describe().location(), late);
                    Book atTheNewOne = Book.open(address, late)) {
                atTheOldServer.voidNumber("invoices", "1", "Cancelled");
                assertThatThrownBy(() -> atTheNewOne.issue("invoices")).isInstanceOf(RefusedException.class);
            }
            restored.recovery().goOn("It was still on");
            assertThat(restored.totals("invoices").get(0).voided()).isEqualTo(1);
            assertThat(restored.verify(Progress.NONE)).allMatch(Verification::passed);
        }
    }
}
