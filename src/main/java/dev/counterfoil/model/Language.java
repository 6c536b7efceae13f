package dev.counterfoil.model;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/**
 * How something is put to a reader. Nothing that a book stores depends on it.
 *
 * @param words the language of the texts; what has no translation is English
 * @param formats the region whose dates and amounts are used, or {@link Locale#ROOT} for 2025-03-31 and 1,190.50
 */
public record Language(Locale words, Locale formats) {
    /** The languages that Counterfoil speaks, English first, each with the region that gives its usual formats. */
    public static final List<Locale> SPOKEN = Stream.of("en-GB", "de-DE", "fr-FR", "es-ES")
            .map(Locale::forLanguageTag)
            .toList();

    /** English with dates that read the same everywhere, as the command line has it. */
    public static final Language NEUTRAL = of(Locale.ROOT);

    private static final ResourceBundle.Control ENGLISH_OTHERWISE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public static Language of(Locale locale) {
        return new Language(locale, locale);
    }

    /** Returns the language that this program is set to. */
    public static Language current() {
        return new Language(Locale.getDefault(Locale.Category.DISPLAY), Locale.getDefault(Locale.Category.FORMAT));
    }

    /** Returns the spoken language with a code such as {@code de}. */
    public static Optional<Locale> findSpoken(String code) {
        return SPOKEN.stream()
                .filter(spoken -> spoken.getLanguage().equalsIgnoreCase(code))
                .findFirst();
    }

    /** Returns the language of these words if it is spoken, and otherwise English. */
    public Locale spoken() {
        return findSpoken(words.getLanguage()).orElse(SPOKEN.get(0));
    }

    /** Returns a language for someone whose system has this one. The system's formats stay wherever they go with it. */
    public Language switchedTo(Locale chosen) {
        boolean keepsFormats = chosen.equals(spoken()) || chosen.getLanguage().equals(formats.getLanguage());
        return new Language(chosen, keepsFormats ? formats : chosen);
    }

    /** Returns every text, by its key. */
    public ResourceBundle catalogue() {
        return ResourceBundle.getBundle("dev.counterfoil.messages", words, ENGLISH_OTHERWISE);
    }

    /** Returns the key of the singular or the plural, whichever goes with the count. */
    public String countedKey(String key, long count) {
        boolean singular = count == 1 || (count == 0 && words.getLanguage().equals("fr"));
        return key + (singular ? ".one" : ".many");
    }

    /** Returns a message's text, with its dates and amounts in these formats. */
    public String say(Message message) {
        return message.showing(this::shown).text(this);
    }

    public String date(LocalDate date) {
        return DateTimeFormatter.ofPattern(datePattern(), formats).format(date);
    }

    /** Returns the region's short form, with the year in full and fixed widths so that dates line up in a column. */
    public String datePattern() {
        return DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                        FormatStyle.SHORT, null, IsoChronology.INSTANCE, formats)
                .replaceAll("'[^']*'|[^\\p{ASCII}]", "")
                .replaceAll("y+", "yyyy")
                .replaceAll("M+", "MM")
                .replaceAll("d+", "dd")
                .strip();
    }

    private Object shown(Object argument) {
        if (argument instanceof BigDecimal amount) {
            NumberFormat format = NumberFormat.getNumberInstance(formats);
            format.setMinimumFractionDigits(amount.scale());
            return format.format(amount);
        }
        return argument instanceof LocalDate date ? date(date) : argument;
    }
}
