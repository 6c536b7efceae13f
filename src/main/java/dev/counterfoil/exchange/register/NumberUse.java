package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.DateColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.RowValues;
import dev.counterfoil.exchange.formats.EInvoiceFolder;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Register;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One use of a number: the rows that have it, and agree on its date, its customer and whether it is cancelled. */
final class NumberUse {
    final String number;
    final Row.Place place;

    @Nullable
    LocalDate date;

    @Nullable
    String reference;

    @Nullable
    Boolean cancelled;

    /** Whether its rows hold nothing but the number, and what a spreadsheet fills down with it. */
    boolean bare;

    /** Whether its row is a whole invoice, so that another with its number cannot be a further line. */
    boolean whole;

    /** What an e-invoice comes to. Two files that differ in it are two invoices, where two rows could be its lines. */
    @Nullable
    BigDecimal total;

    /** Whether it is a ledger's posting whose text speaks of a payment. */
    boolean payment;

    /** The same number's next use in the file, or null. */
    @Nullable
    NumberUse next;

    NumberUse(String number, Row.Place place) {
        this.number = number;
        this.place = place;
    }

    /** Takes what its row says of it. */
    void read(Row row, FileTable table, DateColumn dates, boolean withReference) {
        RowValues values = table.values();
        date = dates.of(row);
        reference = withReference ? values.reference(row) : null;
        boolean marked = values.isCancelled(row);
        cancelled = (marked || !values.text(row, ColumnRole.STATUS).isEmpty()) ? marked : null;
        total = place.file() == null ? null : row.cell(EInvoiceFolder.TOTAL).number();
        payment = table.isLedger() && values.mentionsPayment(row);
    }

    /** Says how another use contradicts this one, if it does. */
    Optional<Message> findConflict(NumberUse other, boolean byReference) {
        if (date != null && other.date != null && !date.equals(other.date)) {
            return Optional.of(Message.of(
                    "file.conflict-date", number, date, place.describe(), other.date, other.place.describe()));
        }
        if (byReference && !hasReferenceOf(other)) {
            return Optional.of(Message.of(
                    "file.conflict-reference",
                    number,
                    reference,
                    place.describe(),
                    other.reference,
                    other.place.describe()));
        }
        if (total != null && other.total != null && total.compareTo(other.total) != 0) {
            return Optional.of(Message.of(
                    "file.conflict-total", number, total, place.describe(), other.total, other.place.describe()));
        }
        if (cancelled != null && other.cancelled != null && !cancelled.equals(other.cancelled)) {
            return Optional.of(Message.of(
                    "file.conflict-cancelled",
                    number,
                    (cancelled ? place : other.place).describe(),
                    (cancelled ? other.place : place).describe()));
        }
        return Optional.empty();
    }

    private boolean hasReferenceOf(NumberUse other) {
        return reference == null
                || other.reference == null
                || Texts.fold(reference).equals(Texts.fold(other.reference));
    }

    /** Tells whether, in a ledger, this is the later payment of another use. */
    boolean pays(NumberUse invoice) {
        return date != null
                && invoice.date != null
                && !date.equals(invoice.date)
                && (payment == invoice.payment
                        ? date.isAfter(invoice.date) && (payment || hasReferenceOf(invoice))
                        : payment);
    }

    /** Takes in a further row that agrees with it. */
    void add(NumberUse row) {
        date = date == null ? row.date : date;
        reference = reference == null ? row.reference : reference;
        cancelled = cancelled == null ? row.cancelled : cancelled;
        bare &= row.bare;
        payment &= row.payment;
    }

    Register.Line line() {
        try {
            return new Register.Line(number, date, reference, Boolean.TRUE.equals(cancelled));
        } catch (InvalidInputException e) {
            throw place.locate(e);
        }
    }
}
