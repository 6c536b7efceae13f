package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.DateColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.LeftOutRows;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableFile;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.columns.Thousands;
import dev.counterfoil.exchange.formats.ReadingLimits;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the missing, repeated and misdated numbers of any program's file or column. It reads them twice, and keeps eight bytes of each row. */
public final class GapSearch {
    private final String source;
    private final @Nullable NumberPattern given;
    private final Progress progress;
    private final List<NumberTally> tallies = new ArrayList<>();
    private final IdentityHashMap<Settings, Map<List<?>, NumberTally>> byPattern = new IdentityHashMap<>();
    private final List<String> unfit = new ArrayList<>();
    private ReadingNotes notes = ReadingNotes.NONE;
    private boolean ledger;
    private boolean dated;
    private long rows;
    private long unfitRows;
    private long bytes;

    /**
     * What was found.
     *
     * @param numbers how many different numbers there are
     * @param counts how many numbers have each problem
     * @param notes how they were read, and what was left out
     */
    public record Result(long numbers, Map<Gap.Problem, Long> counts, ReadingNotes notes) {
        public Message summary() {
            return Message.of(
                    "gaps.summary",
                    numbers,
                    counts.getOrDefault(Gap.Problem.MISSING, 0L),
                    counts.getOrDefault(Gap.Problem.TWICE, 0L),
                    counts.getOrDefault(Gap.Problem.OUT_OF_ORDER, 0L));
        }
    }

    private GapSearch(String source, @Nullable NumberPattern given, Progress progress) {
        this.source = source;
        this.given = given;
        this.progress = progress;
    }

    /** Reads a file as an import would, so that rows which agree on a number's date and customer are lines of one invoice. */
    public static GapSearch inFile(
            Path file, TableOptions options, @Nullable NumberPattern pattern, Progress progress) {
        GapSearch search = new GapSearch(String.valueOf(file.getFileName()), pattern, progress);
        try (TableFile opened = TableFile.open(
                file,
                true,
                options,
                pattern == null ? null : PatternGuess.trial(pattern).build())) {
            List<FileTable> tables = opened.tablesOfNumbers();
            Map<Boolean, List<FileTable>> details = tables.stream()
                    .collect(Collectors.partitioningBy(table -> table.details(tables.get(0), number -> true)));
            List<FileTable> invoices = details.getOrDefault(false, List.of());
            invoices.forEach(table -> table.requireClear(ColumnRole.DATE));
            search.ledger = invoices.stream().anyMatch(FileTable::isLedger);
            search.read(uses -> {
                LeftOutRows leftOut = new LeftOutRows();
                tables.forEach(table -> read(table, invoices.contains(table), leftOut, uses));
                search.notes = opened.describe(invoices, details.getOrDefault(true, List.of()))
                        .with(leftOut);
            });
        }
        return search;
    }

    private static void read(FileTable table, boolean invoices, LeftOutRows leftOut, Consumer<NumberUse> uses) {
        DateColumn dates = table.dates(table.column(ColumnRole.DATE));
        boolean byReference = table.has(ColumnRole.REFERENCE) && !table.values().isReferenceFreeText();
        boolean whole = invoices && !table.has(ColumnRole.REFERENCE) && !table.listsItems() && !table.isLedger();
        RegisterReader.numbered(table, leftOut, () -> {}, (row, use) -> {
            if (invoices) {
                use.read(row, table, dates, byReference);
            }
            if (use.total != null) {
                // A tally has room only for a digest of the reference.
                use.reference += " " + Column.stored(use.total);
            }
            use.whole = whole;
            uses.accept(use);
        });
    }

    /** Reads a {@code table.column}, of which each row is one invoice, and their dates from another column of that table if one is named. */
    public static GapSearch inColumn(
            Book book, String column, @Nullable String dateColumn, @Nullable NumberPattern pattern, Progress progress) {
        GapSearch search = new GapSearch(column, pattern, progress);
        Row.Place place = new Row.Place(null, 0);
        search.read(uses -> book.readColumn(column, dateColumn, (number, date) -> {
            NumberUse use = new NumberUse(number.strip(), place);
            use.date = date.isBlank() ? null : dayOf(date, number);
            use.whole = true;
            if (!number.isBlank()) {
                uses.accept(use);
            }
        }));
        return search;
    }

    private static LocalDate dayOf(String stored, String number) {
        try {
            return LocalDate.parse(stored.substring(0, Math.min(10, stored.length())));
        } catch (DateTimeException e) {
            throw InvalidInputException.because("gaps.not-a-date", number, stored);
        }
    }

    private void read(Consumer<Consumer<NumberUse>> uses) {
        Function<String, List<Settings>> patterns;
        if (given == null) {
            PatternSample sample = new PatternSample();
            uses.accept(counted(sample::add, 0));
            Map<String, List<Settings>> byShape = sample.patterns(LocalDate.now(ZoneId.systemDefault()));
            patterns = number -> byShape.getOrDefault(PatternSample.shapeOf(number), List.of());
        } else {
            List<Settings> only = List.of(PatternGuess.trial(given).build());
            patterns = number -> only;
        }
        uses.accept(counted(use -> add(use, patterns.apply(use.number)), 2 * rows));
        if (tallies.isEmpty()) {
            throw unfit.isEmpty()
                    ? InvalidInputException.because("gaps.no-numbers", source)
                    : InvalidInputException.because("gaps.none-fits", source, unfit);
        }
    }

    private Consumer<NumberUse> counted(Consumer<NumberUse> reader, long total) {
        return use -> {
            if (++rows % 2_000 == 0) {
                progress.at(rows, total);
            }
            reader.accept(use);
        };
    }

    private void add(NumberUse use, List<Settings> patterns) {
        for (Settings pattern : patterns) {
            NumberPattern.Match match =
                    pattern.match(Thousands.unmarked(use.number, pattern)).orElse(null);
            if (match != null) {
                dated |= use.date != null;
                bytes += byPattern
                        .computeIfAbsent(pattern, unused -> new HashMap<>())
                        .computeIfAbsent(Arrays.asList(match.date(), match.code()), unused -> begin(pattern, match))
                        .add(match.value(), use);
                if (bytes > ReadingLimits.fittingInMemory(1) * 0.6) {
                    throw ReadingLimits.tooMuchForMemory(source);
                }
                return;
            }
        }
        if (unfitRows++ < 3) {
            unfit.add(Texts.cut(use.number, 80));
        }
    }

    private NumberTally begin(Settings pattern, NumberPattern.Match match) {
        if (tallies.size() == NumberTally.MOST) {
            throw InvalidInputException.because("gaps.too-many-periods", source, NumberTally.MOST);
        }
        tallies.add(new NumberTally(tallies.size(), pattern, match));
        return tallies.get(tallies.size() - 1);
    }

    /** Hands over what is wrong, series by series and in the order of the numbers. It can be asked again. */
    public Result report(Consumer<Gap> gaps) {
        GapWalk walk = new GapWalk(tallies, ledger, gaps);
        List<Message> layout = new ArrayList<>(notes.layout());
        List<Message> leftOut = new ArrayList<>(notes.leftOut());
        leftOut.addAll(walk.run(byPattern.entrySet().stream()
                .map(pattern -> new GapWalk.Kind(
                        pattern.getKey(), List.copyOf(pattern.getValue().values())))
                .toList()));
        if (unfitRows > 0) {
            leftOut.add(Message.counted("gaps.unfit", unfitRows, unfit));
        }
        if (!dated) {
            leftOut.add(Message.of("gaps.no-dates"));
        }
        return new Result(walk.numbers(), walk.counts(), new ReadingNotes(layout, leftOut, notes.rowsLeftOut()));
    }
}
