package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Register;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the import of a register. It is checked whole, and appended only if nothing stops it. */
public final class RegisterImport {
    private static final int SHOWN = 10;

    private record Row(Register.Line line, NumberPlace place) {}

    private final Draft draft;
    private final Register register;
    private final EntryLookup lookups;
    private final List<String> others = new ArrayList<>();
    private final List<ImportResult.Conflict> conflicts = new ArrayList<>();
    private final List<Row> fresh = new ArrayList<>();
    private final List<NewEntry> lateVoids = new ArrayList<>();
    private final List<NewEntry> lateNotes = new ArrayList<>();
    private final FurtherUses furtherUses;
    private final Settings withColumns;
    private long known;

    RegisterImport(Draft draft, Register register) {
        this.draft = draft;
        this.register = register;
        this.lookups = new EntryLookup(draft);
        this.furtherUses = new FurtherUses(draft, register.source());
        Settings.Builder settings = draft.settings().toBuilder();
        addColumns(settings);
        this.withColumns = settings.build();
    }

    private void addColumns(Settings.Builder settings) {
        register.columns().forEach((title, type) -> {
            if (draft.settings().findColumn(title).isEmpty()) {
                // A date or tick that some invoices lack, as a payment's, comes later.
                boolean later = (type == Column.Type.DATE || type == Column.Type.TICK)
                        && register.lines().stream()
                                .anyMatch(line -> !line.voided()
                                        && line.values().containsKey(title)
                                        && line.values().getOrDefault(title, "").isEmpty());
                settings.addColumn(title, type).changeColumn(title, column -> column.withLater(later));
            }
        });
    }

    private Map<Integer, String> values(Register.Line line) {
        try {
            return ColumnInput.filled(withColumns, line.values());
        } catch (InvalidInputException e) {
            throw new InvalidInputException(Message.of("column.in-line", line.number(), e.description()), e);
        }
    }

    ImportResult run(Progress progress) {
        Preconditions.requireRunning(draft);
        LinkedRow.follow(draft);
        List<Row> rows = place();
        compareWithHistory(rows);
        if (!draft.isPreview()) {
            requireNothingInTheWay();
        }
        long voided = lateVoids.size()
                + fresh.stream().filter(row -> row.line.voided()).count();
        if (!fresh.isEmpty()
                || voided > 0
                || !lateNotes.isEmpty()
                || !furtherUses.added().isEmpty()) {
            append(voided, progress);
        }
        return new ImportResult(
                fresh.size(), voided, known, lateNotes.size(), gaps(rows), others, conflicts, furtherUses.added());
    }

    /** Answers a key that was used before. */
    ImportResult answerAgain(Entry announcement) {
        List<Row> rows = place();
        return new ImportResult(
                Detail.NUMBERS.number(announcement),
                Detail.VOID.number(announcement),
                Detail.KNOWN.number(announcement),
                Detail.FILLED.number(announcement),
                gaps(rows),
                others,
                List.of(),
                List.of());
    }

    private List<Row> place() {
        Map<String, String> periods = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Register.Line line : register.lines()) {
            Optional<NumberPlace> place =
                    NumberPlace.find(draft.state, line.number()).or(() -> findUnderAlsoPattern(line));
            if (place.isEmpty()) {
                others.add(line.number());
            } else if (!ValueLimits.isOnStep(draft.settings(), place.get().value())) {
                conflict(
                        line,
                        Message.of(
                                "import.off-step",
                                line.number(),
                                draft.settings().step()));
            } else {
                // A large register fits in memory only if equal texts are kept once.
                NumberPlace found = place.get();
                rows.add(new Row(
                        line,
                        new NumberPlace(
                                found.number().equals(line.number()) ? line.number() : found.number(),
                                found.value(),
                                periods.computeIfAbsent(found.period(), same -> same),
                                found.series())));
            }
        }
        rows.sort(Comparator.<Row, String>comparing(row -> row.place.period(), Period.ORDER)
                .thenComparingInt(row -> row.place.series())
                .thenComparingLong(row -> row.place.value()));
        return rows;
    }

    private Optional<NumberPlace> findUnderAlsoPattern(Register.Line line) {
        Settings settings = draft.settings();
        for (NumberPattern pattern : register.alsoPatterns()) {
            if (pattern.showsCode() != (settings.codes() != null)) {
                throw InvalidInputException.because("code.also-pattern", pattern, settings.name());
            }
            NumberPattern.Match match =
                    pattern.match(line.number(), settings.fiscalStartDay()).orElse(null);
            if (match != null) {
                boolean tellsPeriod = pattern.findMissingToken(settings.restart(), settings.fiscalStartDay())
                        .isEmpty();
                LocalDate date = tellsPeriod ? Objects.requireNonNullElse(match.date(), LocalDate.EPOCH) : line.date();
                if (date == null) {
                    throw InvalidInputException.because("import.no-period", line.number(), pattern);
                }
                String period = settings.forCode(match.code()).periodOf(date).label();
                return Optional.of(
                        new NumberPlace(match.number(), match.value(), period, draft.state.seriesIn(period)));
            }
        }
        return Optional.empty();
    }

    private void compareWithHistory(List<Row> rows) {
        Map<String, StoredEntry> holders = draft.state.periods.isEmpty()
                ? Map.of()
                : lookups.holders(rows.stream().map(row -> row.place.number()).toList());
        Map<Long, List<Entry>> amendments = lookups.amendments(holders.values());
        Set<Integer> repeated = repeatedHashes(rows);
        Set<String> texts = new HashSet<>();
        Row previous = null;
        for (Row row : rows) {
            String text = Texts.fold(row.place.number());
            StoredEntry holder = holders.get(text);
            if (repeated.contains(text.hashCode()) && !texts.add(text)) {
                usedAgain(row, Message.of("import.twice", row.place.number()), holder);
            } else if (previous != null && isSameSeries(previous, row) && previous.place.value() == row.place.value()) {
                conflict(row.line, Message.of("import.same-value", row.line.number(), previous.line.number()));
            } else if (holder != null) {
                compare(row, holder, amendments.getOrDefault(holder.entry().position(), List.of()));
            } else {
                long reached = previous == null
                        ? 0
                        : previous.place.value() + draft.settings().step();
                findClosed(row)
                        .or(() -> RecordRule.findObstacle(draft, row.place, row.line.date(), reached))
                        .ifPresentOrElse(why -> conflict(row.line, why), () -> fresh.add(row));
            }
            previous = row;
        }
    }

    /** Only these texts can stand twice. A set of all would take as much memory as the register. */
    private static Set<Integer> repeatedHashes(List<Row> rows) {
        int[] hashes = rows.stream()
                .mapToInt(row -> Texts.fold(row.place.number()).hashCode())
                .sorted()
                .toArray();
        return IntStream.range(1, hashes.length)
                .filter(i -> hashes[i] == hashes[i - 1])
                .mapToObj(i -> hashes[i])
                .collect(Collectors.toSet());
    }

    /** Keeps a further use of a number on the record if that is asked for, unless it is the very use that the history has. */
    private void usedAgain(Row row, Message why, @Nullable StoredEntry holder) {
        if (!register.recordConflicts()) {
            conflict(row.line, why);
        } else if ((holder == null
                        || !agrees(
                                row.line, holder.entry().date(), holder.entry().reference()))
                && !furtherUses.isOnRecord(row.place, row.line)) {
            findClosed(row)
                    .ifPresentOrElse(
                            closed -> conflict(row.line, closed), () -> furtherUses.add(row.place, row.line, why));
        }
    }

    private void compare(Row row, StoredEntry holder, List<Entry> amendments) {
        Allocation now = EntryLookup.standing(holder, amendments);
        Entry then = holder.entry();
        Register.Line line = row.line;
        if (!agrees(line, then.date(), then.reference()) && !agrees(line, now.date(), now.reference())) {
            Object day = now.date() == null ? Message.of("import.no-day") : now.date();
            usedAgain(
                    row,
                    now.reference() == null
                            ? Message.of("import.known-date", now.number(), day)
                            : Message.of("import.known-reference", now.number(), day, now.reference()),
                    holder);
            return;
        }
        known++;
        // An old list fills only the cells that nobody has filled or cleared here.
        Map<Integer, String> values = values(line);
        Stream.concat(Stream.of(then), amendments.stream())
                .forEach(entry ->
                        values.keySet().removeAll(Column.valuesIn(entry).keySet()));
        Map<String, String> odd = new TreeMap<>(line.oddCells());
        Stream.concat(Stream.of(then), amendments.stream())
                .filter(entry -> !odd.isEmpty())
                .forEach(entry ->
                        odd.entrySet().removeAll(Detail.CELL.each(entry).entrySet()));
        NoteRule.findNote(now, values)
                .or(() -> odd.isEmpty() ? Optional.empty() : Optional.of(NewEntry.about(EntryKind.NOTE, now)))
                .ifPresent(note -> lateNotes.add(note.withEach(Detail.CELL, odd)));
        // One that an admin has reinstated stays so, however often the old register comes in again.
        if (line.voided()
                && now.status() == Allocation.Status.ISSUED
                && amendments.stream().noneMatch(entry -> entry.kind() == EntryKind.REINSTATE)) {
            findClosed(row)
                    .or(() -> Amendments.findDisagreement(draft, now, Range.Kind.ISSUED))
                    .ifPresentOrElse(
                            why -> conflict(line, why), () -> lateVoids.add(NewEntry.about(EntryKind.VOID, now)));
        }
    }

    private static boolean agrees(Register.Line line, @Nullable LocalDate date, @Nullable String reference) {
        return (line.date() == null || date == null || line.date().equals(date))
                && (line.reference() == null
                        || reference == null
                        || Texts.fold(line.reference()).equals(Texts.fold(reference)));
    }

    private Optional<Message> findClosed(Row row) {
        return Optional.of(row.place.period())
                .filter(draft.state.periods::isClosed)
                .map(period -> Message.of("import.closed", row.place.number(), period));
    }

    private void requireNothingInTheWay() {
        if (!others.isEmpty() && !register.skipOthers()) {
            throw InvalidInputException.because(
                    "import.wrong-pattern", draft.settings().pattern(), Abridged.list(others, SHOWN));
        }
        if (!conflicts.isEmpty()) {
            throw CONFLICT.because(
                    "import.conflicts",
                    Abridged.sentences(
                            conflicts.stream()
                                    .map(ImportResult.Conflict::description)
                                    .toList(),
                            SHOWN));
        }
    }

    private void append(long voided, Progress progress) {
        if (!withColumns.equals(draft.settings())) {
            new ChangeRule(this::addColumns, Message.plain(register.source())).decide(draft);
        }
        draft.append(new NewEntry(EntryKind.REGISTER)
                .reason(register.source())
                .with(Detail.NUMBERS, fresh.size())
                .count(Detail.VOID, voided)
                .count(Detail.KNOWN, known)
                .count(Detail.FILLED, lateNotes.size())
                .count(Detail.LEFT_OUT, others.size()));
        List<NewEntry> voids = new ArrayList<>(lateVoids);
        int done = 0;
        for (Row row : fresh) {
            Entry entry = draft.append(row.place
                    .entry(EntryKind.IMPORT)
                    .document(row.line.date(), row.line.reference())
                    .withValues(Detail.VALUE, values(row.line))
                    .withEach(Detail.CELL, new TreeMap<>(row.line.oddCells())));
            if (row.line.voided()) {
                voids.add(NewEntry.about(EntryKind.VOID, EntryLookup.standing(entry)));
            }
            if (++done % 1_000 == 0) {
                progress.at(done, fresh.size());
            }
        }
        furtherUses.append();
        lateNotes.forEach(draft::append);
        voids.forEach(entry -> draft.append(entry.reason(Message.of("import.cancelled", register.source()))));
        progress.at(done, fresh.size());
    }

    private List<Range> gaps(List<Row> rows) {
        List<Range> gaps = new ArrayList<>();
        for (int first = 0, last = 0; first < rows.size(); first = ++last) {
            while (last + 1 < rows.size() && isSameSeries(rows.get(first), rows.get(last + 1))) {
                last++;
            }
            Series series = rows.get(first).place.findSeries(draft.state).orElse(null);
            if (series != null) {
                for (Span span : series.spans.within(
                        rows.get(first).place.value(), rows.get(last).place.value())) {
                    if (span.kind() == Range.Kind.UNEXPLAINED || span.kind() == Range.Kind.LOST) {
                        gaps.add(SeriesTexts.range(draft, series, span, null));
                    }
                }
            }
        }
        return gaps;
    }

    private static boolean isSameSeries(Row one, Row other) {
        return one.place.period().equals(other.place.period()) && one.place.series() == other.place.series();
    }

    private void conflict(Register.Line line, Message message) {
        conflicts.add(new ImportResult.Conflict(line.number(), message));
    }
}
