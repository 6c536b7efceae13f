package dev.counterfoil.cli.output;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an entry says beyond its columns, in words. */
public final class EntryText {
    private EntryText() {}

    /** Returns the parts, which are shown with commas between them. */
    public static List<Message> details(Entry entry) {
        Map<String, String> details = entry.details();
        List<Message> parts = new ArrayList<>();
        if (details.containsKey("before")) {
            parts.add(Message.of("cli.entry.before-after", details.get("before"), details.get("after")));
        }
        if (details.containsKey("last") && details.containsKey("count")) {
            parts.add(Message.of("cli.entry.to", details.get("last")));
        }
        if (details.containsKey("skipped")) {
            parts.add(Message.of("cli.entry.skipped", details.get("skipped")));
        }
        if (details.containsKey("lost")) {
            parts.add(Message.of("cli.entry.lost", details.get("lost")));
        }
        if (details.containsKey("withdrawn")) {
            parts.add(Message.of("cli.entry.withdrawn", details.get("withdrawn")));
        }
        Stream.of("changed", "found")
                .filter(details::containsKey)
                .map(details::get)
                .map(Message::plain)
                .forEach(parts::add);
        return parts;
    }
}
