package dev.counterfoil.store.sql.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.compatibility.Issuer;
import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 15, unit = TimeUnit.MINUTES)
class EmbeddedFileTest {
    private static final Options PATIENT = Options.defaults().withWaitLimit(Duration.ofMinutes(2));

    @TempDir
    Path folder;

    private String url() {
        return "jdbc:h2:" + folder.resolve("book");
    }

    private Path file() {
        return folder.resolve("book.mv.db");
    }

    private static void fill(String url, int numbers) {
        try (Book book = Book.open(url)) {
            book.init();
            book.create(Settings.named("invoices").build());
            for (int i = 0; i < numbers; i++) {
                book.issue("invoices");
            }
        }
    }

    private static void assertUnavailable(Runnable call, UnavailableException.Reason reason) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        UnavailableException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @Test
    void aProcessKilledTwentyTimesNeverRepeatsANumberThatItPrinted() {
        fill(url(), 0);
        Random random = new Random(20);
        List<Long> printed = new ArrayList<>();
        for (int round = 0; round < 20; round++) {
            try (ChildJvm issuer = Issuer.start(url(), "invoices", Integer.MAX_VALUE)) {
                Issuer.begin(List.of(issuer));
                for (int i = random.nextInt(30); i >= 0; i--) {
                    printed.add(Long.valueOf(issuer.readLine()));
                }
                LockSupport.parkNanos(random.nextInt(3_000_000));
                issuer.kill().forEach(line -> printed.add(Long.valueOf(line)));
            }
        }

        assertThat(printed).doesNotHaveDuplicates().isSorted();
        try (Book book = Book.open(url())) {
            assertThat(book.issue("invoices").value()).isGreaterThan(printed.get(printed.size() - 1));
            assertThat(book.verify("invoices", Progress.NONE).findings()).isEmpty();
        }
    }

    @Test
    void anotherProcessIssuesInTheMiddleOfALongRead() {
        fill(url(), 1);
        List<String> printed = new ArrayList<>();
        try (Book window = Book.open(url(), PATIENT);
                ChildJvm script = Issuer.start(url(), "invoices", 1)) {
            window.readHistory("invoices", Filter.ALL, Progress.NONE, row -> {
                if (printed.isEmpty()) {
                    Issuer.begin(List.of(script));
                    printed.addAll(script.finish());
                }
            });

            assertThat(printed).containsExactly("2");
            assertThat(window.issue("invoices").value()).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:h2:", "jdbc:h2:file:", "jdbc:sqlite:", "jdbc:sqlite:file:"})
    void onlyInitMakesAFileAndOnlyItsOwnerCanReadIt(String prefix) throws IOException {
        try (Book book = Book.open(prefix + folder.resolve("new folder/book"))) {
            book.describe();
            assertUnavailable(
                    () -> book.issue("invoices", Request.one().withCreateIfMissing(true)),
                    UnavailableException.Reason.NOT_SET_UP);
            assertThat(folder).isEmptyDirectory();

            book.init();

            assertOnlyTheOwnerReads();
        }
    }

    private void assertOnlyTheOwnerReads() throws IOException {
        if (Disk.isPosix(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                assertThat(files.filter(Files::isRegularFile).toList())
                        .isNotEmpty()
                        .allSatisfy(
                                file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                                        .isEqualTo("rw-------"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 8192, 12288, 20480})
    void aFileThatLostItsEndIsDamagedAndIsLeftAsItIs(int length) throws IOException {
        fill(url(), 5);
        byte[] rest = Arrays.copyOf(Files.readAllBytes(file()), length);
        Files.write(file(), rest);

        try (Book book = Book.open(url())) {
            assertUnavailable(book::init, UnavailableException.Reason.DAMAGED);
            assertUnavailable(() -> book.issue("invoices"), UnavailableException.Reason.DAMAGED);
        }
        assertThat(file()).hasBinaryContent(rest);
    }

    @ParameterizedTest
    @CsvSource({"jdbc:h2:,.mv.db,2000", "jdbc:sqlite:,'',2000", "jdbc:sqlite:,'',0"})
    void aFileThatIsNoDatabaseIsDamaged(String prefix, String ending, int lines) throws IOException {
        String text = "No database\n".repeat(lines);
        Path file = Files.writeString(folder.resolve("notes" + ending), text);

        try (Book book = Book.open(prefix + folder.resolve("notes"))) {
            assertUnavailable(book::init, UnavailableException.Reason.DAMAGED);
        }
        assertThat(file).hasContent(text);
    }

    @Test
    void closingLeavesTheFileSmallAndPrivate() throws IOException {
        fill(url(), 300);

        assertThat(Files.size(file())).isLessThan(300_000);
        assertOnlyTheOwnerReads();
        try (Book book = Book.open(url())) {
            assertThat(book.issue("invoices").value()).isEqualTo(301);
        }
    }

    @Test
    void closingLeavesTheCallersOwnConnectionOpenAndItsFileLocked() throws SQLException {
        fill(url(), 0);
        try (Connection caller = DriverManager.getConnection(url(), "sa", "")) {
            try (Book book = Book.open(url())) {
                for (int i = 0; i < 100; i++) {
                    book.issue("invoices");
                }
            }

            assertThat(Jdbc.number(caller, "SELECT COUNT(*) FROM counterfoil_entry"))
                    .isEqualTo(101);
            assertThat(Tools.run(ChildJvm.command(List.of(), Hasty.class, url())))
                    .contains("BUSY");
        }
    }

    /** Tries once to issue, and prints why it could not. */
    static final class Hasty {
        public static void main(String[] arguments) {
            try (Book book = Book.open(arguments[0], Options.defaults().withWaitLimit(Duration.ZERO))) {
                book.issue("invoices");
            } catch (UnavailableException e) {
                System.out.println(e.reason());
            }
        }
    }

    @Test
    void joiningNeedsCommitsThatAreNotDelayedAndKeepsTheCallersLockTimeout() throws SQLException {
        fill(url(), 0);
        try (Book book = Book.open(url());
                Connection caller = DriverManager.getConnection(url() + ";LOCK_TIMEOUT=1234")) {
            caller.setAutoCommit(false);
            assertThatThrownBy(() -> book.issue(caller, "invoices"))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("WRITE_DELAY=0");

            Jdbc.execute(caller, "SET WRITE_DELAY 0");

            assertThat(book.issue(caller, "invoices").value()).isEqualTo(1);
            assertThat(Jdbc.number(caller, "SELECT LOCK_TIMEOUT()")).isEqualTo(1234);
            caller.rollback();
            assertThat(book.issue("invoices").value()).isEqualTo(1);
        }
    }

    @Test
    void aDatabaseThatClosedItselfIsOpenedAgain() {
        fill(url(), 0);
        try (Book book = Book.open(url())) {
            book.issue("invoices");
            new TestDatabase("book", url()).execute("SHUTDOWN IMMEDIATELY");

            assertThat(book.issue("invoices").value()).isEqualTo(2);
        }
    }

    @Test
    void interruptsNeitherLoseNorRepeatANumber() {
        fill(url(), 0);
        try (Book book = Book.open(url(), PATIENT)) {
            FutureTask<List<Long>> work = new FutureTask<>(() -> {
                List<Long> values = new ArrayList<>();
                while (values.size() < 100) {
                    try {
                        values.add(book.issue("invoices", Request.one().withKey("k" + values.size()))
                                .get(0)
                                .value());
                    } catch (UnavailableException | OutcomeUnknownException e) {
                        assertThat(Thread.interrupted()).as(e.toString()).isTrue();
                    }
                }
                return values;
            });
            Thread worker = new Thread(work);
            worker.start();
            for (int i = 0; i < 20 && !work.isDone(); i++) {
                LockSupport.parkNanos(Duration.ofMillis(17).toNanos());
                worker.interrupt();
            }

            List<Long> issued = Tools.unchecked(work::get);
            assertThat(issued).isEqualTo(LongStream.rangeClosed(1, 100).boxed().toList());
            assertThat(book.verify("invoices", Progress.NONE).findings()).isEmpty();
        }
    }

    @Test
    void anExistingSqliteFileKeepsItsJournalMode() {
        TestDatabase database = TestDatabase.sqlite(folder);
        database.execute("CREATE TABLE orders (id INTEGER)");

        fill(database.url(), 1);

        assertThat(database.column("PRAGMA journal_mode")).containsExactly("delete");
    }

    @Test
    void aUrlThatWouldOpenAPortIsRefused() {
        assertThatThrownBy(() -> Book.open(url() + ";auto_server=true"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("AUTO_SERVER");
    }
}
