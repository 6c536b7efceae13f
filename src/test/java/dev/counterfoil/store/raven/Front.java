package dev.counterfoil.store.raven;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.counterfoil.testing.RavenServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** A loopback proxy for the test server, which can report a second node or lose the answer to a batch. */
final class Front implements AutoCloseable {
    final AtomicBoolean secondNode = new AtomicBoolean();
    final AtomicBoolean loseNextAnswer = new AtomicBoolean();
    final AtomicInteger batches = new AtomicInteger();
    final AtomicInteger bytesRead = new AtomicInteger();

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String target = RavenServer.shared().url();
    private final HttpServer server;

    Front() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::forward);
        server.start();
    }

    String address(String database) {
        return "ravendb:http://127.0.0.1:" + server.getAddress().getPort() + "/" + database;
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
                    .method(
                            exchange.getRequestMethod(),
                            HttpRequest.BodyPublishers.ofByteArray(
                                    exchange.getRequestBody().readAllBytes()))
                    .header("Content-Type", "application/json");
            HttpResponse<String> response = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                    .join();
            String path = exchange.getRequestURI().getPath();
            if (path.endsWith("/bulk_docs")) {
                batches.incrementAndGet();
                if (loseNextAnswer.getAndSet(false)) {
                    return;
                }
            }
            String body = response.body();
            if (path.equals("/topology") && secondNode.get()) {
                body = body.replace("\"Promotables\":[]", "\"Promotables\":[{\"ClusterTag\":\"B\"}]");
            }
            byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
            bytesRead.addAndGet(bytes.length);
            exchange.sendResponseHeaders(response.statusCode(), bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
