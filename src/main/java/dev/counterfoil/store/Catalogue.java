package dev.counterfoil.store;

import dev.counterfoil.model.Link;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What other programs keep in a database. Works before set-up and with a read-only login, and writes nothing. Names are
 * matched in any letter case, and one that is not there is refused as {@code BROKEN_LINK}.
 */
public interface Catalogue {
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

    /** Streams the values of a {@code table.column} as text, without the NULLs. */
    void readColumn(String column, Consumer<String> values);

    /** Compares counters with the columns that they fill, and describes some more columns. Scans no large table. */
    Survey survey(Collection<String> fedColumns);

    /** Returns the native sequence or identity with this name, or refuses. */
    Movable sequence(String name);

    /** A native sequence as it was read. Moving it is the only write that a catalogue leads to. */
    interface Movable {
        Survey.Supply supply();

        String statement(long next);

        /** Moves it forward, unless others have taken it that far meanwhile. */
        Reseed moveTo(long next);
    }
}
