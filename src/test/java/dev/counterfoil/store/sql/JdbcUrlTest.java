package dev.counterfoil.store.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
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
}
