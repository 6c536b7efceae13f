package dev.counterfoil.ledger.state;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.View;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.SettingLines;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** A counter's settings as {@code name=value} lines: in its row, and in the entries that set them. */
public final class SettingsText {
    private static final List<Setting<?>> STORED = Setting.without(Setting.Trait.ONE_CALL);
    private static final String RANGE = "range.";
    private static final String VIEW = "view.";
    private static final int MOST_IN_WORDS = 5;

    private SettingsText() {}

    public static NamedValues write(Settings settings) {
        NamedValues fields = new NamedValues();
        for (Setting<?> setting : STORED) {
            Object value = settings.find(setting);
            if (value != null && !(isLeftOutIfUsual(setting) && value.equals(setting.usual()))) {
                fields.put(setting.key(), Setting.write(value));
            }
        }
        for (AuthorisedRange range : settings.ranges()) {
            fields.put(
                    RANGE + range.first(),
                    range.first() + ".." + range.last() + (range.until() == null ? "" : " until " + range.until()));
        }
        for (Column column : settings.columns()) {
            String name = "column." + column.id();
            fields.put(name, column.title())
                    .put(name + ".type", column.type().word())
                    .put(name + ".hidden", column.hidden())
                    .put(name + ".later", column.later())
                    .put(
                            name + ".rule",
                            column.rule() == null ? null : column.rule().write(id -> "#" + id));
        }
        // A name can have an equals sign, and so cannot be that of the line.
        for (int i = 0; i < settings.views().size(); i++) {
            fields.put(
                    VIEW + (i + 1),
                    settings.views().get(i).conditions() + " "
                            + settings.views().get(i).name());
        }
        Link link = settings.link();
        List<Link.Key> more = link == null ? List.of() : link.moreKeys();
        for (int i = 0; i < more.size(); i++) {
            fields.put("link-key-column." + (i + 2), more.get(i).column())
                    .put("link-key." + (i + 2), more.get(i).value());
        }
        return link == null
                ? fields
                : fields.put("link-table", link.table())
                        .put("link-key-column", link.keyColumn())
                        .put("link-key", link.key())
                        .put("link-value-column", link.valueColumn())
                        .put("link-holds", link.holds().name().toLowerCase(Locale.ROOT));
    }

    /** Reads the settings that an entry lists. */
    public static Settings read(Entry entry) {
        return read(new NamedValues().putAll(entry.details()));
    }

    /** Reads the settings from before a change. Release 1 did not note them, and then these are the ones after it. */
    public static Settings readBefore(Entry change) {
        Map<String, String> lines = change.details();
        lines.putAll(Detail.WAS.each(change));
        lines.values().removeIf(String::isEmpty);
        return read(new NamedValues().putAll(lines));
    }

    public static Settings read(NamedValues fields) {
        Settings.Builder settings =
                Settings.named(fields.required("name")).link(fields.has("link-value-column") ? readLink(fields) : null);
        for (Setting<?> setting : STORED) {
            settings.setText(
                    setting, isLeftOutIfUsual(setting) ? fields.text(setting.key()) : fields.required(setting.key()));
        }
        fields.under(RANGE).forEach((first, line) -> {
            String[] parts = line.substring(line.indexOf("..") + 2).split(" until ", 2);
            settings.addRange(new AuthorisedRange(
                    Long.parseLong(first),
                    Long.parseLong(parts[0]),
                    parts.length > 1 ? LocalDate.parse(parts[1]) : null));
        });
        for (int id = 1; fields.has("column." + id); id++) {
            String name = "column." + id;
            settings.addColumn(
                            fields.required(name),
                            Column.Type.valueOf(fields.required(name + ".type").toUpperCase(Locale.ROOT)))
                    .changeColumn(
                            fields.required(name),
                            column -> column.withHidden(fields.has(name + ".hidden"))
                                    .withLater(fields.has(name + ".later"))
                                    .withRule(
                                            fields.has(name + ".rule")
                                                    ? readRule(fields.required(name + ".rule"), fields)
                                                    : null));
        }
        for (int place = 1; fields.has(VIEW + place); place++) {
            String[] parts = fields.required(VIEW + place).split(" ", 2);
            settings.view(new View(parts[1], parts[0]));
        }
        return settings.build();
    }

    private static ColumnRule readRule(String stored, NamedValues fields) {
        return ColumnRule.parse(
                stored,
                input -> Optional.of(input.strip().replace("#", ""))
                        .filter(id -> fields.has("column." + id))
                        .map(Integer::valueOf));
    }

    private static boolean isLeftOutIfUsual(Setting<?> setting) {
        return setting.usual() == null || setting.type() == Setting.Type.SWITCH || setting.has(Setting.Trait.RARE);
    }

    /** A key may be empty, and is then missing from the settings before a change. */
    private static Link readLink(NamedValues fields) {
        List<Link.Key> more = new ArrayList<>();
        for (int place = 2; fields.has("link-key-column." + place); place++) {
            more.add(new Link.Key(
                    fields.required("link-key-column." + place),
                    Objects.toString(fields.text("link-key." + place), "")));
        }
        return new Link(
                fields.text("link-table"),
                fields.text("link-key-column"),
                Objects.toString(fields.text("link-key"), ""),
                fields.required("link-value-column"),
                Link.Holds.valueOf(fields.required("link-holds").toUpperCase(Locale.ROOT)),
                more);
    }

    /** Returns the earlier value of each setting that differs; empty for one that was not set. */
    public static Map<String, String> replaced(Settings before, Settings after) {
        NamedValues old = write(before);
        NamedValues changed = write(after);
        Map<String, String> replaced = new LinkedHashMap<>();
        for (String name : write(before).putAll(changed).names()) {
            if (!Objects.equals(old.text(name), changed.text(name))) {
                replaced.put(name, Objects.toString(old.text(name), ""));
            }
        }
        return replaced;
    }

    /** Says the first few things that differ, in a way that can be translated. */
    public static Message inWords(Settings before, Settings after) {
        List<DetailLine> all =
                SettingLines.changes(replaced(before, after), write(after).under(""));
        Message first = DetailLine.joined(all.stream().limit(MOST_IN_WORDS).toList());
        return all.size() > MOST_IN_WORDS ? Message.of("text.and-more", first, all.size() - MOST_IN_WORDS) : first;
    }

    /** Describes what differs, as the history stores it: {@code end: 100 to 200}. It is empty if nothing does. */
    public static String difference(Settings before, Settings after) {
        NamedValues changed = write(after);
        StringJoiner text = new StringJoiner("; ");
        replaced(before, after)
                .forEach((name, old) -> text.add(name + ": " + (old.isEmpty() ? "none" : old) + " to "
                        + Objects.toString(changed.text(name), "none")));
        return text.toString();
    }
}
