package dev.counterfoil.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Period;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of JSON output. Numbers, truth values, lists and nested fields stay what they are; all else is text. */
public final class JsonLine {
    /** A class of its own, so that a command without {@code --json} never loads the library. */
    private static final class Json {
        private static final JsonFactory FACTORY = new JsonFactory();
        /** The form in which a time is hashed. */
        private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                        "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
                .withZone(ZoneOffset.UTC);

        static String of(JsonLine fields) {
            StringWriter text = new StringWriter();
            try (JsonGenerator json = FACTORY.createGenerator(text)) {
                write(json, fields);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return text.toString();
        }

        private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
            if (value == null || value instanceof Number || value instanceof Boolean) {
                json.writeObject(value);
            } else if (value instanceof JsonLine fields) {
                write(json, fields.values);
            } else if (value instanceof Map<?, ?> map) {
                json.writeStartObject();
                for (Map.Entry<?, ?> field : map.entrySet()) {
                    json.writeFieldName(field.getKey().toString());
                    write(json, field.getValue());
                }
                json.writeEndObject();
            } else if (value instanceof Collection<?> items) {
                json.writeStartArray();
                for (Object item : items) {
                    write(json, item);
                }
                json.writeEndArray();
            } else if (value instanceof Instant at) {
                json.writeString(TIME.format(at));
            } else {
                json.writeString(value instanceof Enum<?> constant ? word(constant) : value.toString());
            }
        }
    }

    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    public static JsonLine of(Entry entry) {
        return new JsonLine()
                .put("entry", entry.position())
                .put("kind", entry.kind())
                .put("period", entry.period())
                .put("series", entry.series())
                .put("value", entry.value())
                .put("number", entry.number())
                .put("date", entry.date())
                .put("reference", entry.reference())
                .put("reason", entry.reason())
                .put("actor", entry.actor())
                .put("login", entry.login())
                .put("at", entry.at())
                .put("key", entry.key())
                .put("about", entry.about() == 0 ? null : entry.about())
                .put("detail", entry.detail())
                .put("hash", entry.hash());
    }

    public static JsonLine of(Allocation allocation) {
        return new JsonLine()
                .put("number", allocation.number())
                .put("value", allocation.value())
                .put("period", allocation.period())
                .put("date", allocation.date())
                .put("reference", allocation.reference())
                .put("entry", allocation.entry())
                .put("replayed", allocation.replayed())
                .putIfPresent("code", Period.codeOf(allocation.period()))
                .putIfPresent("for", allocation.madeFor())
                .putIfPresent("payment-reference", allocation.paymentReference());
    }

    public static JsonLine of(Verification chain) {
        List<JsonLine> findings = chain.findings().stream()
                .map(finding -> new JsonLine()
                        .put("entry", finding.entry() == 0 ? null : finding.entry())
                        .put("message", finding.description().text())
                        .put("acknowledged", finding.acknowledged()))
                .toList();
        return new JsonLine()
                .put("counter", chain.counter())
                .put("passed", chain.passed())
                .put("entries", chain.entries())
                .put("hash", chain.hash())
                .put("findings", findings);
    }

    /** Returns a constant as the command line spells it, such as {@code not-booked}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public JsonLine put(String name, @Nullable Object value) {
        values.put(name, value);
        return this;
    }

    /** Adds a field of a feature that most counters do not use. */
    public JsonLine putIfPresent(String name, @Nullable Object value) {
        return value == null ? this : put(name, value);
    }

    public String toJson() {
        return Json.of(this);
    }
}
