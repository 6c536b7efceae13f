package dev.counterfoil.exchange.table;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the row of headings beneath any title rows, and the column of each role. */
final class Headings {
    private static final Pattern POSITION = Pattern.compile("[1-9][0-9]{0,3}|[A-Z]{1,2}");
    private static final Pattern DATA = Pattern.compile("[^\\s]*[0-9][^\\s]*|[0-9].*");

    private Headings() {}

    /** Returns the table on each sheet that holds something and has the columns that the user named. */
    static List<Table> find(List<Sheet> sheets, TableOptions options) {
        List<Table> tables = new ArrayList<>();
        List<InvalidInputException> lacking = new ArrayList<>();
        for (Sheet sheet : sheets) {
            List<Row> head = sheet.head();
            try {
                if (!head.isEmpty()) {
                    tables.add(table(sheet, head, options));
                }
            } catch (InvalidInputException e) {
                lacking.add(e);
            }
        }
        if (tables.isEmpty() && !lacking.isEmpty()) {
            throw lacking.get(0);
        }
        return tables;
    }

    private static Table table(Sheet sheet, List<Row> head, TableOptions options) {
        Row headings = headingRow(head, options);
        int width = head.stream()
                .filter(row -> headings == null
                        || row.place().row() >= headings.place().row())
                .mapToInt(Row::width)
                .max()
                .orElse(0);
        Map<ColumnRole, Integer> columns = new EnumMap<>(ColumnRole.class);
        options.columns().forEach((role, name) -> columns.put(role, named(name, headings, width)));
        for (ColumnRole role : ColumnRole.values()) {
            int found = headings == null ? -1 : role.columnIn(headings);
            if (headings == null && width == 1 && role == ColumnRole.NUMBER) {
                found = 0;
            }
            columns.putIfAbsent(role, columns.containsValue(found) ? -1 : found);
        }
        return new Table(sheet, headings, width, columns, options);
    }

    private static @Nullable Row headingRow(List<Row> head, TableOptions options) {
        int widest = head.stream().mapToInt(Row::filled).max().orElse(0);
        Row best = null;
        int bestScore = 0;
        for (Row row : head) {
            int known = ColumnRole.countIn(row)
                    + (int) options.columns().values().stream()
                            .filter(name -> headed(name, row) >= 0)
                            .count();
            long data = row.cells().stream()
                    .filter(cell -> DATA.matcher(cell.text()).matches())
                    .count();
            // "Date: 31.12.2025" above the table, or a status "void" within it, is a known word but no heading.
            int score = data * 2 < row.filled()
                            && (row.filled() > 1 || widest <= 2)
                            && (data == 0 || known > 1 || ColumnRole.NUMBER.columnIn(row) >= 0)
                    ? known * 100 + Math.min(row.filled(), 99)
                    : 0;
            if (known > 0 && score > bestScore) {
                best = row;
                bestScore = score;
            }
        }
        if (best != null) {
            return best;
        }
        // No word is known: the headings are the first row that spans the table, unless that holds figures.
        return head.stream()
                .filter(row -> row.filled() * 2 > widest)
                .findFirst()
                .filter(row -> row.cells().stream()
                        .noneMatch(cell -> DATA.matcher(cell.text()).matches()))
                .orElse(null);
    }

    private static int headed(String name, Row row) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> Texts.fold(row.cell(column).text()).equals(Texts.fold(name)))
                .findFirst()
                .orElse(-1);
    }

    private static int named(String name, @Nullable Row headings, int width) {
        String folded = Texts.fold(name);
        int column = headings == null ? -1 : headed(name, headings);
        if (column >= 0 || folded.equals(Texts.fold(TableOptions.NO_COLUMN))) {
            return column;
        }
        if (POSITION.matcher(folded).matches()) {
            int position = Character.isDigit(folded.charAt(0))
                    ? Integer.parseInt(folded)
                    : folded.chars().reduce(0, (sum, letter) -> sum * 26 + letter - 'A' + 1);
            if (position <= width) {
                return position - 1;
            }
        }
        throw new InvalidInputException("There is no column " + name + ". The columns are: "
                + String.join(", ", labels(headings, width)) + ".");
    }

    /** Returns each column's heading or, where it has none, its letter. */
    static List<String> labels(@Nullable Row headings, int width) {
        return IntStream.range(0, width)
                .mapToObj(column -> headings == null || headings.cell(column).isBlank()
                        ? letter(column)
                        : headings.cell(column).text())
                .toList();
    }

    private static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }
}
