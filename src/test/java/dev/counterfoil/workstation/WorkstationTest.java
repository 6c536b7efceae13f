package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.values.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkstationTest {
    private final MemoryKeyring keyring = new MemoryKeyring();
    private Workstation workstation;

    @TempDir
    Path home;

    @BeforeEach
    void start() {
        workstation = new Workstation(Folders.under(home), keyring);
    }

    @Test
    void racingFirstUsesShareOneBook() throws Exception {
        CyclicBarrier start = new CyclicBarrier(4);
        Callable<Long> firstUse = () -> {
            start.await();
            try (Book book =
                    workstation.open(workstation.local(), Options.defaults().withWaitLimit(Duration.ofMinutes(2)))) {
                return book.issue("a", Request.one().withCreateIfMissing(true))
                        .get(0)
                        .value();
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Long> values = new ArrayList<>();
        for (Future<Long> value : threads.invokeAll(List.of(firstUse, firstUse, firstUse, firstUse))) {
            values.add(value.get());
        }
        threads.shutdown();

        assertThat(values).containsExactlyInAnyOrder(1L, 2L, 3L, 4L);
    }

    @Test
    void theRemainsOfACrashedFirstUseAreNoBook() throws IOException {
        Path draft = Files.createDirectories(home.resolve("book/.counterfoil.new"));
        Files.writeString(draft.resolve("counterfoil.mv.db"), "half a file");
        assertThat(workstation.hasLocalBook()).isFalse();

        try (Book book = workstation.open(workstation.local(), Options.defaults())) {
            assertThat(book.describe().status()).isEqualTo(Database.Status.LIVE);
        }
        assertThat(workstation.hasLocalBook()).isTrue();
        assertThat(draft).doesNotExist();
    }

    @Test
    void practiceLeavesNoTraceInTheRealBookOrTheLastSeenRecord() {
        try (Book book = workstation.open(workstation.choose("practice"), Options.defaults())) {
            book.issue("a", Request.one().withCreateIfMissing(true));
        }

        assertThat(workstation.hasLocalBook()).isFalse();
        assertThat(home.resolve("last-seen")).doesNotExist();
    }

    @Test
    void connectionsWhoseNamesOverlapStayApart() {
        Connections connections = workstation.connections();
        SavedConnection dotted = connections.save(
                new SavedConnection("Süd.url = x", "#1a7f37", "jdbc:h2:/b", "anna", null, null, false), null);
        connections.save(SavedConnection.of("Süd", "jdbc:h2:/a"), null);

        assertThat(connections.remove("SÜD")).isTrue();

        assertThat(connections.list()).containsExactly(dotted);
        assertThatThrownBy(() -> connections.save(SavedConnection.of("Local", "jdbc:h2:/a"), null))
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aSavedPasswordFollowsNoEditToAnotherDatabase() {
        Connections connections = workstation.connections();
        SavedConnection saved = connections.save(SavedConnection.of("office", "jdbc:h2:/a"), "secret");
        assertThat(connections.save(saved, null).passwordSaved()).isTrue();
        assertThat(keyring.passwords).containsValue("secret");

        SavedConnection edited =
                connections.save(new SavedConnection("office", null, "jdbc:h2:/b", null, null, null, true), null);

        assertThat(edited.passwordSaved()).isFalse();
        assertThat(keyring.passwords).isEmpty();
    }

    @Test
    void aPendingRequestOutlivesTheAppAndBelongsToOneBook() {
        Request request = Request.one()
                .withCode("köln")
                .withKey(" a/b ")
                .withDate(LocalDate.of(2025, 3, 31))
                .withReference("Müller = 1")
                .withValue("Net = gross", "1190.00")
                .withValue("Paid", "")
                .withCount(3);
        workstation.pending().put(workstation.local(), new PendingRequests.Pending("Süd", request));

        PendingRequests afterRestart = new Workstation(Folders.under(home), keyring).pending();

        assertThat(afterRestart.list(workstation.practice())).isEmpty();
        assertThat(afterRestart.list(workstation.local()))
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(new PendingRequests.Pending("Süd", request));
        afterRestart.remove(" a/b ");
        assertThat(afterRestart.list(workstation.local())).isEmpty();
    }

    @Test
    void aPendingRequestIsLeftToItsOwnWindowForAsLongAsThatIsOpen() throws IOException {
        workstation.pending().put(workstation.local(), PendingRequests.Pending.ofTask("Void", "key"));
        ProcessHandle other = ProcessHandle.current().parent().orElseThrow();
        PropertiesFile file;
        try (Stream<Path> files = Files.list(home.resolve("pending"))) {
            file = new PropertiesFile(files.findFirst().orElseThrow());
        }

        file.update(request -> request.put(
                "process", other.pid() + " " + other.info().startInstant().orElseThrow()));
        assertThat(workstation.pending().list(workstation.local())).isEmpty();
        file.update(request -> request.put("process", other.pid() + " " + Instant.EPOCH));
        assertThat(workstation.pending().list(workstation.local()))
                .extracting(PendingRequests.Pending::task)
                .containsExactly("Void");
    }

    @Test
    void preferencesSetAtTheSameTimeAreAllKept() {
        IntStream.range(0, 20).parallel().forEach(i -> workstation.preferences().put("key" + i, "ü" + i));
        workstation.preferences().put("key0", null);

        assertThat(workstation.preferences().find("key0")).isEmpty();
        assertThat(IntStream.range(1, 20))
                .allMatch(i -> workstation.preferences().find("key" + i).equals(Optional.of("ü" + i)));
    }

    @Test
    void theLogIsBoundedAndHoldsNoPassword() throws IOException {
        Exception error = new IOException("jdbc:h2:/a;PASSWORD=secret\n" + "x".repeat(60_000));
        for (int i = 0; i < 60; i++) {
            workstation.log().error("Failed", error);
        }

        try (Stream<Path> files = Files.list(workstation.log().file().getParent())) {
            assertThat(files.mapToLong(file -> file.toFile().length()).sum())
                    .isBetween((long) Log.LIMIT, Log.LIMIT * 22L / 10);
        }
        assertThat(workstation.log().file()).content().contains("PASSWORD=***").doesNotContain("secret");
    }
}
