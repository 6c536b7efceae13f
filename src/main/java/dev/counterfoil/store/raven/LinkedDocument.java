package dev.counterfoil.store.raven;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.LinkedValue;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;

/** Another program's document, and the field in it that holds a whole number. */
record LinkedDocument(Document document, String field) {
    static final String HILO = "Raven/Hilo/";
    static final String NOT_CLUSTER_WIDE =
            "A document cannot be linked in a book with cluster-wide transactions: they and"
                    + " the other program's change vectors do not see each other, so both could take the same number.";
    private static final int LONGEST_ID = 512;

    static LinkedDocument of(Link link, Mode mode, Function<String, Optional<Document>> finder) {
        String id = link.key();
        if (link.table() != null) {
            throw broken("RavenDB has no tables. Link a document instead of " + link + ".");
        }
        if (mode == Mode.CLUSTER_WIDE) {
            throw broken(NOT_CLUSTER_WIDE);
        }
        if (Ids.hasPrefix(id, HILO)) {
            throw broken(id + " hands out HiLo ranges, which may skip numbers. It cannot be linked.");
        }
        if (Ids.hasPrefix(id, Ids.ROOT)) {
            throw broken(id + " is one of Counterfoil's own documents. It cannot be linked.");
        }
        boolean possible = !id.isBlank() && id.getBytes(StandardCharsets.UTF_8).length <= LONGEST_ID;
        Document document = (possible ? finder.apply(id) : Optional.<Document>empty())
                .orElseThrow(() -> broken("There is no document " + id + "."));
        String field = document.findField(link.valueColumn())
                .orElseThrow(() -> broken("The document " + id + " has no field " + link.valueColumn() + ". It has: "
                        + String.join(", ", document.fields()) + "."));
        if (!document.isWholeNumber(field)) {
            throw broken("The field " + field + " of " + id + " does not hold a whole number.");
        }
        return new LinkedDocument(document, field);
    }

    static RefusedException broken(String message) {
        return new RefusedException(RefusedException.Reason.BROKEN_LINK, message);
    }

    LinkedValue value() {
        return new LinkedValue(document.number(field), Long.MAX_VALUE);
    }
}
