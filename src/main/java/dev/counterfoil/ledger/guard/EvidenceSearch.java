package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Doubt;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberGivenTwice;
import dev.counterfoil.store.LastSeenFolder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Compares a counter with this computer's records of it. A record of this location that the history does not lead
 * through means that the book was put back. A record of another location means only that there are two copies.
 */
final class EvidenceSearch {
    private final ComputerMemory memory;

    /** What admins have settled changes only with a hold or a recovery, and finding out reads the whole history. */
    private final Map<String, ChainAudit.Settled> settled = new ConcurrentHashMap<>();

    /** What a counter lacks of one record. */
    private record Gap(Map<String, HighestNumber> missing, List<NumberGivenTwice> twice) {
        static final Gap NONE = new Gap(Map.of(), List.of());
    }

    EvidenceSearch(ComputerMemory memory) {
        this.memory = memory;
    }

    Evidence about(Draft draft, List<LastSeenFolder.RecordFile> files) {
        CounterState state = draft.state;

        LastSeen own = files.stream()
                .filter(LastSeenFolder.RecordFile::here)
                .findFirst()
                .flatMap(file -> LastSeen.parse(state.id, file.text()))
                .or(() -> files.isEmpty() ? memory.findVanished(draft.store, state.name()) : Optional.empty())
                .orElse(null);
        Gap gap = own == null || state.head == 0 ? Gap.NONE : gap(draft, own);
        Doubt doubt = null;
        Set<String> harmless = new TreeSet<>();
        for (LastSeenFolder.RecordFile file : files) {
            String fingerprint = file.here() ? "" : LastSeen.fingerprint(file.text());
            if (own != null && (file.here() || own.settled().contains(fingerprint))) {
                harmless.add(fingerprint);
                continue;
            }
            LastSeen other = LastSeen.parse(state.id, file.text()).orElse(null);
            Gap there = other == null ? Gap.NONE : gap(draft, other);
            if (other == null && !isRecoveredSince(draft, LastSeenFolder.modified(file.path()))) {
                doubt = doubt != null
                        ? doubt
                        : new Doubt(
                                Message.of("hold.damaged-record", state.name(), file.path()),
                                Message.of("hold.damaged-record-found"),
                                Map.of(),
                                List.of());
            } else if (other != null
                    && !there.missing.isEmpty()
                    && state.hold != null
                    && state.hold != CounterState.Hold.BACKWARDS) {
                // A copy that waits for an admin anyway must not be cleared below what the original has given out.
                gap = new Gap(
                        HighestNumber.merged(gap.missing, there.missing),
                        gap.twice.isEmpty() ? there.twice : gap.twice);
            } else if (other != null && !there.missing.isEmpty()) {
                doubt = twoCopies(draft, other, there, doubt);
            }
            // Whatever was found is settled by the time that the counter is remembered.
            harmless.add(fingerprint);
        }
        harmless.remove("");
        return new Evidence(own, gap.missing, gap.twice, doubt, harmless);
    }

    private Doubt twoCopies(Draft draft, LastSeen other, Gap gap, @Nullable Doubt earlier) {
        Object there = other.location() != null ? other.location() : Message.of("hold.unknown-place");
        String last = RestoreGuard.worst(draft, gap.missing).number();
        return new Doubt(
                Message.of("hold.two-copies", memory.location(), there, draft.state.name(), last),
                Message.of("hold.two-copies-found", there, last, memory.location()),
                HighestNumber.merged(earlier == null ? Map.of() : earlier.seen(), gap.missing),
                gap.twice);
    }

    private Gap gap(Draft draft, LastSeen seen) {
        CounterState state = draft.state;
        boolean same = seen.counter() == state.id;
        if (same && leadsThrough(draft, seen)) {
            return Gap.NONE;
        }
        Map<String, HighestNumber> marks = new TreeMap<>();
        seen.byPeriod(state::seriesIn)
                .forEach((period, mark) -> marks.merge(periodFor(draft, period), mark, HighestNumber::higher));
        boolean recovered = !same || (state.recovery != null && !state.recovery.equals(seen.recovery()));
        boolean covered = recovered
                && marks.entrySet().stream().allMatch(mark -> {
                    Long vouched = settled(draft).covered().get(mark.getKey());
                    return vouched != null ? mark.getValue().value() <= vouched : state.predates(mark.getKey());
                });
        List<NumberGivenTwice> twice = RepeatedNumbers.find(draft, seen).stream()
                .filter(number -> !settled(draft).twice().contains(number.entry()))
                // What was issued after an admin had vouched for it was withdrawn, on the record.
                .filter(number -> !covered
                        || number.entry()
                                < findRecovery(draft).map(Entry::position).orElse(0L))
                .toList();
        return covered && twice.isEmpty() ? Gap.NONE : new Gap(marks, twice);
    }

    /** An entry that is gone is verify's matter: the counter has moved past it, so it repeats nothing. */
    private static boolean leadsThrough(Draft draft, LastSeen seen) {
        CounterState state = draft.state;
        return state.head == seen.position()
                ? state.hash.equals(seen.hash())
                : state.head > seen.position()
                        && new EntryLookup(draft)
                                .findEntry(seen.position())
                                .map(entry -> entry.hash().equals(seen.hash()))
                                .orElse(true);
    }

    private boolean isRecoveredSince(Draft draft, Instant time) {
        return draft.state.recovery != null
                && findRecovery(draft).filter(entry -> entry.at().isAfter(time)).isPresent();
    }

    private Optional<Entry> findRecovery(Draft draft) {
        return Optional.ofNullable(settled(draft).recovery());
    }

    private ChainAudit.Settled settled(Draft draft) {
        CounterState state = draft.state;
        String moment = state.hold == null ? state.recovery : state.hash;
        return settled.computeIfAbsent(
                state.id + "/" + moment + "/" + draft.isNew(),
                unused -> ChainReader.auditAll(draft.store, state.id, state.history)
                        .settled());
    }

    /** A counter that was made again may restart differently; what was seen then counts for today's period. */
    private static String periodFor(Draft draft, String label) {
        try {
            return draft.settings().period(label).label();
        } catch (InvalidInputException e) {
            return draft.settings().periodOf(draft.today()).label();
        }
    }
}
