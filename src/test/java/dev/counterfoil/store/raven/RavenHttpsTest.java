package dev.counterfoil.store.raven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.RavenServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RavenHttpsTest {
    private static final String PASSWORD = "made-up-secret";

    @Test
    void aClientCertificateOpensASecuredServer(@TempDir Path folder) throws Exception {
        Path own = certificate(folder.resolve("server.pfx"));
        Path strange = certificate(folder.resolve("strange.pfx"));
        // The server takes its own certificate as an admin's, and the client trusts the certificates in its file.
        try (RavenServer server = RavenServer.start(
                "https", "--Security.Certificate.Path=" + own, "--Security.Certificate.Password=" + PASSWORD)) {
            String address = server.address("book");
            Options options = Options.defaults().withClientCertificate(own).withPassword(PASSWORD);
            try (Book book = Book.open(address, options)) {
                book.init();
                assertThat(book.issue("invoices", Request.one().withCreateIfMissing(true))
                                .get(0)
                                .value())
                        .isEqualTo(1);
            }
            assertRefused(address, options.withPassword("wrong"), "password is wrong");
            assertRefused(address, options.withClientCertificate(strange), "No secure connection");
            assertRefused(address, Options.defaults(), "No secure connection");
            assertRefused(address.replace("127.0.0.1", "localhost"), options, "made out to another name");
        }
    }

    private static void assertRefused(String address, Options options, String why) {
        try (Book book = Book.open(address, options)) {
            assertThatThrownBy(() -> book.issue("invoices"))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining(why)
                    .hasMessageNotContaining(PASSWORD);
        }
    }

    private static Path certificate(Path file) throws Exception {
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "RSA",
                        "-keysize",
                        "2048",
                        "-dname",
                        "CN=127.0.0.1",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-ext",
                        "eku=serverAuth,clientAuth",
                        "-ext",
                        "ku=digitalSignature,keyEncipherment",
                        "-keystore",
                        file.toString(),
                        "-storepass",
                        PASSWORD)
                .start();
        assertThat(keytool.waitFor()).isZero();
        return file;
    }
}
