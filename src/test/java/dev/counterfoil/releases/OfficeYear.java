package dev.counterfoil.releases;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The keyed requests that release 1 carried out in each of its books. It uses only release 1's API, and never changes. */
final class OfficeYear {
    static final LocalDate DAY = LocalDate.of(2024, 3, 1);
    static final String INVOICES = "Invoices";

    /** A request, and the key with which it is sent. */
    record Write(String key, Function<Book, Object> request) {
        /** Sends it, and returns what matters of the answer. */
        String send(Book book) {
            return key + " " + text(request.apply(book.withKey(key)));
        }

        /** Sends it again. A refusal is an answer too: its number may have been voided since. */
        String resend(Book book) {
            try {
                return send(book);
            } catch (RefusedException e) {
                return key + " refused " + e.reason();
            }
        }
    }

    /** Before the book was backed up, restored and moved. */
    static final List<Write> EARLY = List.of(
            new Write(
                    "create",
                    book -> book.create(Settings.named(INVOICES)
                            .pattern("INV-{YYYY}-{N:4}")
                            .restart(Restart.YEARLY)
                            .zone(ZoneId.of("Europe/Berlin"))
                            .warnAt(9000L)
                            .build())),
            new Write(
                    "issue",
                    book -> book.issue(INVOICES, Request.one().withDate(DAY).withReference("Müller & Söhne"))));

    static final Write ACKNOWLEDGE =
            new Write("acknowledge", book -> book.acknowledge(INVOICES, "Checked after the restore"));

    static final List<Write> LATER = List.of(
            new Write("issue-voided", book -> book.issue(INVOICES)),
            new Write("issue-today", book -> book.issue("Tickets", Request.one().withCreateIfMissing(true))),
            new Write(
                    "issue-three",
                    book -> book.issue(
                            INVOICES, Request.one().withCount(3).withDate(DAY).withReference("Example Bakery"))),
            new Write(
                    "issue-each",
                    book -> book.issueEach(
                            INVOICES,
                            List.of(
                                    Request.one().withDate(DAY.minusYears(1)).withReference("Row 1"),
                                    Request.one().withDate(DAY).withReference("Row 2")))),
            new Write("void", book -> book.voidNumber(INVOICES, "INV-2024-0002", "Wrong customer")),
            new Write("void-mistaken", book -> book.voidNumber(INVOICES, "INV-2024-0004", "Looked wrong")),
            new Write("reinstate", book -> book.reinstate(INVOICES, "INV-2024-0004", "It was right")),
            new Write(
                    "correct",
                    book -> book.correct(
                            INVOICES, "INV-2024-0004", DAY.minusDays(1), "Example Garage", "Typing error")),
            new Write("reserve", book -> book.codes().reserve(INVOICES, null, 3, "Market stall", DAY)),
            new Write("record", book -> book.record(INVOICES, "INV-2024-0007", DAY, "By hand")),
            new Write("void-reserved", book -> book.voidNumber(INVOICES, "INV-2024-0008", "Torn")),
            new Write(
                    "reset",
                    book -> book.reset(INVOICES, Reset.to(20).withDate(DAY).withExpectNext(10L), "Skip ahead")),
            new Write("change", book -> book.change(INVOICES, settings -> settings.maxLength(20), "The bank's limit")),
            new Write("close", book -> book.closePeriod(INVOICES, "2023", "Year end")),
            new Write("reopen", book -> book.reopenPeriod(INVOICES, "2023", "One more check")),
            new Write("close-again", book -> book.closePeriod(INVOICES, "2023", "Audited")),
            new Write(
                    "import",
                    book -> book.importRegister(
                            "Old",
                            new Register(
                                    "old.csv",
                                    List.of(
                                            new Register.Line("OLD-1", DAY.minusDays(9), "Example Bakery", false),
                                            new Register.Line("OLD-2", null, null, true),
                                            new Register.Line("OLD-6", DAY.minusDays(2), "Example Garage", false)),
                                    List.of(),
                                    false,
                                    Settings.named("Old")
                                            .pattern("OLD-{N}")
                                            .zone(ZoneId.of("UTC"))
                                            .build(),
                                    Map.of(),
                                    false),
                            Progress.NONE)),
            new Write("explain", book -> book.explain("Old", "OLD-3", "OLD-4", "Spoilt forms")),
            new Write(
                    "continue",
                    book -> book.create(
                            Settings.named("Credits")
                                    .pattern("CN-{N}")
                                    .zone(ZoneId.of("UTC"))
                                    .build(),
                            "CN-11")),
            new Write(
                    "feeds",
                    book -> book.change("Tickets", settings -> settings.feeds("orders.id"), "Feeds the orders")));

    /** Follows two issues without a key, the second of which it withdraws. */
    static final List<Write> RESETS = List.of(
            new Write("withdraw", book -> book.reset("Credits", Reset.to(13).withWithdraw(true), "Never sent")),
            new Write(
                    "new-series",
                    book -> book.reset(
                            "Credits", Reset.to(1).withPattern(NumberPattern.parse("CR-{N}")), "New company")));

    static final Write LINK = new Write(
            "link",
            book -> book.create(Settings.named("Orders")
                    .pattern("O-{N}")
                    .zone(ZoneId.of("UTC"))
                    .link(new Link("nextids", "tablename", "orders", "nextid", Link.Holds.LAST))
                    .build()));

    private OfficeYear() {}

    /** Returns all the requests, in the order in which they were first sent. */
    static List<Write> writes() {
        List<Write> all = new ArrayList<>(EARLY);
        all.add(ACKNOWLEDGE);
        all.addAll(LATER);
        all.addAll(RESETS);
        all.add(LINK);
        return all;
    }

    /** Returns what a reader sees of a book: each counter's entries with their hashes, its totals and its next number. */
    static List<String> contents(Book book) {
        List<String> lines = new ArrayList<>();
        for (Counter counter : book.counters()) {
            String name = counter.name();
            lines.add("counter "
                    + fields(
                            name,
                            counter.last(),
                            counter.entries(),
                            counter.hash(),
                            book.codes().nextValue(name, null, DAY)));
            book.readHistory(
                    name, Filter.ALL, Progress.NONE, row -> lines.add("entry " + name + " " + text(row.entry())));
            book.totals(name)
                    .forEach(totals -> lines.add("totals "
                            + fields(
                                    name,
                                    totals.period(),
                                    totals.series(),
                                    totals.first(),
                                    totals.last(),
                                    totals.total(),
                                    totals.voided(),
                                    totals.reserved(),
                                    totals.skipped(),
                                    totals.elsewhere(),
                                    totals.withdrawn(),
                                    totals.unexplained(),
                                    totals.lost(),
                                    totals.closed())));
        }
        return lines;
    }

    /** Names the fields, since a record's own text changes when it grows. */
    private static String text(Object answer) {
        if (answer instanceof List<?> all) {
            return all.stream().map(OfficeYear::text).toList().toString();
        } else if (answer instanceof Entry entry) {
            return fields(
                    entry.position(),
                    entry.kind(),
                    entry.number(),
                    entry.date(),
                    entry.reference(),
                    entry.reason(),
                    entry.key(),
                    entry.hash());
        } else if (answer instanceof Allocation number) {
            return fields(
                    number.number(),
                    number.value(),
                    number.period(),
                    number.date(),
                    number.reference(),
                    number.entry(),
                    number.replayed());
        } else if (answer instanceof ResetResult reset) {
            return fields(
                    reset.period(),
                    reset.before(),
                    reset.after(),
                    reset.skipped(),
                    reset.lost(),
                    reset.withdrawn(),
                    reset.newSeries(),
                    reset.liftsHold());
        } else if (answer instanceof ImportResult result) {
            return fields(result.numbers(), result.voided(), result.known(), result.missing());
        }
        return (String) answer;
    }

    private static String fields(Object... values) {
        return Arrays.toString(values);
    }
}
