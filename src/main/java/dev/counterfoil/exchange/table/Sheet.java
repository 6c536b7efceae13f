package dev.counterfoil.exchange.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file or of one sheet of a workbook. They can be read more than once. */
interface Sheet {
    /** Returns its name, or null for a CSV file. */
    @Nullable
    String name();

    /** Returns a CSV file's separator, or null for a workbook. */
    @Nullable
    Character separator();

    /** Hands over each row that holds something, for as long as the reader answers true. */
    void read(Predicate<Row> reader);

    /** Returns the rows among which the headings must be. */
    default List<Row> head() {
        List<Row> head = new ArrayList<>();
        read(row -> head.add(row) && head.size() < 60);
        return head;
    }
}
