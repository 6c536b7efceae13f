package dev.counterfoil.ledger;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.values.Review;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.io.TempDir;

/** A book whose database is dumped and put back under several computers. The test's own {@code book} keeps no copy. */
abstract class ComputersTest extends LedgerTest {
    @TempDir
    Path folder;

    final JdbcDataSource elsewhere = newDatabase();

    /** Opens the book as a program does, which keeps what it writes or reads. */
    Book computer(String name) {
        return Book.open(database, options(name));
    }

    Book onTheCopy(String name) {
        return Book.open(elsewhere, options(name));
    }

    Options options(String computer) {
        return OPTIONS.withActor(computer).withLastSeenFolder(folder.resolve(computer));
    }

    /** Has a computer fetch the whole book, as a window does. */
    void catchUp(String name) {
        try (Book desk = computer(name)) {
            desk.copies().keepWhole(Optional::empty);
            desk.copies().catchUp(true);
        }
    }

    void issue(String computer, int count) {
        computer(computer).issue("inv", Request.one().withCount(count));
    }

    static String issue(Book on, String reference) {
        return on.issue("inv", Request.one().withReference(reference)).get(0).number();
    }

    void dump() {
        sql("SCRIPT TO '" + folder.resolve("copy.sql") + "'");
    }

    void putBack() {
        sql("DROP ALL OBJECTS; RUNSCRIPT FROM '" + folder.resolve("copy.sql") + "'");
    }

    /** Has these computers hand in what they have, and goes on. */
    Review.Outcome goOn(String... computers) {
        Stream.of(computers).forEach(name -> computer(name).copies().compare());
        return book.recovery().acknowledge(null, "Restored", Review.Way.PUT_BACK);
    }

    List<Entry> history(String counter) {
        List<Entry> entries = new ArrayList<>();
        book.readHistory(counter, Filter.ALL, Progress.NONE, row -> entries.add(row.entry()));
        return entries;
    }

    Allocation number(String text) {
        return book.numbers().find("inv", text).orElseThrow();
    }
}
