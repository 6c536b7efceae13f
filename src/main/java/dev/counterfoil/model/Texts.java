package dev.counterfoil.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How users' text is checked and compared, alike on every database. */
public final class Texts {
    private static final Pattern LINE_END = Pattern.compile("\\R");

    private Texts() {}

    /** Returns the form in which names, numbers and searches compare: without case, outer spaces or Unicode form. */
    public static String fold(String text) {
        return foldCase(text).strip();
    }

    static String foldCase(String text) {
        if (isAscii(text)) {
            return text.toUpperCase(Locale.ROOT);
        }
        // Lower case first, so that the capital sharp s ends as SS like the small one.
        String upper = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT);
        return Normalizer.normalize(upper, Normalizer.Form.NFKC);
    }

    static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    /** Returns a counter's name as it is stored: on one line and trimmed. */
    public static String name(String text) {
        return comparable(Message.of("input.name.counter"), text);
    }

    /** Checks a name or pattern, also in the folded form in which it is indexed. */
    static String comparable(Message what, String text) {
        String clean = required(what, text, 64);
        checked(what, fold(clean), 150);
        return clean;
    }

    /** Returns a reference as it is stored: on one line, trimmed, and null if blank. */
    public static @Nullable String reference(@Nullable String text) {
        return optional(Message.of("input.name.reference"), text, 200);
    }

    /** Returns a reason as it is stored, and refuses a blank one. */
    public static String reason(@Nullable String text) {
        return required(Message.of("input.name.reason"), text, 500);
    }

    /** Returns the name of whoever is recorded in the history, as it is stored. */
    public static String actor(String name) {
        return required(Message.of("input.name.actor"), name, 128);
    }

    /** Checks a request key, which is kept exactly as given. */
    public static String key(String key) {
        if (key.isBlank()) {
            throw InvalidInputException.because("input.blank-key");
        }
        return checked(Message.of("input.name.key"), key, 128);
    }

    public static String required(Message what, @Nullable String text, int limit) {
        String clean = optional(what, text, limit);
        if (clean == null) {
            throw InvalidInputException.because("input.required", what);
        }
        return clean;
    }

    static @Nullable String optional(Message what, @Nullable String text, int limit) {
        if (text == null) {
            return null;
        }
        String line =
                text.replace("\r\n", " ").replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
        int start = 0;
        int end = line.length();
        while (start < end && Character.isSpaceChar(line.charAt(start))) {
            start++;
        }
        while (start < end && Character.isSpaceChar(line.charAt(end - 1))) {
            end--;
        }
        return start == end ? null : checked(what, line.substring(start, end), limit);
    }

    /** As {@link #optional}, for a text that keeps those of its lines that are not blank. */
    static @Nullable String lines(Message what, @Nullable String text, int limit) {
        if (text == null || optional(what, text, limit) == null) {
            return null;
        }
        String lines = LINE_END.splitAsStream(text)
                .flatMap(line -> Stream.ofNullable(optional(what, line, limit)))
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? null : lines;
    }

    static String checked(Message what, String text, int limit) {
        int length = 0;
        for (int i = 0; i < text.length(); length++) {
            int c = text.codePointAt(i);
            // Databases store these differently or not at all, which would break the history's hashes.
            if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                throw InvalidInputException.because("input.unprintable", what, String.format(Locale.ROOT, "U+%04X", c));
            }
            i += Character.charCount(c);
        }
        if (length > limit) {
            throw InvalidInputException.because("input.too-long", what, length, limit);
        }
        return text;
    }

    /** Returns a text's first characters, and never half of one. */
    public static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most));
    }
}
