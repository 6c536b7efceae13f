package dev.counterfoil.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.network.Tls;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Role;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is decided without a server. */
class InvitationFileTest {
    private static final String CERTIFICATE = "-----BEGIN CERTIFICATE-----\nbWFkZS11cA==\n-----END CERTIFICATE-----";

    @TempDir
    Path folder;

    private final ServerUrl server =
            ServerUrl.sharedBy("EMPFANG-BÜRO", List.of("127.0.0.1"), Tools.freePort(), "counterfoil");

    @Test
    void survivesTheMailButNoEdit() throws IOException {
        Invitation invitation = invitation(server, Instant.parse("2030-01-01T00:00:00Z"));
        Path file = write(invitation);
        String text = Files.readString(file);
        assertThat(Invitation.read(Files.writeString(file, "\uFEFF" + text.replace("\n", " \r\n") + "\r\n")))
                .isEqualTo(invitation);
        for (String edited : List.of(
                text.replace("clerk", "admin"),
                text.replace("2030", "2031"),
                text.replace("127.0.0.1", "127.0.0.2"),
                text.replace("bWFk", "bWFl"),
                text + "more=1\n",
                text.replaceFirst("check=.*", ""))) {
            Files.writeString(file, edited);
            desk().run("join", file.toString()).failsWith(2, "was altered");
        }
        desk().run("join", Files.writeString(file, "Dear Ben,").toString())
                .failsWith(2, "not a Counterfoil invitation");
        desk().run("join", folder.resolve("absent").toString()).failsWith(2, "no file");
    }

    @Test
    void anExpiredOneOrASilentHostSavesNothing() throws IOException {
        desk().run(
                        "join",
                        write(invitation(server, Instant.parse("2020-06-15T12:00:00Z")))
                                .toString())
                .failsWith(3, "expired on 2020-06-1");
        desk().run(
                        "join",
                        write(invitation(server, Instant.now().plusSeconds(3600)))
                                .toString())
                .failsWith(4, "EMPFANG-BÜRO, the computer that shares this book, does not answer");
        assertThat(desk().workstation().connections().list()).isEmpty();
    }

    @Test
    void cannotMakeADriverLoadAClassOrReadAFile() throws IOException {
        for (String setting : List.of("socketFactory", "sslfactory", "sslkey", "allowLocalInfile")) {
            ServerUrl hostile = new ServerUrl("postgresql", server.hosts(), "counterfoil", Map.of(setting, "made.Up"));
            desk().run("join", write(invitation(hostile, Instant.MAX)).toString())
                    .failsWith(2, setting);
        }
    }

    @Test
    void anExportCarriesTheCertificateButNotTheKeyBesideIt() throws IOException {
        Path pem = Files.writeString(
                folder.resolve("server.pem"),
                "-----BEGIN PRIVATE KEY-----\nc2VjcmV0\n-----END PRIVATE KEY-----\n" + CERTIFICATE);
        Path file = folder.resolve("office.cfinvite");
        desk().ok(
                        "connection",
                        "add",
                        "office",
                        "jdbc:mariadb://localhost:3307/books?sslMode=verify-full&serverSslCert=" + pem);
        desk().ok("connection", "export", "office", "--out", file.toString()).failsWith(0, "this one only");
        desk().ok("connection", "export", "office", "--out", file.toString(), "--host", "db.example");

        CommandLineRunner other = new CommandLineRunner(folder.resolve("other"));
        other.ok("join", file.toString(), "--login", "ben");
        String url = other.workstation().choose("office").url();
        assertThat(url)
                .startsWith("jdbc:mariadb://db.example:3307/books?sslMode=verify-full&serverSslCert=" + other.home());
        assertThat(Path.of(Tls.findAuthority(url).orElseThrow())).hasContent(CERTIFICATE);
    }

    @Test
    void aFileIsNotForSharing() {
        desk().run(
                        "invite",
                        "ben",
                        "--role",
                        "clerk",
                        "--out",
                        folder.resolve("x").toString())
                .failsWith(2, "share it first");
        desk().ok("connection", "add", "file", "jdbc:sqlite:" + folder.resolve("book.db"))
                .failsWith(0, "not for sharing");
    }

    @Test
    void rootIsRefusedBeforeAnythingIsMade() {
        assumeTrue(Tools.isRoot());
        desk().run("share", "start", "--listen", "127.0.0.1", "--no-autostart").failsWith(3, "ordinary user");
        assertThat(desk().home()).doesNotExist();
    }

    private CommandLineRunner desk() {
        return new CommandLineRunner(folder);
    }

    private static Invitation invitation(ServerUrl server, Instant expires) {
        return new Invitation(
                "office",
                server,
                CERTIFICATE,
                new Invitation.Guest("Bén", Role.CLERK, "ticket", "made-up", expires, false));
    }

    private Path write(Invitation invitation) throws IOException {
        Path file = folder.resolve("ben.cfinvite");
        try (OutputStream out = Files.newOutputStream(file)) {
            invitation.writeTo(out);
        }
        return file;
    }
}
