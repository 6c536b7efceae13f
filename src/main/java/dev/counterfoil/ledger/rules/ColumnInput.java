package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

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
        Map<Integer, String> values = changes(settings, byTitle);
        values.values().removeIf(String::isEmpty);
        return values;
    }

    /** Returns settings by which to read a request that is sent again; a column may have been renamed since. */
    static Settings asFirstSent(Draft draft, Entry first, Map<String, String> byTitle) {
        if (byTitle.keySet().stream()
                .allMatch(title -> draft.settings().findColumn(title).isPresent())) {
            return draft.settings();
        }
        Filter settings = Filter.ALL.withKinds(Set.of(EntryKind.CREATE, EntryKind.CHANGE));
        return draft.store.search(draft.state.id, settings, 1, first.position(), 1).stream()
                .map(stored -> SettingsText.read(stored.entry()))
                .findFirst()
                .orElse(draft.settings());
    }

    /** As with the reference, a request that leaves all values out does not count as a different one. */
    static void requireSame(Draft draft, Entry first, Entry entry, Map<String, String> byTitle) {
        if (!byTitle.isEmpty()
                && !filled(asFirstSent(draft, first, byTitle), byTitle).equals(Column.valuesIn(entry))) {
            throw EarlierRequest.keyUsed(first, Message.of("column.other-values"));
        }
    }
}
