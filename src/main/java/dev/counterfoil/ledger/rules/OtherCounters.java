package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;
import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NAME_TAKEN;
import static dev.counterfoil.model.RefusedException.Reason.PATTERN_TAKEN;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.Overlap;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps a counter apart from the others in its book. */
public final class OtherCounters {
    private OtherCounters() {}

    /** Refuses a name or link that another counter has, and settings that {@linkplain #requireNoOverlap overlap} with its. */
    public static void requireApart(Draft draft, Settings settings, boolean newPattern) {
        if (draft.state.history.with(settings, draft.state.head + 1).text().length() > 8_000) {
            throw CONFLICT.because("counter.too-many-patterns", settings.name());
        }
        List<CounterRow> others = draft.others();
        for (CounterRow row : others) {
            Settings other = SettingsHistory.parse(row.settings()).settings();
            if (Texts.fold(other.name()).equals(Texts.fold(settings.name()))) {
                throw nameTaken(other);
            }
        }
        requireNoOverlap(draft, settings, newPattern, others);
        for (CounterRow row : others) {
            Settings other = SettingsHistory.parse(row.settings()).settings();
            if (isSameRow(settings, other)) {
                throw BROKEN_LINK.because("counter.already-linked", settings.link(), other.name());
            }
        }
    }

    /**
     * Refuses settings under which two counters could give one number or payment reference. That can be overruled, and is
     * not asked about again while the pattern stays.
     */
    public static void requireNoOverlap(Draft draft, Settings settings, boolean newPattern, List<CounterRow> others) {
        for (CounterRow row : settings.allowSamePattern() ? List.<CounterRow>of() : others) {
            SettingsHistory other = SettingsHistory.parse(row.settings());
            requireNoNewOverlap(draft, settings, newPattern, own -> findSharedNumber(own, other, draft.today()));
            if (newPattern || !reach(settings).equals(reach(draft.settings()))) {
                List<String> carried = carriedNumbers(draft.store, row);
                requireNoNewOverlap(
                        draft,
                        settings,
                        newPattern,
                        own -> findGiven(SettingsHistory.of(own), carried)
                                .map(number -> Message.of("pattern.meets-carried", own.name(), number, row.name())));
            }
            requireNoNewOverlap(draft, settings, newPattern, own -> findSharedReference(draft, own, row));
        }
    }

    /** Returns what decides, beside the pattern, which numbers a counter can give. */
    private static List<?> reach(Settings settings) {
        return Arrays.asList(settings.codes(), settings.start(), settings.end());
    }

    private static void requireNoNewOverlap(
            Draft draft, Settings settings, boolean newPattern, Function<Settings, Optional<Message>> overlap) {
        overlap.apply(settings)
                .filter(why -> newPattern || overlap.apply(draft.settings()).isEmpty())
                .ifPresent(why -> {
                    throw PATTERN_TAKEN.because("pattern.overlaps", why);
                });
    }

    /** Tells whether two counters could give one number, under any pattern that they have had. */
    public static boolean canMeet(SettingsHistory one, SettingsHistory other, LocalDate today) {
        return everyPattern(one)
                .anyMatch(own -> findSharedNumber(own, other, today).isPresent());
    }

    /** Returns the numbers that a counter has from a lost part of the book. They may be in a pattern that no counter has now. */
    public static List<String> carriedNumbers(Reading store, CounterRow row) {
        return carriedNumbers(new EntryLookup(store, row.id())
                .ofKinds(CounterState.carried(row), EntryKind.RECORD, EntryKind.RESERVE, EntryKind.ACKNOWLEDGE));
    }

    public static List<String> carriedNumbers(Stream<Entry> entries) {
        return entries.filter(Detail.CARRIED::isIn)
                .flatMap(OtherCounters::numbersNamed)
                .toList();
    }

    /** Returns an entry's number, and of a block also the last. */
    public static Stream<String> numbersNamed(Entry entry) {
        return Stream.ofNullable(entry.number())
                .flatMap(first -> Stream.concat(Stream.of(first), Stream.ofNullable(Detail.LAST.text(entry))));
    }

    /** Returns one of these numbers that a counter could give, under any pattern that it has had but that of bare numbers. */
    public static Optional<String> findGiven(SettingsHistory counter, List<String> numbers) {
        return everyPattern(counter)
                .filter(own -> !own.pattern().looksLike(NumberPattern.PLAIN))
                .flatMap(own -> numbers.stream().filter(number -> couldGive(own, number)))
                .findFirst();
    }

    private static boolean couldGive(Settings own, String number) {
        CodeList codes = own.codes();
        return own.match(number)
                .filter(match -> codes == null || codes.allows(String.valueOf(match.code())))
                .filter(match -> match.value() >= own.start() && (own.end() == null || match.value() <= own.end()))
                .isPresent();
    }

    /** Counters of bare running numbers, which a first use can make, do not keep apart from each other. */
    private static Optional<Message> findSharedNumber(Settings own, SettingsHistory other, LocalDate today) {
        String name = other.settings().name();
        return everyPattern(other)
                .map(theirs -> theirs.pattern().looksLike(own.pattern())
                        ? Optional.of(Message.of("counter.pattern-taken", name, theirs.pattern()))
                                .filter(taken -> !own.pattern().looksLike(NumberPattern.PLAIN))
                        : Overlap.findNumber(own, theirs, today)
                                .map(number ->
                                        Message.of("pattern.can-meet", own.name(), name, theirs.pattern(), number)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** An invoice from before a change of scheme may still be unpaid, and only the history knows that scheme. */
    private static Optional<Message> findSharedReference(Draft draft, Settings own, CounterRow row) {
        if (own.paymentScheme() == null) {
            return Optional.empty();
        }
        Stream<Settings> earlier = new EntryLookup(draft.store, row.id())
                .ofKinds(row.head(), EntryKind.CREATE, EntryKind.CHANGE)
                .map(SettingsText::read);
        return Stream.concat(everyPattern(SettingsHistory.parse(row.settings())), earlier)
                .flatMap(theirs -> Overlap.findReference(own, theirs, draft.today()).stream())
                .findFirst()
                .map(number -> Message.of("payment.can-meet", own.name(), row.name(), number));
    }

    private static Stream<Settings> everyPattern(SettingsHistory counter) {
        return counter.eras().stream().map(era -> counter.settings().writingAs(era.pattern()));
    }

    private static boolean isSameRow(Settings one, Settings other) {
        Link link = one.link();
        return link != null && !one.archived() && !other.archived() && link.isSameRow(other.link());
    }

    public static RefusedException nameTaken(Settings existing) {
        return NAME_TAKEN.because("counter.name-taken", existing.name());
    }
}
