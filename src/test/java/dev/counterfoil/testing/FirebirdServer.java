package dev.counterfoil.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Firebird 3, from Debian's packages unpacked into the tools folder. It runs in a zone that is not UTC. */
public final class FirebirdServer extends TestServer {
    private static final String PASSWORD = UUID.randomUUID().toString().substring(24);
    private static FirebirdServer shared;

    private final Path packages;
    private final Path libraries;

    private FirebirdServer(Path packages) throws IOException {
        this.packages = packages;
        try (Stream<Path> folders = Files.list(packages.resolve("usr/lib"))) {
            libraries = folders.filter(folder -> Files.isDirectory(folder.resolve("firebird")))
                    .findFirst()
                    .orElseThrow();
        }
    }

    public static synchronized FirebirdServer shared() {
        if (shared == null) {
            shared = startNew();
        }
        return shared;
    }

    public static FirebirdServer startNew() {
        Path packages = Tools.require(Tools.findFolder("firebird"), "Firebird");
        FirebirdServer server = Tools.unchecked(() -> new FirebirdServer(packages).install());
        server.start();
        return server;
    }

    private FirebirdServer install() throws IOException {
        Path installed = libraries.resolve("firebird/3.0");
        for (String part : List.of("lib", "firebird.msg")) {
            Files.createSymbolicLink(folder().resolve(part), installed.resolve(part));
        }
        // Firebird refuses a module that it reaches through a link.
        Tools.run(new ProcessBuilder("cp", "-R", installed.resolve("plugins").toString(), folder().toString()));
        Path intl = Files.createDirectory(folder().resolve("intl"));
        Files.copy(installed.resolve("intl/libfbintl.so"), intl.resolve("libfbintl.so"));
        Files.copy(packages.resolve("etc/firebird/3.0/fbintl.conf"), intl.resolve("fbintl.conf"));
        Files.createDirectory(folder().resolve("locks"));
        Files.writeString(folder().resolve("firebird.conf"), """
                Providers = Engine12
                RemoteBindAddress = 127.0.0.1
                RemoteServicePort = %d
                SecurityDatabase = %s
                """.formatted(port(), file("security")));
        Path script = Files.writeString(
                folder().resolve("install.sql"), """
                CREATE DATABASE '%s' USER 'SYSDBA';
                CREATE USER SYSDBA PASSWORD '%s';
                COMMIT;
                CREATE DATABASE '%s' USER 'SYSDBA';
                """.formatted(file("security"), PASSWORD, file("admin")));
        Tools.run(program("usr/bin/isql-fb", "-b", "-q", "-user", "SYSDBA", "-i", script.toString()));
        return this;
    }

    private Path file(String database) {
        return folder().resolve(database + ".fdb");
    }

    private ProcessBuilder program(String path, String... arguments) {
        ProcessBuilder program = new ProcessBuilder(packages.resolve(path).toString());
        program.command().addAll(List.of(arguments));
        program.environment()
                .putAll(Map.of(
                        "FIREBIRD", folder().toString(),
                        "FIREBIRD_BOOT_BUILD", "1",
                        "FIREBIRD_LOCK", folder().resolve("locks").toString(),
                        "FIREBIRD_MSG", folder().toString(),
                        "LD_LIBRARY_PATH", libraries.toString(),
                        "TZ", "NPT-5:45"));
        return program;
    }

    @Override
    ProcessBuilder command() {
        return program("usr/sbin/firebird");
    }

    @Override
    public String address(String database) {
        return "jdbc:firebird://127.0.0.1:" + port() + "/" + file(database);
    }

    @Override
    public String adminLogin() {
        return "SYSDBA";
    }

    /** Firebird has no login without a password, so this URL holds one. */
    @Override
    public String url(String database) {
        return super.url(database) + "&password=" + PASSWORD;
    }

    @Override
    public TestDatabase admin() {
        return new TestDatabase("admin", url("admin"));
    }

    @Override
    public TestDatabase newDatabase() {
        String name = nextName();
        new TestDatabase(name, url(name) + "&createDatabaseIfNotExist=true").execute();
        return new TestDatabase(name, url(name));
    }
}
