package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.testing.LibreOffice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.hssf.record.DeltaRecord;
import org.apache.poi.hssf.record.ObjRecord;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignFilesTest {
    private static final String UBL = """
        <?xml version="1.0"?>%s
        <Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2">
          <ID>7</ID><IssueDate>2026-01-15</IssueDate><DocumentCurrencyCode>EUR</DocumentCurrencyCode>
          <AccountingCustomerParty><Party><PartyName><Name>%s</Name></PartyName></Party></AccountingCustomerParty>
        </Invoice>""";

    @TempDir
    Path folder;

    @Test
    void anExternalEntityIsNotRead() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "Hidden Ltd");
        Path invoices = Files.createDirectory(folder.resolve("invoices"));
        Files.writeString(
                invoices.resolve("entity.xml"),
                UBL.formatted("<!DOCTYPE Invoice [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>", "&x;"));
        Files.writeString(invoices.resolve("plain.xml"), UBL.formatted("", "Alder"));
        CommandLineRunner runner = new CommandLineRunner(folder);

        CommandLineRunner.Result imported =
                runner.run("import", "inv", invoices.toString(), "--create", "--pattern", "{N}");

        assertThat(imported.exit()).isZero();
        assertThat(imported.err()).contains("entity.xml").doesNotContain("Hidden");
        assertThat(runner.run("numbers", "inv").lines().toString())
                .contains("Alder")
                .doesNotContain("Hidden");
    }

    @Test
    void theAuditorsReportNamesAFileThatHasChangedOrGone() throws IOException {
        CommandLineRunner runner = new CommandLineRunner(folder);
        runner.run("issue", "inv", "--create", "--count", "3");
        Path sent = Files.createDirectory(folder.resolve("sent"));
        for (String name : List.of("1 kept.pdf", "2 altered.pdf", "3 deleted.pdf")) {
            Files.writeString(sent.resolve(name), name);
        }
        runner.run("fingerprint", "inv", "--folder", sent.toString());
        Files.writeString(sent.resolve("2 altered.pdf"), "other");
        Files.delete(sent.resolve("3 deleted.pdf"));
        Path report = folder.resolve("report.pdf");

        runner.run("report", "inv", "--out", report.toString());

        assertThat(Sheets.pdfText(report)).contains("2 altered.pdf", "3 deleted.pdf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "ods", "html"})
    void keptColumnsAreTheSameHoweverAListIsSavedAgain(String format) throws IOException {
        Path list = Files.writeString(folder.resolve("list.csv"), """
        Invoice No,Date,Customer,Fee,Hours,Paid on,Sent,Order No,Discount
        101,2026-01-15,Alder,500,1,2026-02-01,yes,4711,10%
        102,2026-01-16,Birch,1200,1,cash,no,4712,7.5%
        103,2026-01-17,Cedar,-20.5,1,2026-02-03,yes,4713,0%
        """);
        new LibreOffice(folder.resolve("profile")).convert(format, folder, List.of(list));

        assertThat(imported(folder.resolve("list." + format)))
                .isEqualTo(imported(list))
                .hasSize(3)
                .anyMatch(row -> row.contains("\"Fee\":\"-20.50\",\"Hours\":\"1.00\",\"Paid on\":\"2026-02-03\""));
    }

    private List<String> imported(Path file) {
        CommandLineRunner runner = new CommandLineRunner(folder).on("for-" + file.getFileName());
        assertThat(runner.run("import", "inv", file.toString(), "--create", "--keep-columns")
                        .exit())
                .isZero();
        return runner.run("numbers", "inv", "--json").json().stream()
                .map(row -> row.get("number") + " " + row.get("date") + " " + row.get("columns"))
                .toList();
    }

    @Test
    void aWorkbookWithAnOverlongRecordAndABrokenShapeIsRead() throws IOException {
        ByteBuffer records;
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            HSSFSheet sheet = workbook.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("Invoice No");
            sheet.createRow(1).createCell(0).setCellValue("R7");
            byte[] sound = workbook.getBytes();
            records = ByteBuffer.allocate(sound.length + 32)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(sound, 0, sound.length - 4);
            records.putShort(DeltaRecord.sid).putShort((short) 16).put(new byte[16]);
            records.putShort(ObjRecord.sid)
                    .putShort((short) 8)
                    .putShort((short) 0x15)
                    .put(new byte[6]);
            records.put(sound, sound.length - 4, 4);
        }
        Path file = folder.resolve("odd.xls");
        try (POIFSFileSystem parts = new POIFSFileSystem();
                OutputStream out = Files.newOutputStream(file)) {
            parts.createDocument(new ByteArrayInputStream(records.array()), "Workbook");
            parts.writeFilesystem(out);
        }

        assertThat(imported(file)).singleElement().asString().contains("R7");
    }
}
