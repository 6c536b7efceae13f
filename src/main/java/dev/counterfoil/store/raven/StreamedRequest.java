package dev.counterfoil.store.raven;

import com.fasterxml.jackson.core.JsonGenerator;
import java.time.Duration;
import net.ravendb.client.http.HttpCache;
import net.ravendb.client.http.RavenCommand;
import net.ravendb.client.http.ResponseDisposeHandling;
import net.ravendb.client.http.ServerNode;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.EntityTemplate;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * One request, whose answer is left open to be streamed. It stands in for a session, which would apply the caller's
 * conventions, answer from a cache, and hold a whole batch in memory twice.
 */
public final class StreamedRequest extends RavenCommand<ClassicHttpResponse> {
    private final String path;
    private final @Nullable Object body;
    private volatile @Nullable ServerNode node;

    StreamedRequest(String path, @Nullable Object body, Duration timeout) {
        super(ClassicHttpResponse.class);
        this.path = path;
        this.body = body;
        this.timeout = timeout;
        this.canCache = false;
        this.canCacheAggressively = false;
    }

    /** Returns the node to which the request went. */
    @Nullable
    ServerNode node() {
        return node;
    }

    /** Always false, so that a client which balances its reads sends this one to the node that takes the writes. */
    @Override
    public boolean isReadRequest() {
        return false;
    }

    @Override
    public HttpUriRequestBase createRequest(ServerNode target) {
        node = target;
        String url = target.getUrl() + path;
        Object content = body;
        HttpUriRequestBase request = content == null ? new HttpGet(url) : new HttpPost(url);
        Timeout limit = Timeout.of(timeout);
        request.setConfig(RequestConfig.custom()
                .setConnectionRequestTimeout(limit)
                .setResponseTimeout(limit)
                .build());
        if (content != null) {
            request.setEntity(new EntityTemplate(-1, ContentType.APPLICATION_JSON, null, out -> {
                // Not closed on failure: closing would complete the JSON, and the server would commit half a batch.
                JsonGenerator json = createSafeJsonGenerator(out);
                json.writeObject(content);
                json.flush();
            }));
        }
        return request;
    }

    @Override
    public ResponseDisposeHandling processResponse(HttpCache cache, ClassicHttpResponse response, String url) {
        result = response;
        return ResponseDisposeHandling.MANUALLY;
    }

    /** Is called only for "not found", which leaves no result. */
    @Override
    public void setResponse(@Nullable String response, boolean fromCache) {}
}
