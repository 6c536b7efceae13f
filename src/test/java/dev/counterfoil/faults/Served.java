package dev.counterfoil.faults;

import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.TestServer;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** A database on a server of the suite's own, which the clients reach through a {@link Proxy}. */
class Served implements Site {
    final AtomicReference<Proxy.Trick> nextTrick = new AtomicReference<>();
    final String database;
    TestServer server;
    Proxy proxy;

    Served(TestServer server) throws IOException {
        this.server = server;
        this.database = server.newDatabase().name();
        this.proxy = new Proxy(server.port(), nextTrick);
    }

    static Served mariaDb() throws IOException {
        return new Served(MariaDbServer.startNew("--innodb-log-file-size=8M"));
    }

    @Override
    public String url() {
        return server.url(database).replace("127.0.0.1:" + server.port(), proxy.address());
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(server.url(database));
    }

    /** Limits the size of the files that the server's processes write, until it is started again. */
    void limitFiles(String bytes) {
        ProcessHandle main = ProcessHandle.current()
                .children()
                .filter(child -> child.info()
                        .commandLine()
                        .orElse("")
                        .contains(server.folder().toString()))
                .findFirst()
                .orElseThrow();
        // Only a process's own user may limit it, wherever root lacks CAP_SYS_RESOURCE.
        String user = main.info().user().orElseThrow();
        for (ProcessHandle member :
                Stream.concat(Stream.of(main), main.descendants()).toList()) {
            List<String> command = new ArrayList<>(Tools.isRoot() ? List.of("runuser", "-u", user, "--") : List.of());
            command.addAll(Os.limitFiles(member, bytes));
            try {
                Os.run(command);
            } catch (IllegalStateException e) {
                // The first write that fails takes the other processes with it.
                if (member.info().command().isPresent()) {
                    throw e;
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        proxy.close();
    }
}
