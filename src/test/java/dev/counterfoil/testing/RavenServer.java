package dev.counterfoil.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.ravendb.client.documents.DocumentStore;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.serverwide.DatabaseRecord;
import net.ravendb.client.serverwide.operations.CreateDatabaseOperation;

/** A throw-away RavenDB server on loopback, with its update and licence checks off. */
public final class RavenServer implements AutoCloseable {
    private static RavenServer shared;

    private final AtomicInteger databases = new AtomicInteger();
    private final Path dotnet = Tools.require(Tools.findFolder("dotnet/lib/dotnet"), ".NET");
    private final Path program = Tools.require(Tools.findFolder("ravendb"), "RavenDB");
    private final Path folder;
    private final String url;
    private final List<String> settings;
    private Process process;

    private RavenServer(String scheme, List<String> settings) throws IOException {
        this.folder = Files.createTempDirectory("counterfoil-ravendb");
        this.url = scheme + "://127.0.0.1:" + Tools.freePort();
        this.settings = settings;
    }

    /** Returns the server that all tests share, or skips the test if RavenDB is not installed. */
    public static synchronized RavenServer shared() {
        if (shared == null) {
            shared = start("http");
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    public static RavenServer start(String scheme, String... settings) {
        try {
            RavenServer server = new RavenServer(scheme, List.of(settings));
            server.run();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String url() {
        return url;
    }

    /** Returns a name that no database has. */
    public String newName() {
        return "book" + databases.incrementAndGet();
    }

    /** Creates an empty database, and returns its name. */
    public String newDatabase() {
        String name = newName();
        try (IDocumentStore documents = documents(name)) {
            documents.maintenance().server().send(new CreateDatabaseOperation(new DatabaseRecord(name)));
        }
        return name;
    }

    /** Returns a database's address as Counterfoil takes it. */
    public String address(String database) {
        return "ravendb:" + url + "/" + database;
    }

    /** Opens a database as any other program would. */
    public IDocumentStore documents(String database) {
        return new DocumentStore(url, database).initialize();
    }

    /** Kills the server outright, and starts it again on the same data. */
    public void crashAndRestart() throws IOException {
        kill();
        run();
    }

    private void run() throws IOException {
        Path log = folder.resolve("server.log");
        List<String> command = new ArrayList<>(List.of(
                dotnet.resolve("dotnet").toString(),
                program.resolve("Raven.Server.dll").toString(),
                "--non-interactive",
                "--Setup.Mode=None",
                "--ServerUrl=" + url,
                "--ServerUrl.Tcp=tcp://127.0.0.1:" + Tools.freePort(),
                "--DataDir=" + folder.resolve("data"),
                "--Logs.Path=" + folder.resolve("logs"),
                "--Updates.BackgroundChecks.Disable=true",
                "--License.DisableAutoUpdate=true",
                "--License.DisableAutoUpdateFromApi=true",
                "--License.DisableLicenseSupportCheck=true"));
        command.addAll(settings);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("DOTNET_ROOT", dotnet.toString());
        builder.environment().put("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        builder.environment().put("DOTNET_gcServer", "0");
        process = builder.start();
        Tools.until("RavenDB has started", () -> {
            if (!process.isAlive()) {
                throw new IllegalStateException("RavenDB ended:\n" + Files.readString(log));
            }
            return Files.readString(log).contains("Server started");
        });
    }

    private void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
        Tools.deleteTree(folder);
    }
}
