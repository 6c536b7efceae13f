package dev.counterfoil.faults;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** Stands on loopback between the clients and a server, and spoils the next COMMIT when asked to. */
final class Proxy implements AutoCloseable {
    enum Trick {
        /** The server never sees the COMMIT. */
        CUT_BEFORE,
        /** The client is cut off at once, and its COMMIT arrives late, while it is already asking again. */
        CUT_DURING,
        /** The server commits, and the client never sees the answer. */
        CUT_AFTER,
        /** PostgreSQL rolls back, and the client is told that all went well. No book can survive this. */
        LIE
    }

    private static final Pattern COMMIT = Pattern.compile("COMMIT(?!TED)\\b");

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final AtomicReference<Trick> next;
    private volatile int target;

    /** Plays the trick that it finds in {@code next}, and takes it out. */
    Proxy(int target, AtomicReference<Trick> next) throws IOException {
        this.target = target;
        this.next = next;
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket client = listener.accept();
                inBackground(() -> new Line(client).serve());
            }
        });
    }

    void leadTo(int port) {
        target = port;
    }

    String address() {
        return "127.0.0.1:" + listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private final class Line {
        private final Socket client;
        private volatile boolean cutAtNextAnswer;

        Line(Socket client) {
            this.client = client;
        }

        void serve() throws IOException, InterruptedException {
            try (client;
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), target)) {
                client.setTcpNoDelay(true);
                server.setTcpNoDelay(true);
                Thread answers = inBackground(() -> answer(server));
                InputStream in = client.getInputStream();
                byte[] buffer = new byte[65_536];
                for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
                    String bytes = new String(buffer, 0, length, StandardCharsets.ISO_8859_1);
                    Trick trick = next.get() != null && COMMIT.matcher(bytes).find() ? next.getAndSet(null) : null;
                    if (trick == Trick.CUT_BEFORE) {
                        return;
                    }
                    if (trick == Trick.CUT_DURING) {
                        client.close();
                        Thread.sleep(200);
                    }
                    cutAtNextAnswer = trick == Trick.CUT_DURING || trick == Trick.CUT_AFTER;
                    String sent = trick == Trick.LIE ? COMMIT.matcher(bytes).replaceFirst("ABORT ") : bytes;
                    server.getOutputStream().write(sent.getBytes(StandardCharsets.ISO_8859_1));
                    if (cutAtNextAnswer) {
                        answers.join();
                        return;
                    }
                }
            }
        }

        private void answer(Socket server) throws IOException {
            try (client) {
                InputStream in = server.getInputStream();
                byte[] buffer = new byte[65_536];
                for (int length = in.read(buffer); length > 0 && !cutAtNextAnswer; length = in.read(buffer)) {
                    client.getOutputStream().write(buffer, 0, length);
                }
            }
        }
    }

    private interface Relay {
        void run() throws IOException, InterruptedException;
    }

    private static Thread inBackground(Relay relay) {
        Thread thread = new Thread(() -> {
            try {
                relay.run();
            } catch (IOException | InterruptedException expected) {
                // One side has gone, and the other is closed with it.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
