package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a workbook in constant memory: texts are inline, since shared strings are kept until the end, and a table
 * that outgrows its sheet goes on in another.
 */
final class WorkbookWriter implements TableWriter {
    static final int MOST_ROWS = Worksheet.MAX_ROWS;
    private static final int ROWS_HELD = 500;

    private final Workbook workbook;
    private final int mostRows;
    private final Map<Integer, Integer> widths = new HashMap<>();
    private @Nullable Worksheet sheet;
    private String name = "";
    private List<String> headings = List.of();
    private int part;
    private int row;

    WorkbookWriter(OutputStream out, int mostRows) {
        this.workbook = new Workbook(out, "Counterfoil", "1.0");
        this.mostRows = mostRows;
        workbook.setCompressionLevel(3);
    }

    @Override
    public void begin(String name, List<String> headings) {
        this.name = name;
        this.headings = headings;
        part = 0;
        nextSheet();
    }

    private void nextSheet() {
        send(true);
        part++;
        Worksheet next = workbook.newWorksheet(part == 1 ? name : name + " " + part);
        sheet = next;
        row = 0;
        widths.clear();
        next.freezePane(0, 1);
        next.pageOrientation("landscape");
        next.setFitToPage(true);
        next.fitToHeight((short) 0);
        row(headings);
        for (int column = 0; column < headings.size(); column++) {
            next.style(0, column).bold().fillColor("E8EBEF").set();
        }
    }

    @Override
    public void row(List<? extends @Nullable Object> cells) {
        if (row == mostRows) {
            nextSheet();
        }
        for (int column = 0; column < cells.size(); column++) {
            Object value = cells.get(column);
            if (value != null) {
                put(requireNonNull(sheet), column, value);
            }
        }
        if (++row % ROWS_HELD == 0) {
            send(false);
        }
    }

    private void put(Worksheet sheet, int column, Object value) {
        String text = value instanceof Cell cell ? cell.text() : value.toString();
        if (value instanceof Long number) {
            sheet.value(row, column, number);
        } else if (value instanceof LocalDate date) {
            sheet.value(row, column, date);
            sheet.style(row, column).format("yyyy-mm-dd").set();
        } else if (value instanceof Cell cell && cell.number() != null) {
            sheet.value(row, column, cell.number());
            if (cell.format() != null) {
                sheet.style(row, column).format(cell.format()).set();
            }
        } else if (!text.isEmpty()) {
            sheet.inlineString(row, column, Cell.ESCAPED.matcher(text).replaceAll("_x005F$0"));
        }
        if (row < ROWS_HELD) {
            sheet.width(column, widths.merge(column, Math.min(text.length(), 70) + 3, Math::max));
        }
    }

    private void send(boolean last) {
        try {
            if (sheet != null && last) {
                sheet.finish();
            } else if (sheet != null) {
                sheet.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void finish() throws IOException {
        send(true);
        workbook.finish();
    }
}
