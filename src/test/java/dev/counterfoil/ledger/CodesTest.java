package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.time.MonthDay;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodesTest extends LedgerTest {
    private static final String LONG_CODE = "CUSTOMER12345678";

    private static Settings.Builder coded() {
        return yearly().pattern("{CODE}-{YYYY}-{N:3}").codes(CodeList.ANY);
    }

    private static String issue(Book book, String code) {
        return book.issue("inv", Request.one().withCode(code)).get(0).number();
    }

    @Test
    void aKeyThatIsSentWithAnotherCodeIsAnotherRequest() {
        book.create(coded().build());
        issue(book.withKey("k"), "ber");

        assertThat(issue(book.withKey("k"), "BER")).isEqualTo("BER-2025-001");
        refused(Reason.KEY_USED, "with the code BER", () -> issue(book.withKey("k"), "HAM"));
    }

    @Test
    void anotherCountersPrefixIsRefusedOnlyAsAListedCode() {
        book.create(Settings.named("credits").pattern("CN-{N:4}").build());
        book.create(Settings.named("branches")
                .pattern("{CODE}-{N:3}")
                .codes(CodeList.parse("BER"))
                .build());

        refused(
                Reason.PATTERN_TAKEN,
                "CN-1000",
                () -> book.change("branches", settings -> settings.addCodes(CodeList.parse("CN")), "A new branch"));
    }

    @Test
    void anIssueReadsAndWritesNoOtherCodesRow() {
        book.create(coded().build());
        book.issueEach(
                "inv",
                IntStream.range(0, 5_000)
                        .mapToObj(i -> Request.one().withCode("C" + i))
                        .toList());
        sql("UPDATE counterfoil_period SET next_value = 77 WHERE period = 'C9:2025'");

        assertThat(List.of(issue(book, "C1"), issue(book, "NEW"), issue(book, "C2")))
                .containsExactly("C1-2025-002", "NEW-2025-001", "C2-2025-002");
        refused(Reason.ON_HOLD, "inv", () -> issue(book, "C9"));
        assertThat(openFindings()).isNotEmpty();

        book.acknowledge("inv", "Edited by mistake");
        assertThat(issue(book, "C9")).isEqualTo("C9-2025-002");
        assertThat(book.codes().list("inv")).hasSize(5_001);
    }

    @Test
    void aCodeWhoseRowWasDeletedDoesNotBeginAgain() {
        book.create(coded().build(), "BER-2025-147");
        issue(book, "HAM");
        sql("DELETE FROM counterfoil_period");

        refused(Reason.ON_HOLD, "inv", () -> issue(book, "BER"));

        book.acknowledge("inv", "Deleted by mistake");
        assertThat(issue(book, "BER")).isEqualTo("BER-2025-148");
    }

    @Test
    void theLabelOfALongCodeCannotBeEditedUnseen() {
        book.create(coded().build());
        issue(book, LONG_CODE);
        sql("UPDATE counterfoil_entry SET detail = REPLACE(detail, 'CUSTOMER', 'CONSUMER') WHERE entry_no = 2");

        assertThat(openFindings()).anyMatch(finding -> finding.contains("Entry 2"));
        book.acknowledge("inv", "Edited by mistake");
    }

    @Test
    void aDatabaseThatIsPutBackGoesOnAfterEveryCodeThatWasSeen(@TempDir Path folder) {
        book.create(coded().build());
        try (Book desk = Book.open(database, OPTIONS.withLastSeenFolder(folder.resolve("desk")))) {
            issue(desk, "BER");
            sql("SCRIPT TO '" + folder.resolve("copy.sql") + "'");
            Stream.of("BER", LONG_CODE, LONG_CODE).forEach(code -> issue(desk, code));
            sql("DROP ALL OBJECTS; RUNSCRIPT FROM '" + folder.resolve("copy.sql") + "'");

            refused(Reason.ON_HOLD, "2025-002", () -> issue(desk, "HAM"));
            Review review = desk.recovery().review();
            assertThat(review.standings())
                    .extracting(Review.Standing::lastSeen)
                    .containsExactly("BER-2025-002", LONG_CODE + "-2025-002");
            desk.recovery()
                    .goOn(
                            review,
                            Map.of(review.standings().get(0).id(), List.of("HAM-2025-004")),
                            "Put back",
                            Review.Way.PUT_BACK);

            assertThat(Stream.of("BER", LONG_CODE, "HAM").map(code -> issue(desk, code)))
                    .containsExactly("BER-2025-003", LONG_CODE + "-2025-003", "HAM-2025-005");
        }
    }

    @Test
    void aPatternUnderWhichOneCodeMeetsAnothersNumbersIsRefused() {
        book.create(plain().pattern("A{CODE}-{N}").codes(CodeList.ANY).build());
        book.codes().reserve("inv", "B", 3, "Van", null);

        refused(
                Reason.WOULD_REPEAT,
                "AB-",
                () -> book.change("inv", counter -> counter.pattern("{CODE}-{N}"), "Shorter"));
        book.change("inv", counter -> counter.pattern("A{CODE}-{N:4}"), "Wider");

        assertThat(issue(book, "B")).isEqualTo("AB-0004");
    }

    @Test
    void whatRelease1WouldMisreadShutsItOutOfTheBookFirst() {
        List<Settings.Builder> newer = List.of(
                coded(),
                plain().addRange(new AuthorisedRange(1, 9, null)),
                plain().paymentScheme(PaymentScheme.RF),
                plain().pattern("{YYYY}{MM}{DD}{N}").restart(Restart.WEEKLY),
                plain().pattern("{FY}-{N}").fiscalStart(MonthDay.of(4, 6)),
                plain().pattern("{YY+43}-{N}"),
                plain().pattern("{MM:roman}-{N}"),
                yearly().restartFrom(TODAY));
        for (int i = 0; i < newer.size(); i++) {
            sql("UPDATE counterfoil_book SET schema_version = 1");
            try (Book old = Book.open(database, OPTIONS)) {
                old.create(newer.get(i).name("new" + i).allowSamePattern(true).build());
                assertThat(old.describe().format()).isEqualTo(Database.NEWEST_FORMAT);
            }
        }
    }

    @Test
    void aMoveCarriesCodesRangesAndCalendars() {
        book.create(coded().pattern("{CODE}-R{WY}{WW}-{N}")
                .restart(Restart.WEEKLY)
                .paymentScheme(PaymentScheme.RF)
                .build());
        book.create(plain().name("tax")
                .addRange(new AuthorisedRange(1, 1, null))
                .addRange(new AuthorisedRange(501, 600, TODAY))
                .build());
        Stream.of("BER", "CUSTOMER123", "BER").forEach(code -> issue(book, code));
        book.closePeriod("inv", "2025-W01", "Booked");
        book.issue("tax", Request.one().withCount(2));

        try (Book target = Book.open("jdbc:h2:mem:", OPTIONS)) {
            book.moveTo(target, Progress.NONE);

            assertThat(target.counters())
                    .extracting(Counter::settings)
                    .isEqualTo(book.counters().stream().map(Counter::settings).toList());
            assertThat(target.totals("inv")).isEqualTo(book.totals("inv"));
            assertThat(issue(target, "CUSTOMER123")).isEqualTo("CUSTOMER123-R202524-2");
            assertThat(target.issue("tax").number()).isEqualTo("F502");
            assertThat(target.verify(Progress.NONE)).allMatch(Verification::passed);
        }
    }
}
