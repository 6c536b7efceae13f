package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.network.ZoneNames;
import dev.counterfoil.sharing.ServerUrl;
import dev.counterfoil.workstation.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.postgresql.Driver;
import org.postgresql.util.PasswordUtil;

/** The files of the private PostgreSQL server, and its process. */
final class Cluster {
    static final String DATABASE = "counterfoil";
    static final String SUPERUSER = "counterfoil_superuser";

    /** Has the login that owns the book and makes the others, which is let in from this computer only. */
    static final String HOST_GROUP = "counterfoil_host";

    private static final String DATA = "data";
    private static final String LOG = "server.log";
    private static final String CERTIFICATE = "server.crt";
    private static final int LOG_BYTES = 1 << 20;
    private static final int START_ATTEMPTS = 4;
    private static final Duration LONGEST_RECOVERY = Duration.ofMinutes(5);
    private static final String STILL_STARTING = "57P03";

    private final Path folder;
    private final Path data;

    Cluster(Path folder) {
        this.folder = folder;
        this.data = folder.resolve(DATA);
    }

    Path certificate() {
        return data.resolve(CERTIFICATE);
    }

    /** Returns the major version that made the files, or nothing if they are not there. */
    Optional<Integer> findMajor() {
        return findFirstNumber("PG_VERSION").map(Long::intValue);
    }

    /** Makes the files under another name, so that the real one only ever holds a whole cluster. */
    void create(PostgresPrograms programs, String superuserPassword) {
        removeDrafts();
        // A name of its own, since the initdb of an attempt that was killed may still be writing.
        String draft = "draft-" + UUID.randomUUID().toString().substring(0, 8);
        Path password = folder.resolve("draft-password");
        try {
            WholeFile.writePrivate(password, out -> out.write(superuserPassword.getBytes(UTF_8)));
            PostgresPrograms.Outcome made = programs.run(
                    folder,
                    "initdb",
                    "--pgdata=" + draft,
                    "--username=" + SUPERUSER,
                    "--pwfile=" + password.getFileName(),
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--no-locale",
                    "--data-checksums");
            Disk.delete(password);
            if (!made.succeeded()) {
                throw FAILED.because("sharing.not-made", folder, lastLines(made.output()));
            }
            ServerCertificate.write(
                    folder.resolve(draft).resolve(CERTIFICATE),
                    folder.resolve(draft).resolve("server.key"));
            Disk.replace(folder.resolve(draft), data);
            Disk.syncFolderOf(data);
        } catch (IOException e) {
            throw PrivateFiles.unwritable(data, e);
        }
    }

    /** Removes what it can of earlier attempts, which never held a book. */
    private void removeDrafts() {
        try (Stream<Path> all = Files.walk(folder)) {
            all.filter(path -> folder.relativize(path).toString().startsWith("draft-"))
                    .sorted(Comparator.reverseOrder())
                    .forEach(path -> path.toFile().delete());
        } catch (IOException | UncheckedIOException stillInUse) {
            // They only take room.
        }
    }

    /** The number in the lock file may since have gone to another program, even to another PostgreSQL. */
    boolean isRunning(Listening listening) {
        return findProcess().isPresent() && !listening.isFree();
    }

    private Optional<ProcessHandle> findProcess() {
        return findFirstNumber("postmaster.pid")
                .flatMap(ProcessHandle::of)
                .filter(process -> process.info()
                        .command()
                        .filter(command -> command.matches("(?i).*[/\\\\]postgres(\\.exe| \\(deleted\\))?"))
                        .isPresent());
    }

    void start(PostgresPrograms programs, Listening listening) {
        Path log = folder.resolve(LOG);
        try {
            write("postgresql.conf", ClusterSettings.server(listening));
            write("pg_hba.conf", ClusterSettings.access(listening));
            if (Files.exists(log) && Files.size(log) > LOG_BYTES) {
                Disk.replace(log, folder.resolve(LOG + ".1"));
            }
            // The processes of a server that was killed take a moment to notice, and until then no new one starts.
            for (int attempt = 1; ; attempt++) {
                if (findProcess().isEmpty()) {
                    Disk.delete(data.resolve("postmaster.pid"));
                }
                PostgresPrograms.Outcome started = control(programs, "start", "--log=" + LOG);
                if (started.succeeded()) {
                    return;
                }
                if (attempt == START_ATTEMPTS) {
                    String said = Files.exists(log) ? PostgresPrograms.text(log) : started.output();
                    throw FAILED.because("sharing.not-started", log, lastLines(said));
                }
                LockSupport.parkNanos(Duration.ofSeconds(attempt).toNanos());
            }
        } catch (IOException e) {
            throw PrivateFiles.unwritable(folder, e);
        }
    }

    /** Stops the server if it runs, also where its programs have been removed meanwhile. */
    void stop(Optional<PostgresPrograms> programs, Listening listening) {
        if (!isRunning(listening)
                || programs.filter(
                                found -> control(found, "stop", "--mode=fast").succeeded())
                        .isPresent()) {
            return;
        }
        findProcess().ifPresent(server -> {
            List<ProcessHandle> children = server.children().toList();
            server.destroy();
            children.forEach(ProcessHandle::destroy);
            server.onExit().completeOnTimeout(server, 1, TimeUnit.MINUTES).join();
        });
        if (isRunning(listening)) {
            throw FAILED.because("sharing.not-stopped", folder.resolve(LOG));
        }
    }

    /** Makes the book's database and the login that owns it, unless they are there. That login is no superuser. */
    void prepare(int port, String superuserPassword, String login, String password) {
        String owner = '"' + login + '"';
        try (Connection connection = connect(port, superuserPassword);
                Statement sql = connection.createStatement()) {
            if (!exists(sql, "pg_roles WHERE rolname = '" + HOST_GROUP + "'")) {
                // Statements that are sent together are one transaction.
                sql.execute("CREATE ROLE " + HOST_GROUP + "; CREATE ROLE " + owner + " LOGIN CREATEROLE PASSWORD '"
                        + PasswordUtil.encodeScramSha256(password.toCharArray()) + "' IN ROLE pg_signal_backend, "
                        + HOST_GROUP);
            }
            if (!exists(sql, "pg_database WHERE datname = '" + DATABASE + "'")) {
                sql.execute("CREATE DATABASE " + DATABASE + " OWNER " + owner);
            }
        } catch (SQLException e) {
            throw FAILED.because("sharing.not-started", folder.resolve(LOG), e.getMessage());
        }
    }

    /** Connects as the superuser, waiting while the server recovers from a crash. */
    private Connection connect(int port, String password) throws SQLException {
        Properties login = new Properties();
        login.setProperty("user", SUPERUSER);
        login.setProperty("password", password);
        String url = ServerUrl.sharedBy(ThisComputer.name(), List.of(Listening.LOOPBACK), port, "postgres")
                .text(certificate());
        long deadline = System.nanoTime() + LONGEST_RECOVERY.toNanos();
        while (true) {
            try {
                return ZoneNames.connect(() -> Objects.requireNonNull(new Driver().connect(url, login)));
            } catch (SQLException e) {
                if (!STILL_STARTING.equals(e.getSQLState()) || System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
            }
        }
    }

    private static boolean exists(Statement sql, String rows) throws SQLException {
        try (ResultSet found = sql.executeQuery("SELECT 1 FROM " + rows)) {
            return found.next();
        }
    }

    private PostgresPrograms.Outcome control(PostgresPrograms programs, String action, String option) {
        return programs.run(
                folder,
                "pg_ctl",
                action,
                "--pgdata=" + DATA,
                "--wait",
                "--timeout=" + LONGEST_RECOVERY.toSeconds(),
                option);
    }

    private void write(String name, String text) {
        WholeFile.writePrivate(data.resolve(name), out -> out.write(text.getBytes(UTF_8)));
    }

    private Optional<Long> findFirstNumber(String file) {
        try {
            return PostgresPrograms.text(data.resolve(file))
                    .lines()
                    .findFirst()
                    .filter(line -> line.matches("\\d{1,10}"))
                    .map(Long::valueOf);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw PrivateFiles.unreadable(data.resolve(file), e);
        }
    }

    private static String lastLines(String text) {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        return String.join(" ", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }
}
