package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.LibreOffice;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LibreOffice writes the templates, and prints what has been made of them. */
class FilledDocumentsTest {
    private static final Path SOURCES = Path.of("src/test/resources/templates");
    private static final String REFERENCE = "=1+1 <Söhne> &P  $1 \\ {{date}} _x0041_";
    private static final String PRINTED = REFERENCE.replace("  ", " ");
    private static final Settings COUNTER = Settings.named("inv")
            .addColumn("Amount", Column.Type.AMOUNT)
            .addColumn("Due on", Column.Type.DATE)
            .addColumn("Note", Column.Type.TEXT)
            .build();
    private static final Allocation ROW = new Allocation(
            "007/26",
            "007/26",
            1,
            7,
            "2026",
            0,
            LocalDate.of(2026, 12, 23),
            REFERENCE,
            Allocation.Status.ISSUED,
            null,
            "anna",
            null,
            2,
            Instant.EPOCH,
            Map.of(1, "1190.50", 2, "2027-01-22"),
            null,
            List.of(),
            false,
            null,
            null);

    @TempDir
    static Path folder;

    @BeforeAll
    static void fillAndPrint() throws IOException {
        LibreOffice office = new LibreOffice(folder.resolve("profile"));
        Tools.require(Tools.findProgram("pdftotext"), "pdftotext");
        for (String kind : Template.KINDS) {
            office.convert(kind, folder, List.of(SOURCES.resolve(kind.contains("s") ? "sheet.fods" : "letter.fodt")));
        }
        SampleTemplate.write(COUNTER, folder.resolve("sample.docx"), Locale.ROOT);
        Map<String, byte[]> word = DocumentParts.unzip(folder.resolve("sample.docx"));
        word.put("word/document.xml", Files.readAllBytes(SOURCES.resolve("word-body.xml")));
        DocumentFolder.create(folder.resolve("word.docx"), new DocumentParts(word)::zip);

        List<Path> results = new ArrayList<>();
        Placeholders placeholders = new Placeholders(COUNTER);
        for (String name :
                List.of("letter.docx", "letter.odt", "sheet.xlsx", "sheet.ods", "sample.docx", "word.docx")) {
            Template template = Template.read(folder.resolve(name), placeholders);
            DocumentFolder.create(filled(name), template.fill(placeholders.of(ROW, Locale.GERMANY))::zip);
            results.add(filled(name));
        }
        office.convert("pdf", folder, results);
    }

    @ParameterizedTest
    @ValueSource(strings = {"letter.docx", "letter.odt", "word.docx"})
    void fillsTextTablesAndBoxes(String template) {
        assertThat(printed(template))
                .contains("Invoice 007/26 of 23.12.2026", "Due 22.01.2027, note ()", "Sum 1.190,50", "Box 007/26");
    }

    @ParameterizedTest
    @ValueSource(strings = {"letter.docx", "letter.odt", "sheet.xlsx", "sheet.ods"})
    void fillsHeadersAndFootersWithTextThatStaysText(String template) {
        assertThat(printed(template)).contains("Head 007/26", "Foot " + PRINTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet.xlsx", "sheet.ods"})
    void formulasReckonWithDatesAndAmounts(String template) {
        assertThat(printed(template).lines())
                .contains(PRINTED, "Invoice 007/26 for 1.190,50", "Double 2381", "Year 2026 23", "Box 007/26")
                .as("a cell keeps its format, and one without gets the usual")
                .contains("22 January", "1,190.50")
                .anyMatch(line -> line.matches("12/23/(20)?26"));
    }

    @Test
    void theSampleHasEveryPlaceholder() {
        assertThat(printed("sample.docx"))
                .contains("Invoice 007/26", "Date: 23.12.2026", PRINTED, "Amount 1.190,50", "Due on: 22.01.2027");
    }

    @Test
    void aValueKeepsTheFormattingOfItsPlaceholder() throws IOException {
        assertThat(part("word.docx", "word/document.xml"))
                .contains("<w:rPr><w:b/></w:rPr><w:t xml:space=\"preserve\">007/26</w:t>")
                .as("Word refuses a file in which an ignorable prefix is not declared")
                .contains("xmlns:w15=")
                .doesNotContain("{{");
        assertThat(part("letter.odt", "content.xml")).containsPattern("<text:span [^>]+>007/26</text:span>");
        assertThat(part("letter.odt", "styles.xml")).contains("&amp;P <text:s/>$1");
    }

    @Test
    void anOpenDocumentBeginsWithItsTypeUnpacked() throws IOException {
        try (ZipFile zip = new ZipFile(filled("letter.odt").toFile())) {
            ZipEntry first = zip.entries().nextElement();
            assertThat(first.getName()).isEqualTo("mimetype");
            assertThat(first.getMethod()).isEqualTo(ZipEntry.STORED);
        }
    }

    private static Path filled(String template) {
        return folder.resolve(template + "-filled." + DocumentFolder.extension(Path.of(template)));
    }

    private static String part(String template, String name) throws IOException {
        return new String(DocumentParts.unzip(filled(template)).get(name), UTF_8);
    }

    private static String printed(String template) {
        String pdf = folder.resolve(template + "-filled.pdf").toString();
        return Tools.run(new ProcessBuilder("pdftotext", "-layout", "-enc", "UTF-8", pdf, "-"))
                .replaceAll("(?m)^ +", "")
                .replaceAll(" +", " ");
    }
}
