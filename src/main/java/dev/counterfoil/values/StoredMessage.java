package dev.counterfoil.values;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sentence of Counterfoil's own in an entry. It is stored in English, and beside that as detail lines from which it can
 * be said in any language: {@code reason.code=import.cancelled} and {@code reason.1=old.csv}. An argument that is itself a
 * message has the lines {@code reason.1.code}, {@code reason.1.1} and so on.
 */
public final class StoredMessage {
    private static final String CODE = "code";
    private static final String LIST = "list";

    /** Deeper than any sentence of ours, and too shallow for an edited entry to use up the stack. */
    private static final int LONGEST_PATH = 60;

    private StoredMessage() {}

    /** Returns why an entry was written: as it was typed, or as a message if Counterfoil gave the reason. */
    public static @Nullable Message reason(Entry entry) {
        return read(Detail.REASON, entry, entry.reason());
    }

    /** Returns what an admin found wrong and went on from. */
    public static @Nullable Message found(Entry entry) {
        return read(Detail.FOUND, entry, Detail.FOUND.text(entry));
    }

    /** Returns the English, on one line. */
    public static String english(Message message) {
        return oneLine(message.text());
    }

    /** Returns the lines to store beside the English, by the rest of their names. A person's own words need none. */
    public static Map<String, String> lines(Message message) {
        Map<String, String> lines = new LinkedHashMap<>();
        if (!message.code().equals("text.plain")) {
            write("", message.code(), message.arguments(), lines);
        }
        return lines;
    }

    private static void write(String path, String code, List<?> arguments, Map<String, String> lines) {
        lines.put(path + CODE, code);
        for (int i = 0; i < arguments.size(); i++) {
            String name = path + (i + 1);
            Object argument = arguments.get(i);
            if (argument instanceof Message inner) {
                write(name + ".", inner.code(), inner.arguments(), lines);
            } else if (argument instanceof List<?> items) {
                write(name + ".", LIST, items, lines);
            } else {
                lines.put(name, oneLine(String.valueOf(argument)));
            }
        }
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Release 1 stored only the English, and a later release may store a code that this one lacks. */
    private static @Nullable Message read(Detail line, Entry entry, @Nullable String english) {
        return english == null
                ? null
                : Optional.ofNullable(argument("", line.each(entry)))
                        .filter(Message.class::isInstance)
                        .map(Message.class::cast)
                        .filter(Message::hasText)
                        .orElse(Message.plain(english));
    }

    private static @Nullable Object argument(String path, Map<String, String> lines) {
        String code = lines.get(path + CODE);
        if (code == null || path.length() > LONGEST_PATH) {
            return null;
        }
        List<Object> arguments = new ArrayList<>();
        while (true) {
            String name = path + (arguments.size() + 1);
            String text = lines.get(name);
            Object next = text == null ? argument(name + ".", lines) : typed(text);
            if (next == null) {
                return code.equals(LIST) ? arguments : Message.of(code, arguments.toArray());
            }
            arguments.add(next);
        }
    }

    /** A count chooses between singular and plural. */
    private static Object typed(String text) {
        return text.matches("0|[1-9][0-9]{0,17}") ? Long.valueOf(text) : text;
    }
}
