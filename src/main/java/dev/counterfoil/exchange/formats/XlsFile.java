package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.ContinueRecord;
import org.apache.poi.hssf.record.DrawingRecord;
import org.apache.poi.hssf.record.NoteRecord;
import org.apache.poi.hssf.record.ObjRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.TextObjectRecord;
import org.apache.poi.hssf.record.aggregates.PageSettingsBlock;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.util.RecordFormatException;
import org.jspecify.annotations.Nullable;

/** A workbook of Excel 97 to 2003. Apache POI reads it whole, and is loaded for no other kind of file. */
final class XlsFile implements SheetFile {
    /** How many bytes of memory one byte of the file can need. */
    private static final int GROWTH = 16;

    /** The records of shapes and comments. Like those of the page's layout they hold no cell, and some programs get them wrong. */
    private static final Set<Short> DRAWINGS =
            Set.of(ObjRecord.sid, TextObjectRecord.sid, DrawingRecord.sid, NoteRecord.sid);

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
            return new XlsFile(read(parts.getRoot()));
        } catch (OldExcelFormatException e) {
            throw new InvalidInputException(Message.of("file.too-old", file), e);
        } catch (IOException | RuntimeException e) {
            // The library reports damage and passwords with unchecked exceptions of many kinds.
            throw ZippedXml.damaged(file, e);
        }
    }

    private static HSSFWorkbook read(DirectoryNode root) throws IOException {
        try {
            return new HSSFWorkbook(root, false);
        } catch (RecordInputStream.LeftoverDataException | RecordFormatException e) {
            try (InputStream in = root.createDocumentInputStream(HSSFWorkbook.getWorkbookDirEntryName(root));
                    POIFSFileSystem mended = new POIFSFileSystem()) {
                mended.createDocument(new ByteArrayInputStream(trimmed(in.readAllBytes())), "Workbook");
                return new HSSFWorkbook(mended.getRoot(), false);
            }
        }
    }

    /** Some programs write records longer than their kind needs. Excel passes over the rest, and the library refuses them. */
    private static byte[] trimmed(byte[] records) {
        ByteBuffer in = ByteBuffer.wrap(records).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer out = ByteBuffer.allocate(records.length).order(ByteOrder.LITTLE_ENDIAN);
        boolean passedOver = false;
        for (int at = 0, end; at + 4 <= records.length && in.getShort(at) != 0; at = end) {
            int length = Short.toUnsignedInt(in.getShort(at + 2));
            end = at + 4 + length;
            passedOver = in.getShort(at) == ContinueRecord.sid
                    ? passedOver
                    : DRAWINGS.contains(in.getShort(at)) || PageSettingsBlock.isComponentRecord(in.getShort(at));
            if (passedOver) {
                continue;
            }
            if (in.getShort(at) != ContinueRecord.sid
                    && (end + 2 > records.length || in.getShort(end) != ContinueRecord.sid)) {
                RecordInputStream one = new RecordInputStream(new ByteArrayInputStream(records, at, 4 + length));
                one.nextRecord();
                RecordFactory.createRecord(one);
                length -= one.remaining();
            }
            out.putShort(in.getShort(at)).putShort((short) length).put(records, at + 4, length);
        }
        return Arrays.copyOf(out.array(), out.position());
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
