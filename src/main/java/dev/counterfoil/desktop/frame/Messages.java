package dev.counterfoil.desktop.frame;

import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** What one package of screens says, from the {@code messages.properties} beside it. */
public final class Messages {
    static final Messages FRAME = of(Messages.class);

    private final ResourceBundle bundle;

    private Messages(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    public static Messages of(Class<?> screen) {
        return new Messages(ResourceBundle.getBundle(screen.getPackageName() + ".messages"));
    }

    /** Returns a text, with any arguments put in as by {@link String#format}. */
    public String get(String key, @Nullable Object... arguments) {
        String text = bundle.getString(key);
        return arguments.length == 0 ? text : String.format(text, arguments);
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
