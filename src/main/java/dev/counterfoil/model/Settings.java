package dev.counterfoil.model;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an admin decides about a counter. Immutable; begin with {@link #named(String)}.
 *
 * <pre>{@code
 * Settings invoices = Settings.named("invoices").pattern("INV-{YYYY}-{N:4}").restart(Restart.YEARLY).build();
 * }</pre>
 */
public final class Settings {
    private final Builder values;

    private Settings(Builder values) {
        this.values = values;
    }

    /** Begins settings with the defaults: pattern {@code {N}}, no restart, this computer's zone, start 1, step 1. */
    public static Builder named(String name) {
        return new Builder().name(name);
    }

    public Builder toBuilder() {
        return values.copy();
    }

    public String name() {
        return values.name;
    }

    public NumberPattern pattern() {
        return values.pattern;
    }

    public Restart restart() {
        return values.restart;
    }

    /** Returns the first month of the fiscal year, 1 to 12. */
    public int fiscalStart() {
        return values.fiscalStart;
    }

    /** Returns the zone in which "today" is decided. */
    public ZoneId zone() {
        return values.zone;
    }

    public long start() {
        return values.start;
    }

    public long step() {
        return values.step;
    }

    /** Returns the last value that may be issued in a period, or null. */
    public @Nullable Long end() {
        return values.end;
    }

    /** Returns the value from which each issue warns, or null. */
    public @Nullable Long warnAt() {
        return values.warnAt;
    }

    /** Returns the most characters that a number may have, or null. */
    public @Nullable Integer maxLength() {
        return values.maxLength;
    }

    /** Tells whether a date before that of the period's latest standing number is refused. */
    public boolean strictDateOrder() {
        return values.strictDateOrder;
    }

    /** Returns how many days after today a document date may lie. */
    public int daysAhead() {
        return values.daysAhead;
    }

    public boolean archived() {
        return values.archived;
    }

    /** Returns another program's row or document that this counter shares, or null. */
    public @Nullable Link link() {
        return values.link;
    }

    /** Returns the column that this counter's values go into, as {@code table.column}, or null. */
    public @Nullable String feeds() {
        return values.feeds;
    }

    /** Returns the counter's own columns, hidden ones included, in the order of their ids. */
    public List<Column> columns() {
        return values.columns;
    }

    public List<Column> shownColumns() {
        return columns().stream().filter(column -> !column.hidden()).toList();
    }

    /** Finds an own column by its title, whatever the letter case. */
    public Optional<Column> findColumn(String title) {
        return values.findColumn(title);
    }

    /** Returns the own column with this title, or throws {@link InvalidInputException} naming those that there are. */
    public Column column(String title) {
        return values.column(title);
    }

    /** Tells whether the pattern may be one that another counter has or had. It holds for one call and is not stored. */
    public boolean allowSamePattern() {
        return values.allowSamePattern;
    }

    /**
     * Tells whether the admin confirms that the linked program takes one value at a time, which Hibernate and its like
     * need not. It holds for one call and is not stored.
     */
    public boolean oneAtATime() {
        return values.oneAtATime;
    }

    /** Returns the text of a value on a document date. */
    public String format(long value, LocalDate date) {
        return pattern().format(value, date, fiscalStart());
    }

    /** Returns the period that a document date falls in. */
    public Period periodOf(LocalDate date) {
        return Period.of(restart(), fiscalStart(), date);
    }

    /** Returns the period with this label, which must be of this counter's kind. */
    public Period period(String label) {
        return Period.parse(restart(), fiscalStart(), label);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that && values.stored().equals(that.values.stored());
    }

    @Override
    public int hashCode() {
        return values.stored().hashCode();
    }

    @Override
    public String toString() {
        return name() + " (" + pattern() + ", restart " + restart().word() + ")";
    }

    /** Collects settings; {@link #build()} checks them together. Each method sets the value of its name. */
    public static final class Builder {
        private String name = "";
        private NumberPattern pattern = NumberPattern.PLAIN;
        private Restart restart = Restart.NEVER;
        private int fiscalStart = 1;
        private ZoneId zone = ZoneId.systemDefault();
        private long start = 1;
        private long step = 1;
        private @Nullable Long end;
        private @Nullable Long warnAt;
        private @Nullable Integer maxLength;
        private boolean strictDateOrder;
        private int daysAhead = 31;
        private boolean archived;
        private @Nullable Link link;
        private @Nullable String feeds;
        private List<Column> columns = List.of();
        private boolean allowSamePattern;
        private boolean oneAtATime;

        private Builder() {}

        public Builder name(String name) {
            this.name = Texts.name(name);
            return this;
        }

        public Builder pattern(String pattern) {
            return pattern(NumberPattern.parse(pattern));
        }

        public Builder pattern(NumberPattern pattern) {
            this.pattern = pattern;
            return this;
        }

        public Builder restart(Restart restart) {
            this.restart = restart;
            return this;
        }

        public Builder fiscalStart(int fiscalStart) {
            this.fiscalStart = fiscalStart;
            return this;
        }

        public Builder zone(ZoneId zone) {
            this.zone = zone;
            return this;
        }

        public Builder start(long start) {
            this.start = start;
            return this;
        }

        public Builder step(long step) {
            this.step = step;
            return this;
        }

        public Builder end(@Nullable Long end) {
            this.end = end;
            return this;
        }

        public Builder warnAt(@Nullable Long warnAt) {
            this.warnAt = warnAt;
            return this;
        }

        public Builder maxLength(@Nullable Integer maxLength) {
            this.maxLength = maxLength;
            return this;
        }

        public Builder strictDateOrder(boolean strictDateOrder) {
            this.strictDateOrder = strictDateOrder;
            return this;
        }

        public Builder daysAhead(int daysAhead) {
            this.daysAhead = daysAhead;
            return this;
        }

        public Builder archived(boolean archived) {
            this.archived = archived;
            return this;
        }

        public Builder link(@Nullable Link link) {
            this.link = link;
            return this;
        }

        public Builder feeds(@Nullable String feeds) {
            this.feeds = feeds == null ? null : Texts.required(Message.of("input.name.column"), feeds, 400);
            return this;
        }

        public Builder addColumn(String title, Column.Type type) {
            check(columns.size() < Column.MOST, Message.of("column.too-many", name, Column.MOST));
            return put(new Column(columns.size() + 1, title, type, false));
        }

        public Builder renameColumn(String title, String newTitle) {
            Column column = column(title);
            return put(new Column(column.id(), newTitle, column.type(), column.hidden()));
        }

        public Builder hideColumn(String title, boolean hidden) {
            Column column = column(title);
            return put(new Column(column.id(), column.title(), column.type(), hidden));
        }

        private Builder put(Column column) {
            check(
                    findColumn(column.title())
                            .filter(other -> other.id() != column.id())
                            .isEmpty(),
                    Message.of("column.title-taken", name, column.title()));
            columns = Stream.concat(columns.stream().filter(other -> other.id() != column.id()), Stream.of(column))
                    .sorted(Comparator.comparingInt(Column::id))
                    .toList();
            return this;
        }

        private Optional<Column> findColumn(String title) {
            return columns.stream()
                    .filter(column -> Texts.fold(column.title()).equals(Texts.fold(title)))
                    .findFirst();
        }

        private Column column(String title) {
            return findColumn(title)
                    .orElseThrow(() -> new InvalidInputException(
                            columns.isEmpty()
                                    ? Message.of("column.none", name, title)
                                    : Message.of(
                                            "column.missing",
                                            name,
                                            title,
                                            columns.stream().map(Column::title).toList())));
        }

        public Builder allowSamePattern(boolean allowSamePattern) {
            this.allowSamePattern = allowSamePattern;
            return this;
        }

        public Builder oneAtATime(boolean oneAtATime) {
            this.oneAtATime = oneAtATime;
            return this;
        }

        /** Returns the settings, or throws {@link InvalidInputException} naming what does not fit. */
        public Settings build() {
            check(fiscalStart >= 1 && fiscalStart <= 12, Message.of("settings.fiscal-start", fiscalStart));
            check(step >= 1, Message.of("settings.step", step));
            check(
                    start >= 0 && start <= Long.MAX_VALUE - step,
                    Message.of("settings.start", Long.MAX_VALUE - step, start));
            check(end == null || end >= start, Message.of("settings.end", end, start));
            check(warnAt == null || warnAt >= 0, Message.of("settings.warn-at-negative", warnAt));
            check(warnAt == null || end == null || warnAt <= end, Message.of("settings.warn-at-past-end", warnAt, end));
            check(daysAhead >= 0, Message.of("settings.days-ahead", daysAhead));
            check(link == null || restart == Restart.NEVER, Message.of("settings.linked-restart"));
            pattern.findMissingToken(restart, fiscalStart).ifPresent(token -> {
                throw new InvalidInputException(Message.of("pattern.would-repeat", pattern, restart.word(), token));
            });
            String first = pattern.format(start, LocalDate.EPOCH, fiscalStart);
            int length = first.codePointCount(0, first.length());
            check(
                    maxLength == null || length <= maxLength,
                    Message.of("settings.too-long", pattern, length, maxLength));
            return new Settings(copy());
        }

        private static void check(boolean holds, Message otherwise) {
            if (!holds) {
                throw new InvalidInputException(otherwise);
            }
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.name = name;
            copy.columns = columns;
            return copy.pattern(pattern)
                    .restart(restart)
                    .fiscalStart(fiscalStart)
                    .zone(zone)
                    .start(start)
                    .step(step)
                    .end(end)
                    .warnAt(warnAt)
                    .maxLength(maxLength)
                    .strictDateOrder(strictDateOrder)
                    .daysAhead(daysAhead)
                    .archived(archived)
                    .link(link)
                    .feeds(feeds)
                    .allowSamePattern(allowSamePattern)
                    .oneAtATime(oneAtATime);
        }

        private List<?> stored() {
            return Arrays.asList(
                    name,
                    pattern,
                    restart,
                    fiscalStart,
                    zone,
                    start,
                    step,
                    end,
                    warnAt,
                    maxLength,
                    strictDateOrder,
                    daysAhead,
                    archived,
                    link,
                    feeds,
                    columns);
        }
    }
}
