package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of a computer's copy: who can read them, and what becomes of them when they are torn, damaged or shared. */
class CopyFilesTest extends ComputersTest {
    private final List<Message> told = new CopyOnWriteArrayList<>();

    @BeforeEach
    void create() {
        book.create(plain().build());
        dump();
    }

    private Book anna() {
        return Book.open(database, options("anna").withNotices(told::add));
    }

    private Path file() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("anna"))) {
            return files.filter(file -> file.toString().endsWith(".entries"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyItsOwnerCanReadIt() throws IOException {
        issue(anna(), "Example Bakery");
        assertThat(Stream.of(folder.resolve("anna"), file().getParent(), file())
                        .map(path -> PosixFilePermissions.toString(
                                Tools.unchecked(() -> Files.getPosixFilePermissions(path)))))
                .containsExactly("rwx------", "rwx------", "rw-------");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void oneThatCannotBeReachedDoesNotPassForNone() throws IOException {
        Files.createSymbolicLink(folder.resolve("anna"), folder.resolve("anna"));
        refused(Reason.ON_HOLD, "cannot be used", () -> anna().issue("inv"));
        assertThat(next()).isEqualTo("F001");
    }

    @Test
    void anyTextComesBackAsItWas() {
        String reference = "C:\\new\\table \\b \\\\ Müller 😀";
        issue(anna(), reference);
        putBack();
        assertThat(goOn("anna").handedIn().get(0).putBack()).isEqualTo(1);
        assertThat(number("F001").reference()).isEqualTo(reference);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 100, 200})
    void aTornWriteLosesNoMoreThanItself(int bytes) throws IOException {
        issue(anna(), "Alder");
        issue(anna(), "Birch");
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), (int) Files.size(file()) - bytes));
        assertThat(issue(anna(), "Cedar")).isEqualTo("F003");
        assertThat(told).extracting(Message::code).containsExactly("copy.mended");
        assertThat(anna().copies().verify()).isEmpty();
        putBack();
        goOn("anna");
        assertThat(Stream.of("F001", "F003").map(text -> number(text).reference()))
                .containsExactly("Alder", "Cedar");
    }

    @Test
    void aTornOneThatCannotBeMendedStillBearsWitnessAndStopsNoIssue() throws IOException {
        issue(anna(), "Alder");
        Files.writeString(file(), "torn", StandardOpenOption.APPEND);
        // A folder in the draft's place fails its writing, as a full disk does.
        Files.createDirectories(file().resolveSibling("." + file().getFileName() + ".new/full"));
        assertThat(issue(anna(), "Birch")).isEqualTo("F002");
        assertThat(told).extracting(Message::code).containsExactly("copy.unwritable");
        putBack();
        refused(Reason.ON_HOLD, "F001", () -> anna().issue("inv"));
        goOn("anna");
        assertThat(number("F001").reference()).isEqualTo("Alder");
    }

    @Test
    void aDamagedEntryIsNoticedNeverHandedInAndFetchedAgain() throws IOException {
        List.of("Alder", "Birch", "Cedar").forEach(customer -> issue(book, customer));
        catchUp("anna");
        Files.writeString(file(), Files.readString(file()).replace("Birch", "Larch"));
        try (Book behind = onTheCopy("anna")) {
            behind.restore(sink -> Book.open(database, OPTIONS).backup(sink, Progress.NONE));
            assertThat(behind.recovery().review().handedIn()).isEmpty();
        }
        assertThat(anna().copies().verify()).singleElement().asString().contains("damaged");
        catchUp("anna");
        putBack();
        goOn("anna");
        assertThat(number("F002").reference()).isEqualTo("Birch");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 200})
    void oneThatIsRuinedStopsItsComputerUntilSomeoneHasLooked(int bytes) throws IOException {
        anna().issue("inv");
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), bytes));
        refused(Reason.ON_HOLD, "damaged", () -> anna().issue("inv"));
        refused(Reason.ON_HOLD, "damaged", () -> anna().voidNumber("inv", "F001", "Why"));
        assertThat(next()).isEqualTo("F002");
        anna().acknowledge("inv", "F002 is the last");
        assertThat(anna().issue("inv").number()).isEqualTo("F003");
    }

    @Test
    void aProgramsCopyStaysWithinItsBoundAndKeepsTheLatest() throws IOException {
        Book program = anna();
        for (int round = 0; round < 18; round++) {
            program.issue("inv", Request.one().withCount(5_000).withReference("x".repeat(200)));
        }
        try (Stream<Path> files = Files.list(file().getParent())) {
            assertThat(files.mapToLong(each -> each.toFile().length()).sum()).isLessThan(32L << 20);
        }
        putBack();
        refused(Reason.ON_HOLD, "F90000", () -> program.issue("inv"));
        book.recovery().acknowledge(null, "Not needed", Review.Way.PRACTICE);
    }

    static final class Writer {
        public static void main(String[] args) {
            try (Book book = Book.open(args[0], Options.defaults().withLastSeenFolder(Path.of(args[1])))) {
                IntStream.range(0, 150).parallel().forEach(i -> book.issue("inv"));
            }
        }
    }

    @Test
    void severalProcessesShareOne() {
        String url = TestDatabase.sqlite(folder).url();
        try (Book shared = Book.open(url, OPTIONS.withLastSeenFolder(null))) {
            shared.restore(sink -> book.backup(sink, Progress.NONE));
            shared.recovery().goOn("Moved");
        }
        List<ChildJvm> writers = Stream.generate(() ->
                        ChildJvm.start(Writer.class, url, folder.resolve("anna").toString()))
                .limit(3)
                .toList();
        writers.forEach(ChildJvm::finish);
        assertThat(anna().copies().verify()).isEmpty();
        goOn("anna");
        assertThat(totals()).extracting(PeriodTotals::total, PeriodTotals::lost).containsExactly(450L, 0L);
    }
}
