package dev.counterfoil.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.lowagie.text.pdf.PdfReader;
import com.lowagie.text.pdf.parser.PdfTextExtractor;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** Makes and reads small files for tests. */
public final class Sheets {
    public static final TableOptions DEFAULTS = options(Map.of(), null);

    private Sheets() {}

    public static TableOptions options(Map<ColumnRole, String> columns, DateOrder order) {
        return new TableOptions(
                null, null, columns, order, List.of(), Map.of(), question -> Message.plain("[" + question + "]"));
    }

    public static Path csv(Path folder, String... lines) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "table", ".csv"), String.join("\n", lines) + "\n");
    }

    public static Path workbook(Path folder, Consumer<Workbook> content) throws IOException {
        Path file = Files.createTempFile(folder, "table", ".xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "Test", "1.0")) {
            content.accept(workbook);
        }
        return file;
    }

    /** Returns one of the made-up sample files. */
    public static Path sample(String name) {
        return Path.of("src/test/resources/cases", name).toAbsolutePath();
    }

    /** Returns each row of a sheet as its cells with bars between them, and fails on a formula. */
    public static List<String> rows(Path workbook, String sheet) throws IOException {
        try (ReadableWorkbook book = new ReadableWorkbook(workbook.toFile())) {
            return book.findSheet(sheet).orElseThrow().read().stream()
                    .map(row -> row.stream()
                            .map(cell -> {
                                assertThat(cell == null ? null : cell.getFormula())
                                        .isNull();
                                return cell == null ? "" : cell.getText();
                            })
                            .collect(Collectors.joining("|")))
                    .toList();
        }
    }

    public static String pdfText(Path file) throws IOException {
        try (PdfReader pdf = new PdfReader(Files.readAllBytes(file))) {
            StringBuilder text = new StringBuilder();
            for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
                text.append(new PdfTextExtractor(pdf).getTextFromPage(page));
            }
            return text.toString();
        }
    }
}
