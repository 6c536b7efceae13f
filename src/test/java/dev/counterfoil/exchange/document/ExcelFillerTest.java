package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** What Excel writes and LibreOffice does not. */
class ExcelFillerTest {
    private static final Filling SECOND_OF_JANUARY = new Filling("2.1.1904", LocalDate.of(1904, 1, 2));

    @Test
    void datesCountFromTheWorkbooksOwnFirstDay() {
        Element sheet = fill("<c r='A1' t='inlineStr'><is><t>{{date}}</t></is></c>", SECOND_OF_JANUARY);
        assertThat(DocumentParts.within(sheet, "v"))
                .extracting(Element::getTextContent)
                .containsExactly("1");
        assertThat(DocumentParts.within(sheet, "c").get(0).hasAttribute("t")).isFalse();
    }

    @Test
    void digitsDoNotRunIntoAHeadersFontSize() {
        Element sheet = fill("<headerFooter><oddHeader>&amp;12{{date}}</oddHeader></headerFooter>", SECOND_OF_JANUARY);
        assertThat(sheet.getTextContent()).isEqualTo("&12&B&B2.1.1904");
    }

    @Test
    void aHeaderIsCutToWhatExcelOpens() {
        Element sheet = fill(
                "<headerFooter><oddFooter>{{a}}</oddFooter></headerFooter>",
                new Filling("x".repeat(254) + "& Sons", null));
        assertThat(sheet.getTextContent()).isEqualTo("x".repeat(254));
    }

    private static Element fill(String content, Filling value) {
        DocumentParts parts = new DocumentParts(Map.of(
                "xl/workbook.xml", "<workbook><workbookPr date1904='1'/></workbook>".getBytes(UTF_8),
                "xl/worksheets/sheet1.xml", ("<worksheet>" + content + "</worksheet>").getBytes(UTF_8)));
        ExcelFiller.fill(parts, name -> value);
        return parts.open("xl/worksheets/.*").get(0);
    }
}
