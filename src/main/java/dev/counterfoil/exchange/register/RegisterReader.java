package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.table.ColumnRole;
import dev.counterfoil.exchange.table.DateColumn;
import dev.counterfoil.exchange.table.ReadingNotes;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Table;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges the rows of a register's tables into one line for each number, and notices where they disagree. */
final class RegisterReader {
    private record Found(
            Row.Place place,
            String number,
            String date,
            @Nullable String reference,
            @Nullable Boolean cancelled) {}

    /** One fact about a number, with the row that first gave it. */
    private record Said<T>(T value, Row.Place place) {}

    private static final class Invoice {
        final Found first;

        @Nullable
        Said<LocalDate> date;

        @Nullable
        Said<String> reference;

        @Nullable
        Said<Boolean> cancelled;

        @Nullable
        String conflict;

        Invoice(Found first) {
            this.first = first;
        }

        void add(Found row, @Nullable LocalDate day) {
            date = agreed(date, day, row, value -> "dated " + value);
            reference = agreed(reference, row.reference, row, value -> "for " + value);
            cancelled = agreed(cancelled, row.cancelled, row, value -> value ? "cancelled" : "not cancelled");
        }

        private <T> @Nullable Said<T> agreed(
                @Nullable Said<T> before, @Nullable T value, Found row, Function<T, String> wording) {
            if (value == null || before == null) {
                return value == null ? before : new Said<>(value, row.place);
            }
            if (conflict == null
                    && !before.value.equals(value)
                    && !Texts.fold(before.value.toString()).equals(Texts.fold(value.toString()))) {
                conflict = first.number + " is " + wording.apply(before.value) + " in " + before.place + " but "
                        + wording.apply(value) + " in " + row.place + ".";
            }
            return before;
        }

        Register.Line line() {
            try {
                return new Register.Line(
                        first.number,
                        date == null ? null : date.value,
                        reference == null ? null : reference.value,
                        cancelled != null && cancelled.value);
            } catch (InvalidInputException e) {
                throw new InvalidInputException("In " + first.place + ": " + e.getMessage(), e);
            }
        }
    }

    private final Progress progress;
    private final Map<String, Invoice> invoices = new LinkedHashMap<>();
    private final List<Row.Place> leftOut = new ArrayList<>();
    private long rows;

    RegisterReader(Progress progress) {
        this.progress = progress;
    }

    void read(Table table) {
        DateColumn dates = table.dates();
        List<Found> found = new ArrayList<>();
        table.read(
                row -> {
                    if (++rows % 2_000 == 0) {
                        progress.at(rows, 0);
                    }
                    if (!table.hasNumber(row)) {
                        leftOut.add(row.place());
                        return;
                    }
                    Boolean cancelled = table.text(row, ColumnRole.STATUS).isEmpty() ? null : table.isCancelled(row);
                    found.add(new Found(
                            row.place(), table.number(row), dates.note(row), table.reference(row), cancelled));
                },
                total -> leftOut.add(total.place()));
        for (Found row : found) {
            invoices.computeIfAbsent(Texts.fold(row.number), unused -> new Invoice(row))
                    .add(row, dates.resolve(row.date));
        }
    }

    RegisterFile finish(String name, ReadingNotes notes) {
        if (invoices.isEmpty()) {
            throw new InvalidInputException(name + " has no numbers. " + String.join(". ", notes.all()) + ".");
        }
        List<Register.Line> lines = new ArrayList<>();
        Map<String, Row.Place> places = new HashMap<>();
        List<ImportResult.Conflict> conflicts = new ArrayList<>();
        invoices.forEach((key, invoice) -> {
            lines.add(invoice.line());
            places.put(key, invoice.first.place);
            if (invoice.conflict != null) {
                conflicts.add(new ImportResult.Conflict(invoice.first.number, invoice.conflict));
            }
        });
        return new RegisterFile(
                name, lines, places, conflicts, notes.leavingOut("as totals or without a number", leftOut));
    }
}
