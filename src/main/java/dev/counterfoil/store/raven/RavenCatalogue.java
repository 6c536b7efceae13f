package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.FoundCounter.Question;
import dev.counterfoil.model.FoundCounter.Source;
import dev.counterfoil.model.Link;
import dev.counterfoil.store.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Other programs' counter documents, HiLo ranges and identities. A collection stands for a table, a field for a column. */
final class RavenCatalogue implements Catalogue {
    /** The most documents of a collection that are looked at to find counters or fields. */
    private static final int SAMPLE = 200;

    private static final Pattern HOLDS_LAST = Pattern.compile("(?i)(current|last)_?(value|number|no|id)?");
    private static final Pattern HOLDS_NEXT = Pattern.compile("(?i)next_?(value|number|no|id)?");

    private final Client client;

    RavenCatalogue(Client client) {
        this.client = client;
    }

    @Override
    public List<FoundCounter> counters() {
        Node node = new Node(client);
        Mode mode = Books.mode(node);
        List<Document> candidates = new ArrayList<>(node.scan("Raven/", null, 5_000, document -> true));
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
                            "An identity may skip numbers: a failed save keeps the value that it took."));
        }
        return List.copyOf(found.values());
    }

    private static Optional<FoundCounter> recognise(Document document, Mode mode) {
        if (Ids.hasPrefix(document.id(), LinkedDocument.HILO)) {
            return Optional.of(skipping(
                    document.id(),
                    Source.DOCUMENT,
                    document.number("Max"),
                    "HiLo may skip numbers: a program takes a range, and loses the rest of it when it stops."));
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
        return Ids.hasPrefix(document.id(), "Raven/")
                ? Optional.of(linkable(document, field, Link.Holds.LAST, Set.of(Question.HOLDS), mode))
                : Optional.empty();
    }

    private static FoundCounter skipping(String name, Source source, long last, String note) {
        return new FoundCounter(name, source, last, after(last), true, null, note, null, Set.of(), null);
    }

    private static FoundCounter linkable(
            Document document, String field, Link.Holds holds, Set<Question> ask, Mode mode) {
        long value = document.number(field);
        long last = holds == Link.Holds.LAST ? value : value - 1;
        boolean allowed = mode == Mode.SINGLE_NODE;
        return new FoundCounter(
                document.id(),
                Source.DOCUMENT,
                last,
                after(last),
                false,
                null,
                allowed ? null : LinkedDocument.NOT_CLUSTER_WIDE,
                allowed ? new Link(null, null, document.id(), field, holds) : null,
                ask,
                null);
    }

    private static @Nullable Long after(long last) {
        return last == Long.MAX_VALUE ? null : last + 1;
    }

    @Override
    public List<String> tables() {
        return List.copyOf(collections(new Node(client)).keySet());
    }

    @Override
    public List<String> columns(String table) {
        Node node = new Node(client);
        return sample(node, collection(node, table)).stream()
                .flatMap(document -> document.fields().stream())
                .distinct()
                .toList();
    }

    /** A document's id picks it, so the key column plays no part. */
    @Override
    public List<FoundCounter> map(String table, String keyColumn, String valueColumn, Link.Holds holds) {
        Mode mode = Books.mode(new Node(client));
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
        Node node = new Node(client);
        LinkedDocument linked = LinkedDocument.of(link, Books.mode(node), node::find);
        return new Link(null, null, linked.document().id(), linked.field(), link.holds());
    }

    @Override
    public Optional<Long> findHighest(String column) {
        LongSummaryStatistics values = new LongSummaryStatistics();
        readField(column, (document, field) -> {
            if (!document.isWholeNumber(field)) {
                throw LinkedDocument.broken(
                        "The field " + field + " of " + document.id() + " does not hold a whole number.");
            }
            values.accept(document.number(field));
        });
        return values.getCount() == 0 ? Optional.empty() : Optional.of(values.getMax());
    }

    @Override
    public void readColumn(String column, Consumer<String> values) {
        readField(column, (document, field) -> values.accept(document.text(field)));
    }

    private void readField(String column, BiConsumer<Document, String> values) {
        int dot = column.lastIndexOf('.');
        if (dot < 0) {
            throw LinkedDocument.broken("Name the field as COLLECTION.FIELD, not as " + column + ".");
        }
        Node node = new Node(client);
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
            throw LinkedDocument.broken("No document in " + collection + " has a field " + name + ".");
        }
    }

    private static String collection(Node node, String name) {
        return collections(node).keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> LinkedDocument.broken("There is no collection " + name + "."));
    }

    /** Returns the size of each collection but our own and HiLo's. */
    private static SortedMap<String, Long> collections(Node node) {
        SortedMap<String, Long> sizes = new TreeMap<>();
        for (Map.Entry<String, JsonNode> collection :
                node.get("/collections/stats").path("Collections").properties()) {
            if (!collection.getKey().startsWith(Forms.COLLECTION)
                    && !collection.getKey().equals("@hilo")) {
                sizes.put(collection.getKey(), collection.getValue().asLong());
            }
        }
        return sizes;
    }

    private static List<Document> sample(Node node, String collection) {
        return Document.results(node.get("/collections/docs?pageSize=" + SAMPLE + "&name=" + Node.encode(collection)));
    }
}
