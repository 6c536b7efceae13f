package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.PERIOD_CLOSED;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the values that a request gives by title into what is stored by column id. */
public final class ColumnInput {
    private ColumnInput() {}

    /** An empty value stays, as one that clears. */
    static Map<Integer, String> changes(Settings settings, Map<String, String> byTitle) {
        Map<Integer, String> values = new TreeMap<>();
        byTitle.forEach((title, value) -> {
            Column column = settings.column(title);
            if (values.put(column.id(), Objects.toString(column.stored(value), "")) != null) {
                throw InvalidInputException.because("column.set-twice", column.title());
            }
        });
        return values;
    }

    /** For a new number, which has nothing to clear. */
    public static Map<Integer, String> filled(Settings settings, Map<String, String> byTitle) {
        return Column.changed(Map.of(), changes(settings, byTitle));
    }

    /** As {@link #filled}, with what the columns' rules add. */
    static Map<Integer, String> workedOut(Settings settings, Map<String, String> byTitle, @Nullable LocalDate date) {
        return settings.workOut(Map.of(), null, filled(settings, byTitle), date);
    }

    /** Returns a number's values after a change. A closed period keeps those that stood at its closing, and takes others: payments come late. */
    static Map<Integer, String> unlessLocked(
            Draft draft, StoredEntry holder, List<Entry> amendments, Map<Integer, String> after) {
        String period = requireNonNull(holder.entry().period());
        Map<Integer, String> present = EntryLookup.standing(holder, amendments).values();
        List<Column> replaced = draft.settings().columns().stream()
                .filter(column -> present.containsKey(column.id())
                        && !Objects.equals(after.get(column.id()), present.get(column.id())))
                .toList();
        if (replaced.isEmpty() || !draft.state.periods.isClosed(period)) {
            return after;
        }
        long closing = new EntryLookup(draft)
                .ofKinds(draft.state.head, EntryKind.CLOSE)
                .filter(close -> List.of(period, Period.labelOf(Period.EVERY_CODE, Period.datesOf(period)))
                        .contains(Objects.toString(close.period())))
                .mapToLong(Entry::position)
                .max()
                .orElse(draft.state.head);
        Map<Integer, String> locked = EntryLookup.standing(
                        holder,
                        amendments.stream()
                                .filter(entry -> entry.position() < closing)
                                .toList())
                .values();
        for (Column column : replaced) {
            if (locked.containsKey(column.id())) {
                throw PERIOD_CLOSED.because(
                        "column.locked", column.title(), holder.entry().number(), DetailLine.period(period));
            }
        }
        return after;
    }

    /** Returns the settings by which a request was first read, unless it now uses a title that has been given since. */
    static Settings asFirstSent(Draft draft, Entry first, Map<String, String> byTitle) {
        if (byTitle.isEmpty()) {
            return draft.settings();
        }
        Filter settings = Filter.ALL.withKinds(Set.of(EntryKind.CREATE, EntryKind.CHANGE));
        return draft.store.search(draft.state.id, settings, 1, first.position(), 1).stream()
                .map(stored -> SettingsText.read(stored.entry()))
                .findFirst()
                .filter(then -> byTitle.keySet().stream()
                        .allMatch(title -> then.findColumn(title).isPresent()))
                .orElse(draft.settings());
    }

    /** Returns the values of a request for its fingerprint. */
    static Stream<?> content(Draft draft, @Nullable Entry first, Map<String, String> byTitle) {
        return changes(first == null ? draft.settings() : asFirstSent(draft, first, byTitle), byTitle)
                .entrySet()
                .stream();
    }

    /**
     * As with the reference, a request that leaves all values out does not count as a different one. Nor do the values
     * count that it did not give, and that a rule or its source has added.
     */
    static void requireSame(Draft draft, Entry first, Entry entry, Request request) {
        Settings settings = asFirstSent(draft, first, request.values());
        Map<Integer, String> given = filled(settings, request.values());
        Map<Integer, String> stored = new TreeMap<>(Column.valuesIn(entry));
        settings.columns().stream()
                .filter(column ->
                        !given.containsKey(column.id()) && (column.rule() != null || request.source() != null))
                .forEach(column -> stored.remove(column.id()));
        if (!request.values().isEmpty() && !given.equals(stored)) {
            throw EarlierRequest.keyUsed(first, Message.of("column.other-values"));
        }
    }

    /** For a sheet, which may have been numbered before the counter had the columns that it would now fill. */
    static void requireNoOther(Draft draft, Entry first, Entry entry, Request row) {
        Map<Integer, String> stored = Column.valuesIn(entry);
        if (filled(asFirstSent(draft, first, row.values()), row.values()).entrySet().stream()
                .anyMatch(given -> !given.getValue().equals(stored.getOrDefault(given.getKey(), given.getValue())))) {
            throw EarlierRequest.keyUsed(first, Message.of("column.other-values"));
        }
    }
}
