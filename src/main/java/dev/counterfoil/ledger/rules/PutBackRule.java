package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.copy.Strays;
import dev.counterfoil.ledger.state.Answers;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Withdrawals;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deals with what was handed in for one counter, which stays stopped. It looks at the history before it acts, and so does no harm
 * when it runs twice.
 *
 * @param counter its id, also if the book has lost it whole
 * @param until the position from which entries are carried over, even if they continue the history
 * @param mayRename whether it gets another name if its own is taken; otherwise that is refused
 */
public record PutBackRule(long counter, List<Lot> lots, long until, String reason, boolean practice, boolean mayRename)
        implements Rule<HandedIn> {
    private static final int ANSWERS_AN_ENTRY = 5_000;

    /**
     * What was handed in under one counter's id, in the order of the positions.
     *
     * @param belongs whether its numbers are this counter's. If not, it has no counter, and is only put on this one's record.
     * @param columns those of the counter that it comes from, if that is another one in the book; otherwise null
     */
    public record Lot(
            long counter,
            Map<String, Long> by,
            List<StoredEntry> entries,
            boolean belongs,
            @Nullable List<Column> columns) {}

    public PutBackRule with(List<Lot> others) {
        return new PutBackRule(counter, others, until, reason, practice, mayRename);
    }

    /** Returns it without the last change of settings that it would put back, if there is one. */
    public Optional<PutBackRule> findWithoutLastChange() {
        return lots.stream()
                .flatMap(lot -> lot.entries.stream())
                .map(StoredEntry::entry)
                .filter(entry -> entry.position() < until && entry.kind().effect() == EntryKind.Effect.ANY)
                .map(Entry::position)
                .max(Comparator.naturalOrder())
                .map(last -> new PutBackRule(counter, lots, last, reason, practice, mayRename));
    }

    @Override
    public HandedIn decide(Draft draft) {
        if (draft.state.id != counter) {
            throw NOT_AS_EXPECTED.because("hold.more-handed-in");
        }
        Message found = Rebuild.ifEdited(draft).orElse(null);
        Strays strays = new Strays(draft.store, draft.findRow().stream().toList());
        Map<String, Long> by = new TreeMap<>();
        for (Lot lot : lots) {
            lot.by.forEach((sender, count) -> by.merge(sender, count, Long::sum));
            strays.counter(lot.counter, lot.entries);
        }
        Map<Long, List<StoredEntry>> open = strays.all();
        List<StoredEntry> all = open.values().stream().flatMap(List::stream).toList();
        // What an admin called practice in the lost part stays that.
        Answers drills = Answers.in(all.stream().map(StoredEntry::entry).filter(Detail.PRACTICE::isIn));
        Predicate<StoredEntry> real = stored -> !practice && !drills.cover(stored);

        List<StoredEntry> putBack = putBack(
                draft,
                continuation(
                        draft.state,
                        open.getOrDefault(counter, List.of()).stream()
                                .filter(real.and(stored -> stored.entry().position() < until))
                                .toList()));
        Set<String> back = putBack.stream().map(stored -> stored.entry().hash()).collect(Collectors.toSet());
        Answers answered = Answers.in(putBack.stream().map(StoredEntry::entry));
        Predicate<StoredEntry> remains =
                stored -> !back.contains(stored.entry().hash()) && !answered.cover(stored) && draft.state.head > 0;
        List<Entry> others =
                all.stream().filter(remains).map(StoredEntry::entry).toList();

        for (int done = 0; done < others.size() || (found != null && done == 0); done += ANSWERS_AN_ENTRY) {
            draft.append(answer(others.subList(done, Math.min(others.size(), done + ANSWERS_AN_ENTRY)))
                    .withEach(Detail.HANDED_IN, by)
                    .found(done == 0 ? found : null));
        }
        CarryOver carrying = new CarryOver(draft, reason, putBack);
        for (Lot lot : lots) {
            carrying.carry(
                    open.getOrDefault(lot.counter, List.of()).stream()
                            .filter(remains.and(real))
                            .toList(),
                    lot.belongs,
                    requireNonNullElse(lot.columns, draft.settings().columns()));
        }
        keepNameApart(draft).ifPresent(carrying.left::add);
        return new HandedIn(
                draft.state.name(),
                by,
                putBack.size(),
                others.size(),
                putBack.stream()
                        .filter(StoredEntry::approved)
                        .map(StoredEntry::entry)
                        .toList(),
                carrying.twice,
                carrying.left);
    }

    /** Returns the entries that follow on from the head. Where two do, the one counts that the other's branch has not answered. */
    private static List<StoredEntry> continuation(CounterState state, List<StoredEntry> entries) {
        Answers answered = Answers.in(entries.stream().map(StoredEntry::entry));
        Map<Long, List<StoredEntry>> byPosition = entries.stream()
                .collect(Collectors.groupingBy(stored -> stored.entry().position()));
        List<StoredEntry> chain = new ArrayList<>();
        while (true) {
            String hash = chain.isEmpty()
                    ? state.hash
                    : chain.get(chain.size() - 1).entry().hash();
            Optional<StoredEntry> next = byPosition.getOrDefault(state.head + chain.size() + 1, List.of()).stream()
                    .filter(stored -> Chain.hash(hash, stored.entry())
                            .equals(stored.entry().hash()))
                    .min(Comparator.comparing(answered::cover));
            if (next.isEmpty()) {
                return chain;
            }
            chain.add(next.get());
        }
    }

    /** Checks the history with them as a backup is checked, and adds them up to the first that does not pass. */
    private static List<StoredEntry> putBack(Draft draft, List<StoredEntry> chain) {
        if (chain.isEmpty()) {
            return chain;
        }
        long head = draft.state.head;
        Withdrawals withdrawals = Withdrawals.in(chain);
        Map<Long, List<Entry>> withdrawn = new TreeMap<>();
        ChainAudit audit = new ChainAudit(draft.state.id, draft.state.history);
        ChainReader.windows(
                ChainReader.within(draft.store),
                draft.state.id,
                head,
                window -> window.stream().map(withdrawals::mark).forEach(stored -> {
                    audit.accept(stored);
                    if (stored.withdrawnBy() > head) {
                        withdrawn
                                .computeIfAbsent(stored.withdrawnBy(), reset -> new ArrayList<>())
                                .add(stored.entry());
                    }
                }));
        audit.endAt(head);
        List<StoredEntry> marked = chain.stream().map(withdrawals::mark).toList();
        marked.forEach(audit::accept);
        OptionalLong flaw = audit.findings().stream()
                .filter(finding -> !finding.acknowledged() && finding.entry() > head)
                .mapToLong(Verification.Finding::entry)
                .min();
        if (flaw.isPresent()) {
            return putBack(draft, chain.subList(0, (int) (flaw.getAsLong() - head - 1)));
        }
        withdrawn.forEach((reset, entries) -> entries.forEach(entry -> draft.withdraw(List.of(entry), reset)));
        marked.forEach(draft::post);
        return marked;
    }

    private NewEntry answer(List<Entry> entries) {
        List<String> numbers =
                entries.stream().filter(Entry::takesNumber).map(Entry::number).toList();
        return new NewEntry(EntryKind.ACKNOWLEDGE)
                .reason(reason)
                .with(Detail.PRACTICE, practice)
                .count(Detail.NUMBERS, numbers.size())
                .with(Detail.LAST, numbers.isEmpty() ? null : numbers.get(numbers.size() - 1))
                .with(Detail.ANSWERS, entries.stream().map(Answers::nameOf).collect(Collectors.joining(",")));
    }

    private Optional<Message> keepNameApart(Draft draft) {
        Set<String> taken = draft.others().stream().map(CounterRow::nameKey).collect(Collectors.toSet());
        String name = draft.state.name();
        if (taken.contains(Texts.fold(name)) && !draft.isPreview()) {
            if (!mayRename) {
                throw OtherCounters.nameTaken(draft.settings());
            }
            String free = IntStream.iterate(2, i -> i + 1)
                    .mapToObj(i -> Texts.cut(name, 50).strip() + " " + i)
                    .filter(other -> !taken.contains(Texts.fold(other)))
                    .findFirst()
                    .orElseThrow();
            ChangeRule.append(draft, draft.settings().toBuilder().name(free).build(), Message.plain(reason));
            return Optional.of(Message.of("hold.renamed", name, free));
        }
        return Optional.empty();
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.empty();
    }

    /** Only a lost answer comes here; the history has what was done. */
    @Override
    public HandedIn answerAgain(Draft draft, Entry first) {
        return decide(draft);
    }

    @Override
    public Optional<Settings> findNewCounter(String name) {
        return Optional.of(Settings.named(name).build());
    }

    /** Its first entry makes it. Where only its row was deleted, the entries are still there. */
    @Override
    public void create(Draft draft) {
        if (draft.store.counters().stream().noneMatch(row -> row.id() == counter)) {
            draft.replaceState(ChainReader.auditAll(draft.store, counter, draft.state.history).state);
        }
    }
}
