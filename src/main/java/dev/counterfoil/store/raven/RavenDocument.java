package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document as it was read. A field that was edited into another type reads as whatever comes closest. */
public record RavenDocument(ObjectNode json, RavenUrl from) {
    private static final String METADATA = "@metadata";

    public static ObjectNode blank(String collection) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putObject(METADATA).put("@collection", collection);
        return json;
    }

    static List<RavenDocument> results(JsonNode answer, RavenUrl from) {
        List<RavenDocument> documents = new ArrayList<>();
        for (JsonNode result : answer.path("Results")) {
            if (result instanceof ObjectNode json) {
                documents.add(new RavenDocument(json, from));
            }
        }
        return documents;
    }

    public String id() {
        return json.path(METADATA).path("@id").asText();
    }

    public String changeVector() {
        return json.path(METADATA).path("@change-vector").asText();
    }

    /** Returns a copy to change and write back, without what the server adds by itself. */
    public ObjectNode copy() {
        ObjectNode copy = json.deepCopy();
        copy.withObjectProperty(METADATA).remove(List.of("@id", "@change-vector", "@last-modified", "@flags"));
        return copy;
    }

    public List<String> fields() {
        List<String> fields = new ArrayList<>();
        json.fieldNames().forEachRemaining(fields::add);
        fields.remove(METADATA);
        return fields;
    }

    /** Returns the field of this name, or else one that differs from it only in case. */
    public Optional<String> findField(String name) {
        return json.has(name)
                ? Optional.of(name)
                : fields().stream().filter(name::equalsIgnoreCase).findFirst();
    }

    public String text(String field) {
        return json.path(field).asText("");
    }

    @Nullable
    public String textOrNull(String field) {
        return json.hasNonNull(field) ? text(field) : null;
    }

    public long number(String field) {
        return json.path(field).asLong();
    }

    public boolean isWholeNumber(String field) {
        return json.path(field).isIntegralNumber() && json.path(field).canConvertToLong();
    }
}
