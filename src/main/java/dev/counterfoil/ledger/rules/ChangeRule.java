package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes a counter's settings, starting from those in force once it is locked.
 *
 * @param reading reads a text as a value of a column whose type changes, or throws {@link InvalidInputException}
 */
public record ChangeRule(
        Consumer<Settings.Builder> change, Message reason, BiFunction<Column, String, @Nullable String> reading)
        implements Rule<Entry> {
    public ChangeRule(Consumer<Settings.Builder> change, Message reason) {
        this(change, reason, Column::stored);
    }

    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireWritable(draft);
        Settings before = draft.settings();
        Settings after = new FixedSettings(draft).admit(applyTo(before));
        if (SettingsText.difference(before, after).isEmpty()) {
            throw CONFLICT.because("counter.unchanged", before.name());
        }
        if (!after.pattern().equals(before.pattern())
                || !Objects.equals(after.restartFrom(), before.restartFrom())
                || after.restart() != before.restart()
                || !after.fiscalStartDay().equals(before.fiscalStartDay())
                || (after.paymentScheme() != null
                        && (after.paymentScheme() != before.paymentScheme()
                                || !Objects.equals(after.codes(), before.codes())))) {
            new RepeatCheck(draft, after).requireNoRepeat();
        }
        OtherCounters.requireApart(draft, after, !draft.state.history.hasHad(after.pattern()));
        List<NewEntry> rewritten = retyped(draft, after);
        Entry entry = append(draft, after, reason);
        rewritten.forEach(draft::append);
        return entry;
    }

    /** Returns the notes that write each value as its column's new type stores it, and refuses one that does not fit. */
    private List<NewEntry> retyped(Draft draft, Settings after) {
        List<Column> before = draft.settings().columns();
        List<Column> changed = after.columns().stream()
                .filter(column -> column.id() <= before.size()
                        && before.get(column.id() - 1).type() != column.type())
                .toList();
        List<NewEntry> notes = new ArrayList<>();
        for (Page page : Page.forward(1, changed.isEmpty() ? 0 : draft.state.head)) {
            new EntryLookup(draft)
                    .rows(page.read(draft.store, draft.state.id)).stream()
                            .flatMap(row -> Stream.ofNullable(row.allocation()))
                            .filter(row -> row.status() != Allocation.Status.WITHDRAWN)
                            .forEach(row -> {
                                Map<Integer, String> values = new TreeMap<>();
                                changed.forEach(column -> values.put(
                                        column.id(),
                                        fitted(
                                                row,
                                                column,
                                                before.get(column.id() - 1).type())));
                                NoteRule.findNote(row, values).ifPresent(notes::add);
                            });
        }
        return notes;
    }

    private String fitted(Allocation row, Column column, Column.Type was) {
        String value = Objects.toString(row.valueOf(column), "");
        try {
            return Objects.toString(was == Column.Type.TEXT ? reading.apply(column, value) : column.stored(value), "");
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    Message.of("column.type-misfit", column.title(), row.number(), e.description()), e);
        }
    }

    /** Appends a change that has been checked. */
    static Entry append(Draft draft, Settings after, Message reason) {
        return draft.append(new NewEntry(EntryKind.CHANGE)
                .reason(reason)
                .with(Detail.CHANGED, SettingsText.difference(draft.settings(), after))
                .withSettings(after)
                .with(Detail.SAME_PATTERN, after.allowSamePattern())
                .withEach(Detail.WAS, SettingsText.replaced(draft.settings(), after)));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(
                SettingsText.write(applyTo(first == null ? draft.settings() : SettingsText.readBefore(first))),
                reason.text());
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.require(first, EntryKind.CHANGE, reason.text(), true);
    }

    public Settings applyTo(Settings before) {
        Settings.Builder builder = before.toBuilder();
        change.accept(builder);
        return builder.build();
    }
}
