package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the books and the history disagree. A gapless counter alone does not prove that its invoices exist.
 *
 * @param agreeing how many of the books' numbers are issued and stand
 * @param differences the rest: the history's in its order, then those that only the books have
 * @param notes how a file was read
 * @param rows the first rows of a file that have a difference
 */
public record Reconciliation(
        long agreeing, List<Difference> differences, ReadingNotes notes, Map<Row.Place, Problem> rows) {
    /** How many of a file's rows are marked. */
    private static final int MARKED = 200;

    /** How a number differs. */
    public enum Problem {
        NOT_BOOKED,
        NOT_ISSUED,
        BOOKED_VOID,
        NO_FILE,
        CHANGED;

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Message description() {
            return switch (this) {
                case NOT_BOOKED -> Message.of("reconcile.not-booked");
                case NOT_ISSUED -> Message.of("reconcile.not-issued");
                case BOOKED_VOID -> Message.of("reconcile.booked-void");
                case CHANGED -> Message.of("reconcile.changed");
                case NO_FILE -> Message.of("reconcile.no-file");
            };
        }
    }

    /**
     * One number on which they disagree.
     *
     * @param number its text
     * @param problem how
     * @param date its date in the history, or null
     * @param reference its reference in the history, or null
     * @param file the recorded file that has changed or gone, or null
     */
    public record Difference(
            String number,
            Problem problem,
            @Nullable LocalDate date,
            @Nullable String reference,
            @Nullable String file) {
        public Difference(String number, Problem problem, @Nullable LocalDate date, @Nullable String reference) {
            this(number, problem, date, reference, null);
        }

        /** Says how it differs, and in which file. */
        public Message description() {
            return file == null ? problem.description() : Message.of("column.in-line", problem.description(), file);
        }
    }

    /** Compares with a ledger export. Rows that it marks as cancelled do not count as booked. */
    public static Reconciliation withFile(
            Book book, String counter, Path file, TableOptions options, Coverage covered, Progress progress) {
        Comparison comparison = new Comparison(book, counter, covered);
        RegisterFile ledger =
                RegisterFile.readNumbers(file, options, comparison.settings(), covered.hasDates(), progress);
        Stream.concat(ledger.lines().stream(), ledger.laterUses().stream())
                .filter(line -> !line.voided())
                .forEach(line -> comparison.booked(line.number(), line.date()));
        Reconciliation result = comparison.finish(ledger.notes(), progress);
        Map<Row.Place, Problem> rows = new HashMap<>();
        result.differences.stream()
                .filter(each -> each.problem != Problem.NOT_BOOKED)
                .limit(MARKED)
                .forEach(each -> ledger.findPlace(each.number).ifPresent(place -> rows.put(place, each.problem)));
        return new Reconciliation(result.agreeing, result.differences, result.notes, rows);
    }

    /** Compares with a {@code table.column} of the connected database. */
    public static Reconciliation withColumn(
            Book book, String counter, String column, Coverage covered, Progress progress) {
        Comparison comparison = new Comparison(book, counter, covered);
        book.readColumn(column, number -> comparison.booked(number, null));
        return comparison.finish(ReadingNotes.NONE, progress);
    }

    /** Finds the issued numbers that have no document in a folder, and the files that differ from their fingerprints. */
    public static Reconciliation withFolder(
            Book book, String counter, Path folder, Coverage covered, Progress progress) {
        return new Comparison(book, counter, covered).withFiles(folder, progress);
    }

    public long count(Problem problem) {
        return differences.stream()
                .filter(difference -> difference.problem == problem)
                .count();
    }

    /**
     * Writes the differences as CSV or xlsx, by the file's name.
     *
     * @param say words the headings and problems; with {@link Message#text()} they are the words that scripts read
     */
    public void write(Path file, Function<Message, String> say) {
        String headings = Stream.of(
                        Message.of("reconcile.number"),
                        Message.of("reconcile.problem"),
                        Message.of("reconcile.date"),
                        Message.of("reconcile.reference"))
                .map(say)
                .collect(Collectors.joining("|"));
        TableWriter.write(file, say.apply(Message.of("reconcile.differences")), headings, writer -> {
            for (Difference each : differences) {
                writer.row(Arrays.asList(each.number, say.apply(each.description()), each.date, each.reference));
            }
        });
    }
}
