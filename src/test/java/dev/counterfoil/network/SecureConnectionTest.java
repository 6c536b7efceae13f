package dev.counterfoil.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.testing.Certificates;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestServer;
import dev.counterfoil.values.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real servers on 127.0.0.2, which is loopback but none of this computer's own names. */
class SecureConnectionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(
            value = Engine.class,
            names = {"POSTGRESQL", "MARIADB"})
    void aUrlWithoutAModeMeansVerifiedTlsAndTheRefusalNamesTheWaysOn(Engine engine) throws IOException {
        Path keys = Certificates.forAddress("127.0.0.2");
        try (TestServer server = engine == Engine.POSTGRESQL
                ? Certificates.startPostgres(keys)
                : MariaDbServer.startNew(
                        "--bind-address=127.0.0.1,127.0.0.2,127.0.0.3",
                        "--ssl-cert=" + keys.resolve("server.crt"),
                        "--ssl-key=" + keys.resolve("server.key"))) {
            CommandLineRunner cli = new CommandLineRunner(folder);
            String local = server.newDatabase().url();
            String distant = local.replace("127.0.0.1", "127.0.0.2");
            String trusting = distant + "&"
                    + Tls.trusting(distant, keys.resolve("server.crt").toString());

            cli.ok("init", "--db", local);
            cli.run("list", "--db", distant)
                    .failsWith(
                            4,
                            "does not trust",
                            Tls.trusting(distant, "FILE"),
                            Tls.UNVERIFIED.parameter(distant),
                            Tls.OFF.parameter(distant));
            cli.ok("list", "--db", trusting);
            cli.run("list", "--db", trusting.replace("127.0.0.2", "127.0.0.3")).failsWith(4, "another name");
            cli.ok("list", "--db", Tls.UNVERIFIED.in(distant, ""));
            cli.ok("list", "--db", Tls.OFF.in(distant, ""));

            Path file = folder.resolve("office.cfinvite");
            cli.ok("invite", "ben", "--role", "clerk", "--out", file.toString(), "--db", trusting);
            assertThat(Invitation.read(file).server().text(null)).contains("=verify-full");
            new CommandLineRunner(folder.resolve("ben")).ok("join", file.toString());
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Engine.class,
            names = {"POSTGRESQL", "MARIADB"})
    void aServerWithoutTlsIsSentNoLogin(Engine engine) {
        try (TestServer server = engine == Engine.POSTGRESQL
                ? PostgresServer.startNew("listen_addresses=127.0.0.1,127.0.0.2")
                : MariaDbServer.startNew("--bind-address=127.0.0.1,127.0.0.2")) {
            String distant = server.newDatabase().url().replace("127.0.0.1", "127.0.0.2");

            new CommandLineRunner(folder)
                    .run("init", "--db", distant)
                    .failsWith(4, "No secure", Tls.OFF.parameter(distant));
        }
    }

    @Test
    void aZoneNameThatTheServerLacksGivesWayToAnotherOfTheSameZone() {
        String url = PostgresServer.shared().newDatabase().url();
        TimeZone own = TimeZone.getDefault();
        // Java knows India by this name too, and no PostgreSQL does.
        TimeZone.setDefault(new SimpleTimeZone(19_800_000, "IST"));
        try (Book book = Book.open(url)) {
            assertThat(book.init()).isTrue();
            assertThat(TimeZone.getDefault().getID()).isEqualTo("IST");
        } finally {
            TimeZone.setDefault(own);
        }
    }

    @Test
    void theServersOwnWordsSayWhyItRefusedAConnection() {
        String url = PostgresServer.shared().admin().url() + "&options=-c%20work_mem=plenty";

        new CommandLineRunner(folder).run("list", "--db", url).failsWith(4, "work_mem", "plenty");
    }
}
