package dev.counterfoil.store.raven;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.LinkedValue;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;

/** Another program's document, and the field in it that holds a whole number. */
record LinkedDocument(RavenDocument document, String field) {
    static final String HILO = "Raven/Hilo/";
    static final Message NOT_CLUSTER_WIDE = Message.of("raven.link-cluster-wide");
    private static final int LONGEST_ID = 512;

    static LinkedDocument of(Link link, TransactionMode mode, Function<String, Optional<RavenDocument>> finder) {
        String id = link.key();
        if (link.table() != null) {
            throw BROKEN_LINK.because("raven.link-table", link);
        }
        if (mode == TransactionMode.CLUSTER_WIDE) {
            throw BROKEN_LINK.because(NOT_CLUSTER_WIDE);
        }
        if (DocumentIds.hasPrefix(id, HILO)) {
            throw BROKEN_LINK.because("raven.link-hilo", id);
        }
        if (DocumentIds.hasPrefix(id, DocumentIds.ROOT)) {
            throw BROKEN_LINK.because("raven.link-own", id);
        }
        boolean possible = !id.isBlank() && id.getBytes(StandardCharsets.UTF_8).length <= LONGEST_ID;
        RavenDocument document = (possible ? finder.apply(id) : Optional.<RavenDocument>empty())
                .orElseThrow(() -> BROKEN_LINK.because("raven.no-document", id));
        String field = document.findField(link.valueColumn())
                .orElseThrow(() -> BROKEN_LINK.because("raven.no-field", id, link.valueColumn(), document.fields()));
        if (!document.isWholeNumber(field)) {
            throw BROKEN_LINK.because("raven.field-not-whole", field, id);
        }
        return new LinkedDocument(document, field);
    }

    LinkedValue value() {
        return new LinkedValue(document.number(field), Long.MAX_VALUE, 1);
    }
}
