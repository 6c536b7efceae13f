package dev.counterfoil.desktop.common;

import dev.counterfoil.model.Message;
import dev.counterfoil.workstation.Urls;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** What one package of screens says, from the {@code messages.properties} beside it. */
public final class ScreenTexts {
    static final ScreenTexts COMMON = of(ScreenTexts.class);

    private final ResourceBundle bundle;

    private ScreenTexts(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    public static ScreenTexts of(Class<?> screen) {
        return new ScreenTexts(ResourceBundle.getBundle(screen.getPackageName() + ".messages"));
    }

    /** Returns an error, warning or finding in the window's language. It can quote a URL, whose password is masked. */
    public static String say(Message message) {
        return Urls.mask(message.showing(ScreenTexts::local).text());
    }

    private static Object local(Object argument) {
        if (argument instanceof LocalDate date) {
            return Formats.date(date);
        }
        return argument instanceof Instant at ? Formats.dateTime(at) : argument;
    }

    /** Returns a text, with any arguments put in as by {@link String#format}. */
    public String get(String key, @Nullable Object... arguments) {
        String text = bundle.getString(key);
        return arguments.length == 0 ? text : String.format(text, arguments);
    }

    public Optional<String> find(String key) {
        return bundle.containsKey(key) ? Optional.of(bundle.getString(key)) : Optional.empty();
    }

    /** Returns the text under {@code prefix.constant}, in lower case. */
    public String word(String prefix, Enum<?> constant) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT));
    }

    /** Returns the text under {@code key.one} or {@code key.many}, with the count put in. */
    public String counted(String key, long count) {
        return get(key + (count == 1 ? ".one" : ".many"), count);
    }
}
