package dev.counterfoil.exchange.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableWriterTest {
    private static final List<String> AWKWARD =
            List.of("000123", "12345678901234567890", "=1+1", "+49", "-2", "@x", "<b>&\"Ж\"");

    @TempDir
    Path folder;

    private Path write(String name, Function<OutputStream, TableWriter> open, List<List<?>> rows) {
        Path file = folder.resolve(name);
        WholeFile.write(file, out -> {
            TableWriter writer = open.apply(out);
            writer.begin("T", List.of("h"));
            rows.forEach(writer::row);
            writer.finish();
        });
        return file;
    }

    @Test
    void textStaysTextInAWorkbook() throws IOException {
        Path file = write("t.xlsx", out -> new WorkbookWriter(out, 10), List.of(AWKWARD));
        assertThat(Sheets.rows(file, "T")).containsExactly("h", String.join("|", AWKWARD));
    }

    @Test
    void aFullSheetGoesOnInAnotherUnderTheSameHeadings() throws IOException {
        List<List<?>> rows =
                LongStream.rangeClosed(1, 1_200).<List<?>>mapToObj(List::of).toList();
        Path file = write("t.xlsx", out -> new WorkbookWriter(out, 601), rows);
        assertThat(Sheets.rows(file, "T")).hasSize(601).endsWith("600");
        assertThat(Sheets.rows(file, "T 2")).hasSize(601).startsWith("h", "601").endsWith("1200");
    }

    @Test
    void noCsvCellBecomesAFormulaButAnAmountStaysOne() throws IOException {
        Path file = folder.resolve("t.csv");
        WholeFile.write(file, out -> {
            TableWriter writer = TableWriter.Format.CSV.open(out, ',');
            writer.row(List.of("=1+1", "+49", "-2", "@x", "a;=b", Cell.of("-12.50"), Cell.of("-1+A1"), -5L));
            writer.finish();
        });
        assertThat(Files.readString(file)).isEqualTo("\uFEFF'=1+1,'+49,'-2,'@x,\"a;=b\",-12.50,'-1+A1,-5\r\n");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "old");
        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("t.csv");
    }
}
