package dev.counterfoil.model;

import static dev.counterfoil.model.SettingsFit.check;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
    private final PeriodCalendar calendar;
    private final @Nullable String code;

    private Settings(Builder values, @Nullable String code) {
        this.values = values;
        this.calendar = values.calendar();
        this.code = code;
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

    /** Returns the first day of the fiscal year. */
    public MonthDay fiscalStartDay() {
        return calendar.fiscalStart();
    }

    /** For a counter that did not restart at first: the day on which its first period begins. Otherwise null. */
    public @Nullable LocalDate restartFrom() {
        return values.restartFrom;
    }

    /** Returns the codes for which it counts separately, or null if its pattern has no {@code {CODE}}. */
    public @Nullable CodeList codes() {
        return values.codes;
    }

    /** Returns the ranges within which it issues, lowest first; if there are none, it is not bound to any. */
    public List<AuthorisedRange> ranges() {
        return values.ranges.all();
    }

    /** Tells whether it can have authorised ranges, which needs one count that is its own: no restart, codes or link. */
    public boolean admitsRanges() {
        return restart() == Restart.NEVER && codes() == null && link() == null;
    }

    /** Returns how a payment reference is derived from each number, or null. */
    public @Nullable PaymentScheme paymentScheme() {
        return values.paymentScheme;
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
        return values.columns.all();
    }

    public List<Column> shownColumns() {
        return columns().stream().filter(column -> !column.hidden()).toList();
    }

    /** Finds an own column by its title, whatever the letter case. */
    public Optional<Column> findColumn(String title) {
        return values.columns.find(title);
    }

    /** Returns the own column with this title, or throws {@link InvalidInputException} naming those that there are. */
    public Column column(String title) {
        return values.columns.named(name(), title);
    }

    /** Tells whether it may give numbers or payment references that another counter gives. It holds for one call and is not stored. */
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

    /** Tells whether they use nothing that release 1 does not know, and must therefore not ignore. */
    public boolean isInRelease1() {
        Link link = link();
        return (link == null || link.table() == null || link.keys().size() == 1)
                && columns().isEmpty()
                && pattern().isInRelease1()
                && restart() != Restart.WEEKLY
                && values.fiscalDay == 1
                && restartFrom() == null
                && ranges().isEmpty()
                && paymentScheme() == null;
    }

    /**
     * Returns these settings as they write the numbers, and name the periods, of one code. The code must be null exactly
     * if the counter has no codes; it need not be listed.
     */
    public Settings forCode(@Nullable String code) {
        if ((code == null) != (codes() == null)) {
            throw new InvalidInputException(
                    code == null ? Message.of("code.required", name()) : Message.of("code.unwanted", name(), code));
        }
        return code == null ? this : new Settings(values, CodeList.checked(code));
    }

    /** As {@link #forCode}, for the code in a period's label, if it has one. */
    public Settings forPeriod(String label) {
        String its = Period.codeOf(label);
        return Objects.equals(its, code) ? this : new Settings(values, its);
    }

    /** Returns these settings for each listed code or, if none is listed, just these. */
    public List<Settings> forEachListedCode() {
        CodeList codes = codes();
        return codes == null || codes.isAny()
                ? List.of(this)
                : codes.listed().stream().map(this::forCode).toList();
    }

    /** Returns settings that read and write by another pattern, such as an earlier one, which need not suit the rest. */
    public Settings writingAs(NumberPattern pattern) {
        return pattern.equals(pattern())
                ? this
                : new Settings(toBuilder().pattern(pattern).maxLength(null), code);
    }

    /** Returns settings that write just the characters of a number which go into its payment reference. */
    public Settings writingStems() {
        PaymentScheme scheme = requireNonNull(paymentScheme());
        return writingAs((code == null ? pattern() : pattern().withCodeAs(code)).withLiterals(scheme::kept));
    }

    /** Returns the text of a value on a document date. */
    public String format(long value, LocalDate date) {
        return pattern().format(value, date, fiscalStartDay(), code);
    }

    /** Returns the value that is issued on a date {@code later} numbers after the next, passing over what is not authorised. */
    public long valueAfter(long next, long later, LocalDate date) {
        return values.ranges.valueAfter(next, later, step(), date);
    }

    /** Reads a number back through the pattern. */
    public Optional<NumberPattern.Match> match(String number) {
        return pattern().match(number, fiscalStartDay());
    }

    /** Returns a number's payment reference, if the counter derives them and the number fits the scheme. */
    public Optional<String> findPaymentReference(String number) {
        return Optional.ofNullable(paymentScheme()).flatMap(scheme -> scheme.findReference(number));
    }

    /** Returns the period that a document date falls in. */
    public Period periodOf(LocalDate date) {
        return calendar.of(date).forCode(code);
    }

    /** Returns the period, with its code, of a number that was read back. */
    public Period periodOf(NumberPattern.Match number) {
        Settings its = number.code() == null ? this : new Settings(values, number.code());
        return its.periodOf(requireNonNullElse(number.date(), LocalDate.EPOCH));
    }

    /** Returns the period with this label, which must be of this counter's kind. */
    public Period period(String label) {
        String named = Period.codeOf(label);
        return calendar.parse(Period.datesOf(label))
                .forCode(
                        named == null
                                ? code
                                : named.equals(Period.EVERY_CODE) && codes() != null ? named : forCode(named).code);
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
        private int fiscalDay = 1;
        private @Nullable LocalDate restartFrom;
        private @Nullable CodeList codes;
        private AuthorisedRanges ranges = AuthorisedRanges.NONE;
        private @Nullable PaymentScheme paymentScheme;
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
        private OwnColumns columns = OwnColumns.NONE;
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
            this.fiscalDay = 1;
            return this;
        }

        public Builder fiscalStart(MonthDay day) {
            check(day.isValidYear(2025), Message.of("settings.fiscal-leap-day"));
            this.fiscalStart = day.getMonthValue();
            this.fiscalDay = day.getDayOfMonth();
            return this;
        }

        /** Has the counter restart only from the first period that begins on or after a day; null for from the start. */
        public Builder restartFrom(@Nullable LocalDate day) {
            this.restartFrom = day == null ? null : Period.checked(day);
            return this;
        }

        public Builder codes(@Nullable CodeList codes) {
            this.codes = codes;
            return this;
        }

        /** Extends a list of codes. */
        public Builder addCodes(CodeList more) {
            if (codes == null || codes.isAny() || more.isAny()) {
                throw new InvalidInputException(Message.of("code.no-list", name));
            }
            return codes(new CodeList(Stream.concat(codes.listed().stream(), more.listed().stream())
                    .toList()));
        }

        public Builder addRange(AuthorisedRange range) {
            ranges = ranges.with(range);
            return this;
        }

        /** Removes the range that begins with a value. */
        public Builder removeRange(long first) {
            ranges = ranges.without(ranges.from(name, first));
            return this;
        }

        public Builder changeRange(long first, UnaryOperator<AuthorisedRange> change) {
            AuthorisedRange changed = change.apply(ranges.from(name, first));
            return removeRange(first).addRange(changed);
        }

        public Builder paymentScheme(@Nullable PaymentScheme paymentScheme) {
            this.paymentScheme = paymentScheme;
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
            columns = columns.adding(name, title, type);
            return this;
        }

        public Builder renameColumn(String title, String newTitle) {
            columns = columns.renaming(name, title, newTitle);
            return this;
        }

        public Builder hideColumn(String title, boolean hidden) {
            columns = columns.hiding(name, title, hidden);
            return this;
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

            Builder built = copy();
            built.restartFrom = restartFrom == null || restart == Restart.NEVER
                    ? null
                    : calendar().firstStartFrom(restartFrom);
            Settings settings = new Settings(built, null);
            new SettingsFit(settings).require();
            return settings;
        }

        private PeriodCalendar calendar() {
            return new PeriodCalendar(restart, MonthDay.of(fiscalStart, fiscalDay), restartFrom);
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.name = name;
            copy.columns = columns;
            copy.fiscalStart = fiscalStart;
            copy.fiscalDay = fiscalDay;
            copy.restartFrom = restartFrom;
            copy.codes = codes;
            copy.ranges = ranges;
            copy.paymentScheme = paymentScheme;
            return copy.pattern(pattern)
                    .restart(restart)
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
                    columns,
                    fiscalDay,
                    restartFrom,
                    codes,
                    ranges,
                    paymentScheme);
        }
    }
}
