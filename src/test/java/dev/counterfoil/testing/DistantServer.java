package dev.counterfoil.testing;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands on loopback before a test's server, counts the round trips and makes each take longer. */
public final class DistantServer implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger roundTrips = new AtomicInteger();
    private final int port;
    private final Duration delay;

    public DistantServer(TestServer server, Duration delay) throws IOException {
        this.port = server.port();
        this.delay = delay;
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                inBackground(() -> serve(client));
            }
        });
    }

    /** Returns one of the server's databases as it is reached through here. */
    public TestDatabase before(TestDatabase database) {
        return new TestDatabase(
                database.name(), database.url().replace(":" + port + "/", ":" + listener.getLocalPort() + "/"));
    }

    /** Returns how often a client has spoken after the server. */
    public int roundTrips() {
        return roundTrips.get();
    }

    private Void serve(Socket client) throws Exception {
        try (client;
                Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
            AtomicBoolean answered = new AtomicBoolean(true);
            inBackground(() -> relay(server, client, () -> answered.getAndSet(true)));
            return relay(client, server, () -> {
                if (answered.getAndSet(false)) {
                    roundTrips.incrementAndGet();
                    Thread.sleep(delay.toMillis());
                }
                return null;
            });
        }
    }

    private static Void relay(Socket from, Socket to, Callable<?> beforeEach) throws Exception {
        try (to) {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            byte[] buffer = new byte[65_536];
            for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
                beforeEach.call();
                to.getOutputStream().write(buffer, 0, length);
            }
            return null;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A relay fails when one side has gone, and closes the other.
    private void inBackground(Callable<Void> relay) {
        threads.submit(relay);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }
}
