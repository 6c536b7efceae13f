package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.jspecify.annotations.Nullable;

/** A workbook of Excel 97 to 2003. Apache POI reads it whole, and is loaded for no other kind of file. */
final class XlsFile implements SheetFile {
    /** How many bytes of memory one byte of the file can need. */
    private static final int GROWTH = 16;

    private final HSSFWorkbook workbook;
    private final StoredCells stored;

    private XlsFile(HSSFWorkbook workbook) {
        this.workbook = workbook;
        this.stored = new StoredCells(workbook.getInternalWorkbook().isUsing1904DateWindowing());
    }

    static SheetFile open(Path file) throws IOException {
        if (Files.size(file) > ReadingLimits.fittingInMemory(GROWTH)) {
            throw ReadingLimits.tooMuchForMemory(file);
        }
        try (InputStream in = Files.newInputStream(file);
                POIFSFileSystem parts = new POIFSFileSystem(in)) {
            return new XlsFile(new HSSFWorkbook(parts.getRoot(), false));
        } catch (IOException | RuntimeException e) {
            // The library reports damage and passwords with unchecked exceptions of many kinds.
            throw ZippedXml.damaged(file, e);
        }
    }

    @Override
    public List<Sheet> sheets() {
        return IntStream.range(0, workbook.getNumberOfSheets())
                .mapToObj(this::sheet)
                .toList();
    }

    private Sheet sheet(int index) {
        HSSFSheet sheet = workbook.getSheetAt(index);
        boolean hidden = workbook.isSheetHidden(index) || workbook.isSheetVeryHidden(index);
        return new WorkbookSheet(sheet.getSheetName(), hidden, reader -> {
            String name = workbook.getNumberOfSheets() == 1 ? null : sheet.getSheetName();
            for (int number = 0; number <= sheet.getLastRowNum(); number++) {
                Row row = new Row(new Row.Place(name, number + 1), cells(sheet.getRow(number)));
                if (row.width() > 0 && !reader.test(row)) {
                    return;
                }
            }
        });
    }

    private List<Cell> cells(@Nullable HSSFRow row) {
        return row == null
                ? List.of()
                : IntStream.range(0, row.getLastCellNum())
                        .mapToObj(column -> cell(row.getCell(column)))
                        .toList();
    }

    private Cell cell(@Nullable HSSFCell cell) {
        if (cell == null) {
            return Cell.EMPTY;
        }
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case NUMERIC ->
                Double.isFinite(cell.getNumericCellValue())
                        ? stored.number(BigDecimal.valueOf(cell.getNumericCellValue()), format(cell))
                        : Cell.of("#NUM!");
            case STRING -> Cell.of(cell.getStringCellValue());
            case BOOLEAN -> Cell.of(Boolean.toString(cell.getBooleanCellValue()));
            case ERROR -> Cell.of("#N/A");
            default -> Cell.EMPTY;
        };
    }

    private static @Nullable String format(HSSFCell cell) {
        String builtIn = StoredCells.builtIn(cell.getCellStyle().getDataFormat());
        return builtIn == null ? cell.getCellStyle().getDataFormatString() : builtIn;
    }
}
