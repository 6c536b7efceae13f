package dev.counterfoil.store.sql.found;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A column that a counter's values go into.
 *
 * @param max the highest value that it holds, or null if its values are not the counter's own, as in a text
 */
public record FilledColumn(
        ForeignTable table, String name, @Nullable BigInteger max) {
    public String label() {
        return table.label() + "." + name;
    }
}
