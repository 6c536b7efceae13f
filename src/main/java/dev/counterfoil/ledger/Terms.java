package dev.counterfoil.ledger;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A counter's settings with every pattern it has had: the part of its row that only admins can write.
 *
 * @param eras oldest first; the last is the pattern in force
 */
record Terms(Settings settings, List<Era> eras) {
    /** Stands in for stored text that cannot be read. It has a pattern from before any entry, which real terms never do. */
    static final Terms UNREADABLE = new Terms(
            Settings.named("unreadable").zone(ZoneOffset.UTC).build(), List.of(new Era(NumberPattern.PLAIN, 0)));

    private static final int CACHED = 10_000;
    private static final Map<String, Terms> PARSED = new ConcurrentHashMap<>();

    /** A pattern, and the position of the entry that set it. */
    record Era(NumberPattern pattern, long since) {}

    static Terms of(Settings settings) {
        return new Terms(settings, List.of(new Era(settings.pattern(), 1)));
    }

    Terms with(Settings changed, long position) {
        List<Era> all = new ArrayList<>(eras);
        if (!changed.pattern().equals(settings.pattern())) {
            all.add(new Era(changed.pattern(), position));
        }
        return new Terms(changed, List.copyOf(all));
    }

    boolean hasHad(NumberPattern pattern) {
        return eras.stream().anyMatch(era -> era.pattern.looksLike(pattern));
    }

    /** Returns settings that write numbers as they were written at a position. */
    Settings at(long position) {
        NumberPattern pattern = eras.get(0).pattern;
        for (Era era : eras) {
            pattern = era.since <= position ? era.pattern : pattern;
        }
        return pattern.equals(settings.pattern())
                ? settings
                : settings.toBuilder().pattern(pattern).maxLength(null).build();
    }

    String text() {
        Fields fields = write(settings);
        eras.forEach(era -> fields.put("since." + era.since, era.pattern));
        return fields.toString();
    }

    /** Reads stored terms, or returns {@link #UNREADABLE}. */
    static Terms parse(String text) {
        if (PARSED.size() > CACHED) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(text, unused -> {
            try {
                Fields fields = Fields.parse(text);
                List<Era> eras = new ArrayList<>();
                fields.under("since.")
                        .forEach((since, pattern) ->
                                eras.add(new Era(NumberPattern.parse(pattern), Long.parseLong(since))));
                return eras.isEmpty() ? of(read(fields)) : new Terms(read(fields), List.copyOf(eras));
            } catch (IllegalArgumentException | DateTimeException | InvalidInputException e) {
                return UNREADABLE;
            }
        });
    }

    static Fields write(Settings settings) {
        Fields fields = new Fields()
                .put("name", settings.name())
                .put("pattern", settings.pattern())
                .put("restart", settings.restart().word())
                .put("fiscal-start", settings.fiscalStart())
                .put("zone", settings.zone())
                .put("start", settings.start())
                .put("step", settings.step())
                .put("end", settings.end())
                .put("warn-at", settings.warnAt())
                .put("max-length", settings.maxLength())
                .put("strict-date-order", settings.strictDateOrder())
                .put("days-ahead", settings.daysAhead())
                .put("archived", settings.archived())
                .put("feeds", settings.feeds());
        Link link = settings.link();
        return link == null
                ? fields
                : fields.put("link-table", link.table())
                        .put("link-key-column", link.keyColumn())
                        .put("link-key", link.key())
                        .put("link-value-column", link.valueColumn())
                        .put("link-holds", link.holds().name().toLowerCase(Locale.ROOT));
    }

    static Settings read(Fields fields) {
        Long maxLength = fields.optionalNumber("max-length");
        Link link = !fields.has("link-key")
                ? null
                : new Link(
                        fields.text("link-table"),
                        fields.text("link-key-column"),
                        fields.required("link-key"),
                        fields.required("link-value-column"),
                        Link.Holds.valueOf(fields.required("link-holds").toUpperCase(Locale.ROOT)));
        return Settings.named(fields.required("name"))
                .pattern(fields.required("pattern"))
                .restart(Restart.valueOf(fields.required("restart").toUpperCase(Locale.ROOT)))
                .fiscalStart(Integer.parseInt(fields.required("fiscal-start")))
                .zone(ZoneId.of(fields.required("zone")))
                .start(Long.parseLong(fields.required("start")))
                .step(Long.parseLong(fields.required("step")))
                .end(fields.optionalNumber("end"))
                .warnAt(fields.optionalNumber("warn-at"))
                .maxLength(maxLength == null ? null : maxLength.intValue())
                .strictDateOrder(fields.has("strict-date-order"))
                .daysAhead(Integer.parseInt(fields.required("days-ahead")))
                .archived(fields.has("archived"))
                .feeds(fields.text("feeds"))
                .link(link)
                .build();
    }

    /** Describes what differs between two settings, such as {@code end: 100 to 200}; empty if nothing does. */
    static String difference(Settings before, Settings after) {
        Fields old = write(before);
        Fields changed = write(after);
        StringJoiner text = new StringJoiner("; ");
        for (String name : write(before).putAll(changed).names()) {
            if (!Objects.equals(old.text(name), changed.text(name))) {
                text.add(name + ": " + Objects.toString(old.text(name), "none") + " to "
                        + Objects.toString(changed.text(name), "none"));
            }
        }
        return text.toString();
    }
}
