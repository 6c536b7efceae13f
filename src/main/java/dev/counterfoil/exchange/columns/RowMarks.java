package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the marks by which a table sets a row apart: as a total, as something other than an invoice, or as cancelled. */
final class RowMarks {
    private static final int REMEMBERED = 1_000;

    private final List<FileColumn> columns;
    private final ColumnChoice choice;
    private final TableOptions options;
    private final Map<String, Boolean> invoiceTypes = new HashMap<>();

    RowMarks(List<FileColumn> columns, ColumnChoice choice, TableOptions options) {
        this.columns = columns;
        this.choice = choice;
        this.options = options;
    }

    /** A type that is not known may be an invoice, whose number must not be lost; a journal that is not known is another. */
    boolean isOfAnInvoiceType(Row row) {
        String type = text(row, ColumnRole.TYPE);
        if (invoiceTypes.size() > REMEMBERED) {
            invoiceTypes.clear();
        }
        return type.isEmpty()
                || invoiceTypes.computeIfAbsent(
                        type,
                        unused -> heading(ColumnRole.TYPE).isJournal()
                                ? RowTypes.isInvoice(type)
                                : !RowTypes.isOther(type));
    }

    boolean isTotal(Row row) {
        String date = text(row, ColumnRole.DATE);
        String number = text(row, ColumnRole.NUMBER);
        if (!date.isEmpty() && Character.isDigit(date.charAt(0))) {
            return Words.findAfterTotal(number).filter(String::isEmpty).isPresent();
        }
        if (Words.findAfterTotal(number).isPresent()
                || Words.findAfterTotal(date).isPresent()) {
            return true;
        }
        // A customer may be called Total, so a row with a number or a date is never taken for a total by that name.
        if (!number.isEmpty() || !date.isEmpty()) {
            return false;
        }
        String reference = text(row, ColumnRole.REFERENCE);
        return reference.isEmpty()
                ? row.cells().stream()
                        .anyMatch(cell -> choice.column(ColumnRole.REFERENCE) >= 0
                                ? Words.findAfterTotal(cell.text()).isPresent()
                                : Words.labelsATotal(cell.text()))
                : Words.labelsATotal(reference);
    }

    /**
     * Tells whether a row is marked as cancelled: by its status, or by a cell that says just so in any column. Where
     * the user names the status column, only that one counts.
     */
    boolean isCancelled(Row row) {
        String status = text(row, ColumnRole.STATUS);
        if (!status.isEmpty() && (options.voidWords().isEmpty() ? meansCancelled(status) : isVoidWord(status))) {
            return true;
        }
        if (options.columns().containsKey(ColumnRole.STATUS)) {
            return false;
        }
        for (int column = 0; column < row.cells().size(); column++) {
            String text = row.cell(column).text();
            // As a type, Storno is the document that cancels another, and its own number stands.
            if (isVoidWord(text)
                    && !(column < columns.size()
                            && columns.get(column).heading().names(ColumnRole.TYPE)
                            && text.equalsIgnoreCase("storno"))) {
                return true;
            }
        }
        return false;
    }

    private boolean meansCancelled(String status) {
        Heading heading = heading(ColumnRole.STATUS);
        return Words.meansCancelled(status)
                || (heading.isDocstatus() && status.equals("2"))
                || (heading.meansCancelled()
                        && (Words.meansYes(status) || DateText.find(status).isPresent()));
    }

    boolean isVoidWord(String text) {
        return options.voidWords().isEmpty()
                ? Words.saysJustCancelled(text)
                : options.voidWords().stream().anyMatch(word -> Texts.fold(word).equals(Texts.fold(text)));
    }

    private String text(Row row, ColumnRole role) {
        return row.cell(choice.column(role)).text();
    }

    private Heading heading(ColumnRole role) {
        return columns.get(choice.column(role)).heading();
    }
}
