package dev.counterfoil.tasks;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What makes a request look like a slip, judged by what is usual for its counter. It reads the history. */
record Slips(Book book, Counter counter, Request request) {
    /** More numbers than this are asked about. */
    private static final int FEW = 20;

    /** How many of the latest numbers tell what is usual. */
    private static final int LATEST = 20;

    /** A reference that comes back sooner than this may be the same document; a monthly one never does. */
    private static final int SOON_DAYS = 20;

    /** A reference that had numbers on this many days is a regular customer, who is doubted only on the same day. */
    private static final int REGULAR = 3;

    private static final int LONG_AGO_DAYS = 90;
    private static final int NEARBY_DAYS = 31;

    /** An import or a correction can put an old number at the end of the history. */
    static final Comparator<Allocation> LATEST_FIRST = Comparator.comparing(
                    Allocation::date, Comparator.nullsFirst(Comparator.<LocalDate>naturalOrder()))
            .thenComparingLong(Allocation::value)
            .reversed();

    /** Returns the question to ask, if there is one; {@code accepted} are the kinds that the clerk has answered. */
    Optional<IssueOutcome> findFirst(Set<Class<?>> accepted) {
        return Stream.<Supplier<Optional<IssueOutcome>>>of(
                        this::findNewCode,
                        this::findMany,
                        this::findBlank,
                        this::findNoAmount,
                        this::findOldDate,
                        this::findRepeat)
                .flatMap(doubt -> doubt.get().stream())
                .filter(doubt -> !accepted.contains(doubt.getClass()))
                .findFirst();
    }

    private Optional<IssueOutcome> findNewCode() {
        // A code that has begun this period is known, which saves reading them all.
        boolean isNew = CodeList.ANY.equals(counter.settings().codes())
                && book.codes().nextValue(counter.name(), request.code(), request.date())
                        == counter.settings().start()
                && !book.codes().list(counter.name()).contains(request.code());
        return isNew ? Optional.of(new IssueOutcome.NewCode(request)) : Optional.empty();
    }

    private Optional<IssueOutcome> findMany() {
        return request.count() > FEW ? Optional.of(new IssueOutcome.Many(request)) : Optional.empty();
    }

    private Optional<IssueOutcome> findBlank() {
        if (request.reference() != null || request.source() != null) {
            return Optional.empty();
        }
        List<Allocation> latest = latest();
        long named =
                latest.stream().filter(number -> number.reference() != null).count();
        return 2 * named > latest.size() ? Optional.of(new IssueOutcome.Blank(request)) : Optional.empty();
    }

    /** An amount from which others are worked out counts as usual from the start. */
    private Optional<IssueOutcome> findNoAmount() {
        List<Column> all = counter.settings().columns();
        List<Column> missing = all.stream()
                .filter(column -> column.isAsked() && column.type() == Column.Type.AMOUNT && column.rule() == null)
                .filter(column ->
                        request.values().getOrDefault(column.title(), "").isEmpty())
                .toList();
        List<Allocation> latest = missing.isEmpty() ? List.of() : latest();
        return missing.stream()
                .filter(column -> latest.isEmpty()
                        ? all.stream()
                                .anyMatch(other -> other.rule() instanceof ColumnRule.Percent percent
                                        && percent.of() == column.id())
                        : 2
                                        * latest.stream()
                                                .filter(row -> row.valueOf(column) != null)
                                                .count()
                                > latest.size())
                .findFirst()
                .map(column -> new IssueOutcome.NoAmount(request, column));
    }

    /** A clerk who is catching up on an old month is asked once. */
    private Optional<IssueOutcome> findOldDate() {
        LocalDate date = day();
        boolean odd = date.isBefore(counter.today().minusDays(LONG_AGO_DAYS))
                && latest().stream().limit(1).noneMatch(number -> isWithin(number, NEARBY_DAYS));
        return odd ? Optional.of(new IssueOutcome.OldDate(request, date)) : Optional.empty();
    }

    private Optional<IssueOutcome> findRepeat() {
        String reference = request.reference();
        if (reference == null) {
            return Optional.empty();
        }
        List<Allocation> all = book.numbersFor(counter.name(), reference);
        List<Allocation> earlier = all.stream().filter(this::mayBeTheSame).toList();
        boolean regular = all.stream().map(Allocation::date).distinct().count() >= REGULAR;
        return earlier.stream().anyMatch(number -> isWithin(number, regular ? 0 : SOON_DAYS))
                ? Optional.of(new IssueOutcome.AlreadyHas(
                        request, earlier.stream().sorted(LATEST_FIRST).toList()))
                : Optional.empty();
    }

    /** Another code or original, or any typed value that the number does not have, means another document. */
    private boolean mayBeTheSame(Allocation number) {
        return Objects.equals(Period.codeOf(number.period()), request.code())
                && (request.source() == null
                        || !request.source().linked()
                        || request.source().number().equals(number.madeFor()))
                && request.values().entrySet().stream()
                        .allMatch(typed -> typed.getValue().isEmpty()
                                || typed.getValue()
                                        .equals(number.valueOf(
                                                counter.settings().column(typed.getKey()))));
    }

    private boolean isWithin(Allocation number, int days) {
        LocalDate date = Objects.requireNonNullElseGet(
                number.date(),
                () -> LocalDate.ofInstant(number.at(), counter.settings().zone()));
        return Math.abs(ChronoUnit.DAYS.between(date, day())) <= days;
    }

    private LocalDate day() {
        return Objects.requireNonNullElse(request.date(), counter.today());
    }

    private List<Allocation> latest() {
        Filter taken = Filter.ALL.withKinds(EntryKind.taking());
        return book.history(counter.name(), taken, Long.MAX_VALUE, LATEST).stream()
                .flatMap(row -> Stream.ofNullable(row.allocation()))
                .toList();
    }
}
