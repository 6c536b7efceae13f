package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What computers that read, a second counter and a second live copy make of a book that is put back. */
class RestoredBookTest extends ComputersTest {
    @BeforeEach
    void createTwoCounters() {
        book.create(plain().build());
        book.create(plain().name("credits").pattern("CR-{N:4}").build());
        issue(2);
        book.issue("credits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"list", "history", "peek", "number", "verify"})
    void aComputerKeepsWhatItHasRead(String how) {
        dump();
        issue(book, "Alder");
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
        goOn();
        assertThat(number("F003").reference()).isEqualTo("Alder");
    }

    @Test
    void aDeskBringsBackWhatOthersWroteHoweverMuchThatIs() {
        dump();
        issue(6_000);
        book.voidNumber("inv", "F001", "Cancelled");
        book.create(plain().name("quotes").pattern("Q{N}").build());
        Checkpoint kept = book.checkpoints().take();
        catchUp("anna");
        putBack();
        goOn("anna");
        assertThat(book.checkpoints().verify(kept, Progress.NONE))
                .hasSize(3)
                .allMatch(chain -> chain.findings().isEmpty());
    }

    @Test
    void aStoppedCounterIsAskedAboutEveryPeriodThatHasBegunSinceItsLastNumber() {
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
    }

    private List<String> askedAbout(String counter) {
        return standings(book, counter).map(Review.Standing::period).toList();
    }

    private static Stream<Review.Standing> standings(Book on, String counter) {
        return on.recovery().review().standings().stream()
                .filter(line -> line.counter().equals(counter));
    }

    @Test
    void eachPeriodIsShownItsOwnNumber() {
        book.create(yearly().name("notes").pattern("CN-{YYYY}-{N:3}").build(), "CN-2024-012");
        book.issue("notes");
        book.recovery().hold(null, "Restored");
        assertThat(standings(book, "notes").map(Review.Standing::lastSeen))
                .containsExactly("CN-2024-012", "CN-2025-001");
    }

    @Test
    void evidenceOnOneCounterStopsThemAll() {
        dump();
        Book anna = computer("anna");
        anna.issue("credits");
        putBack();
        anna.copies().compare();
        goOn();
        dump();
        anna.issue("inv");
        book.issue("credits");
        putBack();
        refused(Reason.ON_HOLD, "lacks entries", () -> anna.issue("credits"));
        refused(Reason.ON_HOLD, "CR-0002", () -> book.issue("credits"));

        Review review = book.recovery().review();
        assertThat(review.standings())
                .extracting(
                        line -> line.counter() + " " + line.lastInBook() + " " + line.lastSeen() + " " + line.behind())
                .containsExactly("credits CR-0002 CR-0002 false", "inv F002 F003 true");
        book.recovery()
                .goOn(
                        review,
                        Map.of(review.standings().get(0).id(), List.of("CR-0003")),
                        "From the paper copy",
                        Review.Way.PUT_BACK);
        assertThat(List.of(anna.issue("credits").number(), anna.issue("inv").number()))
                .containsExactly("CR-0004", "F004");
        assertThat(book.inspection().check(Progress.NONE).get(0).description().text())
                .contains("lost in a restore", "CR-0003");
    }

    @Test
    void aRunningProgramNoticesThatOnlyPartOfWhatItHasWasPutBack() {
        dump();
        Book anna = computer("anna");
        anna.issue("credits");
        anna.issue("inv");
        computer("ben").numbers().find("inv", "F003");
        putBack();
        goOn("ben");
        refused(Reason.ON_HOLD, "lacks entries", () -> anna.issue("inv"));
        goOn();
        assertThat(book.issue("credits").number()).isEqualTo("CR-0003");
    }

    @Test
    void aProcessGoesByWhatAnotherOnItsComputerHasWritten() {
        Book window = computer("anna");
        window.issue("inv");
        dump();
        computer("anna").issue("inv");
        putBack();
        refused(Reason.ON_HOLD, "F004", () -> window.issue("inv"));
        goOn();
    }

    @ParameterizedTest
    @ValueSource(strings = {"inv", "credits"})
    void evidenceOnACounterThatIsOnHoldAlreadyStopsTheOthers(String tried) {
        dump();
        computer("anna").issue("inv");
        putBack();
        book.recovery().hold("inv", "Looks odd");
        refused(Reason.ON_HOLD, "lacks entries", () -> computer("anna").issue(tried));
        refused(Reason.ON_HOLD, "lacks entries", () -> book.issue("credits"));
        assertThat(Detail.HELD.text(goOn().entries().get("inv"))).endsWith("Looks odd");
    }

    @Test
    void aCounterThatStillWaitsHasItsEntriesPutBackAfterAnotherHasGoneOn() {
        dump();
        computer("anna").issue("inv");
        putBack();
        book.recovery().hold(null, "Restored");
        book.acknowledge("credits", "CR-0001 is the last");
        assertThat(book.issue("credits").number()).isEqualTo("CR-0002");
        assertThat(goOn("anna").handedIn().get(0).putBack()).isEqualTo(1);
        assertThat(next()).isEqualTo("F004");
    }

    @Test
    void theAdminSeesWhoHasNotBeenHeardFromAndGoesOnOnlyWithWhatWasShown() {
        computer("ben").issue("inv");
        computer("carl").issue("inv");
        dump();
        computer("ben").issue("inv");
        putBack();
        book.recovery().hold(null, "Restored");
        Review early = book.recovery().review();
        assertThat(early.unheard()).containsExactly("ben", "carl");

        computer("carl").counters();
        computer("ben").counters();
        assertThat(book.recovery().review().unheard()).isEmpty();
        refused(
                Reason.NOT_AS_EXPECTED,
                "More has been handed in",
                () -> book.recovery().goOn(early, Map.of(), "Restored", Review.Way.PUT_BACK));
        book.recovery().goOn(book.recovery().review(), Map.of(), "Restored", Review.Way.PUT_BACK);
        assertThat(next()).isEqualTo("F006");
    }

    @Test
    void aCounterThatVanishedStopsTheOthersOnce() {
        dump();
        computer("anna").issue("later", Request.one().withCreateIfMissing(true));
        putBack();
        refused(Reason.ON_HOLD, "lacks entries", () -> computer("anna").issue("inv"));
        book.recovery().acknowledge(null, "It was a test", Review.Way.PRACTICE);
        assertThat(book.findCounter("later")).isEmpty();
        assertThat(computer("anna").issue("inv").number()).isEqualTo("F003");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNumberThatWentOutTwiceStaysOnTheRecordWithBothReferences(boolean checkedMeanwhile) {
        dump();
        issue(computer("ben"), "Alder");
        putBack();
        issue(book, "Birch");
        if (checkedMeanwhile) {
            book.recovery().hold(null, "Restored");
            book.acknowledge("inv", "Looks right");
        }
        refused(Reason.ON_HOLD, "F003", () -> computer("ben").issue("inv"));
        book.reset("inv", Reset.to(4), "Restored");
        book.acknowledge("credits", "Restored");
        assertThat(issue(computer("ben"), "Cedar")).isEqualTo("F004");
        assertThat(book.verify("inv", Progress.NONE).findings())
                .singleElement()
                .asString()
                .contains("F003 went out twice", "Alder", "Birch");
    }

    @Test
    void aComputerThatKnowsTwoLiveCopiesStopsEachThatItComesTo() {
        Book copy = onTheCopy("anna");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        copy.acknowledge("inv", "This replaces the book");
        issue(copy, "Alder");
        refused(Reason.ON_HOLD, "F003", () -> computer("anna").issue("inv"));
        refused(Reason.ON_HOLD, "lacks entries", () -> computer("ben").issue("credits"));
        goOn();
        assertThat(issue(computer("anna"), "Birch")).isEqualTo("F004");
        refused(Reason.ON_HOLD, "F004", () -> copy.issue("inv"));
    }

    @Test
    void aColleagueFollowsTheBookToWhereAnAdminHasRestoredIt() {
        Book copy = onTheCopy("anna");
        copy.restore(sink -> book.backup(sink, Progress.NONE));
        computer("ben").issue("inv");
        onTheCopy("ben").counters();
        copy.recovery().goOn("The old server is gone");
        assertThat(onTheCopy("ben").issue("inv").number()).isEqualTo("F004");
    }

    @Test
    void aStoppedBookMovesWithWhatWasHandedInAndCanStillHaveItPutBack() {
        JdbcDataSource server = newDatabase();
        try (Book restored = Book.open(elsewhere, OPTIONS);
                Book moved = Book.open(server, OPTIONS)) {
            restored.restore(sink -> book.backup(sink, Progress.NONE));
            computer("ben").issue("inv");
            computer("carl").issue("inv");
            onTheCopy("ben").counters();
            restored.moveTo(moved, Progress.NONE);
            Book.open(server, options("carl")).counters();
            refused(Reason.RETIRED, "moved", () -> restored.acknowledge("inv", "Here too"));
            assertThat(moved.recovery()
                            .acknowledge(null, "Restored", Review.Way.PUT_BACK)
                            .handedIn()
                            .get(0)
                            .putBack())
                    .isEqualTo(2);
            assertThat(moved.issue("inv").number()).isEqualTo("F005");
        }
    }

    @Test
    void aBackupOfABookThatHadMovedGoesOn() {
        try (Book moved = Book.open(newDatabase(), OPTIONS);
                Book restored = Book.open(elsewhere, OPTIONS)) {
            book.moveTo(moved, Progress.NONE);
            restored.restore(sink -> book.backup(sink, Progress.NONE));
            restored.recovery().goOn("The new server is gone");
            assertThat(restored.issue("inv").number()).isEqualTo("F003");
            assertThat(List.of(moved, restored))
                    .extracting(each -> each.copies().bookId())
                    .containsOnly(book.copies().bookId());
        }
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
        refused(Reason.RETIRED, "trial", () -> trial.recovery().goOnSeparately("Go on"));
        refused(Reason.RETIRED, "trial", () -> trial.reset("inv", Reset.to(9), "Go on"));
        refused(Reason.RETIRED, "trial", () -> trial.issue("new", Request.one().withCreateIfMissing(true)));
    }

    @Test
    void anotherBookInAKnownPlaceStopsOnlyThatComputerUntilItIsTold() {
        computer("anna").issue("inv");
        sql("DROP ALL OBJECTS");
        book.init();
        Request first = Request.one().withCreateIfMissing(true);
        refused(Reason.ON_HOLD, "knew another book", () -> computer("anna").issue("sales", first));
        assertThat(computer("ben").issue("sales", first).get(0).number()).isEqualTo("1");
        computer("anna").recovery().goOn("The old one was a test");
        assertThat(computer("anna").issue("sales").number()).isEqualTo("2");
    }

    @Test
    void theNumberToCompareIsTheLastIssuedAndNotTheEndOfABlock() {
        book.codes().reserve("inv", null, 20, "Van", null);
        book.recovery().hold("inv", "Restored");
        refused(Reason.ON_HOLD, "is F002.", this::next);
        assertThat(book.issue("credits").number()).isEqualTo("CR-0002");
    }
}
