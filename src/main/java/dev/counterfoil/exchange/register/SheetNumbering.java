package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.SheetToNumber.Item;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Stretch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbers the rows of one sheet in one transaction. Running it again gives the same numbers and takes no more. */
public final class SheetNumbering {
    /** How far back a row without a date is taken for one that was numbered before. */
    private static final int DAYS_REMEMBERED = 7;

    /**
     * What a run did.
     *
     * @param numbers the numbers of the rows that had none, in the sheet's order
     * @param unwritten why the file could not be written although the numbers are taken, or null if it was
     */
    public record Result(List<Allocation> numbers, @Nullable Message unwritten) {
        /** Returns the numbers period by period. */
        public List<Stretch> stretches() {
            return numbers.stream()
                    .sorted(Comparator.comparingLong(Allocation::value))
                    .collect(Collectors.groupingBy(Allocation::period, TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(period -> new Stretch(
                            period.get(0).number(),
                            period.get(period.size() - 1).number()))
                    .toList();
        }

        /** Returns when the numbers were first given out, if that was in an earlier run. */
        public Optional<Instant> findFirstNumbered() {
            return numbers.stream().findFirst().filter(Allocation::replayed).map(Allocation::at);
        }
    }

    private final String counter;
    private final @Nullable String code;
    private final Path file;
    private final SheetToNumber sheet;
    private final List<Item> open;

    private SheetNumbering(String counter, @Nullable String code, Path file, SheetToNumber sheet) {
        this.code = code;
        this.counter = counter;
        this.file = file;
        this.sheet = sheet;
        this.open = sheet.open();
    }

    /** Reads the sheet, and takes nothing. Rows without a date get {@code date}, or today if that is null. */
    public static SheetNumbering read(
            Book book, String counter, Path file, TableOptions options, @Nullable LocalDate date) {
        Counter found = Counters.named(book, counter);
        return new SheetNumbering(found.name(), null, file, SheetToNumber.read(file, options, found, date));
    }

    /** Returns this sheet as one for a code, unless that is null. */
    public SheetNumbering forCode(@Nullable String wanted) {
        return new SheetNumbering(counter, wanted == null ? null : CodeList.checked(wanted), file, sheet);
    }

    public ReadingNotes notes() {
        return sheet.notes();
    }

    /** Returns the options with which the sheet was read in the end. */
    public TableOptions options() {
        return sheet.options();
    }

    /** Returns how many rows need a number. */
    public int toNumber() {
        return open.size();
    }

    /** Returns how many rows have a number, and keep it. */
    public int kept() {
        return sheet.items().size() - open.size();
    }

    /** Returns the request key that the sheet's values give. */
    public String key() {
        return code == null ? sheet.key() : sheet.key() + "-" + code;
    }

    /** Returns the numbers that a new run would take now, period by period, or refuses as their first would be. */
    public List<Stretch> forecast(Book book) {
        Settings settings = Counters.named(book, counter).settings().forCode(code);
        return open.stream()
                .map(Item::date)
                .collect(Collectors.groupingBy(
                        date -> settings.periodOf(date).label(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(dates -> new Stretch(
                        book.codes().peek(counter, code, dates.get(0)),
                        settings.format(
                                settings.valueAfter(
                                        book.codes().nextValue(counter, code, dates.get(0)),
                                        dates.size() - 1L,
                                        dates.get(0)),
                                dates.get(dates.size() - 1))))
                .toList();
    }

    /** Tells whether this very sheet has been numbered before. */
    public boolean wasNumbered(Book book) {
        return book.knowsKey(counter, key());
    }

    /** Says so if this is another sheet than any before, and yet most of its rows seem to have numbers already. */
    public Optional<Message> findLikeness(Book book) {
        if (open.isEmpty() || wasNumbered(book)) {
            return Optional.empty();
        }
        Map<String, Integer> wanted = new HashMap<>();
        open.forEach(
                item -> wanted.merge(likeness(item.dated() ? item.date() : null, item.reference()), 1, Integer::sum));
        LocalDate last = open.get(open.size() - 1).date();
        Filter filter = Filter.ALL
                .withKinds(Set.of(EntryKind.ISSUE))
                .withDates(open.get(0).date().minusDays(DAYS_REMEMBERED), last);
        List<Allocation> alike = new ArrayList<>();
        AtomicBoolean fromSheet = new AtomicBoolean();
        book.readHistory(counter, filter, Progress.NONE, row -> {
            if (row.entry().key() != null) {
                fromSheet.set(row.entry().key().startsWith(SheetToNumber.KEY_PREFIX));
            }
            Allocation number = row.allocation();
            // A date alone says little: without a reference, only an earlier sheet's numbers count.
            if (number != null
                    && number.status() == Allocation.Status.ISSUED
                    && (number.reference() != null || fromSheet.get())
                    && (take(wanted, likeness(number.date(), number.reference()))
                            || take(wanted, likeness(null, number.reference())))) {
                alike.add(number);
            }
        });
        return alike.size() * 2 <= open.size()
                ? Optional.empty()
                : Optional.of(Message.counted(
                        "sheet.alike", alike.size(), open.size(), alike.get(0).number()));
    }

    private static String likeness(@Nullable LocalDate date, @Nullable String reference) {
        return date + " " + Texts.fold(requireNonNullElse(reference, ""));
    }

    private static boolean take(Map<String, Integer> wanted, String likeness) {
        boolean left = wanted.getOrDefault(likeness, 0) > 0;
        if (left) {
            wanted.merge(likeness, -1, Integer::sum);
        }
        return left;
    }

    /**
     * Takes the numbers and writes the sheet with them. Nothing is taken unless the file can be begun.
     *
     * @param key a request key that starts a run of its own, or null for the one that the sheet's values give
     * @param language that of the heading which is added, and of the sheet's name
     */
    public Result run(Book book, @Nullable String key, Path out, Language language) {
        TableWriter.Format format = TableWriter.Format.of(out);
        WholeFile.refuseToReplace(file, out);
        Map<Row.Place, Allocation> numbers = new TreeMap<>(Comparator.comparingLong(Row.Place::row));
        try {
            WholeFile.write(out, stream -> {
                List<Allocation> taken = issue(book.withKey(requireNonNullElse(key, key())));
                for (int i = 0; i < taken.size(); i++) {
                    numbers.put(open.get(i).row().place(), taken.get(i));
                }
                write(format.open(stream, sheet.separator()), numbers, language);
            });
        } catch (InvalidInputException e) {
            if (numbers.isEmpty()) {
                throw e;
            }
            return new Result(List.copyOf(numbers.values()), e.description());
        }
        return new Result(List.copyOf(numbers.values()), null);
    }

    private List<Allocation> issue(Book book) {
        return open.isEmpty()
                ? List.of()
                : book.issueEach(
                        counter,
                        open.stream()
                                .map(item -> Request.one()
                                        .withDate(item.date())
                                        .withCode(code)
                                        .withReference(item.reference())
                                        .withValues(item.own()))
                                .toList());
    }

    private void write(TableWriter writer, Map<Row.Place, Allocation> numbers, Language language) throws IOException {
        List<String> headings = sheet.headings(language);
        writer.begin(language.say(Message.of("sheet.numbered")), headings);
        for (Item item : sheet.items()) {
            Allocation number = numbers.get(item.row().place());
            writer.row(IntStream.range(0, headings.size())
                    .mapToObj(column -> column == sheet.numberColumn() && number != null
                            ? number.number()
                            : item.row().cell(column))
                    .toList());
        }
        writer.finish();
    }
}
