package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableFile;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A register as a file has it, with the rows of each number merged into one line. */
public final class RegisterFile {
    /**
     * A later use of a number, which contradicts the first.
     *
     * @param line what it says
     * @param place its first row
     * @param conflict how it differs from the first use
     */
    public record Reuse(Register.Line line, Row.Place place, Message conflict) {}

    final OddCells oddCells;

    private final String name;
    private final List<Register.Line> lines;
    private final List<Row.Place> places;
    private final List<Reuse> reuses;
    private final ReadingNotes notes;
    private final Optional<InvalidInputException> questionOnDates;
    private final Map<String, Row.Place> placeByNumber = new HashMap<>();
    private @Nullable KeptColumns kept;

    RegisterFile(
            String name,
            List<Register.Line> lines,
            List<Row.Place> places,
            List<Reuse> reuses,
            ReadingNotes notes,
            OddCells oddCells,
            Optional<InvalidInputException> questionOnDates) {
        this.oddCells = oddCells;
        this.name = name;
        this.lines = lines;
        this.places = places;
        this.reuses = reuses;
        this.notes = notes;
        this.questionOnDates = questionOnDates;
    }

    /**
     * Reads a file to be imported. Progress counts rows, and its total is 0 because that is not known beforehand.
     *
     * @param counter the counter that it is for, if that exists
     * @param keep which {@linkplain #furtherColumns further columns} become own columns, by their heading
     */
    public static RegisterFile read(
            Path file, TableOptions options, @Nullable Settings counter, Predicate<String> keep, Progress progress) {
        RegisterFile register =
                read(file, options, counter, EnumSet.of(ColumnRole.DATE, ColumnRole.REFERENCE), keep, progress);
        if (register.lines.isEmpty()) {
            throw InvalidInputException.because(
                    "file.no-numbers",
                    register.name,
                    Message.sentences(register.notes.all().stream()
                            .map(note -> Message.of("file.sentence", note))
                            .toList()));
        }
        return register;
    }

    /** Reads which numbers a file has, and their dates only if asked to, so that no other column can stand in the way. */
    public static RegisterFile readNumbers(
            Path file, TableOptions options, Settings counter, boolean dated, Progress progress) {
        return read(file, options, counter, dated ? EnumSet.of(ColumnRole.DATE) : Set.of(), null, progress);
    }

    private static RegisterFile read(
            Path file,
            TableOptions options,
            @Nullable Settings counter,
            Set<ColumnRole> needed,
            @Nullable Predicate<String> keep,
            Progress progress) {
        try (TableFile source = TableFile.open(file, options, counter)) {
            RegisterReader reader = new RegisterReader(file, needed, progress);
            List<FileTable> tables = source.tablesOfNumbers();
            List<FileTable> invoices = new ArrayList<>();
            List<FileTable> details = new ArrayList<>();
            for (FileTable table : tables) {
                if (table.details(tables.get(0), reader::knows)) {
                    details.add(table);
                } else {
                    invoices.add(table);
                    reader.read(table);
                }
            }
            details.forEach(reader::readDetails);
            RegisterFile register = reader.finish(
                    source.describe(invoices, details),
                    invoices.stream()
                            .flatMap(table -> table.findQuestionOnDates().stream())
                            .findFirst());
            register.kept = keep == null ? null : new KeptColumns(invoices, register, options, counter, keep);
            return register;
        }
    }

    /** Returns the file's name. */
    public String name() {
        return name;
    }

    /** Returns one line for each number: its first use, by date and then from the top, but a live one before any that is cancelled. */
    public List<Register.Line> lines() {
        return lines;
    }

    /** Returns the headings of the columns that have no role, whether they are kept or not. */
    public List<String> furtherColumns() {
        return kept == null ? List.of() : List.copyOf(kept.offered);
    }

    public boolean leavesColumnsOut() {
        return kept != null && !kept.leftOut.isEmpty();
    }

    /** Returns the indexes of the columns that are kept, in the table that a preview shows. */
    public Set<Integer> keptPlaces() {
        return kept == null ? Set.of() : Set.copyOf(kept.places);
    }

    Map<String, Column.Type> keptColumns() {
        return kept == null ? Map.of() : kept.types;
    }

    /** Returns the {@link #lines} with the values of the kept columns. */
    Stream<Register.Line> filledLines() {
        return (kept == null ? lines.stream() : lines.stream().map(kept::fill)).map(oddCells::addTo);
    }

    public List<Reuse> reuses() {
        return reuses;
    }

    public List<Register.Line> laterUses() {
        return reuses.stream().map(Reuse::line).toList();
    }

    /** Returns a conflict for each number whose rows contradict each other. */
    public List<ImportResult.Conflict> conflicts() {
        Set<String> seen = new HashSet<>();
        return reuses.stream()
                .filter(reuse -> seen.add(Texts.fold(reuse.line.number())))
                .map(reuse -> new ImportResult.Conflict(reuse.line.number(), reuse.conflict))
                .toList();
    }

    /** Returns how the file was read, and what was left out. */
    public ReadingNotes notes() {
        return kept == null
                ? notes
                : new ReadingNotes(
                        notes.layout(),
                        Stream.of(notes.leftOut().stream(), kept.notes.stream(), oddCells.findNote().stream())
                                .flatMap(some -> some)
                                .toList(),
                        notes.rowsLeftOut());
    }

    /** Asks for the date column if the counter restarts, and the file has dates of which none was chosen. */
    void requireDatesFor(Settings counter) {
        if (counter.restart() != Restart.NEVER && questionOnDates.isPresent()) {
            throw questionOnDates.get();
        }
    }

    /** Returns the first row of a number. */
    public synchronized Optional<Row.Place> findPlace(String number) {
        for (int i = placeByNumber.size(); i < lines.size(); i++) {
            placeByNumber.put(Texts.fold(lines.get(i).number()), places.get(i));
        }
        return Optional.ofNullable(placeByNumber.get(Texts.fold(number)));
    }

    /** Returns a number with where in the file it is. */
    public Message located(String number) {
        return located(number, Message.plain(number));
    }

    /** Adds to a message about a number where in the file that number is. */
    public Message located(String number, Message message) {
        return findPlace(number)
                .map(place -> Message.of("file.located", message, place.describe()))
                .orElse(message);
    }

    /** Returns the numbers that are marked as cancelled. */
    public List<String> cancelled() {
        return lines.stream()
                .filter(Register.Line::voided)
                .map(Register.Line::number)
                .toList();
    }
}
