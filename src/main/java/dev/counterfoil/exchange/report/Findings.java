package dev.counterfoil.exchange.report;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.Verification;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the report says, counter by counter. */
final class Findings {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Set<EntryKind> REPORTED = EnumSet.complementOf(
            EnumSet.of(EntryKind.CREATE, EntryKind.ISSUE, EntryKind.IMPORT, EntryKind.ELSEWHERE, EntryKind.EXPLAIN));

    private final Section summary = Section.of(
            "Summary",
            "Total counts void numbers, but not withdrawn ones. Net is total less void. Skipped includes explained gaps.",
            "Counter:14",
            "Period:10",
            "From:14",
            "To:14",
            "Total:7",
            "Void:6",
            "Net:7",
            "Reserved:7",
            "Skipped:7",
            "Elsewhere:8",
            "Withdrawn:8",
            "Unexplained:9",
            "State:6");
    private final Section voids = Section.of(
            "Voids",
            "A void number stays in the history and is never issued again.",
            "Counter:11",
            "Entry:5",
            "Number:13",
            "Event:8",
            "Who:11",
            "When (UTC):11",
            "Why:41");
    private final Section resets = Section.of(
            "Resets",
            "Each time that an admin set the next number.",
            "Counter:11",
            "Entry:5",
            "Next before:13",
            "Next after:13",
            "Skipped:6",
            "Lost:5",
            "Withdrawn:8",
            "Who:10",
            "When (UTC):11",
            "Why:22");
    private final Section withdrawals = Section.of(
            "Withdrawals",
            "Numbers that a reset took back, and that could then be issued again.",
            "Counter:11",
            "Entry:5",
            "Number:13",
            "Date:8",
            "Reference:18",
            "Who:11",
            "When (UTC):11",
            "Why:23");
    private final Section gaps = Section.of(
            "Gaps",
            "Values between a period's beginning and its next number that have no issued or void number here.",
            "Counter:11",
            "From:13",
            "To:13",
            "Count:6",
            "Kind:10",
            "Who:11",
            "When (UTC):11",
            "Why:25");
    private final Section others = Section.of(
            "Other events",
            "Imports, corrections, numbers recorded by hand, changes of settings and the like.",
            "Counter:11",
            "Entry:5",
            "Event:9",
            "Concerns:28",
            "Who:11",
            "When (UTC):11",
            "Why:25");
    private final Section verification = Section.of(
            "Verification",
            "Each history was replayed and compared with its counter. Keep this page: a history that is rewritten later will not have these hashes at these entries.",
            "Counter:13",
            "Entries:7",
            "Result:35",
            "Last hash (SHA-256):45");

    private final Counterfoil book;
    private final @Nullable String period;
    private final List<Verification> verified = new ArrayList<>();
    private long unexplained;

    Findings(Counterfoil book, @Nullable String period) {
        this.book = book;
        this.period = period;
    }

    List<Section> sections() {
        return List.of(summary, voids, resets, withdrawals, gaps, others, verification);
    }

    List<Verification> verified() {
        return List.copyOf(verified);
    }

    long unexplained() {
        return unexplained;
    }

    static String time(Instant at) {
        return TIME.format(at);
    }

    void add(Counter counter, Progress progress) {
        String name = counter.name();
        List<PeriodTotals> lines =
                book.totals(name).stream().filter(line -> covers(line.period())).toList();
        lines.forEach(line -> account(name, line));
        if (lines.isEmpty()) {
            summary.add(name, period, "", "", 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, "unused");
        }
        // Only a pass over the whole history finds withdrawn numbers, so it is made only where there are some.
        boolean withdrawn = lines.stream().anyMatch(line -> line.withdrawn() > 0);
        List<Allocation> awaitingReset = new ArrayList<>();
        book.readHistory(name, withdrawn ? HistoryFilter.ALL : HistoryFilter.ALL.withKinds(REPORTED), progress, row -> {
            if (row.entry().period() == null || covers(row.entry().period())) {
                if (row.allocation() != null && row.allocation().status() == Allocation.Status.WITHDRAWN) {
                    awaitingReset.add(row.allocation());
                }
                event(name, row.entry(), awaitingReset);
            }
        });
        verify(counter, progress);
    }

    private boolean covers(String label) {
        return period == null || Texts.fold(period).equals(Texts.fold(label));
    }

    private void account(String name, PeriodTotals line) {
        summary.add(
                name,
                line.period() + (line.series() == 0 ? "" : ", series " + (line.series() + 1)),
                line.first(),
                line.last(),
                line.total(),
                line.voided(),
                line.net(),
                line.reserved(),
                line.skipped(),
                line.elsewhere(),
                line.withdrawn(),
                line.unexplained(),
                line.closed() ? "closed" : "open");
        unexplained += line.unexplained();
        if (line.reserved() + line.skipped() + line.elsewhere() + line.unexplained() == 0) {
            return;
        }
        for (Range range : book.ranges(name, line.period(), line.series())) {
            if (range.kind() != Range.Kind.ISSUED && range.kind() != Range.Kind.VOID) {
                Entry cause = range.cause();
                gaps.add(
                        name,
                        range.first(),
                        range.last(),
                        range.count(),
                        range.kind().name().toLowerCase(Locale.ROOT),
                        cause == null ? null : who(cause),
                        cause == null ? null : time(cause.at()),
                        why(range));
            }
        }
    }

    private static String why(Range range) {
        Entry cause = range.cause();
        String reason = cause == null ? "" : requireNonNullElse(cause.reason(), "");
        return switch (range.kind()) {
            case RESERVED -> "Held by " + (cause == null ? "" : cause.reference());
            case ELSEWHERE -> "Taken by another program";
            case UNEXPLAINED ->
                cause != null && cause.kind() == EntryKind.IMPORT
                        ? "Missing from an imported register; no reason given yet"
                        : "No reason given yet";
            case LOST -> "Lost in a restore: " + reason;
            default -> reason;
        };
    }

    private void event(String name, Entry entry, List<Allocation> awaitingReset) {
        Map<String, String> details = entry.details();
        String when = time(entry.at());
        if (entry.kind() == EntryKind.VOID || entry.kind() == EntryKind.REINSTATE) {
            voids.add(
                    name,
                    entry.position(),
                    entry.number(),
                    entry.kind() == EntryKind.VOID ? "voided" : "reinstated",
                    who(entry),
                    when,
                    entry.reason());
        } else if (entry.kind() == EntryKind.RESET) {
            resets.add(
                    name,
                    entry.position(),
                    details.get("before"),
                    details.get("after"),
                    count(details, "skipped"),
                    count(details, "lost"),
                    count(details, "withdrawn"),
                    who(entry),
                    when,
                    entry.reason());
            Predicate<Allocation> takenBack = number -> details.containsKey("withdrawn")
                    && number.period().equals(entry.period())
                    && entry.value() != null
                    && number.value() >= entry.value();
            awaitingReset.stream()
                    .filter(takenBack)
                    .forEach(number -> withdrawals.add(
                            name,
                            number.entry(),
                            number.number(),
                            number.date(),
                            number.reference(),
                            who(entry),
                            when,
                            entry.reason()));
            awaitingReset.removeIf(takenBack);
        } else if (REPORTED.contains(entry.kind())) {
            String numbers =
                    details.containsKey("last") ? entry.number() + " to " + details.get("last") : entry.number();
            String concerns = Stream.of(
                            entry.number() == null ? entry.period() : numbers,
                            entry.date(),
                            entry.reference(),
                            details.containsKey("numbers") ? "new numbers: " + details.get("numbers") : null,
                            details.get("changed"),
                            details.get("found"))
                    .filter(Objects::nonNull)
                    .map(Object::toString)
                    .collect(Collectors.joining(", "));
            others.add(
                    name,
                    entry.position(),
                    entry.kind() == EntryKind.REGISTER ? "import" : entry.kind().word(),
                    concerns,
                    who(entry),
                    when,
                    entry.reason());
        }
    }

    /** An edited history must still be reported, so what is no count is shown as it stands. */
    private static Object count(Map<String, String> details, String name) {
        String count = details.getOrDefault(name, "0");
        return count.matches("[0-9]{1,18}") ? Long.valueOf(count) : count;
    }

    private static String who(Entry entry) {
        return entry.login() == null || entry.login().equals(entry.actor())
                ? entry.actor()
                : entry.actor() + " (" + entry.login() + ")";
    }

    private void verify(Counter counter, Progress progress) {
        Verification result = book.verify(counter.name(), progress);
        verified.add(result);
        String meanwhile = result.entries() > counter.entries()
                ? ". Entries after " + counter.entries()
                        + " were written while this report was made, and may be missing from it."
                : "";
        verification.add(
                counter.name(), result.entries(), (result.passed() ? "Passed" : "FAILED") + meanwhile, result.hash());
        for (Verification.Finding finding : result.findings()) {
            verification.add(
                    counter.name(),
                    "",
                    (finding.acknowledged() ? "Acknowledged: " : "Found: ") + finding.message(),
                    "");
        }
    }
}
