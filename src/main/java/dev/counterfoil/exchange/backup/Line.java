package dev.counterfoil.exchange.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.values.StoredEntry;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a backup: a JSON object of texts, whole numbers and truth values. */
record Line(Map<String, Object> fields) {
    /** A line is not one that the writer could have written. */
    static final class Malformed extends IOException {
        private static final long serialVersionUID = 1;

        Malformed(String part) {
            super("Wrong or missing: " + part);
        }
    }

    static Line parse(byte[] bytes) throws IOException {
        Map<String, Object> fields = new HashMap<>();
        try (JsonParser json = Format.JSON.createParser(new String(bytes, UTF_8))) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new Malformed("object");
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                fields.put(
                        name,
                        switch (json.nextToken()) {
                            case VALUE_STRING -> json.getText();
                            case VALUE_NUMBER_INT -> json.getLongValue();
                            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
                            default -> throw new Malformed(name);
                        });
            }
            if (json.nextToken() != null) {
                throw new Malformed("end of line");
            }
        }
        return new Line(fields);
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    String text(String name) throws Malformed {
        return field(name, String.class);
    }

    long number(String name) throws Malformed {
        return field(name, Long.class);
    }

    long id() throws Malformed {
        try {
            return Long.parseLong(text("id"));
        } catch (NumberFormatException e) {
            throw new Malformed("id");
        }
    }

    StoredEntry entry() throws Malformed {
        try {
            Entry entry = new Entry(
                    number("entry"),
                    EntryKind.of(text("kind")),
                    textOrNull("period"),
                    Math.toIntExact(numberOrZero("series")),
                    has("value") ? number("value") : null,
                    textOrNull("number"),
                    has("date") ? LocalDate.parse(text("date")) : null,
                    textOrNull("reference"),
                    textOrNull("reason"),
                    text("actor"),
                    textOrNull("login"),
                    Instant.parse(text("at")),
                    textOrNull("key"),
                    numberOrZero("about"),
                    textOrNull("detail"),
                    text("hash"));
            return new StoredEntry(
                    entry, numberOrZero("withdrawn-by"), has("approved") && field("approved", Boolean.class));
        } catch (DateTimeException | ArithmeticException e) {
            throw new Malformed("date, time or series");
        }
    }

    private @Nullable String textOrNull(String name) throws Malformed {
        return has(name) ? text(name) : null;
    }

    private long numberOrZero(String name) throws Malformed {
        return has(name) ? number(name) : 0;
    }

    private <T> T field(String name, Class<T> type) throws Malformed {
        Object value = fields.get(name);
        if (value == null || !type.isInstance(value)) {
            throw new Malformed(name);
        }
        return type.cast(value);
    }
}
