package dev.counterfoil.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** PostgreSQL. The admin needs no password; every other login needs its own. */
public final class PostgresServer extends TestServer {
    private static PostgresServer shared;

    private final Path programs;
    private final List<String> settings;

    private PostgresServer(Path programs, String... settings) {
        this.programs = programs;
        this.settings = List.of(settings);
        if (Tools.isRoot()) {
            Tools.run(new ProcessBuilder("chown", "postgres", folder().toString()));
        }
    }

    public static synchronized PostgresServer shared() {
        if (shared == null) {
            shared = startNew();
        }
        return shared;
    }

    /** Starts a server of the test's own, with settings such as {@code fsync=off}. */
    public static PostgresServer startNew(String... settings) {
        PostgresServer server = new PostgresServer(Tools.require(findPrograms(), "PostgreSQL"), settings);
        Tools.run(server.program(
                "initdb",
                "-D",
                server.data(),
                "-U",
                "postgres",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync"));
        Tools.unchecked(() -> Files.writeString(Path.of(server.data(), "pg_hba.conf"), """
                host all postgres 127.0.0.1/32 trust
                host replication postgres 127.0.0.1/32 trust
                host all all 127.0.0.1/32 scram-sha-256
                """));
        server.start();
        return server;
    }

    /** Starts a copy of this server that follows it. {@code SELECT pg_promote()} makes it a primary. */
    public PostgresServer startStandby(String... settings) {
        PostgresServer standby = new PostgresServer(programs, settings);
        Tools.run(standby.program(
                "pg_basebackup",
                "-D",
                standby.data(),
                "-h",
                "127.0.0.1",
                "-p",
                "" + port(),
                "-U",
                "postgres",
                "-R",
                "-c",
                "fast",
                "--no-sync"));
        standby.start();
        return standby;
    }

    static Optional<Path> findPrograms() {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        return Arrays.stream(versions == null ? new File[0] : versions)
                .map(version -> version.toPath().resolve("bin/initdb"))
                .filter(Files::isExecutable)
                .max(Comparator.naturalOrder())
                .or(() -> Tools.findProgram("initdb"))
                .map(Path::getParent);
    }

    /** Returns one of PostgreSQL's programs, such as {@code pg_dump}, to be run as the server's owner. */
    public ProcessBuilder program(String name, String... arguments) {
        List<String> command = new ArrayList<>();
        if (Tools.isRoot()) {
            // Unlike runuser, this becomes the program, so that killing it kills the server.
            command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
        }
        command.add(programs.resolve(name).toString());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder().toFile());
    }

    private String data() {
        return folder().resolve("data").toString();
    }

    @Override
    ProcessBuilder command() {
        ProcessBuilder server = program("postgres", "-D", data(), "-p", "" + port(), "-h", "127.0.0.1", "-k", "");
        Stream.concat(
                        Stream.of("max_connections=300", "shared_buffers=64MB", "dynamic_shared_memory_type=mmap"),
                        settings.stream())
                .forEach(setting -> server.command().add("--" + setting));
        return server;
    }

    @Override
    public String address(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port() + "/" + database;
    }

    @Override
    public String adminLogin() {
        return "postgres";
    }

    @Override
    public TestDatabase admin() {
        return new TestDatabase("postgres", url("postgres"));
    }
}
