package dev.counterfoil.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.sharing.host.HostOptions;
import dev.counterfoil.testing.AsOrdinaryUser;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** An office of three home folders, on loopback: Anna shares, Ben is a clerk, and Cleo an auditor without a keyring. */
@ExtendWith(AsOrdinaryUser.class)
class SharingTest {
    @TempDir
    Path folder;

    private CommandLineRunner anna;
    private CommandLineRunner ben;
    private CommandLineRunner cleo;
    private final int port = Tools.freePort();

    @BeforeEach
    void prepare() {
        anna = host("anna");
        ben = new CommandLineRunner(folder.resolve("ben"));
        cleo = new CommandLineRunner(folder.resolve("cleo")).withoutKeyring();
    }

    private CommandLineRunner host(String name) {
        // With this PATH there is no systemctl but the one that a test puts there.
        return new CommandLineRunner(folder.resolve(name))
                .withEnvironment("HOME", folder.toString())
                .withEnvironment("PATH", folder.toString());
    }

    @AfterEach
    void leaveNoServer() {
        HostedServers.kill(anna.home());
    }

    @Test
    void threeDesksShareABookAndItComesBackWhole() throws Exception {
        withHistory();
        List<String> before = hashes(anna, "invoices");
        assertThat(anna.ok("share", "status").out()).contains("shares no book");

        share("--no-autostart");
        assertThat(folder.resolve(".config")).doesNotExist();
        assertThat(hashes(anna, "invoices")).startsWith(before.toArray(String[]::new));
        anna.run("issue", "invoices", "--db", "local").failsWith(3, "moved");
        assertThat(anna.withEnvironment("COUNTERFOIL_PASSWORD", "for another server")
                        .ok("issue", "invoices")
                        .lines())
                .containsExactly("4");
        assertThat(anna.ok("doctor").out()).doesNotContainIgnoringCase("failed");

        String forBen = invite(anna, "ben", "clerk");
        String forCleo = invite(anna, "cleo", "auditor");
        assertThat(Files.getPosixFilePermissions(Path.of(forBen)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(anna.ok("share", "status").out())
                .contains("is running", "port " + port)
                .containsPattern("ben +clerk +unused");
        withAnAddressThatHasGone(forBen);
        assertThat(ben.ok("join", forBen).out()).contains("as ben (clerk)", "office", "invoices");
        assertThat(ben.workstation().choose("office").url())
                .startsWith("jdbc:postgresql://localhost:" + port + ",127.0.0.1:" + port + "/");
        cleo.run("join", forCleo).failsWith(2, "no keyring", "COUNTERFOIL_PASSWORD", "still unused");
        cleo = cleo.withEnvironment("COUNTERFOIL_PASSWORD", "Cleo's own ünïcode");
        cleo.ok("join", forCleo);
        assertThat(anna.ok("share", "status").out()).doesNotContain("unused");

        anna.ok("create", "race");
        assertThat(race())
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.rangeClosed(1, 1000).boxed().toList());

        String computer = anna.ok("share", "status", "--json")
                .json()
                .get(0)
                .get("computer")
                .asText();
        HostedServers.kill(anna.home());
        ben.run("issue", "race").failsWith(4, computer + ", the computer that shares this book", "Nothing was taken");
        assertThat(anna.run("share", "status").failsWith(4).out()).contains("not running");
        anna.ok("share", "start");
        assertThat(folder.resolve(".config")).doesNotExist();
        assertThat(ben.ok("issue", "race", "--db", "office").lines()).containsExactly("1001");

        cleo.run("join", forBen).failsWith(3, "has been used");
        ben.run("join", forBen).failsWith(3, "has been used");
        onlyTlsWithAPasswordGetsIn();
        ben.run("reset", "race", "--next", "5000", "--reason", "Jump").failsWith(3, "Your role does not allow that");
        cleo.run("issue", "race").failsWith(3, "Your role does not allow that");
        cleo.ok("verify");
        anyAdminRemovesAnyClerkAndEndsTheirConnections();

        List<String> invoices = hashes(anna, "invoices");
        List<String> raced = hashes(anna, "race");
        anna.ok("share", "stop");
        assertThat(hashes(anna, "invoices")).startsWith(invoices.toArray(String[]::new));
        assertThat(hashes(anna, "race")).startsWith(raced.toArray(String[]::new));
        anna.ok("verify");
        assertThat(anna.ok("issue", "race").lines()).containsExactly("1002");
        assertThat(anna.ok("connection", "list").out()).isEmpty();
        assertThat(anna.home().resolve("book")).isDirectoryContaining("glob:**/until-*.mv.db");
        new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        anna.run("share", "stop").failsWith(3, "shares no book");
    }

    /** Makes an invitation look as it does on a network: a name, and addresses of which only some lead to the host. */
    private void withAnAddressThatHasGone(String file) throws IOException {
        Invitation was = Invitation.read(Path.of(file));
        List<String> hosts = List.of("localhost:" + port, "127.0.0.2:" + port, "127.0.0.1:" + port);
        try (OutputStream out = Files.newOutputStream(Path.of(file))) {
            new Invitation(was.name(), was.server().withHosts(hosts), was.certificate(), was.guest()).writeTo(out);
        }
    }

    private List<Long> race() {
        try (Book one = open(anna);
                Book other = open(ben)) {
            return Stream.of(one, other, one, other)
                    .map(desk -> CompletableFuture.supplyAsync(
                            () -> Stream.generate(() -> desk.issue("race").value())
                                    .limit(250)
                                    .toList(),
                            work -> new Thread(work).start()))
                    .toList()
                    .stream()
                    .flatMap(numbers -> numbers.join().stream())
                    .toList();
        }
    }

    private void onlyTlsWithAPasswordGetsIn() throws SQLException {
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/counterfoil?user=cleo&sslmode=";
        cleo.run("list", "--db", url + "disable").failsWith(4, "does not let this connection in", "TLS");
        for (String powerful : List.of(
                "counterfoil_superuser", anna.workstation().choose("office").login())) {
            String own = url.replace("cleo", powerful) + "require";
            cleo.run("list", "--db", own).failsWith(4, "not accepted");
            cleo.run("list", "--db", own + "&localSocketAddress=127.0.0.3")
                    .failsWith(4, "does not let this connection in");
        }
        ben.run("list", "--db", url + "require").failsWith(4, "not accepted");
        cleo.run("list", "--db", url + "verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory")
                .failsWith(4, "does not trust the server's certificate");
        cleo.run("list", "--db", url + "verify-full&sslrootcert=" + anna.home().resolve("shared/data/server.crt"))
                .failsWith(4, "made out to another name");
        try (Connection connection = DriverManager.getConnection(url + "require", "cleo", "Cleo's own ünïcode");
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery(
                        "SELECT concat_ws(' ', current_setting('data_checksums'), current_setting('fsync'),"
                                + " current_setting('synchronous_commit'), current_setting('listen_addresses'),"
                                + " (SELECT string_agg(rolname, ',') FROM pg_roles WHERE rolsuper))")) {
            row.next();
            assertThat(row.getString(1)).isEqualTo("on on on 127.0.0.1 counterfoil_superuser");
        }
    }

    private void anyAdminRemovesAnyClerkAndEndsTheirConnections() throws SQLException {
        CommandLineRunner dan = new CommandLineRunner(folder.resolve("dan"));
        CommandLineRunner eve =
                new CommandLineRunner(folder.resolve("eve")).withoutKeyring().typing("made-up");
        dan.ok("join", invite(anna, "dan", "admin"));
        eve.ok("join", invite(dan, "Ève Example", "clerk"));
        eve.ok("issue", "invoices");
        ben.run("invite", "x", "--role", "admin", "--out", folder.resolve("x").toString())
                .failsWith(3, "Only an admin");
        assertThat(folder.resolve("x")).doesNotExist();

        try (Connection open =
                DriverManager.getConnection(cleo.workstation().choose("office").url(), "cleo", "Cleo's own ünïcode")) {
            dan.ok("user", "remove", "cleo");
            Tools.until("the connection has ended", () -> !open.isValid(10));
        }
        dan.ok("user", "remove", "ben");
        ben.run("issue", "race").failsWith(4, "has been removed");
        anna.ok("user", "remove", "dan");
        eve.ok("issue", "invoices");
        anna.ok("user", "remove", "Ève Example");
        ben.ok("join", invite(anna, "ben", "auditor"));
        assertThat(ben.ok("connection", "list", "--json").json()).hasSize(1);
        ben.ok("verify");
    }

    @Test
    void aClerkWhoJoinsAfterALostHostKeepsTheNewOneFromRepeatingHisNumbers() {
        withHistory();
        share("--no-autostart");
        ben.ok("join", invite(anna, "ben", "clerk"));
        String backup = folder.resolve("book.cfbackup").toString();
        anna.ok("backup", "--out", backup);
        assertThat(ben.ok("issue", "invoices").lines()).containsExactly("4");
        HostedServers.kill(anna.home());

        anna = host("new");
        anna.ok("restore", backup, "--db", "local");
        anna.ok("acknowledge", "invoices", "--reason", "Ben was not asked");
        anna.ok("share", "start", "--listen", "127.0.0.1", "--port", "" + Tools.freePort(), "--no-autostart");
        ben.ok("join", invite(anna, "ben", "clerk"));

        anna.run("issue", "invoices").failsWith(3, "handed in, up to 4");
        anna.ok("reset", "invoices", "--next", "5", "--reason", "Ben had issued 4");
        assertThat(ben.ok("issue", "invoices").lines()).containsExactly("5");
    }

    @Test
    void troubleOnTheHostNeverEndsInAnEmptyBook() throws Exception {
        withHistory();
        anna.run("share", "start", "--listen", "127.0.0.1", "--postgres", folder.toString())
                .failsWith(2, "initdb", "Install");
        anna.run("share", "start", "--listen", "203.0.113.7").failsWith(2, "203.0.113.7 is not");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            anna.run("share", "start", "--listen", "127.0.0.1", "--port", "" + taken.getLocalPort())
                    .failsWith(3, "uses port " + taken.getLocalPort());
        }
        assertThat(anna.home().resolve("shared")).doesNotExist();

        // An error passes every handler, and so leaves things as a kill in the middle of the move does.
        Host host = new Host(anna.workstation(), Map.of());
        Progress dying = (done, total) -> {
            throw new OutOfMemoryError("made up");
        };
        assertThatThrownBy(() -> host.start(
                        anna.workstation()::local, new HostOptions("127.0.0.1", port, null, List.of(), false), dying))
                .hasMessage("made up");
        HostedServers.kill(anna.home());
        assertThat(anna.run("share", "status").failsWith(4).out()).contains("cut short");
        anna.run("issue", "invoices").failsWith(3, "moving");
        startsAtLogin();
        assertThat(anna.ok("issue", "invoices").lines()).containsExactly("4");
        String forBen = invite(anna, "ben", "clerk");

        HostedServers.kill(anna.home());
        try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            anna.run("share", "start").failsWith(3, "uses port " + taken.getLocalPort(), "invite everyone again");
        }
        anna.ok("share", "start", "--port", "" + Tools.freePort()).failsWith(0, "invited to 127.0.0.1:" + port);
        anna.ok("list");
        anna.run("share", "stop", "--from-backup").failsWith(3, "no backup is needed");
        // A server that is merely down still has the entries that the backup lacks.
        HostedServers.kill(anna.home());
        anna.run("share", "stop", "--from-backup").failsWith(3, "no backup is needed");

        assertThatThrownBy(() -> host.stop(dying)).hasMessage("made up");
        HostedServers.kill(anna.home());
        anna.run("share", "start").failsWith(3, "cut short");
        anna.ok("share", "stop");
        assertThat(folder.resolve(".config/systemd/user")).isDirectoryNotContaining("glob:**.service");
        assertThat(anna.ok("issue", "invoices").lines()).containsExactly("5");

        share("--no-autostart");
        ben.run("join", forBen).failsWith(4, "Another server answers");
        anotherMajorVersionLeadsToTheBackup();
    }

    private void startsAtLogin() throws Exception {
        anna.ok("share", "start", "--autostart").failsWith(0, "no systemd");
        assertThat(anna.ok("share", "status").out()).contains("After a restart").doesNotContain("from your login on");

        Path calls = folder.resolve("calls");
        Files.writeString(folder.resolve("systemctl"), "#!/bin/sh\necho \"$@\" >>'" + calls + "'\n")
                .toFile()
                .setExecutable(true);
        assertThat(anna.ok("share", "start", "--autostart").out()).contains("from your login on");
        String unit = Files.readAllLines(calls).get(1).replace("--user start ", "");
        assertThat(folder.resolve(".config/systemd/user/default.target.wants").resolve(unit))
                .content()
                .contains("\"share\" \"serve\" \"--folder\" \"" + anna.home() + '"');

        HostedServers.kill(anna.home());
        Thread keeper = new Thread(() -> anna.run("share", "serve"));
        keeper.start();
        try {
            Tools.until(
                    "the keeper has started the server", () -> anna.run("list").exit() == 0);
            anna.workstation().hosted().alone(() -> {});
        } finally {
            keeper.interrupt();
            keeper.join();
        }
    }

    private void anotherMajorVersionLeadsToTheBackup() throws IOException {
        anna.workstation().backups().setFolder(folder.resolve("backups"));
        assertThat(anna.ok("issue", "invoices").lines()).containsExactly("6");
        HostedServers.kill(anna.home());
        Path version = Files.writeString(anna.home().resolve("shared/data/PG_VERSION"), "11\n");
        for (String command : List.of("start", "stop")) {
            anna.run("share", command)
                    .failsWith(
                            4,
                            "PostgreSQL 11",
                            "--postgres",
                            folder.resolve("backups").toString());
        }
        Files.delete(version);
        anna.run("share", "start").failsWith(4, "no empty book is made");
        anna.run("share", "stop", "--from-backup", folder.resolve("calls").toString())
                .failsWith(2);
        anna.ok("share", "stop", "--from-backup");
        anna.run("issue", "invoices").failsWith(3);
        anna.ok("acknowledge", "invoices", "--reason", "Compared with the last invoice");
        assertThat(anna.ok("issue", "invoices").lines()).containsExactly("7");
    }

    private void withHistory() {
        anna.ok("create", "invoices");
        anna.ok("issue", "invoices", "--count", "3");
        anna.ok("void", "invoices", "2", "--reason", "Misprint");
    }

    private void share(String option) {
        anna.ok("share", "start", "--listen", "127.0.0.1", "--port", "" + port, option);
    }

    private String invite(CommandLineRunner admin, String login, String role) {
        String file = folder.resolve(UUID.randomUUID() + ".cfinvite").toString();
        admin.ok("invite", login, "--role", role, "--out", file);
        return file;
    }

    private static Book open(CommandLineRunner desk) {
        return desk.workstation()
                .open(desk.workstation().choose("office"), Options.defaults().withWaitLimit(Duration.ofMinutes(2)));
    }

    private static List<String> hashes(CommandLineRunner desk, String counter) {
        List<String> hashes = new ArrayList<>();
        try (Book book = desk.workstation().open(desk.workstation().choose(null), Options.defaults())) {
            book.readHistory(
                    counter,
                    Filter.ALL,
                    Progress.NONE,
                    row -> hashes.add(row.entry().hash()));
        }
        return hashes;
    }
}
