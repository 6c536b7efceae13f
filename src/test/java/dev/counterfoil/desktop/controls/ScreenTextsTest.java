package dev.counterfoil.desktop.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScreenTextsTest {
    /** A fixed limit, a total that stands alone, or a count that is shown only from two on. */
    private static final Set<String> NEED_NO_SINGULAR = Set.of(
            "field.range",
            "rule.step",
            "many",
            "cut",
            "story.selected",
            "void.selection",
            "void.many.done",
            "chain.more",
            "reseed-several",
            "summary",
            "done",
            "more");

    @Test
    void everyCountHasASingularAndAPlural() throws IOException {
        List<String> lines =
                Files.readAllLines(Path.of("src/main/resources/dev/counterfoil/messages.properties")).stream()
                        .filter(line -> line.startsWith("screen."))
                        .map(line -> line.split("\\.", 3)[2])
                        .toList();
        assertThat(lines)
                .filteredOn(line -> line.matches(".*%(\\d\\$)?,d.*"))
                .hasSizeGreaterThan(50)
                .extracting(line -> line.substring(0, line.indexOf('=')))
                .filteredOn(key -> !key.endsWith(".one") && !key.endsWith(".many"))
                .isSubsetOf(NEED_NO_SINGULAR);
    }

    @Test
    void aCountAgreesWithItsWord() {
        assertThat(List.of(1L, 2L))
                .extracting(count -> Language.of(Locale.FRANCE).say(Message.counted("list.voided", count)))
                .containsExactly("1 annulé", "2 annulés");
        assertThat(ScreenTexts.of("files").counted("export.done", 1, "a.csv")).isEqualTo("Saved a.csv, with 1 entry.");
    }

    @Test
    void whatIsNamedByAConstantHasItsWord() {
        assertThat(Stream.of(Database.Status.values()).filter(status -> status != Database.Status.LIVE))
                .extracting(status -> ScreenTexts.of("connect").word("tested", status))
                .doesNotHaveDuplicates();

        assertThat(Counter.Warning.Kind.values())
                .extracting(kind -> ScreenTexts.of("counters").word("warning", kind))
                .doesNotContain("");
    }

    @Test
    void aBookIsNamedByItsServerOrFile() {
        Message silent = Message.of("database.nothing-answers", "jdbc:postgresql://office:5432/books");

        assertThat(ScreenTexts.say(silent)).contains(" office:5432/books.").doesNotContain("jdbc");
        assertThat(silent.text()).contains("jdbc:postgresql://office:5432/books");
        assertThat(ScreenTexts.say(Message.of("database.in-use", "jdbc:h2:file:C:/Office/book")))
                .contains(" C:/Office/book ");
        assertThat(ScreenTexts.say(Message.of("raven.not-set-up", "ravendb:https://office:8080/books")))
                .contains(" office:8080/books");
    }

    @Test
    void aUrlThatMustBeMendedStaysAUrlWithoutItsPassword() {
        assertThat(ScreenTexts.say(Message.of("database.path-not-plain", "jdbc:h2:file:")))
                .contains("jdbc:h2:file:");
        assertThat(ScreenTexts.say(
                        Message.of("database.url-not-understood", "jdbc:mariadb://anna:made-up@office/books")))
                .contains("jdbc:mariadb://anna:***@office/books");
    }

    @Test
    void aCounterBehindItsColumnIsSaidToStop() {
        assertThat(List.of("link.feeds", "link.feeds.hint", "raven.link.feeds", "raven.link.feeds.hint"))
                .allSatisfy(key -> assertThat(ScreenTexts.of("found").get(key)).containsIgnoringCase("stop"));
    }
}
