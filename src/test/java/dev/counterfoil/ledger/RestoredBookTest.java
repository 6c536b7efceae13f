package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What computers that read, a second counter, a second copy and a damaged record make of a book that is put back. */
class RestoredBookTest extends LedgerTest {
    @TempDir
    Path folder;

    private final JdbcDataSource elsewhere = newDatabase();

    @BeforeEach
    void createTwoCounters() {
        book.create(plain().build());
        book.create(plain().name("credits").pattern("CR-{N:4}").build());
        issue(2);
        book.issue("credits");
    }

    private Book computer(String name) {
        return Book.open(database, OPTIONS.withLastSeenFolder(folder.resolve(name)));
    }

    private Book onTheCopy(String name) {
        return Book.open(elsewhere, OPTIONS.withLastSeenFolder(folder.resolve(name)));
    }

    private void dump() {
        sql("SCRIPT TO '" + folder.resolve("copy.sql") + "'");
    }

    private void putBack() {
        sql("DROP ALL OBJECTS; RUNSCRIPT FROM '" + folder.resolve("copy.sql") + "'");
    }

    private static String issue(Book on, String reference) {
        return on.issue("inv", Request.one().withReference(reference)).get(0).number();
    }

    @ParameterizedTest
    @ValueSource(strings = {"list", "history", "peek", "number", "verify"})
    void aComputerRemembersWhatItHasRead(String how) {
        dump();
        next();
        Book anna = computer("anna");
        Object read = switch (how) {
            case "list" -> anna.counters();
            case "history" -> anna.history("inv", Filter.ALL, Long.MAX_VALUE, 5);
            case "peek" -> anna.codes().peek("inv", null, null);
            case "number" -> anna.numbers().find("inv", "F003");
            default -> anna.verify(Progress.NONE);
        };
        assertThat(read).isNotNull();
        putBack();

        refused(Reason.ON_HOLD, "F003", () -> anna.issue("inv"));
        anna.reset("inv", Reset.to(4), "Restored");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyItsOwnerCanReadWhatAComputerRemembers() throws IOException {
        issue(computer("data/anna"), "Example Bakery");

        for (String made : List.of("data", "data/anna")) {
            assertThat(Files.getPosixFilePermissions(folder.resolve(made)))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void recordsThatCannotBeReachedDoNotPassForNone() throws IOException {
        Files.createSymbolicLink(folder.resolve("anna"), folder.resolve("anna"));

        assertThatThrownBy(() -> computer("anna").issue("inv"))
                .isInstanceOfSatisfying(
                        UnavailableException.class,
                        failure -> assertThat(failure.description().code()).isEqualTo("hold.record-unreadable"));
        assertThat(book.issue("inv").number()).isEqualTo("F003");
    }

    @Test
    void aCounterThatStandsIsReportedEvenIfTheHoldAfterItIsRefused() {
        Settings quotes = plain().name("quotes").pattern("Q-{N:4}").build();
        dump();
        book.create(quotes);
        computer("anna").issue("quotes");
        putBack();
        WatchedStore store = new WatchedStore();
        AtomicInteger refusals = new AtomicInteger();
        store.before = () -> {
            if (book.findCounter("quotes").isPresent()) {
                refusals.incrementAndGet();
                throw new RefusedException(Reason.NOT_ALLOWED, Message.plain("Read only."));
            }
        };

        try (Book anna = store.ledger(database, OPTIONS.withLastSeenFolder(folder.resolve("anna")))) {
            assertThat(anna.create(quotes, null).kind()).isEqualTo(EntryKind.CREATE);
        }

        assertThat(refusals).hasPositiveValue();
        refused(Reason.ON_HOLD, "Q-0001", () -> computer("anna").issue("quotes"));
        book.recovery().goOn("quotes", List.of(), "Restored");
    }

    @Test
    void aHeldCounterIsAskedAboutEveryPeriodThatHasBegunSinceItsLastNumber() {
        book.create(plain().name("monthly")
                .pattern("M{YYYY}{MM}-{N}")
                .restart(Restart.MONTHLY)
                .build());
        book.create(plain().name("daily")
                .pattern("D{YYYY}{MM}{DD}-{N}")
                .restart(Restart.DAILY)
                .build());
        book.create(yearly().name("branches")
                .pattern("{CODE}-{YYYY}-{N}")
                .codes(CodeList.parse("BER,HAM"))
                .build());
        book.issue("monthly", Request.one().withDate(TODAY.minusMonths(3)));
        book.issue("daily", Request.one().withDate(TODAY.minusMonths(3)));
        book.issue("branches", Request.one().withCode("BER").withDate(TODAY.minusYears(1)));
        assertThat(askedAbout("monthly")).containsExactly("2025-03");

        book.recovery().hold(null, "Restored");

        assertThat(askedAbout("monthly")).containsExactly("2025-03", "2025-04", "2025-05", "2025-06");
        assertThat(askedAbout("daily"))
                .hasSize(13)
                .startsWith("2025-03-15", "2025-06-04")
                .endsWith("2025-06-15");
        assertThat(askedAbout("branches")).containsExactly("BER:2024", "BER:2025", "HAM:2025");
        assertThat(askedAbout("inv")).containsExactly("all");
        book.counters().forEach(counter -> book.recovery().goOn(counter.name(), List.of(), "Checked"));
    }

    private List<String> askedAbout(String counter) {
        return book.recovery().standings().stream()
                .filter(line -> line.counter().equals(counter))
                .map(BookRecovery.Standing::period)
                .toList();
    }

    @Test
    void evidenceOnOneCounterHoldsThemAll() {
        dump();
        Book anna = computer("anna");
        anna.issue("inv");
        book.issue("credits");
        putBack();

        assertThat(anna.counters()).allMatch(counter -> counter.next() == null);
        refused(Reason.ON_HOLD, "inv is behind", () -> anna.issue("credits"));
        refused(Reason.ON_HOLD, "CR-0001", () -> book.issue("credits"));
        assertThat(anna.recovery().standings())
                .containsExactly(
                        new BookRecovery.Standing("credits", "all", "CR-0001", "CR-0001", false, true),
                        new BookRecovery.Standing("inv", "all", "F002", "F003", true, true));

        book.recovery().goOn("credits", List.of("CR-0002"), "From the paper copy");
        assertThat(anna.issue("credits").number()).isEqualTo("CR-0003");
        book.recovery().goOn("inv", List.of(), "Restored");
        assertThat(anna.issue("inv").number()).isEqualTo("F004");
        assertThat(book.totals("credits").get(0).lost()).isEqualTo(1);
        assertThat(book.inspection().check(Progress.NONE).get(0).description().text())
                .contains("lost in a restore", "CR-0002");
    }

    @ParameterizedTest
    @ValueSource(strings = {"inv", "credits"})
    void evidenceOnACounterThatIsOnHoldAlreadyHoldsTheOthers(String tried) {
        dump();
        computer("anna").issue("inv");
        book.issue("credits");
        putBack();
        book.recovery().hold("inv", "Looks odd");

        refused(Reason.ON_HOLD, "is behind", () -> computer("anna").issue(tried));
        refused(Reason.ON_HOLD, "inv is behind", () -> book.issue("credits"));
        book.recovery().goOn("inv", List.of(), "Restored");
    }

    @Test
    void aCounterThatWasCheckedSinceTheRestoreIsNotStoppedByNewsOfOneThatStillWaits() {
        dump();
        computer("anna").issue("inv");
        putBack();
        book.recovery().hold(null, "Restored");
        book.acknowledge("credits", "CR-0001 is the last");

        assertThat(computer("anna").issue("credits").number()).isEqualTo("CR-0002");
        book.recovery().goOn("inv", List.of(), "Restored");
        assertThat(next()).isEqualTo("F004");
    }

    @Test
    void anOpenWindowAddsWhatItHasSeenToAHoldThatAnAdminPlaced() {
        dump();
        computer("ben").issue("inv");
        putBack();
        book.recovery().hold(null, "Restored");

        computer("ben").recovery().holdIfBehind();

        assertThat(book.recovery().standings())
                .contains(new BookRecovery.Standing("inv", "all", "F002", "F003", true, true));
        book.recovery().goOn("inv", List.of(), "Restored");
        assertThat(next()).isEqualTo("F004");
    }

    @Test
    void aCounterThatVanishedHoldsTheOthersOnce() {
        dump();
        computer("anna").issue("later", Request.one().withCreateIfMissing(true));
        putBack();

        refused(Reason.ON_HOLD, "later is behind", () -> computer("anna").issue("inv"));
        book.acknowledge("inv", "F002 is the last");
        assertThat(computer("anna").issue("inv").number()).isEqualTo("F003");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNumberThatWentOutTwiceStaysOnTheRecordWithBothReferences(boolean resetMeanwhile) {
        dump();
        issue(computer("ben"), "Alder");
        putBack();
        issue(book, "Birch");
        if (resetMeanwhile) {
            book.recovery().hold(null, "Restored");
            book.acknowledge("inv", "Looks right");
        }

        refused(Reason.ON_HOLD, "F003", () -> computer("ben").issue("inv"));
        book.reset("inv", Reset.to(4), "Restored");

        assertThat(issue(computer("ben"), "Cedar")).isEqualTo("F004");
        assertThat(book.verify("inv", Progress.NONE).findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.description().text()).contains("F003 went out twice", "Alder", "Birch"));
    }

    @Test
    void aCopyStopsOnlyTheComputerThatKnowsBothAndTheAnswerIsOnTheRecord() {
        Book copy = onTheCopy("anna");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        copy.acknowledge("inv", "This replaces the book");
        issue(copy, "Alder");

        Book anna = computer("anna");
        refused(Reason.ON_HOLD, copy.describe().location(), () -> anna.issue("inv"));
        refused(Reason.ON_HOLD, anna.describe().location(), () -> anna.issue("credits"));
        assertThat(computer("ben").issue("credits").number()).isEqualTo("CR-0002");

        assertThat(Detail.FOUND.text(anna.acknowledge("inv", "The copy was a mistake")))
                .contains(copy.describe().location());
        assertThat(issue(anna, "Birch")).isEqualTo("F004");
        refused(Reason.ON_HOLD, "two copies", () -> copy.issue("inv"));
    }

    @Test
    void aColleagueFollowsTheBookToWhereAnAdminHasRestoredIt() {
        Book copy = onTheCopy("anna");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        computer("ben").issue("inv");

        copy.recovery().goOn("inv", List.of("F003"), "The old server is gone");

        assertThat(onTheCopy("ben").issue("inv").number()).isEqualTo("F004");
    }

    @Test
    void aTrialTakesNoWriteAndCanBeReplaced() {
        Book trial = onTheCopy("anna");
        for (int round = 0; round < 2; round++) {
            trial.recovery().restoreTrial(sink -> book.backup(sink, Progress.NONE));
            computer("anna").issue("inv");
        }

        assertThat(trial.describe().status()).isEqualTo(Database.Status.TRIAL);
        assertThat(trial.verify(Progress.NONE)).hasSize(2).allMatch(Verification::passed);
        refused(Reason.RETIRED, "trial", () -> trial.issue("inv"));
        refused(Reason.RETIRED, "trial", () -> trial.acknowledge("inv", "Go on"));
        refused(Reason.RETIRED, "trial", () -> trial.reset("inv", Reset.to(9), "Go on"));
        refused(Reason.RETIRED, "trial", () -> trial.issue("new", Request.one().withCreateIfMissing(true)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 200, -3})
    void aDamagedRecordStopsItsComputerUntilAnAdminHasLooked(int bytes) throws IOException {
        computer("anna").issue("inv");
        try (Stream<Path> files = Files.walk(folder.resolve("anna/counters"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] whole = Files.readAllBytes(file);
                Files.write(file, Arrays.copyOf(whole, bytes < 0 ? whole.length + bytes : bytes));
            }
        }

        refused(Reason.ON_HOLD, "damaged", () -> computer("anna").issue("inv"));
        refused(Reason.ON_HOLD, "damaged", () -> computer("anna").voidNumber("inv", "F001", "Why"));
        assertThat(next()).isEqualTo("F004");
        computer("anna").acknowledge("inv", "F004 is the last");
        assertThat(computer("anna").issue("inv").number()).isEqualTo("F005");
    }

    @Test
    void theNumberToCompareIsTheLastIssuedAndNotTheEndOfABlock() {
        book.codes().reserve("inv", null, 20, "Van", null);
        book.recovery().hold("inv", "Restored");

        refused(Reason.ON_HOLD, "is F002.", this::next);
        assertThat(book.issue("credits").number()).isEqualTo("CR-0002");
    }
}
