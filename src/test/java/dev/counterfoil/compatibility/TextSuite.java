package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.Templates;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Verification;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Users' text means the same in every database, whatever its collations and encodings. */
public abstract class TextSuite extends SeriesSuite {
    @Test
    void namesIgnoreCaseOuterSpacesAndUnicodeFormButNotAccents() {
        book.create(Settings.named("Résumé").build());
        book.create(Settings.named("Resume").start(100).build());

        assertThat(book.issue("RÉSUMÉ ").value()).isEqualTo(1);
        assertThat(book.issue(" re\u0301sume\u0301").value()).isEqualTo(2);
        assertThat(book.issue("resume").value()).isEqualTo(100);
        assertThatThrownBy(() -> book.create(Settings.named("résumé ").build()))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        e -> assertThat(e.reason()).isEqualTo(RefusedException.Reason.NAME_TAKEN));
    }

    @Test
    void requestKeysCompareExactly() {
        String counter = newCounter();
        List<String> keys = List.of("key", "KEY", "key ", " key", "kéy", "ke\u0301y", "😀", "😁", "#2", "key;");

        for (int round = 0; round < 2; round++) {
            assertThat(keys.stream()
                            .map(key -> book.issue(counter, Request.one().withKey(key))
                                    .get(0)
                                    .value()))
                    .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L);
        }
    }

    @Test
    void textsAtTheirLimitsAreKeptWhole() {
        String name = "😀".repeat(64);
        String reference = "𝔸".repeat(200);
        String reason = "😁".repeat(500);
        book.create(Settings.named(name).pattern("😀".repeat(61) + "{N}").build());

        Request request = Request.one().withReference(reference).withKey("😂".repeat(128));
        String number = book.issue(name, request).get(0).number();
        assertThat(book.issue(name, request).get(0).replayed()).isTrue();
        book.voidNumber(name, number, reason);

        assertThat(book.numbers().find(name, number).orElseThrow().reference()).isEqualTo(reference);
        assertThat(book.history(name, Filter.ALL, Long.MAX_VALUE, 1)
                        .get(0)
                        .entry()
                        .reason())
                .isEqualTo(reason);
        assertThat(book.numbers().find(name, "9".repeat(300))).isEmpty();
        assertVerifies(name);
    }

    @Test
    void searchTakesWildcardsAndQuotesAsText() {
        String counter = newCounter();
        List<String> references = List.of(
                "100% off", "a_b", "axb", "O'Brien\"; --", "c:\\dir", "[x]!", "Müller", "Miller", "? :name <x>");
        references.forEach(reference -> book.issue(counter, Request.one().withReference(reference)));

        Map.of(
                        "%",
                        "100% off",
                        "_",
                        "a_b",
                        "'brien\";",
                        "O'Brien\"; --",
                        "\\",
                        "c:\\dir",
                        "[x]!",
                        "[x]!",
                        "MÜLL",
                        "Müller",
                        "mull",
                        "Müller",
                        ":name <",
                        "? :name <x>")
                .forEach((search, found) -> assertThat(
                                book.history(counter, Filter.ALL.withSearch(search), Long.MAX_VALUE, 20))
                        .as(search)
                        .extracting(row -> row.entry().reference())
                        .containsExactly(found));
    }

    @Test
    void historyIsFilteredAndPagedNewestFirst() {
        String counter = newCounter();
        LocalDate day = LocalDate.of(2024, 3, 1);
        book.issue(counter, Request.one().withCount(3).withDate(day));
        try (Book anna = Book.open(url, PATIENT.withActor("Anna"))) {
            anna.issue(counter, Request.one().withDate(day.plusDays(1)));
            anna.voidNumber(counter, "2", "Wrong client");
        }

        assertThat(positions(counter, Filter.ALL, 5, 2)).containsExactly(4L, 3L);
        assertThat(positions(counter, Filter.ALL.withPerson("Anna"), 99, 9)).containsExactly(6L, 5L);
        assertThat(positions(counter, Filter.ALL.withPerson("anna"), 99, 9)).containsExactly(6L, 5L);
        assertThat(positions(counter, Filter.ALL.withPerson("Ann"), 99, 9)).isEmpty();
        assertThat(positions(counter, Filter.ALL.withKinds(Set.of(EntryKind.VOID, EntryKind.CREATE)), 99, 9))
                .containsExactly(6L, 1L);
        assertThat(positions(
                        counter,
                        Filter.ALL
                                .withKinds(Set.of(EntryKind.ISSUE))
                                .withPeriod("all")
                                .withDates(day.plusDays(1), LocalDate.MAX),
                        99,
                        9))
                .containsExactly(5L);
        assertThat(book.activity(counter, Progress.NONE)).isEqualTo(Map.of(day, 3L, day.plusDays(1), 1L));
    }

    private List<Long> positions(String counter, Filter filter, long before, int limit) {
        return book.history(counter, filter, before, limit).stream()
                .map(row -> row.entry().position())
                .toList();
    }

    @Test
    void aHistoryHashesTheSameAsOnH2() {
        try (Book origin = Book.open("jdbc:h2:mem:");
                Book copy = Book.open(newUrl(folder), PATIENT)) {
            origin.init();
            origin.create(Settings.named("Faktury ż")
                    .pattern("FV/{YYYY}/{N:3}")
                    .restart(Restart.YEARLY)
                    .build());
            LocalDate day = LocalDate.of(2024, 12, 31);
            origin.issue(
                    "faktury Ż",
                    Request.one()
                            .withCount(4)
                            .withDate(day)
                            .withReference("Łódź 😀 \\ ''")
                            .withKey("k "));
            origin.issue("faktury Ż", Request.one().withDate(day.plusDays(1)));
            origin.voidNumber("faktury Ż", "FV/2024/002", "Pomyłka");
            origin.reset("faktury Ż", Reset.to(4).withDate(day).withWithdraw(true), "Próba");
            origin.reset("faktury Ż", Reset.to(Long.MAX_VALUE - 9).withDate(day), "Skok");
            List<Entry> written = entries(origin);

            copy.restore(sink -> origin.backup(sink, Progress.NONE));

            assertThat(entries(copy)).startsWith(written.toArray(Entry[]::new));
            assertThat(copy.totals("faktury Ż")).isEqualTo(origin.totals("faktury Ż"));
            copy.acknowledge("faktury Ż", "Checked");
            assertThat(copy.issue("faktury Ż", Request.one().withDate(day.plusDays(1)))
                            .get(0)
                            .number())
                    .isEqualTo("FV/2025/002");
            assertThat(copy.verify(Progress.NONE)).singleElement().matches(Verification::passed);
        }
    }

    private static List<Entry> entries(Book book) {
        List<Entry> entries = new ArrayList<>();
        book.readHistory("faktury Ż", Filter.ALL, Progress.NONE, row -> entries.add(row.entry()));
        return entries;
    }

    @Test
    void theLargestTemplateAndAllColumnsAreKeptWhole() {
        Settings.Builder settings = Settings.named("wide").pattern("W{N}");
        IntStream.rangeClosed(1, Column.MOST).forEach(id -> settings.addColumn("😀".repeat(60) + id, Column.Type.TEXT));
        book.create(settings.build());
        byte[] file = new byte[Templates.MOST_BYTES];
        new Random(28).nextBytes(file);

        book.templates().keep("wide", "form.docx", file);
        book.issue("wide", Request.one().withValue("😀".repeat(60) + Column.MOST, "one\r\ntwo"));

        assertThat(book.templates().read(book.findCounter("wide").orElseThrow().settings()))
                .isEqualTo(file);
        assertThat(book.numbers().find("wide", "W1").orElseThrow().values()).isEqualTo(Map.of(Column.MOST, "one\ntwo"));
        assertThat(book.verify("wide", Progress.NONE).passed()).isTrue();
    }
}
