package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.StoredMessage;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a rule wants written; the {@link Draft} adds position, author, time and hash. */
public final class NewEntry {
    private static final int LONGEST_REASON = 500;

    final EntryKind kind;
    private @Nullable String period;
    private int series;
    private @Nullable Long value;
    private @Nullable String number;
    private @Nullable LocalDate date;
    private @Nullable String reference;
    private @Nullable String reason;
    private @Nullable String actor;
    private @Nullable String key;
    private long about;
    private final NamedValues detail = new NamedValues();

    public NewEntry(EntryKind kind) {
        this.kind = kind;
    }

    /** Begins an entry about the number that another took. */
    public static NewEntry about(EntryKind kind, Allocation allocation) {
        NewEntry note = new NewEntry(kind)
                .in(allocation.period(), allocation.series())
                .number(allocation.value(), allocation.number());
        note.about = allocation.entry();
        return note.document(allocation.date(), allocation.reference());
    }

    public NewEntry in(String period, int series) {
        this.period = period;
        this.series = series;
        return with(Detail.PERIOD, Series.spelledOut(period));
    }

    public NewEntry number(long value, @Nullable String number) {
        this.value = value;
        this.number = number;
        return this;
    }

    public NewEntry document(@Nullable LocalDate date, @Nullable String reference) {
        this.date = date;
        this.reference = reference;
        return this;
    }

    /** Names an actor other than the request's, unless it is null. */
    public NewEntry by(@Nullable String actor) {
        this.actor = actor;
        return this;
    }

    /** Gives it the request key of the entry that it carries over, unless that is null. */
    public NewEntry keyed(@Nullable String key) {
        this.key = key;
        return this;
    }

    public NewEntry reason(String reason) {
        this.reason = reason;
        return this;
    }

    /** Gives a reason that can be read in any language. One that is too long for its column is cut there. */
    public NewEntry reason(Message why) {
        return reason(Texts.cut(StoredMessage.english(why), LONGEST_REASON))
                .withEach(Detail.REASON, StoredMessage.lines(why));
    }

    /** Puts on the record what was wrong, unless that is null. */
    public NewEntry found(@Nullable Message found) {
        return found == null
                ? this
                : with(Detail.FOUND, StoredMessage.english(found)).withEach(Detail.FOUND, StoredMessage.lines(found));
    }

    /** Adds a line to the detail, unless the value is null or false. */
    public NewEntry with(Detail line, @Nullable Object value) {
        detail.put(line.word(), value);
        return this;
    }

    /** Adds a count to the detail, unless it is 0. */
    public NewEntry count(Detail line, long count) {
        return count == 0 ? this : with(line, count);
    }

    public NewEntry withEach(Detail line, Map<String, ?> values) {
        values.forEach((name, each) -> detail.put(line.word() + "." + name, each));
        return this;
    }

    /** Adds values of own columns, by column id. */
    public NewEntry withValues(Detail line, Map<Integer, String> values) {
        values.forEach((id, each) -> detail.put(line.word() + "." + id, each.replace('\n', Column.LINE_BREAK)));
        return this;
    }

    /** Adds the values that differ between two of a number's states, with what they were. */
    public NewEntry changing(Map<Integer, String> before, Map<Integer, String> after) {
        Set<Integer> changed = new TreeSet<>(before.keySet());
        changed.addAll(after.keySet());
        changed.removeIf(id -> before.getOrDefault(id, "").equals(after.getOrDefault(id, "")));
        changed.forEach(id -> withValues(Detail.VALUE, Map.of(id, after.getOrDefault(id, ""))));
        changed.forEach(id -> withValues(Detail.VALUE_BEFORE, Map.of(id, before.getOrDefault(id, ""))));
        return this;
    }

    public NewEntry withSettings(Settings settings) {
        detail.putAll(SettingsText.write(settings));
        return this;
    }

    /** Makes this the first of {@code count} values. */
    public NewEntry range(long count, String last) {
        return with(Detail.COUNT, count).with(Detail.LAST, last);
    }

    public Entry entry(
            CounterState after, String usualActor, @Nullable String login, Instant at, @Nullable String key) {
        String lines = detail.names().isEmpty() ? null : detail.toString();
        Function<String, Entry> withHash = hash -> new Entry(
                after.head + 1,
                kind,
                period,
                series,
                value,
                number,
                date,
                reference,
                reason,
                actor != null ? actor : usualActor,
                login,
                at,
                key != null ? key : this.key,
                about,
                lines,
                hash);
        return withHash.apply(Chain.hash(after.hash, withHash.apply("")));
    }
}
