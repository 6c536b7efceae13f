package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.NumberGivenTwice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of an entry's detail, under names and in forms that people read. */
final class DetailLines {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;
    private static final Pattern COLUMN = Pattern.compile("column\\.(\\d)(?:\\.(.+))?");

    /** What only the ledger needs, or what the other lines say again. */
    static final Set<String> LEFT_OUT = Stream.of(
                    Detail.REQUEST,
                    Detail.PERIOD,
                    Detail.TWICE,
                    Detail.ACCEPTS,
                    Detail.BEFORE_VALUE,
                    Detail.WAS,
                    Detail.VALUE,
                    Detail.VALUE_BEFORE)
            .map(Detail::word)
            .collect(Collectors.toUnmodifiableSet());

    private DetailLines() {}

    /** Returns the lines by their labels. A change of settings shows only what it changed, with the earlier value. */
    static Map<String, String> of(BookSession session, Entry entry) {
        Map<String, String> lines = values(session, entry);
        Map<String, String> details = entry.details();
        Map<String, String> was = Detail.WAS.each(entry);
        if (was.isEmpty()) {
            details.forEach((name, value) -> {
                if (!LEFT_OUT.contains(name.split("\\.", 2)[0])) {
                    lines.put(label(name), shown(name, value));
                }
            });
        }
        NumberGivenTwice.in(entry)
                .forEach(twice -> lines.merge(
                        TEXT.get("line.twice"),
                        ScreenTexts.say(twice.description()),
                        (one, other) -> one + " " + other));
        was.forEach((name, before) ->
                lines.put(label(name), change(shown(name, before), shown(name, details.getOrDefault(name, "")))));
        return lines;
    }

    /** Returns on one line what an entry did to own columns. */
    static String summary(BookSession session, Entry entry) {
        return values(session, entry).entrySet().stream()
                .map(line -> line.getKey() + ": " + line.getValue())
                .collect(Collectors.joining(", "));
    }

    private static Map<String, String> values(BookSession session, Entry entry) {
        Map<String, String> lines = new LinkedHashMap<>();
        Map<Integer, String> values = Column.valuesIn(entry);
        for (Column column : session.findCounter()
                .map(counter -> counter.settings().columns())
                .orElse(List.of())) {
            if (values.containsKey(column.id())) {
                String before = Detail.VALUE_BEFORE.each(entry).get(Integer.toString(column.id()));
                lines.put(
                        column.title(),
                        change(ValueTexts.shown(column, before), ValueTexts.shown(column, values.get(column.id()))));
            }
        }
        return lines;
    }

    private static String change(String before, String after) {
        return before.isEmpty() ? after : before + " → " + (after.isEmpty() ? "–" : after);
    }

    /** A line from a later release has no text here, and is shown under its stored name. */
    private static String label(String name) {
        Matcher column = COLUMN.matcher(name);
        if (column.matches()) {
            return TEXT.find("line.column." + Objects.toString(column.group(2), "title"))
                    .orElse(name)
                    .replace("%s", column.group(1));
        }
        String[] parts = name.split("\\.", 2);
        return TEXT.find("line." + parts[0])
                .map(label -> parts.length == 1 ? label : label + ", " + parts[1])
                .orElse(name);
    }

    private static String shown(String name, String value) {
        if (name.equals(Detail.REFERENCE_BEFORE.word()) || name.equals(Detail.NAME.word())) {
            return value;
        }
        String kind = name.substring(name.lastIndexOf('.') + 1);
        return Column.findDate(value)
                .filter(date -> name.matches(".*(date|until|from).*"))
                .map(Formats::date)
                .or(() -> TEXT.find("word." + kind + "." + value.toLowerCase(Locale.ROOT)))
                .orElse(value.equals("true") ? TEXT.get("word.yes") : value);
    }
}
