package dev.counterfoil.ledger;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a rule wants written; the {@link Draft} adds position, author, time and hash. */
final class Note {
    final EntryKind kind;
    private @Nullable String period;
    private int series;
    private @Nullable Long value;
    private @Nullable String number;
    private @Nullable LocalDate date;
    private @Nullable String reference;
    private @Nullable String reason;
    private long about;
    private @Nullable String detail;

    Note(EntryKind kind) {
        this.kind = kind;
    }

    /** Begins an entry about the number that another took. */
    static Note about(EntryKind kind, Allocation allocation, int series) {
        Note note = new Note(kind).in(allocation.period(), series).number(allocation.value(), allocation.number());
        note.about = allocation.entry();
        return note.document(allocation.date(), allocation.reference());
    }

    Note in(String period, int series) {
        this.period = period;
        this.series = series;
        return this;
    }

    Note number(long value, @Nullable String number) {
        this.value = value;
        this.number = number;
        return this;
    }

    Note document(@Nullable LocalDate date, @Nullable String reference) {
        this.date = date;
        this.reference = reference;
        return this;
    }

    Note reason(String reason) {
        this.reason = reason;
        return this;
    }

    Note detail(Fields fields) {
        this.detail = fields.names().isEmpty() ? null : fields.toString();
        return this;
    }

    /** Makes this the first of {@code count} values. */
    Note range(long count, String last) {
        return detail(new Fields().put("count", count).put("last", last));
    }

    Entry entry(CounterState after, String actor, @Nullable String login, Instant at, @Nullable String key) {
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
                actor,
                login,
                at,
                key,
                about,
                detail,
                hash);
        return withHash.apply(Chain.hash(after.hash, withHash.apply("")));
    }
}
