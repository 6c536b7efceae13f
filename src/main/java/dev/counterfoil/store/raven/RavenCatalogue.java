package dev.counterfoil.store.raven;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import com.fasterxml.jackson.databind.JsonNode;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.Mover;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.FoundCounter.Question;
import dev.counterfoil.values.FoundCounter.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Other programs' counter documents, HiLo ranges and identities. A collection stands for a table, a field for a column. */
record RavenCatalogue(RavenClient client) implements Catalogue {
    /** The most documents of a collection that are looked at to find counters or fields. */
    private static final int SAMPLE = 200;

    private static final Pattern HOLDS_LAST = Pattern.compile("(?i)(current|last)_?(value|number|no|id)?");
    private static final Pattern HOLDS_NEXT = Pattern.compile("(?i)next_?(value|number|no|id)?");

    @Override
    public List<FoundCounter> counters() {
        RavenNode node = new RavenNode(client);
        TransactionMode mode = BookDocument.mode(node);
        List<RavenDocument> candidates = new ArrayList<>(node.scan("Raven/", null, 5_000, document -> true));
        collections(node).forEach((name, size) -> {
            if (size <= SAMPLE) {
                candidates.addAll(sample(node, name));
            }
        });
        SortedMap<String, FoundCounter> found = new TreeMap<>();
        candidates.forEach(
                document -> recognise(document, mode).ifPresent(counter -> found.put(counter.name(), counter)));
        for (Map.Entry<String, JsonNode> identity :
                node.get("/debug/identities").properties()) {
            found.put(
                    identity.getKey(),
                    skipping(
                            identity.getKey(),
                            Source.SEQUENCE,
                            identity.getValue().asLong(),
                            Message.of("found.raven-identity")));
        }
        return List.copyOf(found.values());
    }

    private static Optional<FoundCounter> recognise(RavenDocument document, TransactionMode mode) {
        if (DocumentIds.hasPrefix(document.id(), LinkedDocument.HILO)) {
            return Optional.of(
                    skipping(document.id(), Source.DOCUMENT, document.number("Max"), Message.of("found.raven-hilo")));
        }
        List<String> numbers =
                document.fields().stream().filter(document::isWholeNumber).toList();
        // A counter document holds little else; an order with a field "Current" is not one.
        if (numbers.size() != 1 || document.fields().size() > 3) {
            return Optional.empty();
        }
        String field = numbers.get(0);
        if (HOLDS_NEXT.matcher(field).matches()) {
            return Optional.of(linkable(document, field, Link.Holds.NEXT, Set.of(), mode));
        }
        if (HOLDS_LAST.matcher(field).matches()) {
            return Optional.of(linkable(document, field, Link.Holds.LAST, Set.of(), mode));
        }
        return DocumentIds.hasPrefix(document.id(), "Raven/")
                ? Optional.of(linkable(document, field, Link.Holds.LAST, Set.of(Question.HOLDS), mode))
                : Optional.empty();
    }

    private static FoundCounter skipping(String name, Source source, long last, Message note) {
        return FoundCounter.plain(name, source, last, true, note, null, Set.of());
    }

    private static FoundCounter linkable(
            RavenDocument document, String field, Link.Holds holds, Set<Question> ask, TransactionMode mode) {
        long value = document.number(field);
        long last = holds == Link.Holds.LAST ? value : value - 1;
        boolean allowed = mode == TransactionMode.SINGLE_NODE;
        return FoundCounter.plain(
                document.id(),
                Source.DOCUMENT,
                last,
                false,
                allowed ? null : LinkedDocument.NOT_CLUSTER_WIDE,
                allowed ? new Link(null, null, document.id(), field, holds) : null,
                ask);
    }

    @Override
    public List<String> tables() {
        return List.copyOf(collections(new RavenNode(client)).keySet());
    }

    @Override
    public List<String> columns(String table) {
        RavenNode node = new RavenNode(client);
        return sample(node, collection(node, table)).stream()
                .flatMap(document -> document.fields().stream())
                .distinct()
                .toList();
    }

    /** A document's id picks it, so the key column plays no part. */
    @Override
    public List<FoundCounter> map(String table, String keyColumn, String valueColumn, Link.Holds holds) {
        TransactionMode mode = BookDocument.mode(new RavenNode(client));
        List<FoundCounter> found = new ArrayList<>();
        readField(table + "." + valueColumn, (document, field) -> {
            if (document.isWholeNumber(field)) {
                found.add(linkable(document, field, holds, Set.of(), mode));
            }
        });
        return found;
    }

    @Override
    public Link resolve(Link link) {
        RavenNode node = new RavenNode(client);
        LinkedDocument linked = LinkedDocument.of(link, BookDocument.mode(node), node::find);
        return new Link(null, null, linked.document().id(), linked.field(), link.holds());
    }

    @Override
    public Optional<Long> findHighest(FedColumn column) {
        LongSummaryStatistics values = new LongSummaryStatistics();
        readField(column.name(), (document, field) -> {
            if (document.json().get(field).isTextual()) {
                column.valueOf().apply(document.text(field)).ifPresent(values::accept);
            } else if (!document.isWholeNumber(field)) {
                throw BROKEN_LINK.because("raven.field-not-whole", field, document.id());
            } else if (column.bareValues()) {
                values.accept(document.number(field));
            }
        });

        return values.getCount() == 0 ? Optional.empty() : Optional.of(values.getMax());
    }

    @Override
    public void readColumn(String column, @Nullable String beside, BiConsumer<String, String> values) {
        readField(
                column,
                (document, field) -> values.accept(
                        document.text(field),
                        Optional.ofNullable(beside)
                                .flatMap(document::findField)
                                .filter(document.json()::hasNonNull)
                                .map(document::text)
                                .orElse("")));
    }

    private void readField(String column, BiConsumer<RavenDocument, String> values) {
        int dot = column.lastIndexOf('.');
        if (dot < 0) {
            throw BROKEN_LINK.because("raven.field-form", column);
        }
        RavenNode node = new RavenNode(client);
        String collection = collection(node, column.substring(0, dot));
        String name = column.substring(dot + 1);
        var seen = new Object() {
            boolean documents;
            boolean field;
        };
        node.stream(collection, document -> {
            seen.documents = true;
            document.findField(name).ifPresent(field -> {
                seen.field = true;
                if (document.json().hasNonNull(field)) {
                    values.accept(document, field);
                }
            });
        });
        if (seen.documents && !seen.field) {
            throw BROKEN_LINK.because("raven.field-nowhere", collection, name);
        }
    }

    private static String collection(RavenNode node, String name) {
        return collections(node).keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> BROKEN_LINK.because("raven.no-collection", name));
    }

    /** Returns the size of each collection but our own and HiLo's. */
    private static SortedMap<String, Long> collections(RavenNode node) {
        SortedMap<String, Long> sizes = new TreeMap<>();
        for (Map.Entry<String, JsonNode> collection :
                node.get("/collections/stats").path("Collections").properties()) {
            if (!collection.getKey().startsWith(StoredDocuments.COLLECTION)
                    && !collection.getKey().equals("@hilo")) {
                sizes.put(collection.getKey(), collection.getValue().asLong());
            }
        }
        return sizes;
    }

    private static List<RavenDocument> sample(RavenNode node, String collection) {
        return node.documents(
                node.get("/collections/docs?pageSize=" + SAMPLE + "&name=" + RavenNode.encode(collection)));
    }

    /** No document or identity tells which field it fills, and all are 64 bits wide. */
    @Override
    public Survey survey(Survey.Wanted wanted) {
        Doubt doubt = Doubt.unknown(Message.of("check.link-to-compare"));
        return new Survey(
                counters().stream()
                        .map(counter -> counter.compared(null, doubt))
                        .toList(),
                Map.of(),
                Map.of(),
                Mover.refusing("RavenDB"));
    }

    @Override
    public List<String> databases() {
        return List.of();
    }
}
