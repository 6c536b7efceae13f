package dev.counterfoil.values;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one of a number's files was when it was recorded.
 *
 * @param hash the SHA-256 of its bytes, in lower-case hex
 * @param name its path within the documents' folder, with a slash between the parts
 */
public record Fingerprint(String hash, String name) {
    /** Returns those that an entry records. */
    public static List<Fingerprint> in(Entry entry) {
        return Detail.FILE.each(entry).values().stream()
                .map(line -> new Fingerprint(line.replaceFirst(" .*", ""), line.substring(line.indexOf(' ') + 1)))
                .toList();
    }

    /** Returns some as the lines of an entry. */
    public static Map<String, String> lines(List<Fingerprint> all) {
        Map<String, String> lines = new LinkedHashMap<>();
        all.forEach(each -> lines.put(Integer.toString(lines.size() + 1), each.hash + " " + each.name));
        return lines;
    }
}
