package dev.counterfoil.store;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * How the counters of other programs stand against the columns that they fill.
 *
 * @param fed the columns that were asked about, by the name as it was given; without those that cannot be found
 * @param unseen why there may be more counters, by the name of the table or database that has them
 * @param mover moves these counters
 */
public record Survey(List<FoundCounter> counters, Map<String, Fill> fed, Map<String, Message> unseen, Mover mover) {
    /**
     * What to look at, beyond what the catalogue tells.
     *
     * @param named by a counter's name, a {@code table.column} that an admin says it fills
     * @param fed columns that are only to be described
     * @param thorough whether a column without an index is read however large its table is
     */
    public record Wanted(Map<String, String> named, Collection<String> fed, boolean thorough) {}
}
