package dev.counterfoil.model;

import static dev.counterfoil.model.Setting.Trait.ONE_CALL;
import static dev.counterfoil.model.Setting.Trait.OWN_FIELD;
import static dev.counterfoil.model.Setting.Trait.OWN_OPTION;
import static dev.counterfoil.model.Setting.Trait.RARE;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an admin decides about a counter. Storing it, its option, its field in the form, its place in {@code list}
 * and the comparison of an edit all follow from its line here. Its label is the text {@code setting.KEY}, and its option's
 * help is {@code setting.KEY.cli}. What it must fit in other settings is in {@link SettingsFit}.
 *
 * @param <T> the class of its values
 */
public final class Setting<T> {
    /** How a value is written as text. */
    public enum Type {
        NAME,
        TEXT,
        FILE_NAME,
        COLUMN,
        PATTERN,
        RESTART,
        SCHEME,
        CODES,
        ZONE,
        DATE,
        LONG,
        INT,
        SWITCH,
        /** Several lines, which whoever stores or shows it writes itself. */
        PARTS
    }

    /** Where a setting differs from the usual. */
    public enum Trait {
        /** The command line sets it in a way of its own. */
        OWN_OPTION,
        /** So does the window. */
        OWN_FIELD,
        /** It is stored and listed only if it is not the default. */
        RARE,
        /** It holds for one call, and is not stored. */
        ONE_CALL
    }

    private static final List<Setting<?>> DECLARED = new ArrayList<>();

    // They are stored in this order, and a new one comes after those of its kind.
    public static final Setting<String> NAME = of("name", Type.NAME, "", OWN_OPTION, OWN_FIELD);
    public static final Setting<NumberPattern> PATTERN = of("pattern", Type.PATTERN, NumberPattern.PLAIN, OWN_FIELD);
    public static final Setting<Restart> RESTART = of("restart", Type.RESTART, Restart.NEVER, OWN_FIELD);
    public static final Setting<Integer> FISCAL_MONTH =
            of("fiscal-start", Type.INT, 1, OWN_OPTION, OWN_FIELD).within(1, 12, "settings.fiscal-start");
    public static final Setting<ZoneId> ZONE = of("zone", Type.ZONE, ZoneOffset.UTC);
    public static final Setting<Long> START = of("start", Type.LONG, 1L);
    public static final Setting<Long> STEP = of("step", Type.LONG, 1L).within(1, Long.MAX_VALUE, "settings.step");
    public static final Setting<Long> END = of("end", Type.LONG, null);
    public static final Setting<Long> WARN_AT =
            Setting.<Long>of("warn-at", Type.LONG, null).within(0, Long.MAX_VALUE, "settings.warn-at-negative");
    public static final Setting<Integer> MAX_LENGTH = of("max-length", Type.INT, null);
    public static final Setting<Boolean> STRICT_DATE_ORDER = of("strict-date-order", Type.SWITCH, false, OWN_OPTION);
    public static final Setting<Integer> DAYS_AHEAD =
            of("days-ahead", Type.INT, 31).within(0, Long.MAX_VALUE, "settings.days-ahead");
    public static final Setting<Boolean> ARCHIVED = of("archived", Type.SWITCH, false, OWN_OPTION, OWN_FIELD);
    public static final Setting<String> FEEDS = of("feeds", Type.COLUMN, null);
    public static final Setting<Integer> FISCAL_DAY = of("fiscal-day", Type.INT, 1, OWN_OPTION, OWN_FIELD, RARE);
    public static final Setting<LocalDate> RESTART_FROM = of("restart-from", Type.DATE, null, OWN_FIELD, RARE);
    public static final Setting<CodeList> CODES = of("codes", Type.CODES, null, OWN_FIELD, RARE);
    public static final Setting<PaymentScheme> PAYMENT_SCHEME =
            of("payment-reference", Type.SCHEME, null, OWN_FIELD, RARE);
    public static final Setting<String> PAYMENT_PREFIX = of("payment-prefix", Type.TEXT, null, RARE);
    public static final Setting<String> REFERENCE_TITLE = of("reference-title", Type.TEXT, null, RARE);
    public static final Setting<FileName> FILE_NAME = of("file-name", Type.FILE_NAME, FileName.PLAIN, OWN_FIELD, RARE);
    public static final Setting<String> TEMPLATE = of("template", Type.TEXT, null, OWN_OPTION, OWN_FIELD, RARE);
    public static final Setting<Long> TEMPLATE_ENTRY =
            of("template-entry", Type.LONG, null, OWN_OPTION, OWN_FIELD, RARE);
    public static final Setting<Boolean> ALLOW_SAME_PATTERN = of("allow-same-pattern", Type.SWITCH, false, ONE_CALL);
    static final Setting<Boolean> ONE_AT_A_TIME =
            of("one-at-a-time", Type.SWITCH, false, ONE_CALL, OWN_OPTION, OWN_FIELD);
    static final Setting<AuthorisedRanges> RANGES = of("ranges", Type.PARTS, AuthorisedRanges.NONE);
    static final Setting<OwnColumns> COLUMNS = of("columns", Type.PARTS, OwnColumns.NONE);
    static final Setting<List<View>> VIEWS = of("views", Type.PARTS, List.of());
    static final Setting<Link> LINK = of("link", Type.PARTS, null);

    static final List<Setting<?>> ALL = List.copyOf(DECLARED);

    /** Its place in {@link #ALL}, and so among a counter's values. */
    final int place = DECLARED.size();

    private final String key;
    private final Type type;
    private final @Nullable T usual;
    private final Set<Trait> traits;
    private long least;
    private long most;
    private @Nullable String outOfRange;

    private Setting(String key, Type type, @Nullable T usual, Set<Trait> traits) {
        this.key = key;
        this.type = type;
        this.usual = usual;
        this.traits = traits;
    }

    private static <T> Setting<T> of(String key, Type type, @Nullable T usual, Trait... traits) {
        Setting<T> setting = new Setting<>(key, type, usual, Set.of(traits));
        DECLARED.add(setting);
        return setting;
    }

    private Setting<T> within(long least, long most, String refusal) {
        this.least = least;
        this.most = most;
        this.outOfRange = refusal;
        return this;
    }

    /** Returns those that are written as one text, but for the ones that have a trait. */
    public static List<Setting<?>> without(Trait trait) {
        return ALL.stream()
                .filter(setting -> setting.type != Type.PARTS && !setting.has(trait))
                .toList();
    }

    public String key() {
        return key;
    }

    public Type type() {
        return type;
    }

    /** Returns its default. One that has none can be taken away again. */
    public @Nullable T usual() {
        return usual;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public Message label() {
        return Message.of("setting." + key);
    }

    /** Returns a value as it is stored and typed. */
    public static String write(Object value) {
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    /** Reads what {@link #write} gives, or throws {@link InvalidInputException}. */
    @SuppressWarnings("unchecked") // Each is declared with the type that reads its class.
    public T read(String text) {
        try {
            return (T) checked(
                    switch (type) {
                        case NAME -> Texts.name(text);
                        case TEXT -> Texts.required(label(), text, 64);
                        case FILE_NAME -> new FileName(text);
                        case COLUMN -> Texts.required(Message.of("input.name.column"), text, 400);
                        case PATTERN -> NumberPattern.parse(text);
                        case RESTART -> Restart.valueOf(text.toUpperCase(Locale.ROOT));
                        case SCHEME -> PaymentScheme.valueOf(text.toUpperCase(Locale.ROOT));
                        case CODES -> CodeList.parse(text);
                        case ZONE -> ZoneId.of(text);
                        case DATE -> Period.checked(LocalDate.parse(text));
                        case LONG -> Long.valueOf(text);
                        case INT -> Integer.valueOf(text);
                        case SWITCH -> Boolean.valueOf(text);
                        case PARTS -> throw new IllegalStateException(key);
                    });
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new InvalidInputException(
                    switch (type) {
                        case RESTART ->
                            Message.of(
                                    "settings.not-a-restart",
                                    text,
                                    Stream.of(Restart.values())
                                            .map(Restart::word)
                                            .toList());
                        case SCHEME ->
                            Message.of(
                                    "payment.unknown",
                                    text,
                                    Stream.of(PaymentScheme.values())
                                            .map(PaymentScheme::word)
                                            .toList());
                        case ZONE -> Message.of("window.not-a-zone", text);
                        case DATE -> Message.of("window.not-a-date", text, LocalDate.of(2025, 3, 31));
                        default ->
                            Message.of(text.matches("-?\\d+") ? "settings.too-large" : "settings.not-a-number", text);
                    },
                    e);
        }
    }

    Object checked(Object value) {
        if (outOfRange != null
                && value instanceof Number number
                && (number.longValue() < least || number.longValue() > most)) {
            throw InvalidInputException.because(outOfRange, value);
        }
        return value;
    }
}
