package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.formats.ReadingLimits;
import dev.counterfoil.exchange.table.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows by which a table's columns are judged: the first, and each later one that has something new in a column of few values. */
final class RowSample {
    /** A column with more different values than this holds no types or statuses. */
    static final int FEW_VALUES = 60;

    private static final int MOST_COLUMNS = 200;
    private static final int LONGEST_VALUE = 200;

    final List<Row> rows = new ArrayList<>();

    private final List<Map<String, long[]>> counts = new ArrayList<>();
    private final int first;
    private long characters;

    /** {@code first} is how many rows are taken in any case. */
    RowSample(int first) {
        this.first = first;
    }

    void add(Row row) {
        boolean novel = false;
        for (int column = 0; column < Math.min(MOST_COLUMNS, row.cells().size()); column++) {
            if (column == counts.size()) {
                counts.add(new LinkedHashMap<>());
            }
            Map<String, long[]> seen = counts.get(column);
            String text = row.cell(column).text();
            if (seen.size() <= FEW_VALUES && !text.isEmpty() && text.length() <= LONGEST_VALUE) {
                novel |= seen.computeIfAbsent(text, unused -> new long[1])[0]++ == 0;
            }
        }
        if (rows.size() < first || (novel && characters < ReadingLimits.MOST_IN_A_ROW)) {
            characters += rows.size() < first
                    ? 0
                    : row.cells().stream()
                            .mapToLong(cell -> cell.text().length() + 8)
                            .sum();
            rows.add(row);
        }
    }

    /** Returns how many rows have each of a column's values, unless it has many. */
    Map<String, Long> counts(int column) {
        Map<String, Long> counted = new LinkedHashMap<>();
        if (column >= 0 && column < counts.size() && counts.get(column).size() <= FEW_VALUES) {
            counts.get(column).forEach((value, count) -> counted.put(value, count[0]));
        }
        return counted;
    }
}
