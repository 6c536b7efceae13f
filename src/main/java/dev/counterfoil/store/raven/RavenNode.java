package dev.counterfoil.store.raven;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.ravendb.client.http.RequestExecutor;
import net.ravendb.client.http.ServerNode;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.jspecify.annotations.Nullable;

/** The requests of one read or write. All go to the node that answered the first, so none sees an older state. */
public final class RavenNode {
    // Another program's document is written back with every digit that it had.
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
    private static final int PAGE = 1024;

    private final RavenClient client;
    private @Nullable ServerNode chosen;
    private Duration clockAhead = Duration.ZERO;

    public RavenNode(RavenClient client) {
        this.client = client;
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public RavenUrl address() {
        return client.address();
    }

    /** Returns how far the server's clock was ahead of this computer's in its latest answer. */
    public Duration clockAhead() {
        return clockAhead;
    }

    /** Returns how many nodes hold the database, or are being given a copy. */
    public int replicas() {
        JsonNode topology = json("/topology?name=" + encode(address().database()), null);
        return topology.path("Nodes").size() + topology.path("Promotables").size();
    }

    /** Reads an endpoint of the database. */
    public JsonNode get(String path) {
        return json(inDatabase(path), null);
    }

    public List<RavenDocument> documents(JsonNode answer) {
        return RavenDocument.results(answer, address());
    }

    public Optional<RavenDocument> find(String id) {
        return load(List.of(id)).stream().findFirst();
    }

    /** Returns those of these documents that exist. */
    public List<RavenDocument> load(Collection<String> ids) {
        List<String> all = List.copyOf(ids);
        List<RavenDocument> found = new ArrayList<>();
        for (int from = 0; from < all.size(); from += PAGE) {
            List<String> page = all.subList(from, Math.min(all.size(), from + PAGE));
            found.addAll(documents(json(inDatabase("/docs"), Map.of("Ids", page))));
        }
        return found;
    }

    /** Returns the first documents whose id has this prefix and follows {@code after}, in order of id. */
    public List<RavenDocument> page(String prefix, @Nullable String after, long limit) {
        return documents(get("/docs?startsWith=" + encode(prefix) + "&pageSize=" + Math.min(limit, PAGE)
                + (after == null ? "" : "&startAfter=" + encode(after))));
    }

    public List<RavenDocument> scan(String prefix) {
        return scan(prefix, null, Long.MAX_VALUE, document -> true);
    }

    /** Pages on until there are {@code limit} documents, or one is not {@code within} the range. */
    public List<RavenDocument> scan(
            String prefix, @Nullable String after, long limit, Predicate<RavenDocument> within) {
        List<RavenDocument> found = new ArrayList<>();
        // Most ranges end early, so the pages of an open one begin small.
        long size = limit == Long.MAX_VALUE ? 64 : PAGE;
        while (found.size() < limit) {
            String last = found.isEmpty() ? after : found.get(found.size() - 1).id();
            List<RavenDocument> page = page(prefix, last, Math.min(size, limit - found.size()));
            List<RavenDocument> wanted = page.stream().takeWhile(within).toList();
            found.addAll(wanted);
            if (wanted.size() < size) {
                break;
            }
            size = Math.min(size * 4, PAGE);
        }
        return found;
    }

    /** Streams a collection as of one moment. This kind of query uses no index. */
    public void stream(String collection, Consumer<RavenDocument> documents) {
        String query = "from '" + collection.replace("\\", "\\\\").replace("'", "\\'") + "'";
        try (ClassicHttpResponse response = send(inDatabase("/streams/queries?query=" + encode(query)), null)) {
            if (response == null) {
                throw new IOException("The server cannot stream a collection.");
            }
            JsonParser json = JSON.createParser(response.getEntity().getContent());
            while (json.nextToken() != null) {
                if (json.currentToken() == JsonToken.START_ARRAY && "Results".equals(json.currentName())) {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        documents.accept(new RavenDocument(JSON.readTree(json), address()));
                    }
                }
            }
        } catch (IOException e) {
            throw RavenFailures.ofRequest(e, address());
        }
    }

    /** Sends a batch, once: the client's own resending would report a conflict with the first copy as a lost race. */
    public void commit(String parameters, int size, Map<String, ?> batch) {
        ServerNode target = chosen;
        if (target == null) {
            throw new IllegalStateException("A write begins with a read, which picks the node.");
        }
        StreamedRequest call = new StreamedRequest(
                inDatabase("/bulk_docs?" + parameters), batch, client.timeout().plusMillis(size * 2L));
        RequestExecutor executor = client.documents().getRequestExecutor();
        try {
            executor.execute(target, null, call, false, null);
            try (ClassicHttpResponse response = call.getResult()) {
                if (response == null) {
                    throw new IOException("The server does not take batches.");
                }
                response.getEntity().getContent().transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException e) {
            throw RavenFailures.ofCommit(new IllegalStateException(e.getMessage(), e), address());
        } catch (RuntimeException e) {
            throw RavenFailures.ofCommit(e, address());
        }
    }

    private String inDatabase(String path) {
        return "/databases/" + encode(address().database()) + path;
    }

    private JsonNode json(String path, @Nullable Object body) {
        try (ClassicHttpResponse response = send(path, body)) {
            if (response == null) {
                return MissingNode.getInstance();
            }
            Instant date = DateUtils.parseStandardDate(response, "Date");
            if (date != null) {
                // The header is cut to the second and renewed once a second; within that, the clocks agree.
                Duration ahead = Duration.between(Instant.now(), date);
                clockAhead = ahead.isNegative() && ahead.toSeconds() >= -3 ? Duration.ZERO : ahead;
            }
            return JSON.readTree(response.getEntity().getContent());
        } catch (IOException e) {
            throw RavenFailures.ofRequest(e, address());
        }
    }

    private @Nullable ClassicHttpResponse send(String path, @Nullable Object body) {
        StreamedRequest call = new StreamedRequest(path, body, client.timeout());
        ServerNode target = chosen;
        chosen = client.ask(store -> {
                    if (target == null) {
                        store.getRequestExecutor().execute(call);
                    } else {
                        store.getRequestExecutor().execute(target, null, call, false, null);
                    }
                    return call;
                })
                .node();
        return call.getResult();
    }
}
