package dev.counterfoil.store;

import dev.counterfoil.model.Link;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What other programs keep in a database. Works before set-up and with a read-only login, and writes nothing. Names are
 * matched in any letter case, and one that is not there is refused as {@code BROKEN_LINK}.
 */
public interface Catalogue {
    /** Lists the counters, without reading the columns that they fill. */
    List<FoundCounter> counters();

    /** Returns the names of the tables that are not Counterfoil's own. */
    List<String> tables();

    List<String> columns(String table);

    /** Returns the rows of any table as counters; see {@code Counterfoil.foundCounters}. */
    List<FoundCounter> map(String table, String keyColumn, String valueColumn, Link.Holds holds);

    /** Returns the link spelled as the database spells it, so that two links to one row are equal; or refuses it. */
    Link resolve(Link link);

    /** Returns the highest value in a column of whole numbers or of texts, or nothing if it has none. */
    Optional<Long> findHighest(FedColumn column);

    /** Streams the values of a {@code table.column} as text, without the NULLs; each with that of another column of its table, or an empty one. */
    void readColumn(String column, @Nullable String beside, BiConsumer<String, String> values);

    /** Lists the counters, and compares each with the columns that it fills. It waits only a moment for any lock. */
    Survey survey(Survey.Wanted wanted);

    /** Returns the databases of this server that the login may open; none where the engine cannot list them. */
    List<String> databases();
}
