package dev.counterfoil.desktop.controls;

import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.workstation.Urls;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One section of the catalogue's labels, those under {@code screen.SECTION}, in the window's language. */
public final class ScreenTexts {
    public static final ScreenTexts COMMON = of("common");

    /** A URL without login or parameters; not the mere beginning of one, which a message may ask for. */
    private static final Pattern BOOK_LOCATION = Pattern.compile("(jdbc:\\w+|ravendb):[^?;@]*[^?;@:]");

    private final String prefix;

    private ScreenTexts(String section) {
        this.prefix = "screen." + section + ".";
    }

    public static ScreenTexts of(String section) {
        return new ScreenTexts(section);
    }

    /** Returns an error, warning or finding in the window's language, with a book named by its server or file. A URL that it still quotes has its password masked. */
    public static String say(Message message) {
        return Urls.mask(Language.current().say(message.showing(ScreenTexts::local)));
    }

    private static Object local(Object argument) {
        if (argument instanceof String text && BOOK_LOCATION.matcher(text).matches()) {
            return DetailLine.place(text);
        }
        return argument instanceof Instant at ? Formats.dateTime(at) : argument;
    }

    /** Returns a text, with any arguments put in as by {@link String#format}. */
    public String get(String key, @Nullable Object... arguments) {
        String text = Language.current().catalogue().getString(prefix + key);
        return arguments.length == 0 ? text : String.format(text, arguments);
    }

    public Optional<String> find(String key) {
        return Language.current().catalogue().containsKey(prefix + key) ? Optional.of(get(key)) : Optional.empty();
    }

    /** Returns the text under {@code key.constant}, in lower case. */
    public String word(String key, Enum<?> constant) {
        return get(key + "." + constant.name().toLowerCase(Locale.ROOT));
    }

    /** Returns the text under {@code key.one} or {@code key.many}, with the count put in as its first argument. */
    public String counted(String key, long count, @Nullable Object... more) {
        return get(
                Language.current().countedKey(key, count),
                Stream.concat(Stream.of(count), Arrays.stream(more)).toArray());
    }
}
