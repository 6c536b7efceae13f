package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A counter's stored settings, and changes to them, in plain words. */
public final class SettingLines {
    private static final Pattern COLUMN = Pattern.compile("(column\\.\\d+)(\\.\\w+)?");
    private static final Pattern INPUT = Pattern.compile("#(\\d+)");
    private static final Pattern RANGE = Pattern.compile("(\\d+)\\.\\.(\\d+)(?: until (.+))?");

    private SettingLines() {}

    /**
     * Returns what has changed.
     *
     * @param was the earlier value of each setting that differs; empty for one that was not set
     * @param now all the settings after the change
     */
    public static List<DetailLine> changes(Map<String, String> was, Map<String, String> now) {
        List<DetailLine> lines = new ArrayList<>();
        was.forEach((name, before) -> {
            Matcher column = COLUMN.matcher(name);
            if (!column.matches()) {
                lines.add(new DetailLine(
                        label(name), DetailLine.change(value(name, before), value(name, now.getOrDefault(name, "")))));
            } else if (column.group(2) == null) {
                lines.add(
                        before.isEmpty()
                                ? new DetailLine(Message.of("entry.column-new"), column(name, now))
                                : new DetailLine(
                                        Message.of("entry.column"),
                                        DetailLine.change(
                                                Message.plain(before), value(name, now.getOrDefault(name, "")))));
            } else if (column.group(2).equals(".hidden")) {
                lines.add(new DetailLine(
                        now.containsKey(name) ? Message.of("entry.column-hidden") : Message.of("entry.column-shown"),
                        Message.plain(now.getOrDefault(column.group(1), ""))));
            } else if (!"".equals(was.get(column.group(1)))) {
                lines.add(new DetailLine(Message.of("entry.column"), column(column.group(1), now)));
            }
        });
        return lines.stream().distinct().toList();
    }

    /** Returns the line for one of the settings, or none if another line says it. */
    static List<DetailLine> of(String name, Map<String, String> settings) {
        Matcher column = COLUMN.matcher(name);
        if (column.matches()) {
            return column.group(2) == null
                    ? List.of(new DetailLine(Message.of("entry.column"), column(name, settings)))
                    : List.of();
        }
        return List.of(new DetailLine(label(name), value(name, settings.getOrDefault(name, ""))));
    }

    /** Several ranges, or several keys of a link, share one label. */
    private static Message label(String name) {
        return DetailLine.label(name.replaceFirst("\\.\\d+$", ""));
    }

    private static Message column(String name, Map<String, String> settings) {
        List<Message> traits =
                new ArrayList<>(List.of(DetailLine.value("type", settings.getOrDefault(name + ".type", ""))));
        Optional.ofNullable(settings.get(name + ".rule"))
                .ifPresent(rule -> traits.add(Message.plain(INPUT.matcher(rule)
                        .replaceAll(
                                id -> Matcher.quoteReplacement(settings.getOrDefault("column." + id.group(1), ""))))));
        if (settings.containsKey(name + ".later")) {
            traits.add(Message.of("column.later"));
        }
        return Message.of("column.with-type", settings.get(name), traits);
    }

    private static Message value(String name, String stored) {
        Optional<Setting<?>> setting = Setting.without(Setting.Trait.ONE_CALL).stream()
                .filter(each -> each.key().equals(name))
                .findFirst();
        if (setting.filter(each -> each.type() == Setting.Type.SWITCH).isPresent()) {
            return stored.isEmpty() ? Message.of("entry.no") : Message.of("entry.yes");
        }
        if (stored.isEmpty()) {
            return setting.map(Setting::usual)
                    .map(usual -> Message.plain(usual.toString()))
                    .orElse(Message.of("entry.not-set"));
        }
        if (name.startsWith("view.")) {
            return Message.plain(stored.substring(stored.indexOf(' ') + 1));
        }
        Matcher range = RANGE.matcher(stored);
        if (name.startsWith("range.") && range.matches()) {
            Message values = Message.of("report.from-to", range.group(1), range.group(2));
            return Column.findDate(range.group(3))
                    .map(until -> Message.of("entry.range-until", values, until))
                    .orElse(values);
        }
        return name.equals("payment-reference")
                ? Message.plain(stored.toUpperCase(Locale.ROOT))
                : DetailLine.value(name, stored);
    }
}
