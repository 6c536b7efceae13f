package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.Survey;
import dev.counterfoil.values.FoundCounter;
import org.jspecify.annotations.Nullable;

/**
 * A row of a counter table.
 *
 * @param counter how it is listed
 * @param supply how it stands, or null if that cannot be told
 * @param feeds the key that it seems to feed, or null
 */
record FoundRow(FoundCounter counter, Survey.@Nullable Supply supply, TableFinder.@Nullable Key feeds) {}
