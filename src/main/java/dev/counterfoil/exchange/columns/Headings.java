package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Trouble;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the row of headings beneath any title rows, and the columns that the user named. */
final class Headings {
    /** Among how many filled rows the headings must be. */
    private static final int SEARCHED = 60;

    private static final Pattern POSITION = Pattern.compile("[1-9][0-9]{0,3}|[A-Z]{1,2}");
    private static final Pattern DATA = Pattern.compile("[^\\s0-9]*+[0-9][^\\s]*+|[0-9].*");

    private Headings() {}

    static Optional<Row> find(List<Row> rows, TableOptions options) {
        List<Row> head = rows.subList(0, Math.min(rows.size(), SEARCHED));
        int widest = head.stream().mapToInt(Row::filled).max().orElse(0);
        Row best = null;
        int bestScore = 0;
        for (Row row : head) {
            int known = Heading.rolesNamedIn(row)
                    + (int) options.columns().values().stream()
                            .filter(name -> headed(name, row) >= 0)
                            .count();
            long data = row.cells().stream().filter(Headings::isData).count();
            // "Date: 31.12.2025" above the table, or a status "void" within it, is a known word but no heading.
            boolean could = known > 0
                    && data * 2 < row.filled()
                    && (row.filled() > 1 || widest <= 2)
                    && (data == 0
                            || known > 1
                            || row.cells().stream()
                                    .anyMatch(cell -> new Heading(cell.text()).names(ColumnRole.NUMBER)));
            boolean dated = row.cells().stream()
                    .anyMatch(cell -> DateText.find(cell.text()).isPresent());
            int score = known * (dated ? 30 : 100) + Math.min(row.filled(), 29);
            if (could && score > bestScore) {
                best = row;
                bestScore = score;
            }
        }
        // Where no word is known, the headings are the first row that spans the table, unless that holds figures.
        Optional<Row> spanning = head.stream()
                .filter(row -> row.filled() * 2 > widest)
                .findFirst()
                .filter(row -> row.cells().stream().noneMatch(Headings::isData));
        return best != null && (bestScore > 100 || spanning.isEmpty()) ? Optional.of(best) : spanning;
    }

    private static boolean isData(Cell cell) {
        return DATA.matcher(cell.text()).matches();
    }

    private static int headed(String name, Row row) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> Texts.fold(row.cell(column).text()).equals(Texts.fold(name)))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the column with a heading, letter or position, or -1 for the word that names none. */
    static int named(String name, @Nullable Row headings, List<FileColumn> columns) {
        String folded = Texts.fold(name);
        int column = headings == null ? -1 : headed(name, headings);
        if (column >= 0 || folded.equals(Texts.fold(TableOptions.NO_COLUMN))) {
            return column;
        }
        if (POSITION.matcher(folded).matches()) {
            int position = Character.isDigit(folded.charAt(0))
                    ? Integer.parseInt(folded)
                    : folded.chars().reduce(0, (sum, letter) -> sum * 26 + letter - 'A' + 1);
            if (position <= columns.size()) {
                return position - 1;
            }
        }
        throw new InvalidInputException(Message.of(
                        "file.no-such-column",
                        name,
                        columns.stream().map(FileColumn::label).toList())
                .marked(Trouble.NO_SUCH_COLUMN));
    }
}
