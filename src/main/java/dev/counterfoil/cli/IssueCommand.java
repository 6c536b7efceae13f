package dev.counterfoil.cli;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "issue", description = "Take the next number and print it, or number the rows of a sheet.")
final class IssueCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Option(
            names = "--date",
            paramLabel = "D",
            description = "The document date, like 2025-03-31; it picks the period. Default: today.")
    @Nullable
    LocalDate date;

    @Option(
            names = "--ref",
            paramLabel = "TEXT",
            description = "What the number is for, such as a customer or an order.")
    @Nullable
    String reference;

    @Option(names = "--count", paramLabel = "N", description = "Take this many numbers, all or none.")
    @Nullable
    Integer count;

    @Option(names = "--create", description = "Make the counter if it is missing.")
    boolean create;

    @Mixin
    SheetOptions sheet;

    @Override
    Exit run(Session session) {
        if (sheet.isAskedFor()) {
            if (reference != null || count != null || create) {
                throw new InvalidInputException("--ref, --count and --create do not go with numbering a sheet.");
            }
            return sheet.run(session, counter.name, date, key());
        }
        Request request = Request.one()
                .withDate(date)
                .withReference(reference)
                .withCount(count == null ? 1 : count)
                .withCreateIfMissing(create);
        for (Allocation allocation : session.book().issue(counter.name, request)) {
            session.out().result(Fields.of(allocation), allocation.number());
            if (allocation.warning() != null) {
                session.out().warn(allocation.warning());
            }
        }
        return Exit.DONE;
    }
}
