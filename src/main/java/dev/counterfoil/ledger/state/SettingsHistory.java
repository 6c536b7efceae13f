package dev.counterfoil.ledger.state;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A counter's settings with every pattern it has had: the part of its row that only admins can write.
 *
 * @param eras oldest first; the last is the pattern in force
 */
public record SettingsHistory(Settings settings, List<Era> eras) {
    /** Stands in for stored text that cannot be read. It has a pattern from before any entry, which a real one never does. */
    public static final SettingsHistory UNREADABLE = new SettingsHistory(
            Settings.named("unreadable").zone(ZoneOffset.UTC).build(), List.of(new Era(NumberPattern.PLAIN, 0)));

    /** Format 2 ended some settings with this line, which says nothing about them. */
    private static final String FORMAT_2 = "\nsince.format=2";

    private static final int LONGEST = 7_800;
    private static final int CACHED = 10_000;
    private static final Map<String, SettingsHistory> PARSED = new ConcurrentHashMap<>();

    /** A pattern, and the position of the entry that set it. */
    public record Era(NumberPattern pattern, long since) {}

    public static SettingsHistory of(Settings settings) {
        return new SettingsHistory(settings, List.of(new Era(settings.pattern(), 1)));
    }

    public SettingsHistory with(Settings changed, long position) {
        List<Era> all = new ArrayList<>(eras);
        if (!changed.pattern().equals(settings.pattern())) {
            all.add(new Era(changed.pattern(), position));
        }
        return new SettingsHistory(changed, List.copyOf(all));
    }

    public boolean hasHad(NumberPattern pattern) {
        return eras.stream().anyMatch(era -> era.pattern.looksLike(pattern));
    }

    /** Returns settings that write numbers as they were written at a position. */
    public Settings at(long position) {
        NumberPattern pattern = eras.get(0).pattern;
        for (Era era : eras) {
            pattern = era.since <= position ? era.pattern : pattern;
        }
        return settings.writingAs(pattern);
    }

    public String text() {
        NamedValues fields = SettingsText.write(settings);
        eras.forEach(era -> fields.put("since." + era.since, era.pattern));
        return fields.toString();
    }

    /** Refuses settings that would leave too little room in the row for later patterns. */
    void requireRoom() {
        if (text().length() > LONGEST) {
            throw InvalidInputException.because("settings.no-room", settings.name(), LONGEST);
        }
    }

    /** Returns a stored text as {@link #text} would write it. */
    public static String withoutFormat(String text) {
        return text.endsWith(FORMAT_2) ? text.substring(0, text.length() - FORMAT_2.length()) : text;
    }

    /** Reads the stored text, or returns {@link #UNREADABLE}. */
    public static SettingsHistory parse(String text) {
        if (PARSED.size() > CACHED) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(text, unused -> {
            try {
                NamedValues fields = NamedValues.parse(withoutFormat(text));
                List<Era> eras = new ArrayList<>();
                fields.under("since.")
                        .forEach((since, pattern) ->
                                eras.add(new Era(NumberPattern.parse(pattern), Long.parseLong(since))));
                Settings settings = SettingsText.read(fields);
                return eras.isEmpty() ? of(settings) : new SettingsHistory(settings, List.copyOf(eras));
            } catch (IllegalArgumentException
                    | IndexOutOfBoundsException
                    | DateTimeException
                    | InvalidInputException e) {
                return UNREADABLE;
            }
        });
    }
}
