package dev.counterfoil.faults;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** An entry's hash, worked out from its columns as docs/auditor.md describes. */
final class EntryHash {
    static final String START = "0".repeat(64);

    private static final List<String> COLUMNS = List.of(
            "entry_no",
            "kind",
            "period",
            "series",
            "number_value",
            "number_text",
            "doc_date",
            "reference",
            "reason",
            "actor",
            "login",
            "recorded_at",
            "request_key",
            "about",
            "detail");

    private EntryHash() {}

    static String of(Tables.Row entry, String previous) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Stream.concat(Stream.of(previous), COLUMNS.stream().map(entry::text))
                    .map(part -> part == null ? "-" : bytes(part).length + ":" + part)
                    .forEach(line -> digest.update(bytes(line + "\n")));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
