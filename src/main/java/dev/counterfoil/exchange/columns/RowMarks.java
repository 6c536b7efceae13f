package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the marks by which a table sets a row apart: as a total, as something other than an invoice, or as cancelled. */
final class RowMarks {
    private static final int REMEMBERED = 1_000;

    private final List<FileColumn> columns;
    private final ColumnChoice choice;
    private final TableOptions options;
    private final Map<String, Fate> types = new HashMap<>();
    private final Map<String, Fate> statuses = new HashMap<>();
    private final Map<String, Boolean> sure = new HashMap<>();

    /** The columns in which a lone word for cancelled counts. */
    private final List<FileColumn> marked;

    RowMarks(List<FileColumn> columns, ColumnChoice choice, TableOptions options) {
        this.columns = columns;
        this.choice = choice;
        this.options = options;
        int status = choice.column(ColumnRole.STATUS);
        boolean decides = status >= 0 && columns.get(status).cells().stream().anyMatch(text -> !text.isEmpty());
        // Beside a column such as Voided there can be the status proper.
        marked = columns.stream()
                .filter(column -> !options.columns().containsKey(ColumnRole.STATUS)
                        && (decides
                                ? heading(ColumnRole.STATUS).meansCancelled()
                                        && column.heading().points(ColumnRole.STATUS) > Heading.NAMES_IT
                                : !column.heading().has(Meaning.OTHER)))
                .toList();
    }

    /** Returns what becomes of the rows with a type or status: what the user has said, or else what its words say. */
    Fate fateOf(ColumnRole role, String value) {
        Map<String, Fate> known = role == ColumnRole.TYPE ? types : statuses;
        if (known.size() > REMEMBERED) {
            known.clear();
            sure.clear();
        }
        return value.isEmpty()
                ? Fate.INVOICE
                : known.computeIfAbsent(
                        value,
                        unused -> options.fates()
                                .getOrDefault(
                                        Texts.fold(value), role == ColumnRole.TYPE ? ofType(value) : ofStatus(value)));
    }

    /** A type that is not known may be an invoice, whose number must not be lost; a journal that is not known is another. */
    private Fate ofType(String type) {
        return (heading(ColumnRole.TYPE).isJournal() ? RowTypes.isInvoice(type) : !RowTypes.isOther(type))
                ? Fate.INVOICE
                : Fate.LEFT_OUT;
    }

    private Fate ofStatus(String status) {
        if (options.voidWords().isEmpty() ? meansCancelled(status) : isVoidWord(status)) {
            return Fate.VOID;
        }
        return Words.meansDraft(status) || (heading(ColumnRole.STATUS).isDocstatus() && status.equals("0"))
                ? Fate.DRAFT
                : Fate.INVOICE;
    }

    /** Tells whether a row's type or its status leads to a fate. */
    boolean is(Fate fate, Row row) {
        return fateOf(ColumnRole.TYPE, text(row, ColumnRole.TYPE)) == fate
                || fateOf(ColumnRole.STATUS, text(row, ColumnRole.STATUS)) == fate;
    }

    boolean isTaken(Row row) {
        return !is(Fate.LEFT_OUT, row);
    }

    /** Tells whether a row is taken only because nothing is known of its type. */
    boolean hasUnknownType(Row row) {
        String type = text(row, ColumnRole.TYPE);
        return !type.isEmpty()
                && !sure.computeIfAbsent(
                        type, unused -> options.fates().containsKey(Texts.fold(type)) || RowTypes.isInvoice(type));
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

    /** Tells whether a row is cancelled: by its status or, in a table that has none, by a cell that says just so. */
    boolean isCancelled(Row row) {
        if (is(Fate.VOID, row)) {
            return true;
        }
        if (row.place().file() != null) {
            // An e-invoice has no status, and its buyer may have any name.
            return false;
        }
        // A row that has no status may say so where its date or customer belongs.
        if (text(row, ColumnRole.STATUS).isEmpty()
                && !options.columns().containsKey(ColumnRole.STATUS)
                && Stream.of(ColumnRole.DATE, ColumnRole.REFERENCE).anyMatch(role -> isVoidWord(text(row, role)))) {
            return true;
        }
        for (FileColumn column : marked) {
            String text = row.cell(column.index()).text();
            // As a type, Storno is the document that cancels another, and its own number stands.
            if (isVoidWord(text)
                    && !options.fates().containsKey(Texts.fold(text))
                    && !(column.heading().names(ColumnRole.TYPE) && text.equalsIgnoreCase("storno"))) {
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
