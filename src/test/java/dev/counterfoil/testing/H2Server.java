package dev.counterfoil.testing;

import java.util.List;

/** H2 in server mode, in a JVM of its own. */
public final class H2Server extends TestServer {
    private static H2Server shared;

    private H2Server() {}

    public static synchronized H2Server shared() {
        if (shared == null) {
            shared = startNew();
        }
        return shared;
    }

    public static H2Server startNew() {
        H2Server server = new H2Server();
        server.start();
        return server;
    }

    @Override
    ProcessBuilder command() {
        return ChildJvm.command(
                List.of("-Dh2.bindAddress=127.0.0.1"),
                org.h2.tools.Server.class,
                "-tcp",
                "-tcpPort",
                "" + port(),
                "-ifNotExists",
                "-baseDir",
                folder().toString());
    }

    @Override
    public String address(String database) {
        return "jdbc:h2:tcp://127.0.0.1:" + port() + "/" + database;
    }

    @Override
    public String adminLogin() {
        return "SA";
    }

    @Override
    public String url(String database) {
        return address(database) + ";USER=SA";
    }

    @Override
    public TestDatabase admin() {
        return new TestDatabase("admin", url("mem:admin"));
    }

    @Override
    public TestDatabase newDatabase() {
        String name = nextName();
        TestDatabase database = new TestDatabase(name, url(name));
        database.execute();
        return database;
    }
}
