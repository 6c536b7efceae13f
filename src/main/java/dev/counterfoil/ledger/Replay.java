package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Verification;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a history from its first entry on, checks each link, and adds up the state that it leads to. */
final class Replay {
    private static final int MOST_FINDINGS = 999;

    /** The fingerprint changes with any further edit, so acknowledging a flaw accepts that flaw and no other. */
    private record Flaw(long position, String message, String fingerprint) {}

    /** The entries that are marked as withdrawn by one position; {@code series} is null if they are of several. */
    private record Marked(
            long count,
            long firstEntry,
            long lowest,
            @Nullable String series) {
        static Marked of(Entry entry) {
            return new Marked(
                    1,
                    entry.position(),
                    Objects.requireNonNullElse(entry.value(), 0L),
                    entry.period() + "/" + entry.series());
        }

        Marked and(Marked later) {
            return new Marked(
                    count + later.count,
                    firstEntry,
                    Math.min(lowest, later.lowest),
                    Objects.equals(series, later.series) ? series : null);
        }

        boolean isWithin(Entry reset) {
            Marked from = of(reset);
            return lowest >= from.lowest && Objects.equals(series, from.series);
        }
    }

    final CounterState state;

    private final List<Flaw> flaws = new ArrayList<>();
    private final Set<String> accepted = new HashSet<>();
    private final NavigableMap<Long, Marked> withdrawnBy = new TreeMap<>();
    private final Map<String, Long> covered = new HashMap<>();
    private final Map<String, Long> held = new HashMap<>();
    private @Nullable Flaw overflow;
    private long importsUntil;
    private long entries;

    /** The terms count only if the first entry is gone. */
    Replay(long counter, Terms terms) {
        this.state = new CounterState(counter, Terms.of(terms.settings()));
    }

    /** A counter that is made with the default settings needs no admin, so that a clerk's first use can make it. */
    static boolean needsApproval(Entry entry) {
        if (entry.kind() != EntryKind.CREATE) {
            return entry.kind().isAdmin();
        }
        try {
            Settings settings = Terms.read(Fields.parse(entry.detail()));
            return entry.period() != null
                    || !settings.equals(Settings.named(settings.name())
                            .zone(settings.zone())
                            .build());
        } catch (IllegalArgumentException | DateTimeException | InvalidInputException e) {
            return true;
        }
    }

    void accept(StoredEntry stored) {
        Entry entry = stored.entry();
        long position = entry.position();
        String expected = Chain.hash(state.hash, entry);
        if (position <= state.head) {
            flaw(position, "Entry " + position + " was inserted outside the chain.", entry.hash());
            return;
        }
        boolean afterGap = position > state.head + 1;
        endAt(position - 1);
        entries++;
        boolean authorised = entry.kind() == EntryKind.IMPORT
                ? position <= importsUntil
                : stored.approved() || !needsApproval(entry);
        boolean intact = expected.equals(entry.hash());
        Marked marks = withdrawnBy.remove(position);
        long marked = marks == null ? 0 : marks.count;
        boolean fits = post(entry, authorised, intact);
        if (stored.withdrawnBy() > position) {
            withdrawnBy.merge(stored.withdrawnBy(), Marked.of(entry), Marked::and);
        }
        String problem = !intact
                ? (afterGap
                        ? "follows entries that are missing"
                        : "was edited, inserted or moved: it does not match its hash")
                : !authorised
                        ? "needs an admin, and no admin approved it"
                        : !fits
                                ? "does not follow from the entries before it"
                                : stored.withdrawnBy() != 0
                                                && (stored.withdrawnBy() <= position || !entry.takesNumber())
                                        ? "is wrongly marked as withdrawn"
                                        : marked != released(entry)
                                                ? "withdrew " + released(entry) + " numbers, but " + marked
                                                        + " are marked as withdrawn by it"
                                                : marks != null && !marks.isWithin(entry)
                                                        ? "withdrew other numbers than those marked as withdrawn by it"
                                                        : null;
        if (problem != null) {
            flaw(
                    position,
                    "Entry " + position + (entry.number() == null ? "" : " (" + entry.number() + ")") + " " + problem
                            + ".",
                    Chain.hashOf(expected, entry.hash(), authorised, marked));
        }
    }

    /** Notes that the history should reach a position. */
    void endAt(long head) {
        if (head > state.head) {
            long first = state.head + 1;
            flaw(
                    first,
                    (first == head ? "Entry " + first + " is" : "Entries " + first + " to " + head + " are")
                            + " missing.",
                    head + state.hash);
            state.head = head;
        }
    }

    private boolean post(Entry entry, boolean authorised, boolean intact) {
        try {
            if (!authorised && entry.kind().isAdmin() && entry.kind() != EntryKind.CREATE) {
                Posting.pass(state, entry);
                return true;
            }
            String recovery = state.recovery;
            boolean fits = Posting.post(state, entry) && (entry.kind() != EntryKind.ISSUE || isWrittenRight(entry));
            if (entry.kind() != EntryKind.ISSUE) {
                note(entry, intact, !Objects.equals(recovery, state.recovery));
            }
            return fits;
        } catch (RuntimeException malformed) {
            // Whatever an edit put into the entry, the rest of the history must still be read.
            return false;
        }
    }

    private boolean isWrittenRight(Entry issue) {
        LocalDate date = requireNonNull(issue.date());
        return state.settings().format(requireNonNull(issue.value()), date).equals(issue.number())
                && state.settings().periodOf(date).label().equals(issue.period());
    }

    private void note(Entry entry, boolean intact, boolean recovers) {
        Fields detail = Fields.parse(entry.detail());
        if (entry.kind() == EntryKind.REGISTER) {
            importsUntil = entry.position() + detail.number("numbers", 0);
        } else if (entry.kind() == EntryKind.HOLD) {
            Seen.marks(detail).forEach((period, mark) -> held.merge(period, mark.value(), Math::max));
        }
        if (recovers || entry.kind() == EntryKind.CREATE) {
            state.periods.all().forEach(series -> covered.put(series.period, series.next - 1));
            held.forEach((period, value) -> covered.merge(period, value, Math::max));
            held.clear();
        }
        if (intact && entry.kind().isAdmin() && detail.has("found")) {
            accepted.addAll(
                    Arrays.asList(Objects.toString(detail.text("accepts"), "").split(",", -1)));
            Flaw incident = new Flaw(
                    entry.position(),
                    "Acknowledged by " + entry.actor() + " in entry " + entry.position() + " (" + entry.reason() + "): "
                            + detail.text("found"),
                    entry.hash());
            flaws.add(incident);
            accepted.add(incident.fingerprint);
        }
    }

    private static long released(Entry entry) {
        return entry.kind() == EntryKind.RESET ? Fields.parse(entry.detail()).number("released", 0) : 0;
    }

    private void flaw(long position, String message, String evidence) {
        if (flaws.size() < MOST_FINDINGS) {
            flaws.add(
                    new Flaw(position, message, Chain.hashOf(position, evidence).substring(0, 24)));
        } else {
            overflow = new Flaw(
                    overflow == null ? position : overflow.position,
                    "More entries are wrong, up to entry " + position + ".",
                    Chain.hashOf(overflow == null ? null : overflow.fingerprint, position, evidence)
                            .substring(0, 24));
        }
    }

    /** Ends a chain that is said to end with a certain entry. */
    Verification conclude(String name, long head, String hash) {
        endAt(head);
        endWithdrawalsAt(head);
        if (state.head != head || !state.hash.equals(hash)) {
            flaw(head, "The history does not end with the entry that its counter points at.", hash);
        }
        return new Verification(name, entries, state.hash, findings());
    }

    /** Notes that no entry after a position exists to have withdrawn a number. */
    void endWithdrawalsAt(long head) {
        withdrawnBy
                .tailMap(head, false)
                .forEach((position, marks) -> flaw(
                        marks.firstEntry,
                        "Entry " + marks.firstEntry + " is marked as withdrawn by entry " + position
                                + ", which does not exist.",
                        position + "/" + marks.count));
    }

    long entries() {
        return entries;
    }

    /** Returns, by period, the highest value that an admin has vouched for: on taking over, or after an incident. */
    Map<String, Long> covered() {
        return covered;
    }

    List<Verification.Finding> findings() {
        return all().map(flaw ->
                        new Verification.Finding(flaw.position, flaw.message, accepted.contains(flaw.fingerprint)))
                .toList();
    }

    /** Returns what an acknowledgement must list to accept every flaw found so far. */
    String fingerprints() {
        return all().map(Flaw::fingerprint)
                .filter(fingerprint -> !accepted.contains(fingerprint))
                .collect(Collectors.joining(","));
    }

    private Stream<Flaw> all() {
        return Stream.concat(flaws.stream(), Stream.ofNullable(overflow));
    }
}
