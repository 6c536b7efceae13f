package dev.counterfoil.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** MariaDB. The admin needs no password. */
public final class MariaDbServer extends TestServer {
    private static MariaDbServer shared;

    private final Path program;
    private final List<String> options;

    private MariaDbServer(Path program, String... options) {
        this.program = program;
        this.options = List.of(options);
    }

    public static synchronized MariaDbServer shared() {
        if (shared == null) {
            shared = startNew();
        }
        return shared;
    }

    /** Starts a server of the test's own, with options such as {@code --innodb-flush-log-at-trx-commit=2}. */
    public static MariaDbServer startNew(String... options) {
        Path installer = Tools.require(Tools.findProgram("mariadb-install-db"), "MariaDB");
        MariaDbServer server = new MariaDbServer(Tools.require(Tools.findProgram("mariadbd"), "MariaDB"), options);
        Tools.run(server.with(installer, List.of("--auth-root-authentication-method=normal", "--skip-test-db")));
        server.start();
        return server;
    }

    private ProcessBuilder with(Path executable, List<String> more) {
        List<String> command = new ArrayList<>(List.of(
                executable.toString(),
                "--no-defaults",
                "--datadir=" + folder().resolve("data"),
                "--tmpdir=" + folder(),
                "--skip-name-resolve"));
        if (Tools.isRoot()) {
            command.add("--user=root");
        }
        command.addAll(more);
        return new ProcessBuilder(command);
    }

    @Override
    ProcessBuilder command() {
        ProcessBuilder server = with(
                program,
                List.of(
                        "--bind-address=127.0.0.1",
                        "--port=" + port(),
                        "--socket=" + folder().resolve("socket"),
                        "--max-connections=300"));
        server.command().addAll(options);
        return server;
    }

    @Override
    public String address(String database) {
        return "jdbc:mariadb://127.0.0.1:" + port() + "/" + database;
    }

    @Override
    public String adminLogin() {
        return "root";
    }

    @Override
    public TestDatabase admin() {
        return new TestDatabase("mysql", url("mysql"));
    }
}
