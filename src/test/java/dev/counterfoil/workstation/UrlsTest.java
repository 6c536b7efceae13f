package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "jdbc:postgresql://db/books?user=anna&password=se;c ret&ssl=true | jdbc:postgresql://db/books?user=anna&password=***&ssl=true",
                "jdbc:postgresql://db/books?sslpassword=secret | jdbc:postgresql://db/books?sslpassword=***",
                "jdbc:h2:/books;USER=sa;PASSWORD=se&cret;MODE=x | jdbc:h2:/books;USER=sa;PASSWORD=***;MODE=x",
                "jdbc:sqlserver://db;pwd={se;c}}ret};encrypt=true | jdbc:sqlserver://db;pwd=***;encrypt=true",
                "jdbc:mysql://anna:se@cret@db:3306/books | jdbc:mysql://anna:***@db:3306/books",
                "jdbc:oracle:thin:anna/secret@db:1521/books | jdbc:oracle:thin:anna/***@db:1521/books"
            })
    void aPasswordIsBlankedOut(String url, String masked) {
        assertThat(Urls.mask(url)).isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://db:5432/books?user=anna@example",
                "jdbc:postgresql://[::1]:5432,b:5432/books?user=anna@example",
                "jdbc:sqlserver://db:1433;user=anna@example",
                "jdbc:oracle:thin:@//db:1521/books",
                "jdbc:h2:~/books",
                "jdbc:h2:file:/books",
                "jdbc:h2:tcp://db/books",
                "jdbc:sqlite:C:/books.db"
            })
    void otherUrlsAreSavedAsTheyAre(String url) {
        assertThat(Urls.absolute(Urls.mask(url))).isEqualTo(url);
    }

    @Test
    void aRelativeFileIsPinnedToTheWorkingFolder() {
        Path books = Path.of("books").toAbsolutePath();

        assertThat(Urls.absolute("jdbc:h2:./books;MODE=x")).isEqualTo("jdbc:h2:" + books + ";MODE=x");
        assertThat(Urls.absolute("jdbc:sqlite:books")).isEqualTo("jdbc:sqlite:" + books);
    }

    @ParameterizedTest
    @ValueSource(strings = {"anna@corp:SECRET", "anna:2024,SECRET", "anna:a SECRET@b"})
    void whateverIsTakenAsAPasswordIsMasked(String login) {
        SavedConnection connection = SavedConnection.of("shop", "postgres://" + login + "@db.example/shop");
        assertThat(Urls.findPassword(connection.url()).orElseThrow()).contains("SECRET");
        assertThat(connection.location()).doesNotContain("SECRET").endsWith("@db.example/shop");
    }

    @Test
    void aPasswordThatIsNotSpelledForAUrlIsNotShown() {
        assertThat(Urls.mask("host=db.example password=SECRET dbname=shop")).doesNotContain("SECRET");
        assertThatThrownBy(() -> SavedConnection.of("shop", "postgres://anna:p@ss/SECRET@db.example/shop"))
                .hasMessageContaining("%2F")
                .hasMessageNotContaining("SECRET");
    }

    @Test
    void aDatabasesNameIsReadAsItWasWritten() {
        for (String server : List.of("jdbc:postgresql://example.invalid/", "jdbc:mariadb://example.invalid/")) {
            assertThat(Urls.findDatabase(Urls.withDatabase(server, "Büro A+B"))).contains("Büro A+B");
        }
    }
}
