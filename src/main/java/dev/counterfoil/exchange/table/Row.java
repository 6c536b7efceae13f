package dev.counterfoil.exchange.table;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param place where a person finds it
 * @param cells its cells from the left
 */
public record Row(Place place, List<Cell> cells) {
    /**
     * Where a row is.
     *
     * @param sheet the sheet's name, or null if the file has only one
     * @param row its number, from 1
     * @param file in a folder of e-invoices, the file that it stands for; otherwise null
     */
    public record Place(
            @Nullable String sheet, long row, @Nullable String file) {
        public Place(@Nullable String sheet, long row) {
            this(sheet, row, null);
        }

        /** Names the row. The message has it as its mark, so that the row can be shown where the file is. */
        public Message describe() {
            return (file != null
                            ? Message.plain(file)
                            : sheet == null ? Message.of("file.row", row) : Message.of("file.row-of-sheet", row, sheet))
                    .marked(this);
        }

        /** Names a value of this row, or as much of it as fits into a message. */
        public Message quote(Cell cell) {
            return Message.of("file.value-in-row", cell.spelledOut().replaceFirst("(?s)(.{80}).+", "$1…"), describe());
        }

        /** Returns an error about a value with the row that holds it. */
        public InvalidInputException locate(InvalidInputException error) {
            return new InvalidInputException(Message.of("file.in-row", describe(), error.description()), error);
        }
    }

    /** Returns the cell in a column, which is empty if the row does not reach it or the column is -1. */
    public Cell cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    /** Returns how many cells hold something. */
    public int filled() {
        int filled = 0;
        for (Cell cell : cells) {
            filled += cell.isBlank() ? 0 : 1;
        }
        return filled;
    }

    /** Returns how far the cells that hold something reach. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }
}
