package dev.counterfoil.desktop.common;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.values.Database;
import java.util.List;

/** What a database held when it was last asked. */
public record DatabaseSnapshot(Database database, List<Counter> counters) {
    /** Asks the database; not on the JavaFX thread. */
    public static DatabaseSnapshot of(Book book) {
        Database database = book.describe();
        return new DatabaseSnapshot(database, database.status().isReadable() ? book.counters() : List.of());
    }
}
