package dev.counterfoil.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** PgBouncer in transaction mode, with two server connections for all of its clients. */
public final class PgBouncer extends TestServer {
    private final Path program = Tools.require(Tools.findProgram("pgbouncer"), "PgBouncer");

    private PgBouncer() {}

    public static PgBouncer inFrontOf(PostgresServer server) {
        PgBouncer pooler = new PgBouncer();
        Tools.unchecked(() -> Files.writeString(
                pooler.folder().resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d user=postgres
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                default_pool_size = 2
                server_round_robin = 1
                ignore_startup_parameters = extra_float_digits
                """.formatted(server.port(), pooler.port())));
        if (Tools.isRoot()) {
            Tools.run(new ProcessBuilder(
                    "chown", "-R", "postgres", pooler.folder().toString()));
        }
        pooler.start();
        return pooler;
    }

    @Override
    ProcessBuilder command() {
        ProcessBuilder pooler = new ProcessBuilder(program.toString(), "pgbouncer.ini");
        if (Tools.isRoot()) {
            pooler.command().add("--user=postgres");
        }
        return pooler;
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
