package dev.counterfoil.model;

import static dev.counterfoil.model.SettingsFit.check;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
        return new Builder(Setting.ALL.stream().map(Setting::usual).toArray())
                .name(name)
                .zone(ZoneId.systemDefault());
    }

    public Builder toBuilder() {
        return new Builder(values.values);
    }

    /** Returns any setting's value, or null if it has none. */
    public <T> @Nullable T find(Setting<T> setting) {
        return values.find(setting);
    }

    public boolean isOn(Setting<Boolean> setting) {
        return values.get(setting);
    }

    public String name() {
        return values.get(Setting.NAME);
    }

    public NumberPattern pattern() {
        return values.get(Setting.PATTERN);
    }

    public Restart restart() {
        return values.get(Setting.RESTART);
    }

    /** Returns the first month of the fiscal year, 1 to 12. */
    public int fiscalStart() {
        return values.get(Setting.FISCAL_MONTH);
    }

    /** Returns the first day of the fiscal year. */
    public MonthDay fiscalStartDay() {
        return calendar.fiscalStart();
    }

    /** For a counter that did not restart at first: the day on which its first period begins. Otherwise null. */
    public @Nullable LocalDate restartFrom() {
        return values.find(Setting.RESTART_FROM);
    }

    /** Returns the codes for which it counts separately, or null if its pattern has no {@code {CODE}}. */
    public @Nullable CodeList codes() {
        return values.find(Setting.CODES);
    }

    /** Returns the ranges within which it issues, lowest first; if there are none, it is not bound to any. */
    public List<AuthorisedRange> ranges() {
        return values.get(Setting.RANGES).all();
    }

    /** Tells whether it can have authorised ranges, which needs one count that is its own: no restart, codes or link. */
    public boolean admitsRanges() {
        return restart() == Restart.NEVER && codes() == null && link() == null;
    }

    /** Returns how a payment reference is derived from each number, or null. */
    public @Nullable PaymentScheme paymentScheme() {
        return values.find(Setting.PAYMENT_SCHEME);
    }

    /** Returns the zone in which "today" is decided. */
    public ZoneId zone() {
        return values.get(Setting.ZONE);
    }

    public long start() {
        return values.get(Setting.START);
    }

    public long step() {
        return values.get(Setting.STEP);
    }

    /** Returns the last value that may be issued in a period, or null. */
    public @Nullable Long end() {
        return values.find(Setting.END);
    }

    /** Returns the value from which each issue warns, or null. */
    public @Nullable Long warnAt() {
        return values.find(Setting.WARN_AT);
    }

    /** Returns the most characters that a number may have, or null. */
    public @Nullable Integer maxLength() {
        return values.find(Setting.MAX_LENGTH);
    }

    /** Tells whether a date before that of the period's latest standing number is refused. */
    public boolean strictDateOrder() {
        return isOn(Setting.STRICT_DATE_ORDER);
    }

    /** Returns how many days after today a document date may lie. */
    public int daysAhead() {
        return values.get(Setting.DAYS_AHEAD);
    }

    public boolean archived() {
        return isOn(Setting.ARCHIVED);
    }

    /** Returns another program's row or document that this counter shares, or null. */
    public @Nullable Link link() {
        return values.find(Setting.LINK);
    }

    /** Returns the column that this counter's values go into, as {@code table.column}, or null. */
    public @Nullable String feeds() {
        return values.find(Setting.FEEDS);
    }

    /** Returns the counter's own columns, hidden ones included, in the order of their ids. */
    public List<Column> columns() {
        return values.get(Setting.COLUMNS).all();
    }

    public List<Column> shownColumns() {
        return columns().stream().filter(column -> !column.hidden()).toList();
    }

    /** Returns the amounts that are shown. */
    public List<Column> shownAmounts() {
        return shownColumns().stream()
                .filter(column -> column.type() == Column.Type.AMOUNT)
                .toList();
    }

    /** Finds an own column by its title, whatever the letter case. */
    public Optional<Column> findColumn(String title) {
        return values.get(Setting.COLUMNS).find(title);
    }

    /** Returns the own column with this title, or throws {@link InvalidInputException} naming those that there are. */
    public Column column(String title) {
        return values.get(Setting.COLUMNS).named(name(), title);
    }

    /** Returns a column's rule as it is typed, or the empty text. */
    public String ruleOf(Column column) {
        return column.rule() == null ? "" : values.get(Setting.COLUMNS).written(column.rule());
    }

    /**
     * Returns all of a number's values after a change, by column id. A column with a rule is worked out again when what it
     * reads has changed, unless it is given too or had been typed over. A sum always is, and is refused if given otherwise.
     *
     * @param given the stored values that change; an empty one clears
     */
    public Map<Integer, String> workOut(
            Map<Integer, String> before,
            @Nullable LocalDate dateBefore,
            Map<Integer, String> given,
            @Nullable LocalDate date) {
        return values.get(Setting.COLUMNS).workOut(before, dateBefore, given, date);
    }

    /** Returns what it calls its references, such as Customer. */
    public Message referenceTitle() {
        String own = values.find(Setting.REFERENCE_TITLE);
        return own == null ? Message.of("report.column.reference") : Message.plain(own);
    }

    public List<View> views() {
        return values.get(Setting.VIEWS);
    }

    /** Returns the view with this name, or throws {@link InvalidInputException} naming those that there are. */
    public View view(String name) {
        return views().stream()
                .filter(view -> view.isNamed(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        views().isEmpty()
                                ? Message.of("view.none", name())
                                : Message.of(
                                        "view.missing",
                                        name(),
                                        name,
                                        views().stream().map(View::name).toList())));
    }

    public FileName fileName() {
        return values.get(Setting.FILE_NAME);
    }

    /** Returns the name of the template that the book keeps for its documents, or null. */
    public @Nullable String template() {
        return values.find(Setting.TEMPLATE);
    }

    /** Tells whether it may give numbers or payment references that another counter gives. It holds for one call and is not stored. */
    public boolean allowSamePattern() {
        return isOn(Setting.ALLOW_SAME_PATTERN);
    }

    /**
     * Tells whether the admin confirms that the linked program takes one value at a time, which Hibernate and its like
     * need not. It holds for one call and is not stored.
     */
    public boolean oneAtATime() {
        return isOn(Setting.ONE_AT_A_TIME);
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
        return values.get(Setting.RANGES).valueAfter(next, later, step(), date);
    }

    /** Reads a number back through the pattern. */
    public Optional<NumberPattern.Match> match(String number) {
        return pattern().match(number, fiscalStartDay());
    }

    /** Returns a number's payment reference, if the counter derives them and the number fits the scheme. */
    public Optional<String> findPaymentReference(String number) {
        return Optional.ofNullable(paymentScheme()).flatMap(scheme -> scheme.findReference(number, paymentPrefix()));
    }

    /** Returns the digits by which the bank has each Swiss reference begin, or the empty text. */
    public String paymentPrefix() {
        return Objects.toString(values.find(Setting.PAYMENT_PREFIX), "");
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
        private final @Nullable Object[] values;

        private Builder(@Nullable Object[] values) {
            this.values = values.clone();
        }

        public <T> Builder set(Setting<T> setting, @Nullable T value) {
            values[setting.place] = value;
            return this;
        }

        /** Sets a value from its text; null is the default. */
        public <T> Builder setText(Setting<T> setting, @Nullable String text) {
            return set(setting, text == null ? setting.usual() : setting.read(text));
        }

        /** Makes the changes of an edit, and no others, so that what another admin has changed meanwhile stays. */
        public Builder changeAs(Settings before, Settings after) {
            for (int place = 0; place < values.length; place++) {
                if (!Objects.equals(before.values.values[place], after.values.values[place])) {
                    values[place] = after.values.values[place];
                }
            }
            return this;
        }

        public Builder name(String name) {
            return set(Setting.NAME, Texts.name(name));
        }

        public Builder pattern(String pattern) {
            return setText(Setting.PATTERN, pattern);
        }

        public Builder pattern(NumberPattern pattern) {
            return set(Setting.PATTERN, pattern);
        }

        public Builder restart(Restart restart) {
            return set(Setting.RESTART, restart);
        }

        public Builder fiscalStart(int month) {
            return set(Setting.FISCAL_MONTH, month).set(Setting.FISCAL_DAY, 1);
        }

        public Builder fiscalStart(MonthDay day) {
            check(day.isValidYear(2025), Message.of("settings.fiscal-leap-day"));
            return fiscalStart(day.getMonthValue()).set(Setting.FISCAL_DAY, day.getDayOfMonth());
        }

        /** Has the counter restart only from the first period that begins on or after a day; null for from the start. */
        public Builder restartFrom(@Nullable LocalDate restartFrom) {
            return set(Setting.RESTART_FROM, restartFrom == null ? null : Period.checked(restartFrom));
        }

        public Builder codes(@Nullable CodeList codes) {
            return set(Setting.CODES, codes);
        }

        /** Extends a list of codes. */
        public Builder addCodes(CodeList more) {
            CodeList codes = find(Setting.CODES);
            if (codes == null || codes.isAny() || more.isAny()) {
                throw InvalidInputException.because("code.no-list", get(Setting.NAME));
            }
            return codes(new CodeList(Stream.concat(codes.listed().stream(), more.listed().stream())
                    .toList()));
        }

        public Builder addRange(AuthorisedRange range) {
            return set(Setting.RANGES, get(Setting.RANGES).with(range));
        }

        /** Removes the range that begins with a value. */
        public Builder removeRange(long first) {
            return set(Setting.RANGES, get(Setting.RANGES).without(rangeFrom(first)));
        }

        public Builder changeRange(long first, UnaryOperator<AuthorisedRange> change) {
            AuthorisedRange changed = change.apply(rangeFrom(first));
            return removeRange(first).addRange(changed);
        }

        public Builder paymentScheme(@Nullable PaymentScheme paymentScheme) {
            return set(Setting.PAYMENT_SCHEME, paymentScheme);
        }

        public Builder zone(ZoneId zone) {
            return set(Setting.ZONE, zone);
        }

        public Builder start(long start) {
            return set(Setting.START, start);
        }

        public Builder step(long step) {
            return set(Setting.STEP, step);
        }

        public Builder end(@Nullable Long end) {
            return set(Setting.END, end);
        }

        public Builder warnAt(@Nullable Long warnAt) {
            return set(Setting.WARN_AT, warnAt);
        }

        public Builder maxLength(@Nullable Integer maxLength) {
            return set(Setting.MAX_LENGTH, maxLength);
        }

        public Builder strictDateOrder(boolean strictDateOrder) {
            return set(Setting.STRICT_DATE_ORDER, strictDateOrder);
        }

        public Builder daysAhead(int daysAhead) {
            return set(Setting.DAYS_AHEAD, daysAhead);
        }

        public Builder archived(boolean archived) {
            return set(Setting.ARCHIVED, archived);
        }

        public Builder link(@Nullable Link link) {
            return set(Setting.LINK, link);
        }

        public Builder feeds(@Nullable String feeds) {
            return setText(Setting.FEEDS, feeds);
        }

        public Builder addColumn(String title, Column.Type type) {
            return set(Setting.COLUMNS, get(Setting.COLUMNS).adding(get(Setting.NAME), title, type));
        }

        public Builder changeColumn(String title, UnaryOperator<Column> change) {
            OwnColumns columns = get(Setting.COLUMNS);
            return set(
                    Setting.COLUMNS,
                    columns.with(get(Setting.NAME), change.apply(columns.named(get(Setting.NAME), title))));
        }

        /** Has a column worked out as {@code Net * 19%}, {@code Net + VAT} or {@code date + 30}; a blank rule ends that. */
        public Builder columnRule(String title, String rule) {
            OwnColumns columns = get(Setting.COLUMNS);
            return changeColumn(
                    title,
                    column -> column.withRule(
                            rule.isBlank()
                                    ? null
                                    : ColumnRule.parse(
                                            rule, input -> columns.find(input).map(Column::id))));
        }

        public Builder renameColumn(String title, String newTitle) {
            return changeColumn(title, column -> column.withTitle(newTitle));
        }

        public Builder hideColumn(String title, boolean hidden) {
            return changeColumn(title, column -> column.withHidden(hidden));
        }

        /** Adds a view, or puts it in the place of the one with its name. */
        public Builder view(View view) {
            List<View> views = new ArrayList<>(get(Setting.VIEWS));
            views.replaceAll(other -> other.isNamed(view.name()) ? view : other);
            if (!views.contains(view)) {
                check(views.size() < View.MOST, Message.of("view.too-many", get(Setting.NAME), View.MOST));
                views.add(view);
            }
            return set(Setting.VIEWS, List.copyOf(views));
        }

        public Builder removeView(String name) {
            View view = new Settings(this, null).view(name);
            return set(
                    Setting.VIEWS,
                    get(Setting.VIEWS).stream()
                            .filter(other -> !other.equals(view))
                            .toList());
        }

        public Builder allowSamePattern(boolean allowSamePattern) {
            return set(Setting.ALLOW_SAME_PATTERN, allowSamePattern);
        }

        public Builder oneAtATime(boolean oneAtATime) {
            return set(Setting.ONE_AT_A_TIME, oneAtATime);
        }

        /** Returns the settings, or throws {@link InvalidInputException} naming what does not fit. */
        public Settings build() {
            Setting.ALL.forEach(setting -> Optional.ofNullable(find(setting)).ifPresent(setting::checked));
            LocalDate from = find(Setting.RESTART_FROM);
            Builder built = new Builder(values)
                    .set(
                            Setting.RESTART_FROM,
                            from == null || get(Setting.RESTART) == Restart.NEVER
                                    ? null
                                    : calendar().firstStartFrom(from));
            Settings settings = new Settings(built, null);
            new SettingsFit(settings).require();
            get(Setting.COLUMNS).requireSoundRules();
            return settings;
        }

        @SuppressWarnings("unchecked") // Only a value of a setting's own class can be set.
        private <T> @Nullable T find(Setting<T> setting) {
            return (T) values[setting.place];
        }

        private <T> T get(Setting<T> setting) {
            return requireNonNull(find(setting));
        }

        private AuthorisedRange rangeFrom(long first) {
            return get(Setting.RANGES).from(get(Setting.NAME), first);
        }

        private PeriodCalendar calendar() {
            return new PeriodCalendar(
                    get(Setting.RESTART),
                    MonthDay.of(get(Setting.FISCAL_MONTH), get(Setting.FISCAL_DAY)),
                    find(Setting.RESTART_FROM));
        }

        private List<?> stored() {
            return Setting.ALL.stream()
                    .filter(setting -> !setting.has(Setting.Trait.ONE_CALL))
                    .map(this::find)
                    .toList();
        }
    }
}
