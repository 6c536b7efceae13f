package dev.counterfoil.store.raven;

import static dev.counterfoil.store.raven.RavenBooks.oneTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.values.FoundCounter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.documents.commands.GetDocumentsCommand;
import net.ravendb.client.documents.commands.PutDocumentCommand;
import net.ravendb.client.documents.identity.HiLoIdGenerator;
import net.ravendb.client.exceptions.ConcurrencyException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RavenLinkTest {
    private static final String ID = "Raven/InvoiceNumber";

    private String address;
    private IDocumentStore documents;
    private Book book;

    @BeforeEach
    void open() {
        RavenServer server = RavenServer.shared();
        String database = server.newDatabase();
        address = server.address(database);
        documents = server.documents(database);
        book = Book.open(address, RavenBooks.PATIENT);
    }

    @AfterEach
    void close() {
        if (book != null) {
            book.close();
            documents.close();
        }
    }

    @Test
    void theCommandLineListsLinksAndIssuesFromADocument(@TempDir Path folder) throws IOException {
        put(ID, "{'Current': 41}");
        CommandLineRunner cli = new CommandLineRunner(folder).withDatabase(address);
        assertThat(cli.ok("list", "--json").out()).contains(ID, "document");
        cli.ok("init");

        cli.ok("link", "invoices", "--document", ID);

        assertThat(cli.ok("issue", "invoices").lines()).containsExactly("42");
        assertThat(get(ID).get("Current").asLong()).isEqualTo(42);
    }

    @Test
    void countersAreFoundBeforeSetUpAndOnlyPlainOnesCanBeLinked() throws IOException {
        put(ID, "{'Current': 41}");
        put("counters/orders", "{'NextNumber': 8, '@metadata': {'@collection': 'Counters'}}");
        put("meters/1", "{'Current': 16, 'Voltage': 230, '@metadata': {'@collection': 'Meters'}}");
        put("tickets|", "{'Title': 'First'}");
        new HiLoIdGenerator("orders", documents, documents.getDatabase(), '/').getNextId();

        assertThat(book.foundCounters())
                .extracting(FoundCounter::name, FoundCounter::last, FoundCounter::maySkip, FoundCounter::link)
                .containsExactlyInAnyOrder(
                        tuple(ID, 41L, false, Link.document(ID, "Current")),
                        tuple(
                                "counters/orders",
                                7L,
                                false,
                                new Link(null, null, "counters/orders", "NextNumber", Link.Holds.NEXT)),
                        tuple("Raven/Hilo/orders", 32L, true, null),
                        tuple("tickets|", 1L, true, null));
    }

    @Test
    void aPlainCompareAndSwapWriterAndALinkedCounterNeverShareANumber() throws IOException {
        put(ID, "{'Current': 0}");
        link("raven/invoicenumber", "current");

        CompletableFuture<List<Long>> theirs = CompletableFuture.supplyAsync(() -> takeAsTheOldApplicationDoes(150));
        List<Long> all = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            all.add(book.issue("invoices").value());
        }
        all.addAll(theirs.join());
        all.add(book.issue("invoices").value());

        assertThat(all.stream().sorted().toList()).isEqualTo(oneTo(301));
        assertThat(book.totals("invoices").get(0).elsewhere()).isEqualTo(150);
        assertThat(book.verify("invoices", Progress.NONE).findings()).isEmpty();
    }

    @Test
    void issuingLeavesTheRestOfALinkedDocumentAsItWas() throws IOException {
        put(
                ID,
                "{'Current': 9007199254740993, 'Rate': 0.19, 'Note': 'Müller', '@metadata': {'@collection': 'Sequences', 'Raven-Clr-Type': 'Shop.Sequence'}}");
        link(ID, "Current");

        assertThat(book.issue("invoices").value()).isEqualTo(9007199254740994L);
        ObjectNode stored = get(ID);
        stored.withObjectProperty("@metadata").remove(List.of("@id", "@change-vector", "@last-modified"));
        assertThat((JsonNode) stored)
                .isEqualTo(
                        json(
                                "{'Current': 9007199254740994, 'Rate': 0.19, 'Note': 'Müller', '@metadata': {'@collection': 'Sequences', 'Raven-Clr-Type': 'Shop.Sequence'}}"));
    }

    @Test
    void theCommandLineListsAndLinksADocument(@TempDir Path home) throws IOException {
        put(ID, "{'Current': 41}");
        CommandLineRunner runner = new CommandLineRunner(home).withDatabase(address);

        assertThat(runner.ok("list", "--json").out()).contains(ID, "\"document\"", "\"42\"");
        runner.ok("init");
        runner.ok("link", "invoices", "--document", ID);
        assertThat(runner.ok("issue", "invoices").lines()).containsExactly("42");
        runner.ok("reset", "invoices", "--next", "100", "--reason", "New year");
        assertThat(get(ID).path("Current").asLong()).isEqualTo(99);
    }

    @Test
    void whatCannotBeLinkedIsRefusedByName() throws IOException {
        put(ID, "{'Current': 'seven'}");
        new HiLoIdGenerator("orders", documents, documents.getDatabase(), '/').getNextId();

        assertRefused("Raven/Missing", "Current", "no document Raven/Missing");
        assertRefused(ID, "Value", "no field Value");
        assertRefused(ID, "Current", "whole number");
        assertRefused("Raven/Hilo/orders", "Max", "may skip numbers");
        assertRefused("counterfoil/book", "Version", "own documents");
    }

    @Test
    void linkingIsRefusedWithClusterWideTransactions() throws IOException {
        put(ID, "{'Current': 41}");
        try (Book clustered = Book.open(address + "?transactions=cluster-wide")) {
            clustered.init();
        }

        assertRefused(ID, "Current", "cluster-wide");
        assertThat(book.foundCounters())
                .singleElement()
                .extracting(FoundCounter::link)
                .isNull();
    }

    @Test
    void aFieldOfACollectionIsReadAsAColumn() throws IOException {
        for (String number : List.of("7", "12", "null")) {
            put("invoices/" + number, "{'Number': " + number + ", '@metadata': {'@collection': 'Invoices'}}");
        }
        book.init();
        List<String> values = new ArrayList<>();
        book.readColumn("invoices.number", values::add);

        assertThat(values).containsExactlyInAnyOrder("7", "12");
        assertThat(book.tables()).containsExactly("Invoices");
        assertThat(book.columns("INVOICES")).containsExactly("Number");
        assertThatThrownBy(() -> book.readColumn("Invoices.Numbr", values::add))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("Numbr");
    }

    private List<Long> takeAsTheOldApplicationDoes(int count) {
        List<Long> taken = new ArrayList<>();
        while (taken.size() < count) {
            try {
                ObjectNode counter = get(ID);
                long next = counter.path("Current").asLong() + 1;
                String changeVector =
                        counter.path("@metadata").path("@change-vector").asText();
                documents
                        .getRequestExecutor()
                        .execute(new PutDocumentCommand(
                                documents.getConventions(), ID, changeVector, counter.put("Current", next)));
                taken.add(next);
            } catch (ConcurrencyException lost) {
                // It reads again.
            }
        }
        return taken;
    }

    private void link(String id, String field) {
        book.init();
        book.create(Settings.named("invoices").link(Link.document(id, field)).build());
    }

    private void assertRefused(String id, String field, String why) {
        assertThatThrownBy(() -> link(id, field))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(why);
    }

    private void put(String id, String content) throws IOException {
        documents
                .getRequestExecutor()
                .execute(new PutDocumentCommand(documents.getConventions(), id, null, json(content)));
    }

    private ObjectNode get(String id) {
        GetDocumentsCommand command = new GetDocumentsCommand(documents.getConventions(), id, null, false);
        documents.getRequestExecutor().execute(command);
        return (ObjectNode) command.getResult().getResults().get(0);
    }

    private static ObjectNode json(String content) throws IOException {
        return (ObjectNode) new ObjectMapper().readTree(content.replace('\'', '"'));
    }
}
