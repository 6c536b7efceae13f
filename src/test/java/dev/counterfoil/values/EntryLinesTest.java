package dev.counterfoil.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntryLinesTest {
    private static final Language GERMAN = Language.of(Locale.GERMANY);

    @Test
    void theOfficeReadsAPlaceWithoutItsDriver() {
        Message server = DetailLine.place("jdbc:postgresql://desk:5432/office");

        assertThat(server.text(Locale.GERMAN)).isEqualTo("desk:5432/office");
        assertThat(server.text()).isEqualTo("jdbc:postgresql://desk:5432/office");
        assertThat(DetailLine.place("jdbc:h2:file:C:/books/office").text(Locale.ENGLISH))
                .isEqualTo("C:/books/office");
    }

    @Test
    void everyLineAndEverySettingHasALabel() throws IOException {
        assertThat(Detail.values())
                .filteredOn(line -> !EntryLines.LEFT_OUT.contains(line))
                .allMatch(line -> !DetailLine.label(line.word()).equals(Message.plain(line.word())));
        assertThat(Setting.without(Setting.Trait.ONE_CALL))
                .hasSizeGreaterThan(15)
                .allMatch(setting -> !DetailLine.label(setting.key()).equals(Message.plain(setting.key())));
        String source = Files.readString(Path.of("src/main/java/dev/counterfoil/ledger/state/SettingsText.java"));
        assertThat(Pattern.compile("\\.put\\(\"([a-z-]+)\"").matcher(source).results())
                .hasSizeGreaterThan(4)
                .allMatch(part -> Message.of("entry.line." + part.group(1)).hasText());
    }

    @Test
    void changedSettingsReadInPlainWords() {
        Settings before = Settings.named("inv")
                .addColumn("Netto", Column.Type.AMOUNT)
                .strictDateOrder(true)
                .build();
        Settings after = before.toBuilder()
                .strictDateOrder(false)
                .addRange(new AuthorisedRange(1, 500, LocalDate.of(2027, 3, 31)))
                .hideColumn("Netto", true)
                .addColumn("Bezahlt", Column.Type.TICK)
                .build();

        assertThat(GERMAN.say(SettingsText.inWords(before, after)).split(" · ", -1))
                .containsExactlyInAnyOrder(
                        "Strenge Datumsfolge: ja → nein",
                        "Genehmigter Bereich: keine Angabe → 1 bis 500, gültig bis 31.03.2027",
                        "Spalte ausgeblendet: Netto",
                        "Neue Spalte: Bezahlt (Häkchen)");
    }

    @Test
    void aNewCounterListsItsSettings() {
        Settings settings = Settings.named("inv")
                .pattern("{CODE}-{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .codes(CodeList.parse("any"))
                .addColumn("Betrag", Column.Type.AMOUNT)
                .build();

        assertThat(said(EntryKind.CREATE, SettingsText.write(settings).toString()))
                .contains("Neubeginn: jedes Jahr", "Kürzel: beliebige", "Eigene Spalte: Betrag (Betrag)")
                .noneMatch(line -> line.contains("column"));
    }

    @Test
    void valuesShowUnderTheirTitlesInTheReadersFormats() {
        assertThat(said(EntryKind.NOTE, "value.1=1190.50\nvalue.2=\nvalue-before.2=2026-03-01\nrequest=abc"))
                .containsExactly("Betrag: 1.190,50", "Bezahlt: 01.03.2026 → –");
    }

    @Test
    void aHoldSaysWhatWasSeen() {
        assertThat(said(EntryKind.HOLD, "cause=" + CounterState.Hold.BEHIND + "\nseen.all=12 RE-012"))
                .containsExactly(
                        "Ursache: dem Buch fehlen Nummern, die ein Computer gesehen hat",
                        "Höchste Nummer, die ein Computer gesehen hatte: RE-012");
    }

    @Test
    void whatRelease1StoredInEnglishStillShows() {
        assertThat(said(EntryKind.CHANGE, "changed=end: none to 200\nname=inv\npattern={N}\nend=200"))
                .containsExactly("Geändert: end: none to 200");
        assertThat(said(EntryKind.ACKNOWLEDGE, "found=Entry 3 is missing.\naccepts=abc"))
                .containsExactly("Befund: Entry 3 is missing.");
    }

    @Test
    void aStoredMessageComesBackWithAllItsParts() {
        Message found = Message.sentences(List.of(
                Message.of("verify.entry-missing", 3L),
                Message.of("import.twice", "007"),
                Message.counted("list.numbers", 1),
                Message.of("file.sheets", List.of("a=b", Message.of("file.row", 2L), List.of()))));
        String detail = StoredMessage.lines(found).entrySet().stream()
                .map(line -> "\nfound." + line.getKey() + "=" + line.getValue())
                .collect(Collectors.joining("", "found=" + StoredMessage.english(found), ""));

        assertThat(StoredMessage.found(entry(EntryKind.ACKNOWLEDGE, detail))).isEqualTo(found);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "found.code=later.release",
                "found.code=verify.later",
                "found.code=verify.entry-missing",
                "found.code=",
                "found.code=list",
                "found.code=../x",
                "found.code=report.count\nfound.1=many",
                "found.code=text.plain\nfound.1.code=nothing"
            })
    void aCodeThatCannotBeSaidGivesWayToTheEnglish(String lines) {
        assertThat(said(EntryKind.RESET, "found=As stored.\n" + lines)).containsExactly("Befund: As stored.");
    }

    private static List<String> said(EntryKind kind, String detail) {
        List<Column> columns =
                List.of(new Column(1, "Betrag", Column.Type.AMOUNT), new Column(2, "Bezahlt", Column.Type.DATE));
        return EntryLines.of(entry(kind, detail), columns).stream()
                .map(line -> GERMAN.say(line.text()))
                .toList();
    }

    private static Entry entry(EntryKind kind, String detail) {
        return new Entry(
                2, kind, null, 0, null, null, null, null, null, "anna", null, Instant.EPOCH, null, 0, detail, "");
    }
}
