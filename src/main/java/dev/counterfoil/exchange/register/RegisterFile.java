package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.table.ReadingNotes;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Table;
import dev.counterfoil.exchange.table.TableFile;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A register as a file has it, with the lines of each number merged into one.
 *
 * @param name the file's name
 * @param lines one line for each number, in the file's order
 * @param places the first row of each number, by its folded text
 * @param conflicts numbers whose rows contradict each other
 * @param notes how the file was read, and what was left out
 */
public record RegisterFile(
        String name,
        List<Register.Line> lines,
        Map<String, Row.Place> places,
        List<ImportResult.Conflict> conflicts,
        ReadingNotes notes) {

    /** Reads a file. Progress counts rows, and its total is 0 because that is not known beforehand. */
    public static RegisterFile read(Path file, TableOptions options, Progress progress) {
        try (TableFile source = TableFile.open(file, options)) {
            List<Table> tables = source.tablesOfNumbers();
            RegisterReader reader = new RegisterReader(progress);
            tables.forEach(reader::read);
            return reader.finish(String.valueOf(file.getFileName()), source.describe(tables));
        }
    }

    /** Adds to a text about a number where in the file that number is. */
    public String located(String number, String text) {
        Row.Place place = places.get(Texts.fold(number));
        return place == null ? text : text + " (" + place + ")";
    }

    /** Returns the numbers that are marked as cancelled. */
    public List<String> cancelled() {
        return lines.stream()
                .filter(Register.Line::voided)
                .map(Register.Line::number)
                .toList();
    }
}
