package dev.counterfoil.exchange.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaceholdersTest {
    private static final Allocation ROW = new Allocation(
            "RE-7",
            "RE-7",
            1,
            7,
            "all",
            0,
            LocalDate.of(2026, 12, 23),
            "Ann",
            Allocation.Status.ISSUED,
            null,
            "anna",
            null,
            2,
            Instant.EPOCH,
            Map.of(1, "own"),
            null,
            List.of(),
            false,
            null,
            null);

    @Test
    void theNamesOfEveryLanguageWorkAtEveryDesk() {
        Placeholders placeholders = new Placeholders(Settings.named("inv").build());

        assertThat(Stream.of("number", "Nummer", "numéro", "Número", "Datum", "Referenz")
                        .map(placeholders.of(ROW, Locale.GERMANY))
                        .map(Filling::text))
                .containsExactly("RE-7", "RE-7", "RE-7", "RE-7", "23.12.2026", "Ann");
    }

    @Test
    void aColumnKeepsItsTitleAndTheEnglishNameIsOfferedInstead() {
        Placeholders placeholders = new Placeholders(
                Settings.named("inv").addColumn("Datum", Column.Type.TEXT).build());

        assertThat(placeholders.of(ROW, Locale.GERMANY).apply("Datum").text()).isEqualTo("own");
        assertThat(placeholders.written())
                .map(name -> name.text(Locale.GERMANY))
                .containsExactly("{{Nummer}}", "{{date}}", "{{Referenz}}", "{{Datum}}", "{{zu}}");
    }

    @Test
    void theSampleIsWhollyInItsLanguageAndCanBeFilled(@TempDir Path folder) throws IOException {
        Settings counter = Settings.named("inv").build();
        Path sample = folder.resolve("Vorlage.docx");

        SampleTemplate.write(counter, sample, Locale.GERMANY);

        assertThat(new String(DocumentParts.unzip(sample).get("word/document.xml"), StandardCharsets.UTF_8))
                .contains("Rechnung {{Nummer}}", "{{Datum}}", "{{Referenz}}");
        assertThat(Template.read(sample, new Placeholders(counter)).extension()).isEqualTo("docx");
    }
}
