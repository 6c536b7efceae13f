package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.counterfoil.cli.CaseFile;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.values.Database;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What every database must do, SQL or not. An engine's test extends this and says how to make a database. */
public abstract class BookSuite extends TextSuite {
    @TestFactory
    Stream<DynamicTest> numberingCases() {
        return onThisEngine(CaseFile.numbering());
    }

    final Stream<DynamicTest> onThisEngine(List<CaseFile.Case> cases) {
        return cases.stream()
                .map(aCase -> DynamicTest.dynamicTest(aCase.title(), () -> {
                    CommandLineRunner runner = new CommandLineRunner(Files.createTempDirectory(folder, "case"))
                            .withDatabase(newUrl(folder));
                    runner.ok("init");
                    aCase.run(runner);
                }));
    }

    @Test
    void aLostAnswerIsSettledByItsKeyWithoutWritingAnEntry() {
        book.create(Settings.named("settled").build());
        book.withKey("arrived").codes().reserve("settled", null, 2, "Market stall", null);

        assertThat(book.recovery().settle("arrived").orElseThrow().first().number())
                .isEqualTo("1");
        assertThat(book.recovery().settle("never-arrived")).isEmpty();
        assertThat(book.issue("settled").entry()).isEqualTo(3);
        assertThat(book.verify("settled", Progress.NONE).findings()).isEmpty();
    }

    @Test
    void theListShowsNumbersAsTheyStandWithTheirOwnColumns() {
        book.create(Settings.named("listed")
                .pattern("L{N}")
                .addColumn("Größe", Column.Type.AMOUNT)
                .build());
        book.issue("listed", Request.one().withCount(3).withReference("Müller").withValue("Größe", "0.10"));
        NumberList before =
                book.numbers().list("listed", Filter.ALL.withOrder(NumberOrder.HIGHEST_FIRST), 10, Progress.NONE);
        book.codes().reserve("listed", null, 3, "Van", null);
        book.numbers().note("listed", "L1", Map.of("Größe", "5"));
        book.numbers().voidRange("listed", "L3", "L4", "Why");

        NumberList after = book.numbers().update(before, 10, Progress.NONE);

        assertThat(after.rows())
                .isEqualTo(book.numbers().latest("listed", null, 10))
                .map(row -> row.last() + " " + row.status())
                .containsExactly("L6 RESERVED", "L4 VOID", "L3 VOID", "L2 ISSUED", "L1 ISSUED");
        assertThat(book.numbers()
                        .list("listed", Filter.ALL.withSearch("mueller"), 10, Progress.NONE)
                        .totals()
                        .sums())
                .isEqualTo(Map.of(1, new BigDecimal("5.10")));
        assertThat(book.verify("listed", Progress.NONE).passed()).isTrue();
    }

    @Test
    void onlyInitSetsADatabaseUpAndRacingInitsAgree() {
        String empty = newUrl(folder);
        try (Book fresh = Book.open(empty, PATIENT)) {
            assertThatThrownBy(() -> fresh.issue("invoices", FIRST_USE))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.NOT_SET_UP));
            assertThat(fresh.describe().status()).isEqualTo(Database.Status.NOT_SET_UP);

            List<Long> values = together(3, thread -> {
                try (Book rival = Book.open(empty, PATIENT)) {
                    rival.init();
                    return rival.issue("invoices", FIRST_USE).get(0).value();
                }
            });

            assertThat(values).containsExactlyInAnyOrder(1L, 2L, 3L);
            assertThat(fresh.init()).isFalse();
        }
    }

    @Test
    void fourProcessesTakeExactlyOneToAThousand() {
        String counter = newName();
        List<ChildJvm> issuers =
                Stream.generate(() -> Issuer.start(url, counter, 250)).limit(4).toList();
        try {
            Issuer.begin(issuers);
            List<Long> values = issuers.stream()
                    .flatMap(issuer -> issuer.finish().stream())
                    .map(Long::valueOf)
                    .toList();

            assertThat(Tally.of(values, 1000)).isEqualTo(Tally.CLEAN);
            assertVerifies(counter);
        } finally {
            issuers.forEach(ChildJvm::close);
        }
    }

    @Test
    void racingFirstNumbersOfAPeriodAreOneTwoThree() {
        String counter = newName();
        book.create(Settings.named(counter)
                .pattern("R{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .allowSamePattern(true)
                .build());
        book.issue(counter, Request.one().withDate(LocalDate.of(2023, 12, 31)));

        List<String> numbers = together(3, thread -> {
            try (Book rival = Book.open(url, PATIENT)) {
                return rival.issue(counter, Request.one().withDate(LocalDate.of(2024, 1, 1)))
                        .get(0)
                        .number();
            }
        });

        assertThat(numbers).containsExactlyInAnyOrder("R2024-1", "R2024-2", "R2024-3");
    }

    @Test
    void aDayOfRetailOrdersTakesOneNumberForEachInvoice() throws IOException {
        Path orders = Path.of("../shared/data/retail-2010-12-01.csv");
        assumeTrue(Files.exists(orders), "The retail data is not here.");
        List<String> invoices = Files.readAllLines(orders).stream()
                .skip(1)
                .map(line -> line.split(",", 2)[0])
                .toList();
        String counter = newCounter();

        Set<Map.Entry<String, Long>> answers = together(
                        8,
                        thread -> IntStream.range(0, invoices.size())
                                .filter(line -> line % 8 == thread)
                                .mapToObj(invoices::get)
                                .map(invoice -> Map.entry(
                                        invoice,
                                        book.issue(counter, Request.one().withKey(invoice))
                                                .get(0)
                                                .value()))
                                .toList())
                .stream()
                .flatMap(List::stream)
                .collect(Collectors.toSet());

        assertThat(invoices).hasSize(3108);
        assertThat(Tally.of(answers.stream().map(Map.Entry::getValue).toList(), 143))
                .isEqualTo(Tally.CLEAN);
        assertThat(book.codes().peek(counter, null, null)).isEqualTo("144");
    }

    @Test
    void theMonthTurnsInTheCountersZone() {
        String counter = newName();
        Clock clock = Clock.fixed(Instant.parse("2026-07-31T22:30:00Z"), ZoneId.of("America/Los_Angeles"));
        try (Book then = Book.open(url, PATIENT.withClock(clock))) {
            then.create(Settings.named(counter)
                    .pattern("{N}/{MM}/{YYYY}")
                    .restart(Restart.MONTHLY)
                    .zone(ZoneId.of("Europe/Warsaw"))
                    .build());
            then.issue(counter, Request.one().withDate(LocalDate.of(2026, 7, 31)));

            assertThat(then.issue(counter).number()).isEqualTo("1/08/2026");
        }
    }

    @Test
    void aLargeBatchCanBeWithdrawnAndIssuedAgain() {
        String counter = newCounter();
        assertThat(book.issue(counter, Request.one().withCount(1200))).hasSize(1200);

        book.reset(counter, Reset.to(101).withWithdraw(true), "Trial run");

        assertThat(book.issue(counter).value()).isEqualTo(101);
        assertThat(book.totals(counter).get(0).withdrawn()).isEqualTo(1100);
        assertVerifies(counter);
    }
}
