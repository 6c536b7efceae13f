package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.StoredMessage;
import dev.counterfoil.values.Verification;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a history from its first entry on, checks each link, and adds up the state that it leads to. */
public final class ChainAudit {
    private static final int MOST_FINDINGS = 999;

    /** The fingerprint changes with any further edit, so acknowledging a flaw accepts that flaw and no other. */
    private record Flaw(long position, Message message, String fingerprint) {}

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

    public final CounterState state;

    private final List<Flaw> flaws = new ArrayList<>();
    private final Set<String> accepted = new HashSet<>();
    private final NavigableMap<Long, Marked> withdrawnBy = new TreeMap<>();
    private @Nullable Flaw overflow;
    private long importsUntil;
    private long entries;

    /** The settings count only if the first entry is gone. */
    public ChainAudit(long counter, SettingsHistory history) {
        this.state = new CounterState(counter, SettingsHistory.of(history.settings()));
    }

    /** A counter that is made with the default settings needs no admin, so that a clerk's first use can make it. */
    static boolean needsApproval(Entry entry) {
        if (entry.kind() != EntryKind.CREATE) {
            return entry.kind().isAdmin()
                    || (entry.kind() != EntryKind.ISSUE
                            && entry.kind() != EntryKind.IMPORT
                            && Detail.CARRIED.isIn(entry));
        }
        try {
            Settings settings = SettingsText.read(entry);
            return entry.period() != null
                    || !settings.equals(Settings.named(settings.name())
                            .zone(settings.zone())
                            .build());
        } catch (IllegalArgumentException | DateTimeException | InvalidInputException e) {
            return true;
        }
    }

    public void accept(StoredEntry stored) {
        Entry entry = stored.entry();
        long position = entry.position();
        String expected = Chain.hash(state.hash, entry);
        if (position <= state.head) {
            flaw(position, Message.of("verify.outside-chain", position), entry.hash());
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
        String which = position + (entry.number() == null ? "" : " (" + entry.number() + ")");
        Message problem;
        if (!intact) {
            problem = afterGap ? Message.of("verify.after-gap", which) : Message.of("verify.edited", which);
        } else if (!authorised) {
            problem = Message.of("verify.not-approved", which);
        } else if (!fits) {
            problem = Message.of("verify.does-not-follow", which);
        } else if (stored.withdrawnBy() != 0 && (stored.withdrawnBy() <= position || !entry.takesNumber())) {
            problem = Message.of("verify.wrongly-withdrawn", which);
        } else if (marked != released(entry)) {
            problem = Message.of("verify.withdrawn-count", which, released(entry), marked);
        } else if (marks != null && !marks.isWithin(entry)) {
            problem = Message.of("verify.withdrawn-others", which);
        } else {
            return;
        }
        flaw(position, problem, Chain.hashOf(expected, entry.hash(), authorised, marked));
    }

    /** Notes that the history should reach a position. */
    public void endAt(long head) {
        if (head > state.head) {
            long first = state.head + 1;
            flaw(
                    first,
                    first == head
                            ? Message.of("verify.entry-missing", first)
                            : Message.of("verify.entries-missing", first, head),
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
            boolean fits = Posting.post(state, entry) && (entry.kind() != EntryKind.ISSUE || isWrittenRight(entry));
            if (entry.kind() != EntryKind.ISSUE) {
                keepTrack(entry, intact);
            }
            return fits;
        } catch (RuntimeException malformed) {
            // Whatever an edit put into the entry, the rest of the history must still be read.
            return false;
        }
    }

    private boolean isWrittenRight(Entry issue) {
        LocalDate date = requireNonNull(issue.date());
        Settings settings = state.settings().forPeriod(requireNonNull(issue.period()));
        return settings.format(requireNonNull(issue.value()), date).equals(issue.number())
                && settings.periodOf(date).label().equals(issue.period());
    }

    private void keepTrack(Entry entry, boolean intact) {
        if (entry.kind() == EntryKind.REGISTER) {
            importsUntil = entry.position() + Detail.NUMBERS.number(entry);
        }
        for (NumberGivenTwice number : NumberGivenTwice.in(entry)) {
            // The history is right about it, so it is told without failing the history.

            flaws.add(new Flaw(number.entry(), number.description(), entry.hash()));
            accepted.add(entry.hash());
        }
        if (intact && entry.kind().isAdmin() && Detail.FOUND.isIn(entry)) {
            accepted.addAll(Arrays.asList(
                    Objects.toString(Detail.ACCEPTS.text(entry), "").split(",", -1)));
            Flaw incident = new Flaw(
                    entry.position(),
                    Message.of(
                            "verify.acknowledged",
                            entry.person(),
                            entry.position(),
                            StoredMessage.reason(entry),
                            StoredMessage.found(entry)),
                    entry.hash());
            flaws.add(incident);
            accepted.add(incident.fingerprint);
        }
    }

    private static long released(Entry entry) {
        return entry.kind() == EntryKind.RESET ? Detail.RELEASED.number(entry) : 0;
    }

    private void flaw(long position, Message message, String evidence) {
        if (flaws.size() < MOST_FINDINGS) {
            flaws.add(
                    new Flaw(position, message, Chain.hashOf(position, evidence).substring(0, 24)));
        } else {
            overflow = new Flaw(
                    overflow == null ? position : overflow.position,
                    Message.of("verify.more", position),
                    Chain.hashOf(overflow == null ? null : overflow.fingerprint, position, evidence)
                            .substring(0, 24));
        }
    }

    /** Ends a chain that is said to end with a certain entry. */
    public Verification conclude(String name, long head, String hash) {
        endAt(head);
        endWithdrawalsAt(head);
        if (state.head != head || !state.hash.equals(hash)) {
            flaw(head, Message.of("verify.wrong-end"), hash);
        }
        return new Verification(name, entries, state.hash, findings());
    }

    /** Notes that no entry after a position exists to have withdrawn a number. */
    public void endWithdrawalsAt(long head) {
        withdrawnBy
                .tailMap(head, false)
                .forEach((position, marks) -> flaw(
                        marks.firstEntry,
                        Message.of("verify.withdrawn-by-nothing", marks.firstEntry, position),
                        position + "/" + marks.count));
    }

    public long entries() {
        return entries;
    }

    public List<Verification.Finding> findings() {
        return all().map(flaw ->
                        new Verification.Finding(flaw.position, flaw.message, accepted.contains(flaw.fingerprint)))
                .toList();
    }

    /** Returns what an acknowledgement must list to accept every flaw found so far. */
    public String fingerprints() {
        return all().map(Flaw::fingerprint)
                .filter(fingerprint -> !accepted.contains(fingerprint))
                .collect(Collectors.joining(","));
    }

    private Stream<Flaw> all() {
        return Stream.concat(flaws.stream(), Stream.ofNullable(overflow));
    }
}
