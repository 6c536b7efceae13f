package dev.counterfoil.exchange.register;

import static dev.counterfoil.exchange.Sheets.DEFAULTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegisterFileTest {
    @TempDir
    Path folder;

    private static List<String> lines(Path file, TableOptions options) {
        return RegisterFile.read(file, options, null, heading -> false, Progress.NONE).lines().stream()
                .map(line ->
                        line.number() + "|" + line.date() + "|" + line.reference() + (line.voided() ? "|void" : ""))
                .toList();
    }

    private List<String> lines(String... csv) throws IOException {
        return lines(Sheets.csv(folder, csv), DEFAULTS);
    }

    private static void assertRefused(Path file, TableOptions options, String... words) {
        assertThatThrownBy(() -> lines(file, options))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252,;,''",
        "UTF-8,;,''",
        "UTF-8,|,\uFEFF",
        "UTF-16LE,'\t',\uFEFF",
        "UTF-16BE,;,\uFEFF",
        "UTF-8,;,'sep=;\n'"
    })
    void readsTheSameHoweverItWasSaved(String encoding, String separator, String start) throws IOException {
        String text = Files.readString(Sheets.sample("register-de.csv"), Charset.forName("windows-1252"));
        Path file = Files.writeString(
                folder.resolve("register.csv"), start + text.replace(";", separator), Charset.forName(encoding));
        assertThat(lines(file, DEFAULTS))
                .containsExactly(
                        "RE-2025-0001|2025-01-02|Bäckerei Süßmann",
                        "RE-2025-0002|2025-01-13|Möbelhaus Größer|void",
                        "re-2025-0003|2025-02-03|Café am Tor",
                        "RE-2025-0006|2025-02-28|=Büro+Technik");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Invoice #,Invoice date,Due date,Customer name,Status|Cancelled",
                "Rechnungs-Nr.,Datum,Fällig,Empfänger,Storniert|x",
                "N° de facture,Date de facturation,Échéance,Client,État|Annulée",
                "Nº Factura,Fecha (dd/mm/aaaa),Vence,Razón social,Estado|ANULADA"
            })
    void knowsTheHeadingsOfFourLanguages(String headings, String cancelled) throws IOException {
        assertThat(lines(
                        "Customer:,Acme",
                        headings,
                        "F1,2025-03-01,2025-04-01,Ann," + cancelled,
                        "F2,2025-03-02,2025-04-02,Ben,not cancelled"))
                .containsExactly("F1|2025-03-01|Ann|void", "F2|2025-03-02|Ben");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2025-02-04",
                "2025/2/4",
                "20250204",
                "4.2.25",
                "04. 02. 2025",
                "2025-02-04T23:30:00+05:00",
                "4 Feb 2025 9:15 AM",
                "4-Feb-25",
                "February 4th, 2025",
                "Dienstag, 4. Februar 2025",
                "mar. 4 févr. 2025",
                "4 de febrero de 2025",
                "45692",
                "45692.5"
            })
    void readsTheUsualSpellingsOfADate(String date) throws IOException {
        assertThat(lines("Invoice;Date", "1;" + date)).containsExactly("1|2025-02-04|null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Invoice ID,Ref~7700010,A-001~7700025,A-002~7700061,A-003              ; A-001|null|null
            No.,Customer Invoice No,Tax Point~1,7,2025-01-14~2,8,2025-01-15       ; 7|2025-01-14|null
            Nr,Datum~25-01-01,14.01.2025~25-01-02,15.01.2025                      ; 25-01-01|2025-01-14|null
            Paid on,Entered,Invoiced on,Invoice~1.3.25,16.1.25,14.1.25,7          ; 7|2025-01-14|null
            Invoice,Customer ID,Reference,Customer / Project~7,C-001,,Alder       ; 7|null|Alder
            Invoice,First Name,Last Name~7,Ann,Alder~8,Ben,Birch                  ; 7|null|Alder
            Invoice,Customer,What~7,Ann,Deposit~8,Ben,Final invoice               ; 7|null|Ann
            No,Customer,Vorgang~9,Cy,Zahlung~7,Ann,Rechnung                       ; 7|null|Ann
            Invoice,Customer,Notes~7,Void Ltd,replaces a void one                 ; 7|null|Void Ltd
            Invoice,Customer,Notes~7,Ann,*Storniert*                              ; 7|null|Ann|void
            Invoice,Belegart~7,Storno                                             ; 7|null|null
            F101,2025-01-14,Alder,1.50~F102,2025-01-15,Birch,2.50~F103,,Cedar,3.5 ; F101|2025-01-14|Alder
            """)
    void judgesAColumnByItsWordsAndItsContent(String rows, String first) throws IOException {
        assertThat(lines(rows.split("~", -1))).first().isEqualTo(first);
    }

    @Test
    void oneDateSettlesTheOrderOfItsColumn() throws IOException {
        assertThat(lines("Invoice,Date", "1,01/02/2025", "2,13/02/2025")).startsWith("1|2025-02-01|null");
        assertThat(lines("Invoice,Date", "1,01/02/2025", "2,02/13/2025")).startsWith("1|2025-01-02|null");
    }

    @Test
    void asksForTheOrderThatNothingSettles() throws IOException {
        Path file = Sheets.csv(folder, "Invoice,Date", "1,01/02/2025");
        assertRefused(file, DEFAULTS, "01/02/2025 in row 2", "[DATE_ORDER]");
        assertThat(lines(file, Sheets.options(Map.of(), DateOrder.MONTH_FIRST))).containsExactly("1|2025-01-02|null");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1,13/02/2025,A~2,02/13/2025,B|written in two ways",
                "1,31.02.2025,A|31.02.2025 in row 2 is not a date",
                "1,2025-01-01,\"Ann~2,2025-01-02,Ben~3,2025-01-02,Cy|never closed",
                "1,2025-01-01,Smith, Ann|more cells in row 2",
                "2.02501E+11,2025-01-01,A|rounded by a spreadsheet",
                "Total,,|has no numbers"
            })
    void refusesWithTheCause(String rows, String cause) throws IOException {
        assertRefused(Sheets.csv(folder, "Invoice,Date,Customer", rows.replace('~', '\n')), DEFAULTS, cause);
    }

    @Test
    void mergesTheLinesOfOneNumberAndNamesTheRowsThatDisagree() throws IOException {
        Path file = Sheets.csv(
                folder,
                "Invoice,Date,Customer",
                "F1,2025-01-01 10:00,Ann",
                "f1,2025-01-01 10:01,ANN",
                "F1,,",
                "F2,2025-01-01,Ben",
                "F3,2025-01-02,Cy",
                "F2,2025-01-03,Ben",
                "F3,2025-01-02,Di");
        RegisterFile register = RegisterFile.read(file, DEFAULTS, null, heading -> false, Progress.NONE);
        assertThat(register.lines()).hasSize(3);
        assertThat(register.conflicts())
                .extracting(found -> found.description().text())
                .containsExactly(
                        "F2 is dated 2025-01-01 in row 5 but dated 2025-01-03 in row 7.",
                        "F3 is for Cy in row 6 but for Di in row 8.");
    }

    @Test
    void leavesOutTotalsAndRemarksButNotACustomerCalledTotal() throws IOException {
        assertThat(lines(
                        "Customer,Invoice,Date",
                        "Total,7.0,2025-01-01",
                        ",January,",
                        "Customer,Invoice,Date",
                        "Ann,\"1,008\",2025-01-02",
                        "Ben,\"=\"\"0009\"\"\",2025-01-02",
                        "Total:,,",
                        ",Printed by Ann in 2025,"))
                .containsExactly("7|2025-01-01|Total", "1008|2025-01-02|Ann", "0009|2025-01-02|Ben");
    }

    @Test
    void takesColumnsByHeadingLetterOrPosition() throws IOException {
        Path file = Sheets.csv(folder, "Kod,Tarih,Alici", "F1,2025-01-01,Ann");
        assertRefused(file, DEFAULTS, "Kod, Tarih, Alici", "[NUMBER_COLUMN]");
        TableOptions named =
                Sheets.options(Map.of(ColumnRole.NUMBER, "kod", ColumnRole.DATE, "B", ColumnRole.REFERENCE, "3"), null);
        assertThat(lines(file, named)).containsExactly("F1|2025-01-01|Ann");
        assertThat(lines("F1", "F2")).containsExactly("F1|null|null", "F2|null|null");
    }

    @Test
    void readsEverySheetOfInvoicesAsItIsShown() throws IOException {
        Path file = Sheets.workbook(folder, workbook -> {
            Worksheet customers = workbook.newWorksheet("Customers");
            customers.value(0, 0, "No.");
            customers.value(0, 1, "Name");
            customers.value(1, 0, 77);
            for (int year = 2024; year <= 2025; year++) {
                Worksheet sheet = workbook.newWorksheet("Sales " + year);
                sheet.value(0, 0, "Invoices " + year);
                sheet.value(2, 1, "Invoice No");
                sheet.value(2, 2, "Date");
                sheet.value(3, 1, year - 2000);
                sheet.style(3, 1).format(year == 2024 ? "000000" : "\"RE-\"000").set();
                sheet.value(3, 2, LocalDateTime.of(year, 2, 1, 18, 30));
                sheet.style(3, 2).format("m/d/yy").set();
            }
        });
        assertThat(lines(file, DEFAULTS)).containsExactly("000024|2024-02-01|null", "RE-025|2025-02-01|null");
        assertThat(RegisterFile.read(file, DEFAULTS, null, heading -> false, Progress.NONE)
                        .notes()
                        .leftOut())
                .map(Message::text)
                .contains("Sheets read: Sales 2024, Sales 2025; not read: Customers");
    }

    @Test
    void readsALineBreakAsExcelSpellsItAndLeavesWrittenTextAlone() throws IOException {
        Path file = Sheets.workbook(folder, workbook -> {
            Worksheet sheet = workbook.newWorksheet("Sales");
            sheet.value(0, 0, "Invoice");
            sheet.value(0, 1, "Customer");
            sheet.value(1, 0, 1);
            sheet.value(1, 1, "Ann_x000D_\nLtd");
        });
        assertThat(lines(file, DEFAULTS)).containsExactly("1|null|Ann Ltd");
        WholeFile.write(file, out -> {
            TableWriter writer = TableWriter.Format.XLSX.open(out, ',');
            writer.begin("Sales", List.of("Invoice", "Customer"));
            writer.row(List.of("1", "a_x0041_b"));
            writer.finish();
        });
        assertThat(lines(file, DEFAULTS)).containsExactly("1|null|a_x0041_b");
    }

    @Test
    void refusesWhatIsNoTableOrTooLarge() throws IOException {
        Path file = folder.resolve("file.xlsx");
        assertRefused(file, DEFAULTS, "no such file");
        assertRefused(Files.write(file, new byte[0]), DEFAULTS, "empty");
        assertRefused(Files.write(file, HexFormat.of().parseHex("d0cf11e0a1b11ae10000")), DEFAULTS, ".xls");
        assertRefused(Files.write(file, HexFormat.of().parseHex("504b03041400000008")), DEFAULTS, "damaged");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((200L << 20) + 1);
        }
        assertRefused(file, DEFAULTS, "200 MB");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i <= 500; i++) {
                zip.write(megabyte);
            }
        }
        assertRefused(file, DEFAULTS, "inflates past", "500 MB");
    }
}
