package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.formats.TextSample;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file as it is read, to be shown to a person.
 *
 * @param headings the headings of its likeliest table
 * @param roles the column of each role that is clear
 * @param rows its first rows, and those further down that were asked for
 * @param hasOtherDates whether it has dates, though no column was chosen for them
 * @param sheets the names of a workbook's sheets
 * @param decisions what becomes of the rows by their type and status
 * @param text how a CSV file's bytes are read
 */
public record FilePreview(
        List<String> headings,
        Map<ColumnRole, Integer> roles,
        List<Row> rows,
        boolean hasOtherDates,
        List<String> sheets,
        List<Fate.Decision> decisions,
        Optional<TextSample> text) {
    private static final int FIRST = 100;
    private static final int LONGEST = 200;

    /** Reads a preview. It asks no question and stops at no fault in a row, since it is there to help settle those. */
    public static FilePreview read(Path file, TableOptions options, @Nullable Settings counter, Set<Row.Place> wanted) {
        try (TableFile source = TableFile.open(file, true, options, counter)) {
            FileTable table = source.tables().get(0);
            Map<ColumnRole, Integer> roles = new EnumMap<>(ColumnRole.class);
            Stream.of(ColumnRole.values())
                    .filter(role -> table.has(role) && !table.isInDoubt(role))
                    .forEach(role -> roles.put(role, table.column(role)));
            return new FilePreview(
                    table.headings(),
                    roles,
                    rows(table, wanted),
                    table.isInDoubt(ColumnRole.DATE)
                            || table.findQuestionOnDates().isPresent(),
                    source.sheetNames(),
                    table.decisions(),
                    source.findText());
        }
    }

    private static List<Row> rows(FileTable table, Set<Row.Place> wanted) {
        long last = wanted.stream().mapToLong(Row.Place::row).max().orElse(0);
        List<Row> rows = new ArrayList<>();
        try {
            table.readWhile(row -> {
                if (rows.size() < FIRST || wanted.contains(row.place())) {
                    rows.add(new Row(
                            row.place(),
                            row.cells().stream()
                                    .map(cell -> cell.text().length() > LONGEST
                                            ? Cell.of(Texts.cut(cell.text(), LONGEST) + "…")
                                            : cell)
                                    .toList()));
                }
                return rows.size() < FIRST || row.place().row() < last;
            });
        } catch (InvalidInputException faultFurtherDown) {
            // The task that reads the file meets it too, and says what it is.
        }
        return rows;
    }
}
