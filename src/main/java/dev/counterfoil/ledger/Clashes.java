package dev.counterfoil.ledger;

import dev.counterfoil.ledger.rules.OtherCounters;
import dev.counterfoil.ledger.rules.PutBackRule;
import dev.counterfoil.ledger.rules.PutBackRule.Lot;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds counters that would give the same numbers once what was handed in is back. The book refuses such a pair when it is made, but
 * could not where it had lost one of the two.
 *
 * @param rules what is planned for each counter
 */
record Clashes(Map<Long, PutBackRule> rules) {
    /** Tells whether only what is put back into a counter makes it meet another, and no admin has allowed that. */
    boolean comesToMeet(Draft draft, Draft other) {
        return other.state.id != draft.state.id
                && draft.state.history.eras().stream().anyMatch(era -> comesToMeet(draft, era.pattern(), other));
    }

    private boolean comesToMeet(Draft draft, NumberPattern pattern, Draft other) {
        SettingsHistory stored =
                SettingsHistory.parse(draft.findRow().orElseThrow().settings());
        SettingsHistory after = SettingsHistory.of(draft.settings().writingAs(pattern));
        if (!meets(after, other)
                || (stored.hasHad(pattern)
                        && meets(SettingsHistory.of(stored.settings().writingAs(pattern)), other))) {
            return false;
        }
        return !wasAllowed(draft, allowed -> allowed.settings().pattern().looksLike(pattern) && meets(allowed, other))
                && !wasAllowed(other, allowed -> OtherCounters.canMeet(allowed, after, draft.today()));
    }

    /** Tells whether a counter was made again for one that the book had lost, so that it would give the same numbers. */
    boolean tookItsPlace(Draft draft, Lot lot, Draft revived) {
        boolean sameName = entriesOf(lot)
                .flatMap(entry -> Stream.of(Detail.NAME.text(entry), Detail.BEHIND.text(entry)))
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later)
                .filter(name -> Texts.fold(name).equals(Texts.fold(draft.state.name())))
                .isPresent();
        List<String> numbers = entriesOf(lot)
                .filter(entry -> entry.takesNumber() || entry.kind() == EntryKind.RESERVE)
                .flatMap(OtherCounters::numbersNamed)
                .toList();
        boolean bySettings = revived.state.head > 0 && !sameName;
        if (!(bySettings
                ? meets(revived.state.history, draft)
                : numbers.stream().anyMatch(number -> isAtHome(number, draft)))) {
            return sameName && numbers.isEmpty();
        }
        Predicate<SettingsHistory> meetsLost = bySettings
                ? allowed -> meets(allowed, revived)
                : allowed -> OtherCounters.findGiven(allowed, numbers).isPresent();
        // The two can have stood side by side only if they have bare numbers, or if an admin allowed it.
        return sameName
                || !(draft.settings().pattern().looksLike(NumberPattern.PLAIN)
                        || wasAllowed(draft, meetsLost)
                        || wasAllowed(revived, allowed -> meets(allowed, draft)));
    }

    /** Tells whether a counter can give a number, or could once. A reset may have taken it below its start. */
    static boolean isAtHome(String number, Draft draft) {
        CodeList codes = draft.settings().codes();
        return NumberPlace.find(draft.state, number)
                .filter(place -> codes == null || codes.allows(String.valueOf(Period.codeOf(place.period()))))
                .filter(place -> place.value() >= draft.settings().start()
                        || place.findSeries(draft.state)
                                .filter(series -> place.value() >= series.begin)
                                .isPresent())
                .filter(place -> place.value() <= ValueLimits.end(draft))
                .isPresent();
    }

    /** Tells whether settings could give a number that another counter can give, or has from a pattern that was lost. */
    private boolean meets(SettingsHistory settings, Draft other) {
        List<String> carried = new ArrayList<>(OtherCounters.carriedNumbers(handedIn(other)));
        other.findRow().ifPresent(row -> carried.addAll(OtherCounters.carriedNumbers(other.store, row)));
        return OtherCounters.canMeet(settings, other.state.history, other.today())
                || OtherCounters.findGiven(settings, carried).isPresent();
    }

    /** An admin who allows an overlap does so for the settings of that entry, and not for any that come later. */
    private boolean wasAllowed(Draft draft, Predicate<SettingsHistory> overlap) {
        Stream<Entry> stored = new EntryLookup(draft)
                .ofKinds(
                        draft.findRow().map(CounterRow::head).orElse(0L),
                        EntryKind.CREATE,
                        EntryKind.CHANGE,
                        EntryKind.RESET);
        return Stream.concat(handedIn(draft), stored)
                .filter(Detail.SAME_PATTERN::isIn)
                .map(entry -> SettingsHistory.parse(
                        entry.kind() == EntryKind.RESET
                                ? SettingsText.write(draft.settings())
                                        .put(Detail.PATTERN.word(), Detail.PATTERN.text(entry))
                                        .toString()
                                : Objects.toString(entry.detail())))
                .anyMatch(overlap);
    }

    private Stream<Entry> handedIn(Draft draft) {
        return Stream.ofNullable(rules.get(draft.state.id))
                .flatMap(rule -> rule.lots().stream())
                .flatMap(Clashes::entriesOf);
    }

    private static Stream<Entry> entriesOf(Lot lot) {
        return lot.entries().stream().map(StoredEntry::entry);
    }
}
