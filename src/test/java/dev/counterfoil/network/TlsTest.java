package dev.counterfoil.network;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://localhost/books", "jdbc:postgresql://127.0.0.1:5432,[::1]:5433/books?user=anna",
                        "jdbc:postgresql:books",
                "jdbc:postgresql:///books", "jdbc:mariadb://LOCALHOST:3306/books",
                        "jdbc:mariadb:sequential://localhost,127.0.0.1/books",
                "jdbc:firebird://localhost:3050//data/books.fdb", "jdbc:firebirdsql:localhost/3050:books",
                        "jdbc:sqlserver://localhost\\SQLEXPRESS;databaseName=books",
                "jdbc:oracle:thin:@localhost:1521/books", "jdbc:postgresql://db.example/books?sslmode=disable",
                        "jdbc:postgresql://db.example/books?user=anna&ssl",
                "jdbc:mysql://db.example/books?useSSL=false", "jdbc:mariadb://db.example/books?sslmode=trust",
                        "jdbc:sqlserver://db.example;encrypt=false",
                "jdbc:firebird://db.example/books?wireCrypt=ENABLED", "jdbc:oracle:thin:@tcp://db.example:1521/books",
                        "jdbc:oracle:thin:@books",
                "jdbc:h2:tcp://db.example/books", "jdbc:sqlite:/data/books.db"
            })
    void aUrlForThisComputerOrWithAModeStaysAsItIs(String url) {
        assertThat(Tls.orVerified(url)).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://127.0.0.2/books | ?sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory
            jdbc:postgresql://localhost.example/books?sslrootcert=/ca.pem | sslrootcert=/ca.pem&sslmode=verify-full
            jdbc:postgresql://localhost,db.example/books | sslmode=verify-full
            jdbc:postgresql://localhost/books?host=db.example | sslmode=verify-full
            jdbc:postgresql://localhost:5432,db.example:5432/books | sslmode=verify-full
            jdbc:mariadb:sequential://[::1]:3306,db.example/books | sslMode=verify-full
            jdbc:postgresql:books?service=office | sslmode=verify-full
            jdbc:postgresql://db.example/books?sslMode=verify-full | ?sslmode=verify-full
            jdbc:postgresql://db.example/books?sslmode= | ?sslmode=verify-full
            jdbc:mariadb://db.example/books?user=anna | ?user=anna&sslMode=verify-full
            jdbc:mariadb://address=(host=db.example)/books | ?sslMode=verify-full
            jdbc:mysql://db.example/books?serverSslCert=/ca.pem | serverSslCert=/ca.pem&sslMode=verify-full
            jdbc:sqlserver://;serverName=db.example | ;encrypt=true
            jdbc:firebird://db.example/books | ?wireCrypt=REQUIRED
            jdbc:oracle:thin:@//db.example:1521/books | @tcps://db.example:1521/books
            jdbc:oracle:thin:@db.example:1521:books | (PROTOCOL=tcps)(HOST=db.example)(PORT=1521))(CONNECT_DATA=(SID=books))
            """)
    void anyOtherMeansVerifiedTls(String url, String part) {
        assertThat(Tls.orVerified(url)).contains(part);
    }

    @Test
    void aModeTakesThePlaceOfAnotherAndLeavesTheRest() {
        String url = "jdbc:postgresql://db.example/books?ssl=true&currentSchema=x&sslrootcert=/old.pem";

        assertThat(Tls.OFF.in(url, "")).isEqualTo("jdbc:postgresql://db.example/books?currentSchema=x&sslmode=disable");
        assertThat(Tls.findAuthority(Tls.VERIFIED.in(url, "/A & B/new.pem"))).contains("/A & B/new.pem");
    }
}
