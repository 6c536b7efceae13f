package dev.counterfoil.store.raven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Writing;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.documents.session.IDocumentSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The seam itself, where races can be staged step by step. */
@ParameterizedClass
@EnumSource(TransactionMode.class)
class RavenStoreTest {
    private static final long ID = 7;

    @Parameter
    TransactionMode mode;

    private String database;
    private Store store;
    /** Stands for another process: it spells the database differently, and so does not queue behind {@link #store}. */
    private Store rival;

    @BeforeEach
    void setUp() {
        RavenServer server = RavenServer.shared();
        database = "seam-" + mode;
        String parameter = mode == TransactionMode.CLUSTER_WIDE ? "?transactions=cluster-wide" : "";
        store = RavenStore.open(server.address(database) + parameter, Options.defaults());
        rival = RavenStore.open(server.address("SEAM-" + mode), Options.defaults());
        store.setUp(new BookRow("book", BookRow.Status.LIVE, null));
        store.removeCounters();
        write(store, writing -> writing.insert(counter("A", 0)));
    }

    @AfterEach
    void close() {
        if (store != null) {
            store.close();
            rival.close();
        }
    }

    @Test
    void theWriterThatIsOvertakenWritesNothing() {
        assertFails(StoreFailure.Kind.BUSY, writing -> {
            writing.lock("A");
            write(rival, other -> advance(other, issue(1, "N1", null)));
            writing.append(ID, List.of(issue(2, "N2", null)));
            writing.save(counter("A", 2), false);
        });
        assertThat(positions(read(reading -> reading.entries(ID, 1, 9)))).containsExactly(1L);
    }

    @Test
    void aLockAloneStopsACommitThatIsStillOnItsWay() {
        assertFails(StoreFailure.Kind.BUSY, writing -> {
            advance(writing, issue(1, "N1", null));
            write(rival, other -> other.lock("A"));
        });
    }

    @Test
    void aRefusalBasedOnAnOvertakenReadIsRetriedInstead() {
        RefusedException refusal =
                new RefusedException(RefusedException.Reason.WOULD_REPEAT, Message.plain("N1 is taken."));
        assertFails(StoreFailure.Kind.BUSY, writing -> {
            writing.lock("A");
            write(rival, other -> advance(other, issue(1, "N1", null)));
            throw refusal;
        });
        assertThatThrownBy(() -> write(store, writing -> {
                    writing.lock("A");
                    throw refusal;
                }))
                .isSameAs(refusal);
    }

    @Test
    void aWriterThatKeepsLosingIsLetThroughAndThenStandsInNobodysWay() {
        Tools.until("the rival stands back", () -> {
            try {
                write(store, writing -> {
                    advance(writing, issue(1, "N1", null));
                    assertThat(catchThrowable(() -> write(rival, other -> other.lock("A"))))
                            .matches(failure -> failure == null || failure instanceof StoreFailure);
                });
                return true;
            } catch (StoreFailure lost) {
                return false;
            }
        });
        write(rival, other -> advance(other, issue(2, "N2", null)));

        assertThat(positions(read(reading -> reading.entries(ID, 1, 9)))).containsExactly(1L, 2L);
    }

    @Test
    void positionNumberKeyAndNameAreEachUnique() {
        write(store, writing -> advance(writing, issue(1, "n1", "key")));

        assertFails(StoreFailure.Kind.DUPLICATE, writing -> advance(writing, issue(1, "N2", null)));
        assertFails(StoreFailure.Kind.DUPLICATE, writing -> advance(writing, issue(2, "N1", null)));
        assertFails(StoreFailure.Kind.DUPLICATE, writing -> advance(writing, issue(2, "N2", "key")));
        assertFails(StoreFailure.Kind.DUPLICATE, writing -> writing.insert(counter("A", 0)));
    }

    @Test
    void keysThatDifferOnlyInCaseOrAreLongerThanAnIdStayApart() {
        String wide = "😀".repeat(127);
        List<String> keys = List.of("key", "KEY", wide + "|", wide + "/");
        for (int i = 0; i < keys.size(); i++) {
            StoredEntry entry = issue(i + 1, "N" + i, keys.get(i));
            write(store, writing -> advance(writing, entry));
            assertThat(read(reading -> reading.keyed(ID, List.of(entry.entry().key()))))
                    .containsExactly(entry);
        }
    }

    @Test
    void aWithdrawnNumberCanBeTakenAgainInTheSameWrite() {
        StoredEntry first = issue(1, "N1", null);
        write(store, writing -> advance(writing, first));
        write(store, writing -> {
            writing.lock("A");
            writing.withdraw(ID, List.of(first.entry()), 2);
            advance(writing, issue(2, "N1", null));
        });

        assertThat(positions(read(reading -> reading.holders(ID, List.of("N1")))))
                .containsExactly(2L);
        assertThat(read(reading -> reading.entries(ID, 1, 1)))
                .containsExactly(new StoredEntry(first.entry(), 2, false));
    }

    @Test
    void entriesMayComeBeforeTheirCounterAndAreReadAcrossPages() {
        write(
                store,
                writing -> writing.append(
                        70,
                        LongStream.rangeClosed(1, 1100)
                                .mapToObj(i -> issue(i, "N" + i, null))
                                .toList()));
        write(store, writing -> advance(writing, issue(1, "N1", null)));

        assertThat(read(Reading::chains)).containsExactlyInAnyOrder(ID, 70L);
        assertThat(positions(read(reading -> reading.entries(70, 9, 1090))))
                .isEqualTo(LongStream.rangeClosed(9, 1090).boxed().toList());
        assertThat(positions(read(reading -> reading.entriesOutside(70, 1097, 2))))
                .containsExactly(1098L, 1099L);
    }

    @Test
    void spansAreFoundByTheirLastValue() {
        List<Span> spans = LongStream.of(0, 9, 10, 100)
                .mapToObj(v -> new Span("2025", 0, v, v, Range.Kind.VOID, 1))
                .toList();
        write(store, writing -> writing.replaceSpans(ID, List.of(), spans));

        assertThat(read(reading -> reading.spans(ID, "2025", 0, 9, 100))).isEqualTo(spans.subList(1, 3));
        assertThat(read(reading -> reading.spans(ID, "2025", 0, 0, Long.MAX_VALUE)))
                .isEqualTo(spans);
    }

    @Test
    void renamingFreesTheOldName() {
        write(store, writing -> {
            writing.lock("A");
            writing.save(counter("B", 0), true);
        });
        assertThat(read(Reading::counters)).containsExactly(counter("B", 0));

        write(store, writing -> writing.insert(counter("A", 0)));
        assertThat(read(Reading::counters)).hasSize(2);
    }

    @Test
    void aCounterDeletedByHandDoesNotBlockItsName() {
        try (IDocumentStore documents = RavenServer.shared().documents(database);
                IDocumentSession session = documents.openSession()) {
            session.delete(DocumentIds.counter("A"));
            session.saveChanges();
        }
        write(store, writing -> {
            assertThat(writing.lock("A")).isEmpty();
            writing.insert(counter("A", 5));
        });
        assertThat(read(Reading::counters)).containsExactly(counter("A", 5));
    }

    @Test
    void theDoctorPassesAndLeavesNothingBehind() {
        assertThat(store.diagnose()).hasSize(7).allMatch(check -> check.outcome() == Check.Outcome.PASSED);
        assertThat(store.diagnose().get(1).description().text()).contains(mode.word());
        try (IDocumentStore documents = RavenServer.shared().documents(database);
                IDocumentSession session = documents.openSession()) {
            assertThat(session.advanced().loadStartingWith(Object.class, DocumentIds.SCRATCH))
                    .isEmpty();
        }
    }

    private void assertFails(StoreFailure.Kind kind, Consumer<Writing> work) {
        assertThatThrownBy(() -> write(store, work))
                .isInstanceOfSatisfying(
                        StoreFailure.class,
                        failure -> assertThat(failure.kind()).isEqualTo(kind));
    }

    private <T> List<T> read(Function<Reading, ? extends Collection<T>> work) {
        return List.copyOf(store.read(work));
    }

    private static void write(Store target, Consumer<Writing> work) {
        target.write(Duration.ofSeconds(30), writing -> {
            work.accept(writing);
            return true;
        });
    }

    private static void advance(Writing writing, StoredEntry entry) {
        writing.lock("A");
        writing.append(ID, List.of(entry));
        writing.save(counter("A", entry.entry().position()), false);
    }

    private static List<Long> positions(List<StoredEntry> entries) {
        return entries.stream().map(stored -> stored.entry().position()).toList();
    }

    private static CounterRow counter(String name, long head) {
        return new CounterRow(ID, name, name, "settings", head, "hash", null, Long.MAX_VALUE, "state", "seal");
    }

    private static StoredEntry issue(long position, String number, String key) {
        Instant at = Instant.parse("2025-03-31T08:15:00.120Z");
        return new StoredEntry(
                new Entry(
                        position,
                        EntryKind.ISSUE,
                        "all",
                        0,
                        position,
                        number,
                        null,
                        "Müller \"&\" Söhne",
                        null,
                        "anna",
                        null,
                        at,
                        key,
                        0,
                        null,
                        "hash"),
                0,
                false);
    }
}
