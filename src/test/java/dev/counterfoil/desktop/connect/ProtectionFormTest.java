package dev.counterfoil.desktop.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.Certificates;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProtectionFormTest extends WindowTest {
    @Test
    void aSavedConnectionThatIsNoLongerSecureEnoughIsOfferedACertificateAndLess() throws InterruptedException {
        Path keys = Certificates.forAddress("127.0.0.2");
        try (PostgresServer server = Certificates.startPostgres(keys)) {
            String url = server.newDatabase().url().replace("127.0.0.1", "127.0.0.2");
            openWindow(url);
            assertThat(textOf("#failed")).contains("does not trust");
            screenshot("insecure");

            click("#name-certificate");
            fill("#authority", keys.resolve("server.crt").toString());
            click("#submit");
            find("#not-set-up");
            assertThat(workstation.choose("Example Ltd").url()).contains("sslmode=verify-full", "server.crt");

            closeWindow();
            openWindow(url);
            click("#choose-less");
            screenshot("choose-less");
            click("#submit");
            find("#not-set-up");
            assertThat(workstation.choose("Example Ltd").url()).endsWith("sslmode=require");
            closeWindow();
        }
    }

    @Test
    void aLoginWithoutARoleStillSeesTheOtherProgramsCounters() {
        TestDatabase shop = PostgresServer.shared().newDatabase();
        String login = Site.POSTGRESQL.newLogin(shop, "reader");
        shop.execute("CREATE SEQUENCE orders_seq", "GRANT SELECT ON orders_seq TO " + login);
        try (Book office = Book.open(shop.url())) {
            office.init();
        }
        workstation
                .connections()
                .save(
                        new SavedConnection(
                                "Shop", null, PostgresServer.shared().address(shop.name()), login, null, null, true),
                        Site.PASSWORD);
        openWindow();
        fx(() -> window().switchTo(workstation.choose("Shop"), null));

        untilText("#standings", "orders_seq");
        screenshot("no-access");
        assertThat(session().database().status()).isEqualTo(Database.Status.NO_ACCESS);
    }
}
