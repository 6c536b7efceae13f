package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document as it was read. A field that was edited into another type reads as whatever comes closest. */
record Document(ObjectNode json) {
    private static final String METADATA = "@metadata";

    static ObjectNode blank(String collection) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.putObject(METADATA).put("@collection", collection);
        return json;
    }

    static List<Document> results(JsonNode answer) {
        List<Document> documents = new ArrayList<>();
        for (JsonNode result : answer.path("Results")) {
            if (result instanceof ObjectNode json) {
                documents.add(new Document(json));
            }
        }
        return documents;
    }

    String id() {
        return json.path(METADATA).path("@id").asText();
    }

    String changeVector() {
        return json.path(METADATA).path("@change-vector").asText();
    }

    /** Returns a copy to change and write back, without what the server adds by itself. */
    ObjectNode copy() {
        ObjectNode copy = json.deepCopy();
        copy.withObjectProperty(METADATA).remove(List.of("@id", "@change-vector", "@last-modified", "@flags"));
        return copy;
    }

    List<String> fields() {
        List<String> fields = new ArrayList<>();
        json.fieldNames().forEachRemaining(fields::add);
        fields.remove(METADATA);
        return fields;
    }

    /** Returns the field of this name, or else one that differs from it only in case. */
    Optional<String> findField(String name) {
        return json.has(name)
                ? Optional.of(name)
                : fields().stream().filter(name::equalsIgnoreCase).findFirst();
    }

    String text(String field) {
        return json.path(field).asText("");
    }

    @Nullable
    String textOrNull(String field) {
        return json.hasNonNull(field) ? text(field) : null;
    }

    long number(String field) {
        return json.path(field).asLong();
    }

    boolean isWholeNumber(String field) {
        return json.path(field).isIntegralNumber() && json.path(field).canConvertToLong();
    }
}
