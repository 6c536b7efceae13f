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
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.NumberGivenTwice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Compares a counter with this computer's records of it. A record of this location that the history does not lead
 * through means that the book was put back. A record of another location means only that there are two copies, unless
 * this one was restored or held after its numbers: then whoever went on from here overlooked them.
 */
final class EvidenceSearch {
    private final ComputerMemory memory;

    /** What admins have settled changes only with a hold or a recovery, and finding out reads the whole history. */
    private final Map<String, ChainAudit.Settled> settled = new ConcurrentHashMap<>();

    /** What a counter lacks of one record. */
    private record Gap(Map<String, HighestNumber> missing, List<NumberGivenTwice> twice) {
        static final Gap NONE = new Gap(Map.of(), List.of());

        Gap and(Gap other) {
            Map<Long, NumberGivenTwice> both = new TreeMap<>();
            Stream.concat(twice.stream(), other.twice.stream())
                    .forEach(number -> both.putIfAbsent(number.entry(), number));
            return new Gap(HighestNumber.merged(missing, other.missing), List.copyOf(both.values()));
        }

        /** Tells whether a number would go out again in this state, or already has. */
        boolean repeatsIn(CounterState state) {
            return !twice.isEmpty()
                    || missing.entrySet().stream()
                            .anyMatch(mark -> mark.getValue().value() >= state.nextIn(mark.getKey()));
        }
    }

    EvidenceSearch(ComputerMemory memory) {
        this.memory = memory;
    }

    Evidence about(Draft draft, List<LastSeenFolder.RecordFile> files) {
        CounterState state = draft.state;
        LastSeen own = files.stream()
                .filter(LastSeenFolder.RecordFile::here)
                .findFirst()
                .flatMap(LastSeen::parse)
                .orElse(null);
        Gap behind = own == null || state.head == 0 ? Gap.NONE : gap(draft, own);
        boolean wasPutBack = !behind.missing.isEmpty();
        Gap elsewhere = Gap.NONE;
        Doubt doubt = null;
        Set<String> compared = new TreeSet<>();
        for (LastSeenFolder.RecordFile file : files) {
            if (file.here() && own != null) {
                continue;
            }
            String fingerprint = LastSeen.fingerprint(file.text());
            if (!file.here()) {
                compared.add(fingerprint);
            }
            if (own != null && own.settled().contains(fingerprint)) {
                continue;
            }
            LastSeen other = LastSeen.parse(file).orElse(null);
            if (other == null) {
                doubt = doubt != null ? doubt : findDamage(draft, file).orElse(null);
                continue;
            }
            Gap there = gap(draft, other);
            // A copy that waits for an admin anyway must not be cleared below what the original has given out.
            boolean waits = state.hold != null && state.hold != CounterState.Hold.BACKWARDS;
            if (there.repeatsIn(state) && (waits || isRestoredSince(draft, other))) {
                behind = behind.and(there);
            } else if (!there.missing.isEmpty()) {
                elsewhere = elsewhere.and(there);
                doubt = twoCopies(draft, other, there, elsewhere);
            }
        }
        return new Evidence(own, wasPutBack, behind.missing, behind.twice, doubt, compared);
    }

    /**
     * Tells whether a record may be of a book that this one replaced. A hold counts as a restore, since it is all that an old
     * file or dump shows of being one. The record is of a side copy, such as a drill's, only if it has a recovery that this
     * history never had and this history went on after it. Neither is enough: a hold may have been lifted in the lost part,
     * and clocks differ.
     */
    private boolean isRestoredSince(Draft draft, LastSeen seen) {
        ChainAudit.Settled history = settled(draft);
        Map.Entry<Long, Long> nextStop = history.stops().higherEntry(seen.markedAt());
        if (seen.markedAt() == 0 || nextStop == null) {
            return false;
        }
        boolean wentOn = nextStop.getValue() > seen.markedAt();
        return !wentOn || seen.recovery() == null || history.recoveries().contains(seen.recovery());
    }

    /** An admin who has gone on since the damage has answered it. */
    private Optional<Doubt> findDamage(Draft draft, LastSeenFolder.RecordFile file) {
        return findRecovery(draft)
                        .filter(entry -> entry.at().isAfter(LastSeenFolder.modified(file.path())))
                        .isPresent()
                ? Optional.empty()
                : Optional.of(new Doubt(
                        Message.of("hold.damaged-record", draft.state.name(), file.path()),
                        Message.of("hold.damaged-record-found"),
                        Map.of(),
                        List.of()));
    }

    private Doubt twoCopies(Draft draft, LastSeen other, Gap itsGap, Gap ofAllCopies) {
        Object there = other.location() != null ? other.location() : Message.of("hold.unknown-place");
        String last = RestoreGuard.worst(draft, itsGap.missing).number();
        return new Doubt(
                Message.of(
                        "hold.two-copies",
                        DetailLine.place(memory.location()),
                        there instanceof String url ? DetailLine.place(url) : there,
                        draft.state.name(),
                        last),
                Message.of("hold.two-copies-found", there, last, memory.location()),
                ofAllCopies.missing,
                ofAllCopies.twice);
    }

    private Gap gap(Draft draft, LastSeen seen) {
        CounterState state = draft.state;
        boolean same = seen.counter() == state.id;
        if (same && leadsThrough(draft, seen)) {
            return seen.position() == state.head ? Gap.NONE : inSeriesBegunAgain(draft, seen, seen.position());
        }
        Map<String, HighestNumber> marks = new TreeMap<>();
        seen.byPeriod(state::seriesIn)
                .forEach((period, mark) -> marks.merge(periodFor(draft, period), mark, HighestNumber::higher));
        boolean recovered = !same
                || (state.recovery != null && !state.recovery.equals(seen.recovery()) && !isChosenLater(draft, seen));
        boolean covered = recovered
                && marks.entrySet().stream().allMatch(mark -> {
                    Long vouched = settled(draft).covered().get(mark.getKey());
                    return vouched != null ? mark.getValue().value() <= vouched : state.predates(mark.getKey());
                });
        List<NumberGivenTwice> twice = unrecordedRepeats(draft, seen).stream()
                // What was issued after an admin had vouched for it was withdrawn, on the record.
                .filter(number -> !covered
                        || number.entry()
                                < findRecovery(draft).map(Entry::position).orElse(0L))
                .toList();
        return covered && twice.isEmpty() ? inSeriesBegunAgain(draft, seen, 0) : new Gap(marks, twice);
    }

    /** An admin who went on after a restore vouched for nothing in a series that it had lost whole. */
    private Gap inSeriesBegunAgain(Draft draft, LastSeen seen, long after) {
        if (seen.inSeriesBegunAfter(draft.state, after).isEmpty()) {
            return Gap.NONE;
        }
        long recovery = findRecovery(draft).map(Entry::position).orElse(0L);
        Map<String, HighestNumber> marks = seen.inSeriesBegunAfter(draft.state, Math.max(after, recovery));
        return marks.isEmpty() ? Gap.NONE : new Gap(marks, unrecordedRepeats(draft, seen));
    }

    private List<NumberGivenTwice> unrecordedRepeats(Draft draft, LastSeen seen) {
        return RepeatedNumbers.find(draft, seen).stream()
                .filter(number -> !settled(draft).twice().contains(number.entry()))
                .toList();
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

    /** Of two copies that admins have each called the live one, the later word counts. */
    private boolean isChosenLater(Draft draft, LastSeen seen) {
        return seen.recovery() != null
                && seen.hash().startsWith(seen.recovery())
                && !memory.location().equals(seen.location())
                && findRecovery(draft)
                        .filter(entry -> entry.at().toEpochMilli() < seen.writtenAt())
                        .isPresent();
    }

    private Optional<Entry> findRecovery(Draft draft) {
        return draft.state.recovery == null
                ? Optional.empty()
                : Optional.ofNullable(settled(draft).recovery());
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
