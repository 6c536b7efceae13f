package dev.counterfoil.model.numbers;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One number as it stands now, or what is still open of a reserved block.
 *
 * @param number its text; of a block, the first
 * @param last the text of a block's last number; otherwise the same as {@code number}
 * @param count how many numbers it stands for
 * @param value its running value; of a block, the first
 * @param period the label of its period
 * @param series 0, or how often that period had begun again under a new pattern
 * @param date its document date after any corrections, or null
 * @param reference its reference after any corrections, or who holds the block; or null
 * @param status how it stands
 * @param why why it is void, or null
 * @param actor the computer account that took it
 * @param login the database login that took it, on a server
 * @param entry the position of the entry that took or reserved it
 * @param values the stored values of its own columns, by column id
 */
public record NumberRow(
        String number,
        String last,
        long count,
        long value,
        String period,
        int series,
        @Nullable LocalDate date,
        @Nullable String reference,
        Status status,
        @Nullable Message why,
        String actor,
        @Nullable String login,
        long entry,
        Map<Integer, String> values) {
    /** How a number stands. */
    public enum Status {
        ISSUED,
        VOID,
        RESERVED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public NumberRow {
        values = Map.copyOf(values);
    }

    /** Returns why it is void in English, or null. */
    public @Nullable String reason() {
        return why == null ? null : why.text();
    }

    /** Returns the stored value of an own column, or null. */
    public @Nullable String valueOf(Column column) {
        return values.get(column.id());
    }

    /** Returns who took it, as {@link Entry#person()} does. */
    public String person() {
        return Entry.person(login, actor);
    }
}
