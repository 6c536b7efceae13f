package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.DateColumn;
import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.LeftOutRows;
import dev.counterfoil.exchange.columns.LeftOutRows.Why;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.formats.ReadingLimits;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Register;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges the rows of a register's tables into one line for each number, and notices where they disagree. */
final class RegisterReader {
    /** What a number takes in memory until it is imported, besides its texts. */
    private static final int BYTES_A_NUMBER = 400;

    private static final int SHARED_REFERENCES = 20_000;
    private static final Pattern NOTHING =
            Pattern.compile("[^\\p{L}1-9]*(?:[A-Z]{3})?|#.*|=.*|(?i:false|falsch|faux|falso)");

    private final Path file;
    private final Set<ColumnRole> needed;
    private final Progress progress;
    private final Map<String, NumberUse> uses = new LinkedHashMap<>();
    private final Map<String, String> references = new HashMap<>();
    private final LeftOutRows leftOut = new LeftOutRows();
    private final OddCells odd = new OddCells();
    /** The numbers at a list's end that have nothing beside them. */
    private final List<NumberUse> ahead = new ArrayList<>();

    private long rows;
    private long bytes;

    /** Begins reading. The date and the reference are read only if they are needed. */
    RegisterReader(Path file, Set<ColumnRole> needed, Progress progress) {
        this.file = file;
        this.needed = needed;
        this.progress = progress;
    }

    boolean knows(String number) {
        return uses.containsKey(Texts.fold(number));
    }

    /** Reads a table of invoices. */
    void read(FileTable table) {
        table.requireClear(needed.toArray(ColumnRole[]::new));
        DateColumn dates = table.dates(needed.contains(ColumnRole.DATE) ? table.column(ColumnRole.DATE) : -1);
        boolean ledger = table.isLedger();
        boolean byReference = !table.values().isReferenceFreeText();
        Predicate<Row> bare = bareRows(table);
        List<NumberUse> listed = new ArrayList<>();
        UnknownTypes unknown = new UnknownTypes(table);
        boolean imports = needed.contains(ColumnRole.REFERENCE);
        numbered(table, (row, use) -> {
            if (!imports && table.values().isDraft(row)) {
                leftOut.add(Why.DRAFT, row.place());
                return;
            }
            unknown.add(row, use.number);
            use.read(row, table, dates, imports);
            use.reference = shared(use.reference);
            table.findColumn(ColumnRole.REFERENCE)
                    .filter(column -> imports && !row.cell(column.index()).isStorable())
                    .ifPresent(column ->
                            odd.add(use.number, KeptColumns.plainTitle(column), row.cell(column.index()), row.place()));
            use.bare = !Boolean.TRUE.equals(use.cancelled) && bare.test(row);
            NumberUse first = uses.putIfAbsent(Texts.fold(use.number), use);
            if (first == null) {
                listed.add(use);
                count(use);
            } else {
                merge(first, use, ledger, byReference);
            }
        });
        if (imports) {
            unknown.requireNoJump();
        }
        noteThoseAhead(listed);
    }

    /** Reads a table of invoices' lines, which contradicts nothing. A number that only it has is still a used one. */
    void readDetails(FileTable table) {
        numbered(table, (row, use) -> {
            if (uses.putIfAbsent(Texts.fold(use.number), use) == null) {
                count(use);
            }
        });
    }

    private void numbered(FileTable table, BiConsumer<Row, NumberUse> reader) {
        numbered(
                table,
                leftOut,
                () -> {
                    if (++rows % 2_000 == 0) {
                        progress.at(rows, 0);
                    }
                },
                reader);
    }

    /** Hands over each row that has a number, and notes the others. */
    static void numbered(FileTable table, LeftOutRows leftOut, Runnable eachRow, BiConsumer<Row, NumberUse> reader) {
        table.read(
                row -> {
                    eachRow.run();
                    if (table.values().hasNumber(row)) {
                        reader.accept(row, new NumberUse(table.values().number(row), row.place()));
                    } else {
                        leftOut.add(Why.NO_NUMBER, row.place());
                    }
                },
                (why, place) -> leftOut.add(why == Why.TOTAL_OR_REMARK ? Why.NO_NUMBER : why, place));
    }

    private @Nullable String shared(@Nullable String reference) {
        if (references.size() > SHARED_REFERENCES) {
            references.clear();
        }
        return reference == null ? null : references.computeIfAbsent(reference, same -> same);
    }

    private void count(NumberUse use) {
        bytes += BYTES_A_NUMBER + use.number.length() + (use.reference == null ? 0 : use.reference.length());
        if (bytes > ReadingLimits.fittingInMemory(1)) {
            throw ReadingLimits.tooMuchForMemory(file);
        }
    }

    private void merge(NumberUse first, NumberUse row, boolean ledger, boolean byReference) {
        if (ledger && row.pays(first)) {
            leftOut.add(Why.NO_INVOICE, row.place);
            return;
        }
        if (ledger && first.pays(row)) {
            leftOut.add(Why.NO_INVOICE, first.place);
            row.next = first.next;
            uses.put(Texts.fold(row.number), row);
            return;
        }
        NumberUse use = first;
        for (int tried = 0; use.findConflict(row, byReference).isPresent(); tried++) {
            // So many uses of one text mean the wrong column, and comparing them all would take very long.
            if (use.next == null || tried == 100) {
                row.next = use.next;
                use.next = row;
                count(row);
                return;
            }
            use = use.next;
        }
        use.add(row);
    }

    /** Returns the test for a row with no date, no name and nothing else that is its own. */
    private static Predicate<Row> bareRows(FileTable table) {
        List<FileColumn> telling = table.otherColumns().stream()
                .filter(column -> column.holdsAmounts() || (column.values().size() > 1 && column.series() < 0.9))
                .toList();
        return row -> (table.has(ColumnRole.DATE) || table.has(ColumnRole.REFERENCE))
                && isNothing(table.values().text(row, ColumnRole.DATE))
                && table.values().text(row, ColumnRole.REFERENCE).matches("[-0]?|#.*")
                && telling.stream()
                        .allMatch(column -> isNothing(row.cell(column.index()).text()));
    }

    private static boolean isNothing(String text) {
        return NOTHING.matcher(text).matches();
    }

    /** A list's end is its last rows or, where the newest come first, its first. */
    private void noteThoseAhead(List<NumberUse> listed) {
        int size = listed.size();
        boolean newestFirst = size > 1
                && Comparator.comparingInt(String::length)
                                .thenComparing(Comparator.naturalOrder())
                                .compare(listed.get(0).number, listed.get(size - 1).number)
                        > 0;
        int count = 0;
        while (count < size && listed.get(newestFirst ? count : size - 1 - count).bare) {
            count++;
        }
        ahead.addAll(newestFirst ? listed.subList(0, count) : listed.subList(size - count, size));
    }

    RegisterFile finish(ReadingNotes notes, Optional<InvalidInputException> questionOnDates) {
        // In a list that is mostly bare numbers, the last ones are no different from the rest.
        if (uses.values().stream().filter(use -> !use.bare).count() * 2 > uses.size() - ahead.size()) {
            for (NumberUse use : ahead) {
                if (use.bare && use.next == null && uses.remove(Texts.fold(use.number), use)) {
                    leftOut.add(Why.FILLED_IN_AHEAD, use.place, use.number);
                }
            }
        }
        List<Register.Line> lines = new ArrayList<>(uses.size());
        List<Row.Place> places = new ArrayList<>(uses.size());
        List<RegisterFile.Reuse> reuses = new ArrayList<>();
        for (Iterator<NumberUse> all = uses.values().iterator(); all.hasNext(); all.remove()) {
            List<NumberUse> own = Stream.iterate(all.next(), Objects::nonNull, use -> use.next)
                    .toList();
            NumberUse first = own.stream()
                    .min(Comparator.comparing((NumberUse use) -> Boolean.TRUE.equals(use.cancelled))
                            .thenComparing(use -> requireNonNullElse(use.date, LocalDate.MAX)))
                    .orElseThrow();
            lines.add(first.line());
            places.add(first.place);
            own.stream()
                    .filter(use -> !use.equals(first))
                    .forEach(use -> reuses.add(new RegisterFile.Reuse(
                            use.line(),
                            use.place,
                            first.findConflict(use, true)
                                    .orElseGet(() -> Message.of(
                                            "file.conflict",
                                            first.number,
                                            first.place.describe(),
                                            use.place.describe())))));
        }
        return new RegisterFile(
                String.valueOf(file.getFileName()), lines, places, reuses, notes.with(leftOut), odd, questionOnDates);
    }
}
