package dev.counterfoil.exchange.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetFileTest {
    private static final String MAIN = "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";

    @TempDir
    Path folder;

    private static List<String> rows(Path file) {
        List<String> rows = new ArrayList<>();
        try (SheetFile source = SheetFile.open(file, false, null, row -> 0, InvalidInputException::new)) {
            source.sheets().stream()
                    .filter(sheet -> !sheet.isHidden())
                    .forEach(sheet -> sheet.read(row -> rows.add(row.place().row() + ":"
                            + row.cells().stream()
                                    .limit(row.width())
                                    .map(Cell::text)
                                    .collect(Collectors.joining("|")))));
        }
        return rows;
    }

    /** Writes a workbook without styles, shared texts or content types, whose one cell is written in parts. */
    private Path bareWorkbook(String before, String repeated, int times, String after) throws IOException {
        Path file = folder.resolve("bare.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            put(
                    zip,
                    "xl/workbook.xml",
                    "<workbook " + MAIN + " xmlns:r='r'><sheets><sheet name='S' r:id='a'/></sheets></workbook>");
            put(
                    zip,
                    "xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='a' Type='x/worksheet' Target='/xl/s.xml'/></Relationships>");
            put(
                    zip,
                    "xl/s.xml",
                    "<worksheet " + MAIN + "><sheetData><row>" + before + repeated.repeat(times) + after
                            + "</row></sheetData></worksheet>");
        }
        return file;
    }

    private static void put(ZipOutputStream zip, String name, String xml) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(xml.getBytes(StandardCharsets.UTF_8));
    }

    /** LibreOffice wrote all three from one made-up workbook, which has a comment and a hidden sheet. */
    @ParameterizedTest
    @ValueSource(strings = {"saved.xlsx", "saved.xls", "saved.ods"})
    void readsEachKindOfWorkbookAlike(String name) {
        assertThat(rows(Sheets.sample(name)))
                .containsExactly(
                        "1:Invoice No|Date|Customer||Amount",
                        "2:000147|2025-01-14|Müller  & Söhne||1190.5",
                        "5:000148|2025-01-15 18:30|Şişli||7|7");
    }

    @Test
    void readsAWorkbookWithEmptyStylesAndDatesInWords() throws IOException {
        assertThat(rows(bareWorkbook(
                        "<c s='' t='inlineStr'><is><r><t>A-</t></r><r><t>1</t></r></is></c>",
                        "<c r='C1' s='7' t='d'><v>2025-01-14T00:00:00Z</v></c>",
                        1,
                        "<c><v>3</v></c>")))
                .containsExactly("1:A-1||2025-01-14|3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"<c t='inlineStr'><is><t>|x|</t></is></c>", "<c><v><![CDATA[|<|]]></v></c>", "<c s='|1|'/>"})
    void refusesAHugeCellOfAWorkbook(String before, String repeated, String after) throws IOException {
        Path file = bareWorkbook(before, repeated, 5_000_000, after);
        assertThatThrownBy(() -> rows(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("limit of 4,000,000 characters");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "x|limit of 4,000,000 characters",
                "1~|limit of 2,000,000 rows",
                "xxxx~|limit of 4,000,000 characters"
            })
    void refusesATextFileBeyondItsLimits(String repeated, String limit) throws IOException {
        String text = "No,Name\n1,\"" + repeated.replace('~', '\n').repeat(5_000_000 / repeated.length()) + "\"\n";
        Path file = Files.writeString(folder.resolve("large.csv"), text);
        assertThatThrownBy(() -> rows(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(limit);
    }

    @Test
    void findsTheEncodingOfANameFarDown() throws IOException {
        Path file = Files.writeString(folder.resolve("long.csv"), "1,Ann\n".repeat(60_000) + "2,Müller\n");
        assertThat(rows(file)).last().isEqualTo("60001:2|Müller");
    }
}
