package dev.counterfoil.cli.output;

import dev.counterfoil.model.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an entry says beyond its columns, in words. */
public final class EntryText {
    private EntryText() {}

    public static String details(Entry entry) {
        Map<String, String> details = entry.details();
        List<String> parts = new ArrayList<>();
        if (details.containsKey("before")) {
            parts.add(details.get("before") + " -> " + details.get("after"));
        }
        if (details.containsKey("last") && details.containsKey("count")) {
            parts.add("to " + details.get("last"));
        }
        for (String count : List.of("skipped", "lost", "withdrawn")) {
            if (details.containsKey(count)) {
                parts.add(details.get(count) + " " + count);
            }
        }
        Stream.of("changed", "found")
                .filter(details::containsKey)
                .map(details::get)
                .forEach(parts::add);
        return String.join(", ", parts);
    }
}
