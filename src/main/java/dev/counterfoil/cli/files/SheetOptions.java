package dev.counterfoil.cli.files;

import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.exchange.sheet.SheetNumbering;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The part of {@code issue} that numbers a sheet. */
public final class SheetOptions {
    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Give each row of this CSV file or workbook its number.")
    @Nullable
    Path from;

    @Option(names = "--out", paramLabel = "FILE", description = "Where the numbered sheet goes, as .csv or .xlsx.")
    @Nullable
    Path to;

    @Mixin
    FileOptions reading;

    @Mixin
    FileOptions.Documents documents;

    public boolean isAskedFor() {
        TableOptions options = options();
        return from != null
                || to != null
                || !options.columns().isEmpty()
                || options.sheet() != null
                || options.encoding() != null
                || options.dateOrder() != null;
    }

    private TableOptions options() {
        return reading.with(documents, new FileOptions.Statuses());
    }

    public Exit run(Invocation invocation, String counter, @Nullable LocalDate date, @Nullable String key) {
        if (from == null || to == null) {
            throw new InvalidInputException("Numbering a sheet needs both --from FILE and --out FILE.");
        }
        Output out = invocation.out();
        SheetNumbering sheet = SheetNumbering.read(invocation.book(), counter, from, options(), date);
        sheet.notes().all().forEach(out::note);
        if (key == null) {
            sheet.findLikeness(invocation.book()).ifPresent(likeness -> {
                throw new RefusedException(
                        RefusedException.Reason.CONFLICT,
                        likeness
                                + " Nothing was taken. If they are new invoices, start a new run with --key and a name of your choice.");
            });
        }
        SheetNumbering.Result result = sheet.run(invocation.book(), key, to);
        for (Allocation number : result.numbers()) {
            out.result(JsonLine.of(number), number.number());
        }
        result.numbers().stream()
                .map(Allocation::warning)
                .filter(Objects::nonNull)
                .forEach(out::warn);
        result.findFirstNumbered()
                .ifPresent(at -> out.note("These rows were first numbered at " + at.truncatedTo(ChronoUnit.SECONDS)
                        + " and have the same numbers again. For new invoices, start a new run with "
                        + (key == null ? "" : "another ") + "--key."));
        if (result.unwritten() != null) {
            out.error(result.unwritten()
                    + " The numbers above are taken. To get the sheet with the same numbers, repeat the command"
                    + " with another --out (and, on a later day, with --date for any rows that have none).");
            return Exit.UNKNOWN;
        }
        out.note("Wrote " + to + ". Rows numbered: " + sheet.toNumber()
                + (sheet.kept() == 0 ? "." : "; rows that keep their number: " + sheet.kept() + "."));
        return Exit.DONE;
    }
}
