package dev.counterfoil.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A throw-away database server on 127.0.0.1, made from installed programs and removed when the JVM ends. Tests use their
 * engine's {@code shared()} one; a test that kills or configures a server starts its own, and closes it.
 */
public abstract class TestServer implements AutoCloseable {
    private static final AtomicInteger NAMES = new AtomicInteger();

    private final int port = Tools.freePort();
    private final Path folder = Tools.unchecked(() -> Files.createTempDirectory("counterfoil-server"));
    private Process process;

    TestServer() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    static String nextName() {
        return "book" + NAMES.incrementAndGet();
    }

    public int port() {
        return port;
    }

    /** Returns the folder that holds the server's data and its {@code server.log}. */
    public Path folder() {
        return folder;
    }

    /** Returns a database's URL without a login. */
    public abstract String address(String database);

    public abstract String adminLogin();

    /** Returns a database's URL with the admin's login. */
    public String url(String database) {
        return address(database) + "?user=" + adminLogin();
    }

    /** Returns the database that is always there, for statements about the server as a whole. */
    public abstract TestDatabase admin();

    abstract ProcessBuilder command();

    public TestDatabase newDatabase() {
        String name = nextName();
        admin().execute("CREATE DATABASE " + name);
        return new TestDatabase(name, url(name));
    }

    /** Starts the server, again after {@link #kill}, on the same port and data, and returns once it answers. */
    public synchronized void start() {
        Path log = folder.resolve("server.log");
        process = Tools.unchecked(() -> command()
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start());
        Tools.until("the server answers", () -> {
            if (!process.isAlive()) {
                throw new IllegalStateException("The server ended:\n" + Files.readString(log));
            }
            try (Connection connection = admin().connect()) {
                return connection.isValid(60);
            } catch (SQLException e) {
                return false;
            }
        });
    }

    /** Ends the server and its children with SIGKILL. */
    public synchronized void kill() {
        if (process == null) {
            return;
        }
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        // An orphan that nobody reaps counts as alive, but has lost its command.
        Tools.until(
                "the server has ended",
                () -> children.stream().allMatch(child -> child.info().command().isEmpty()));
        process = null;
    }

    /** Kills the server and starts it again. */
    public void restart() {
        kill();
        start();
    }

    @Override
    public synchronized void close() {
        kill();
        if (Files.exists(folder)) {
            Tools.deleteTree(folder);
        }
    }
}
