package dev.counterfoil.testing;

import java.nio.file.Path;
import java.util.List;

/** MySQL, from the tools folder. The admin needs no password. */
public final class MySqlServer extends TestServer {
    private static MySqlServer shared;

    private final Path program;
    private final List<String> options;

    private MySqlServer(Path home, String... options) {
        program = home.resolve("bin/mysqld");
        this.options = List.of(options);
    }

    public static synchronized MySqlServer shared() {
        if (shared == null) {
            shared = startNew();
        }
        return shared;
    }

    /** Starts a server of the test's own, with options such as {@code --sync-binlog=0}. */
    public static MySqlServer startNew(String... options) {
        MySqlServer server = new MySqlServer(Tools.require(Tools.findFolder("mysql"), "MySQL"), options);
        Tools.run(server.mysqld("--initialize-insecure"));
        server.start();
        return server;
    }

    private ProcessBuilder mysqld(String... more) {
        ProcessBuilder mysqld = new ProcessBuilder(
                program.toString(),
                "--no-defaults",
                "--datadir=" + folder().resolve("data"),
                "--user=" + System.getProperty("user.name"));
        mysqld.command().addAll(List.of(more));
        return mysqld;
    }

    @Override
    ProcessBuilder command() {
        ProcessBuilder server = mysqld(
                "--bind-address=127.0.0.1",
                "--mysqlx=OFF",
                "--port=" + port(),
                "--socket=" + folder().resolve("socket"));
        server.command().addAll(options);
        return server;
    }

    @Override
    public String address(String database) {
        return "jdbc:mysql://127.0.0.1:" + port() + "/" + database;
    }

    @Override
    public String adminLogin() {
        return "root";
    }

    /** The parameter lets DriverManager, too, give the URL to the MariaDB driver. */
    @Override
    public String url(String database) {
        return super.url(database) + "&permitMysqlScheme";
    }

    @Override
    public TestDatabase admin() {
        return new TestDatabase("mysql", url("mysql"));
    }
}
