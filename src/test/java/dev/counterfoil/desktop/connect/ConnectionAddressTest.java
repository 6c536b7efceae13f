package dev.counterfoil.desktop.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.network.Tls;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestServer;
import dev.counterfoil.values.Engine;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionAddressTest {
    @ParameterizedTest
    @EnumSource(value = Engine.class, names = "SQLITE", mode = EnumSource.Mode.EXCLUDE)
    void aSavedUrlComesBackAsTheFieldsThatMadeIt(Engine engine) {
        for (Tls tls : ConnectionAddress.tlsChoices(engine)) {
            String authority =
                    tls == Tls.VERIFIED && ConnectionAddress.takesAuthority(engine) ? "/etc/office/ca.pem" : "";
            ConnectionAddress address = new ConnectionAddress(
                    engine, "db.example", ConnectionAddress.usualPort(engine), "books", tls, authority);
            assertThat(ConnectionAddress.find(address.url())).contains(address);
        }
    }

    @Test
    void aUrlThatSaysMoreThanTheFieldsStaysAUrl() {
        assertThat(ConnectionAddress.find("jdbc:postgresql://a.example:5432,b.example:5432/books?sslmode=disable"))
                .isEmpty();
        assertThat(ConnectionAddress.find("jdbc:postgresql://a.example:5432/books?sslmode=disable&currentSchema=x"))
                .isEmpty();
    }

    @Test
    void theUrlsReachRealServersAndEncryptionIsNeverDroppedSilently() {
        for (Engine engine : List.of(Engine.POSTGRESQL, Engine.MARIADB)) {
            TestServer server = engine == Engine.POSTGRESQL ? PostgresServer.shared() : MariaDbServer.shared();
            String database = server.newDatabase().name();
            Function<Tls, Engine> reach = tls -> {
                try (Book book = Book.open(
                        new ConnectionAddress(engine, "127.0.0.1", server.port(), database, tls, "").url(),
                        Options.defaults()
                                .withLogin(server.adminLogin())
                                .withWaitLimit(java.time.Duration.ofSeconds(2)))) {
                    return book.describe().engine();
                }
            };
            assertThat(reach.apply(Tls.OFF)).isEqualTo(engine);
            assertThatThrownBy(() -> reach.apply(Tls.UNVERIFIED)).isInstanceOf(UnavailableException.class);
            assertThatThrownBy(() -> reach.apply(Tls.VERIFIED)).isInstanceOf(UnavailableException.class);
        }
    }
}
