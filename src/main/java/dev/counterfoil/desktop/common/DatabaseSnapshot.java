package dev.counterfoil.desktop.common;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Database;
import java.util.List;

/** What a database held when it was last asked. */
public record DatabaseSnapshot(Database database, List<Counter> counters) {
    /** Asks the database; not on the JavaFX thread. */
    public static DatabaseSnapshot of(Counterfoil book) {
        Database database = book.describe();
        return new DatabaseSnapshot(database, database.status().isReadable() ? book.counters() : List.of());
    }
}
