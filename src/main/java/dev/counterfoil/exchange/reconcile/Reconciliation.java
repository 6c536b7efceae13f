package dev.counterfoil.exchange.reconcile;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.table.ReadingNotes;
import dev.counterfoil.exchange.table.Table;
import dev.counterfoil.exchange.table.TableFile;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.model.Progress;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where the books and the history disagree. A gapless counter alone does not prove that its invoices exist.
 *
 * @param booked how many different numbers the books have
 * @param agreeing how many of them are issued and stand
 * @param differences the rest: the history's in its order, then those that only the books have
 * @param notes how a file was read
 */
public record Reconciliation(long booked, long agreeing, List<Difference> differences, ReadingNotes notes) {
    /** How a number differs. */
    public enum Problem {
        NOT_BOOKED,
        NOT_ISSUED,
        BOOKED_VOID;

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * One number on which they disagree.
     *
     * @param number its text
     * @param problem how
     * @param date its date in the history, or null
     * @param reference its reference in the history, or null
     */
    public record Difference(
            String number,
            Problem problem,
            @Nullable LocalDate date,
            @Nullable String reference) {}

    /**
     * Compares with a ledger export. Rows that it marks as cancelled do not count as booked.
     *
     * @param period the label of the one period that the books cover, or null for all
     */
    public static Reconciliation withFile(
            Counterfoil book,
            String counter,
            Path file,
            TableOptions options,
            @Nullable String period,
            Progress progress) {
        Comparison comparison = new Comparison(book, counter, period);
        try (TableFile source = TableFile.open(file, options)) {
            List<Table> tables = source.tablesOfNumbers();
            for (Table table : tables) {
                table.read(
                        row -> {
                            if (table.hasNumber(row) && !table.isCancelled(row)) {
                                comparison.booked(table.number(row));
                            }
                        },
                        total -> {});
            }
            return comparison.finish(source.describe(tables), progress);
        }
    }

    /** Compares with a {@code table.column} of the connected database. */
    public static Reconciliation withColumn(
            Counterfoil book, String counter, String column, @Nullable String period, Progress progress) {
        Comparison comparison = new Comparison(book, counter, period);
        book.readColumn(column, comparison::booked);
        return comparison.finish(ReadingNotes.NONE, progress);
    }

    public long count(Problem problem) {
        return differences.stream()
                .filter(difference -> difference.problem == problem)
                .count();
    }

    /** Writes the differences as CSV or xlsx, by the file's name. */
    public void write(Path file) {
        TableWriter.Format format = TableWriter.Format.of(file);
        WholeFile.write(file, out -> {
            TableWriter writer = format.open(out, ',');
            writer.begin("Differences", List.of("number", "problem", "date", "reference"));
            differences.forEach(
                    each -> writer.row(Arrays.asList(each.number, each.problem.word(), each.date, each.reference)));
            writer.finish();
        });
    }
}
