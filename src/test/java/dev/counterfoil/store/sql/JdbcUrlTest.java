package dev.counterfoil.store.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://db.invalid:5432/books?user=anna&password=s3cret | jdbc:postgresql://db.invalid:5432/books
            jdbc:postgresql://anna:s3cret@db.invalid/books                    | jdbc:postgresql://db.invalid/books
            jdbc:mysql://anna:s3cret@db.invalid/books?sslMode=trust           | jdbc:mysql://db.invalid/books
            jdbc:h2:tcp://db.invalid/books;USER=anna;PASSWORD=s3cret          | jdbc:h2:tcp://db.invalid/books
            jdbc:sqlserver://db.invalid;password={a;s3cret};databaseName=b    | jdbc:sqlserver://db.invalid;databaseName=b
            jdbc:oracle:thin:anna/s3cret@//db.invalid:1521/books              | jdbc:oracle:thin:@//db.invalid:1521/books
            """)
    void aLocationHasNoLoginAndTheSecretIsKnown(String url, String location) {
        JdbcUrl address = JdbcUrl.parse(url, SqlEngines.ALL);

        assertThat(address.location()).isEqualTo(location);
        assertThat(address.secrets(Options.defaults())).anyMatch(secret -> secret.contains("s3cret"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jdbc:h2:books", "jdbc:h2:./books;MODE=MySQL", "jdbc:h2:file:./a/../books", "jdbc:h2:books.mv.db"
            })
    void everySpellingOfAFileHasOneLocation(String url) {
        assertThat(JdbcUrl.parse(url, SqlEngines.ALL).location())
                .isEqualTo("jdbc:h2:" + Path.of("books").toAbsolutePath());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:db2:books;password=s3cret",
                "postgres://anna:s3cret@db.invalid/books",
                "",
                "jdbc:h2:",
                "jdbc:sqlite::memory:",
                "jdbc:h2:zip:books"
            })
    void aUrlThatCannotBeUsedIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> SqlStore.open(url, Options.defaults()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageNotContaining("s3cret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://h/b | ?password=s3cret&currentSchema=a&ssl=true | ?currentSchema=a
            jdbc:postgresql://h/b | ?currentSchema=x&currentSchema=a%2Cpublic | ?currentSchema=a,public
            jdbc:postgresql://h/b | ?options=-c%20search_path%3Da%20-c%20my.key%3Ds3cret | ?currentSchema=a
            jdbc:postgresql://h/b | ?options=-csearch_path=a&password=s3cret | ?currentSchema=a
            jdbc:postgresql://h/b | ?options=-c%20statement_timeout%3D5&currentSchema= | ''
            jdbc:postgresql://h/b | ?currentSchema=a&PGPORT=6432 | ?port=6432&currentSchema=a
            jdbc:postgresql://h/b | ?password=x;currentSchema=s3cret | ''
            jdbc:h2:tcp://h/b | ;PASSWORD=s3cret;schema=A | ;SCHEMA=A
            jdbc:h2:mem:b | ;MODE=MySQL;SCHEMA=A | ;SCHEMA=A
            jdbc:mariadb://h/ | ?database=a&password=s3cret | ?database=a
            jdbc:firebird: | ?databaseName=a;serverName=h;password=s3cret | ?serverName=h&databaseName=a
            jdbc:sqlserver://h;databaseName=b | ;instanceName=A;encrypt=true | ;instanceName=A
            jdbc:sqlserver:// | ;port=1444;serverName=h;password=s3cret | ;serverName=h;portNumber=1444
            jdbc:sqlserver://h | ;password={a}};instanceName=s3cret} | ''
            jdbc:oracle:thin:@books | ?TNS_ADMIN=/a | ?TNS_ADMIN=/a
            """)
    void aLocationKeepsOnlyTheParametersThatChooseTheBook(String place, String parameters, String kept) {
        try (Store store = SqlStore.open(place + parameters, Options.defaults())) {
            assertThat(store.location()).isEqualTo(place + kept);
            assertThat(store.formerLocation()).isEqualTo(place);
        }
    }
}
