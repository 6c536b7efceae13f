package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OwnColumnsTest extends LedgerTest {
    @BeforeEach
    void createCounter() {
        book.create(plain().addColumn("Amount", Column.Type.AMOUNT)
                .addColumn("Paid", Column.Type.DATE)
                .addColumn("Sent", Column.Type.TICK)
                .addColumn("Remark", Column.Type.TEXT)
                .build());
    }

    private Map<Integer, String> values(String number) {
        return book.numbers().find("inv", number).orElseThrow().values();
    }

    @Test
    void valuesAreStoredInOneForm() {
        book.issue(
                "inv",
                Request.one().withValues(Map.of("amount", " 119.5", "Sent", "X", "Remark", "a=b\nc", "Paid", "")));
        book.issue("inv", Request.one().withValue("Amount", "-0.12500").withValue("Sent", "no"));

        assertThat(values("F001")).isEqualTo(Map.of(1, "119.50", 3, "yes", 4, "a=b\nc"));
        assertThat(values("F002")).isEqualTo(Map.of(1, "-0.125"));
    }

    @Test
    void aWrongValueNamesItsColumnAndTakesNothing() {
        for (String amount : List.of("lots", "1,50", "1,190.00", "1e9", "1.190.000")) {
            invalid("Amount", () -> book.issue("inv", Request.one().withValue("Amount", amount)));
        }
        invalid("Paid", () -> book.issue("inv", Request.one().withValue("Paid", "2025-02-30")));
        invalid("Sent", () -> book.issue("inv", Request.one().withValue("Sent", "maybe")));
        invalid("Amount, Paid", () -> book.issue("inv", Request.one().withValue("Total", "1")));
        invalid(
                "twice",
                () -> book.issue("inv", Request.one().withValue("Amount", "1").withValue("AMOUNT", "2")));

        assertThat(next()).isEqualTo("F001");
    }

    @Test
    void aNoteSetsAndClearsAndLeavesTheStatusAlone() {
        book.issue("inv", Request.one().withValue("Amount", "5").withCount(2));
        book.voidNumber("inv", "F002", "Why");

        Entry note = book.numbers().note("inv", "f1", Map.of("Paid", "2025-06-01", "Amount", ""));
        book.numbers().note("inv", "F002", Map.of("Remark", "Refunded"));

        assertThat(values("F001")).isEqualTo(Map.of(2, "2025-06-01"));
        assertThat(Detail.VALUE_BEFORE.each(note)).isEqualTo(Map.of("1", "5.00", "2", ""));
        assertThat(book.numbers().find("inv", "F002").orElseThrow().status()).isEqualTo(Allocation.Status.VOID);
        refused(
                RefusedException.Reason.CONFLICT,
                "already",
                () -> book.numbers().note("inv", "F001", Map.of("Amount", "")));
        refused(
                RefusedException.Reason.NO_SUCH_NUMBER,
                "F003",
                () -> book.numbers().note("inv", "F003", Map.of("Amount", "1")));
    }

    @Test
    void aClosedPeriodKeepsWhatStoodAtItsClosingAndTakesWhatComesLate() {
        book.issue("inv", Request.one().withValue("Amount", "600"));
        book.numbers().note("inv", "F001", Map.of("Remark", "Sent by post"));
        book.closePeriod("inv", "all", "Year end");

        book.numbers().note("inv", "F001", Map.of("Paid", "2025-06-01", "Amount", "600"));
        book.numbers().note("inv", "F001", Map.of("Paid", "2025-06-02"));
        for (Map<String, String> change :
                List.of(Map.of("Amount", "6"), Map.of("Amount", ""), Map.of("Remark", "Lost", "Sent", "yes"))) {
            refused(
                    RefusedException.Reason.PERIOD_CLOSED,
                    "closed",
                    () -> book.numbers().note("inv", "F001", change));
        }
        assertThat(values("F001")).isEqualTo(Map.of(1, "600.00", 2, "2025-06-02", 4, "Sent by post"));

        book.reopenPeriod("inv", "all", "A wrong amount");
        book.numbers().note("inv", "F001", Map.of("Amount", "6"));
        book.closePeriod("inv", "all", "Year end again");
        refused(
                RefusedException.Reason.PERIOD_CLOSED,
                "Paid",
                () -> book.numbers().note("inv", "F001", Map.of("Paid", "")));
    }

    @Test
    void renamingAndHidingLoseNothing() {
        book.issue("inv", Request.one().withValue("Amount", "5"));
        book.change("inv", settings -> settings.renameColumn("Amount", "Gross").hideColumn("Gross", true), "Why");

        Settings settings = book.findCounter("inv").orElseThrow().settings();
        assertThat(book.numbers().find("inv", "F001").orElseThrow().valueOf(settings.column("gross")))
                .isEqualTo("5.00");
        assertThat(settings.shownColumns()).extracting(Column::title).containsExactly("Paid", "Sent", "Remark");
    }

    @Test
    void titlesAreDistinctAndAtMostTwenty() {
        invalid("already has", () -> book.change("inv", settings -> settings.renameColumn("Sent", "PAID"), "Why"));
        invalid("already", () -> book.change("inv", settings -> settings.addColumn("date", Column.Type.DATE), "Why"));
        invalid(
                "more than 20",
                () -> book.change(
                        "inv",
                        settings -> IntStream.rangeClosed(5, 21)
                                .forEach(id -> settings.addColumn("c" + id, Column.Type.TEXT)),
                        "Why"));
    }

    @Test
    void aKeyIsAnsweredAgainOnlyForTheSameValues() {
        Request request = Request.one().withKey("k").withValue("Amount", "5");
        book.issue("inv", request);
        Entry note = book.withKey("n").numbers().note("inv", "F001", Map.of("Amount", "6"));
        book.change("inv", settings -> settings.renameColumn("Amount", "Gross"), "Why");

        assertThat(book.issue("inv", request.withValue("Amount", "5.00")).get(0).replayed())
                .isTrue();
        assertThat(book.withKey("n").numbers().note("inv", "F001", Map.of("Amount", "6.0")))
                .isEqualTo(note);
        refused(
                RefusedException.Reason.KEY_USED,
                "other values",
                () -> book.issue("inv", request.withValue("Amount", "6")));
        refused(
                RefusedException.Reason.KEY_USED,
                "different",
                () -> book.withKey("n").numbers().note("inv", "F001", Map.of("Gross", "7")));
    }

    @Test
    void anImportAddsItsColumnsAndFillsOnlyUntouchedCells() {
        issue(2);
        book.numbers().note("inv", "F002", Map.of("Amount", "9"));
        Register register = new Register(
                "old.csv",
                Stream.of("F001", "F002", "F003")
                        .map(number -> new Register.Line(
                                number, null, null, false, Map.of("Amount", "1", "Town", "Ulm"), Map.of()))
                        .toList(),
                List.of(),
                false,
                null,
                Map.of("Amount", Column.Type.AMOUNT, "Town", Column.Type.TEXT),
                false);

        ImportResult result = book.withKey("i").importRegister("inv", register, Progress.NONE);

        assertThat(values("F001")).isEqualTo(Map.of(1, "1.00", 5, "Ulm")).isEqualTo(values("F003"));
        assertThat(values("F002")).isEqualTo(Map.of(1, "9.00", 5, "Ulm"));
        assertThat(book.withKey("i").importRegister("inv", register, Progress.NONE))
                .isEqualTo(result);
    }

    @Test
    void aVersionOneBookIsUpgradedBeforeItTakesAColumn() {
        book.create(Settings.named("old").build());
        sql("UPDATE counterfoil_book SET schema_version = 1");

        try (Book old = Book.open(database, OPTIONS)) {
            old.change("old", settings -> settings.addColumn("A", Column.Type.TEXT), "Why");

            assertThat(old.describe().format()).isEqualTo(Database.NEWEST_FORMAT);
            assertThat(old.findCounter("old").orElseThrow().settings().columns())
                    .hasSize(1);
        }
    }
}
