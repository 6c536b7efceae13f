package dev.counterfoil.ledger;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for bringing in a register. It is checked whole, and appended only if nothing stops it. */
final class Importing {
    private static final int SHOWN = 10;

    private record Row(Register.Line line, Place place) {}

    private final Draft draft;
    private final Register register;
    private final Lookups lookups;
    private final List<String> others = new ArrayList<>();
    private final List<ImportResult.Conflict> conflicts = new ArrayList<>();
    private final List<Row> fresh = new ArrayList<>();
    private final List<Note> lateVoids = new ArrayList<>();
    private long known;

    Importing(Draft draft, Register register) {
        this.draft = draft;
        this.register = register;
        this.lookups = new Lookups(draft);
    }

    ImportResult run(Progress progress) {
        Refusals.requireRunning(draft.state);
        Linking.follow(draft);
        List<Row> rows = place();
        compareWithHistory(rows);
        if (!draft.isPreview()) {
            requireNothingInTheWay();
        }
        long voided = lateVoids.size()
                + fresh.stream().filter(row -> row.line.voided()).count();
        if (!fresh.isEmpty() || voided > 0) {
            append(voided, progress);
        }
        return new ImportResult(fresh.size(), voided, known, gaps(rows), others, conflicts);
    }

    /** Answers a key that was used before. */
    ImportResult replay(Entry announcement) {
        Fields detail = Fields.parse(announcement.detail());
        List<Row> rows = place();
        return new ImportResult(
                detail.number("numbers", 0),
                detail.number("void", 0),
                detail.number("known", 0),
                gaps(rows),
                others,
                List.of());
    }

    private List<Row> place() {
        List<Row> rows = new ArrayList<>();
        for (Register.Line line : register.lines()) {
            Optional<Place> place = Place.find(draft.state, line.number()).or(() -> findUnderAlsoPattern(line));
            if (place.isEmpty()) {
                others.add(line.number());
            } else if (!Refusals.isOnStep(draft.settings(), place.get().value())) {
                conflict(
                        line,
                        line.number() + " is not on the counter's step of "
                                + draft.settings().step() + ".");
            } else {
                rows.add(new Row(line, place.get()));
            }
        }
        rows.sort(Comparator.<Row, String>comparing(row -> row.place.period())
                .thenComparingInt(row -> row.place.series())
                .thenComparingLong(row -> row.place.value()));
        return rows;
    }

    private Optional<Place> findUnderAlsoPattern(Register.Line line) {
        Settings settings = draft.settings();
        for (NumberPattern pattern : register.alsoPatterns()) {
            NumberPattern.Match match =
                    pattern.match(line.number(), settings.fiscalStart()).orElse(null);
            if (match != null) {
                boolean tellsPeriod = pattern.findMissingToken(settings.restart(), settings.fiscalStart())
                        .isEmpty();
                LocalDate date = tellsPeriod ? Objects.requireNonNullElse(match.date(), LocalDate.EPOCH) : line.date();
                if (date == null) {
                    throw new InvalidInputException(
                            line.number() + " has no date, and its pattern " + pattern + " does not tell its period.");
                }
                String period = settings.periodOf(date).label();
                return Optional.of(new Place(
                        match.number(),
                        match.value(),
                        period,
                        draft.state
                                .periods
                                .findLatest(period)
                                .map(series -> series.index)
                                .orElse(0)));
            }
        }
        return Optional.empty();
    }

    private void compareWithHistory(List<Row> rows) {
        Map<String, StoredEntry> holders = draft.state.periods.isEmpty()
                ? Map.of()
                : lookups.holders(rows.stream().map(row -> row.place.number()).toList());
        Map<Long, List<Entry>> amendments = lookups.amendments(holders.values());
        Set<String> texts = new HashSet<>();
        Row previous = null;
        for (Row row : rows) {
            String text = Texts.fold(row.place.number());
            StoredEntry holder = holders.get(text);
            if (!texts.add(text)) {
                conflict(row.line, row.place.number() + " is in the register twice.");
            } else if (previous != null && isSameSeries(previous, row) && previous.place.value() == row.place.value()) {
                conflict(row.line, row.line.number() + " and " + previous.line.number() + " have the same value.");
            } else if (holder != null) {
                compare(row, holder, amendments.getOrDefault(holder.entry().position(), List.of()));
            } else {
                findClosed(row)
                        .or(() -> Recording.findObstacle(draft, row.place))
                        .ifPresentOrElse(why -> conflict(row.line, why), () -> fresh.add(row));
            }
            previous = row;
        }
    }

    private void compare(Row row, StoredEntry holder, List<Entry> amendments) {
        Allocation now = Lookups.standing(holder, amendments, false);
        Entry then = holder.entry();
        Register.Line line = row.line;
        if (!agrees(line, then.date(), then.reference()) && !agrees(line, now.date(), now.reference())) {
            conflict(
                    line,
                    now.number() + " is already in the history, dated " + Objects.toString(now.date(), "no day")
                            + (now.reference() == null ? "." : ", for " + now.reference() + "."));
            return;
        }
        known++;
        // One that an admin has reinstated stays so, however often the old register comes in again.
        if (line.voided()
                && now.status() == Allocation.Status.ISSUED
                && amendments.stream().noneMatch(entry -> entry.kind() == EntryKind.REINSTATE)) {
            findClosed(row)
                    .or(() -> findDisagreement(now, then.series()))
                    .ifPresentOrElse(
                            why -> conflict(line, why),
                            () -> lateVoids.add(Note.about(EntryKind.VOID, now, then.series())));
        }
    }

    private Optional<String> findDisagreement(Allocation issued, int series) {
        Place place = new Place(issued.number(), issued.value(), issued.period(), series);
        return place.findKind(draft.state).equals(Optional.of(Range.Kind.ISSUED))
                ? Optional.empty()
                : Optional.of(Refusals.disagreeMessage(issued.number()));
    }

    private static boolean agrees(Register.Line line, @Nullable LocalDate date, @Nullable String reference) {
        return (line.date() == null || date == null || line.date().equals(date))
                && (line.reference() == null
                        || reference == null
                        || Texts.fold(line.reference()).equals(Texts.fold(reference)));
    }

    private Optional<String> findClosed(Row row) {
        return draft.state
                .periods
                .findLatest(row.place.period())
                .filter(series -> series.closed)
                .map(series -> row.place.number() + " belongs to " + series.period + ", which is closed.");
    }

    private void requireNothingInTheWay() {
        if (!others.isEmpty() && !register.skipOthers()) {
            throw new InvalidInputException(
                    "These numbers do not fit the pattern " + draft.settings().pattern() + ": " + some(others, ", ")
                            + ". Name their pattern if they share the counter, or skip them. Nothing was imported.");
        }
        if (!conflicts.isEmpty()) {
            throw new RefusedException(
                    RefusedException.Reason.CONFLICT,
                    "Nothing was imported. "
                            + some(
                                    conflicts.stream()
                                            .map(ImportResult.Conflict::message)
                                            .toList(),
                                    " "));
        }
    }

    private void append(long voided, Progress progress) {
        draft.append(new Note(EntryKind.REGISTER)
                .reason(register.source())
                .detail(new Fields()
                        .put("numbers", fresh.size())
                        .count("void", voided)
                        .count("known", known)
                        .count("left-out", others.size())));
        List<Note> voids = new ArrayList<>(lateVoids);
        int done = 0;
        for (Row row : fresh) {
            Entry entry =
                    draft.append(row.place.note(EntryKind.IMPORT).document(row.line.date(), row.line.reference()));
            if (row.line.voided()) {
                voids.add(Note.about(
                        EntryKind.VOID,
                        Lookups.standing(new StoredEntry(entry, 0, false), List.of(), false),
                        entry.series()));
            }
            if (++done % 1_000 == 0) {
                progress.at(done, fresh.size());
            }
        }
        voids.forEach(note -> draft.append(note.reason("Cancelled in " + register.source())));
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
                        gaps.add(Accounts.range(draft, series, span, null));
                    }
                }
            }
        }
        return gaps;
    }

    private static boolean isSameSeries(Row one, Row other) {
        return one.place.period().equals(other.place.period()) && one.place.series() == other.place.series();
    }

    private void conflict(Register.Line line, String message) {
        conflicts.add(new ImportResult.Conflict(line.number(), message));
    }

    private static String some(List<String> all, String separator) {
        return String.join(separator, all.subList(0, Math.min(SHOWN, all.size())))
                + (all.size() > SHOWN ? " (and " + (all.size() - SHOWN) + " more)" : "");
    }
}
