package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file or of one sheet of a workbook. They can be read more than once. */
public interface Sheet {
    /** Returns its name, or null for a CSV file. */
    @Nullable
    String name();

    /** Returns a CSV file's separator, or null for a workbook. */
    default @Nullable Character separator() {
        return null;
    }

    default boolean isHidden() {
        return false;
    }

    /** Hands over each row that holds something, for as long as the reader answers true. */
    void read(Predicate<Row> reader);

    /** Returns the first rows: as many as asked for, unless they are very large. */
    default List<Row> head(int most) {
        List<Row> head = new ArrayList<>();
        long[] size = {0};
        read(row -> {
            row.cells().forEach(cell -> size[0] += cell.text().length() + 8);
            return head.add(row) && head.size() < most && size[0] < ReadingLimits.MOST_IN_A_ROW;
        });
        return head;
    }
}
