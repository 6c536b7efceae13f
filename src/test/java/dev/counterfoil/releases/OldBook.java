package dev.counterfoil.releases;

import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A book that release 1 wrote, of which each test gets a copy. */
public enum OldBook {
    H2,
    SQLITE,
    POSTGRESQL;

    static final String CLERK = "release1_clerk";

    /** The tables of the program whose counter is linked. */
    static final String[] OTHER_PROGRAM = {
        "CREATE TABLE nextids (tablename VARCHAR(40) PRIMARY KEY, nextid INTEGER)",
        "INSERT INTO nextids VALUES ('orders', 100)",
        "CREATE TABLE orders (id INTEGER PRIMARY KEY)"
    };

    /** Returns a copy, with an admin's login. */
    public TestDatabase copyInto(Path folder) {
        if (this == POSTGRESQL) {
            PostgresServer server = PostgresServer.shared();
            if (server.admin()
                    .column("SELECT 1 FROM pg_roles WHERE rolname = '" + CLERK + "'")
                    .isEmpty()) {
                server.admin().execute("CREATE USER " + CLERK + " PASSWORD 'made-up'");
            }
            TestDatabase database = server.newDatabase();
            database.execute(String.join("\n", Baseline.read("postgresql.sql").facts()));
            return database;
        }
        String file = this == H2 ? "h2.mv.db" : "sqlite.db";
        copy(Baseline.FOLDER.resolve(file), folder.resolve(file));
        return new TestDatabase(
                word(), this == H2 ? "jdbc:h2:" + folder.resolve("h2") : "jdbc:sqlite:" + folder.resolve(file));
    }

    /** Returns a copy with a clerk's login, where the engine has logins. */
    public TestDatabase asClerk(TestDatabase copy) {
        return this == POSTGRESQL
                ? new TestDatabase(
                        copy.name(), PostgresServer.shared().address(copy.name()) + "?password=made-up&user=" + CLERK)
                : copy;
    }

    /** Returns {@link OfficeYear#contents} as release 1 read them. */
    List<String> contents() {
        return Baseline.read(word() + "-contents.txt").facts();
    }

    /** Returns what release 1 answered when each of {@link OfficeYear#writes} was sent again. */
    List<String> resent() {
        return Baseline.read(word() + "-resent.txt").facts();
    }

    /** Returns the format version as it is stored. */
    public static int version(TestDatabase database) {
        return Integer.parseInt(
                database.column("SELECT schema_version FROM counterfoil_book").get(0));
    }

    /** Copies a file, or a folder with all that is in it. */
    static void copy(Path from, Path to) {
        Tools.unchecked(() -> {
            Files.createDirectories(to.getParent());
            try (Stream<Path> paths = Files.walk(from)) {
                for (Path path : paths.toList()) {
                    Files.copy(path, to.resolve(from.relativize(path)));
                }
            }
            return to;
        });
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
