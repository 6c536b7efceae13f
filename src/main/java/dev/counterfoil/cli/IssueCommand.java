package dev.counterfoil.cli;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.nio.file.Path;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "issue")
public final class IssueCommand extends CounterWrite {
    /** So many numbers take some seconds. */
    private static final int MANY = 100_000;

    @Mixin
    CodeOption code;

    @Option(names = "--date", paramLabel = "D")
    private @Nullable LocalDate date;

    @Option(names = "--ref", paramLabel = "TEXT")
    private @Nullable String reference;

    @Option(names = "--count", paramLabel = "N")
    private @Nullable Integer count;

    @Option(names = "--create")
    boolean create;

    @Option(names = "--for", paramLabel = "NUMBER")
    private @Nullable String madeFor;

    @Option(names = "--like", paramLabel = "NUMBER")
    private @Nullable String like;

    @Option(names = "--of", paramLabel = "NAME")
    private @Nullable String itsCounter;

    @Mixin
    ValueOptions values;

    @Mixin
    DocumentOptions document;

    @Mixin
    SheetOptions sheet;

    @Override
    public Exit run(Invocation invocation) {
        if (sheet.isAskedFor()) {
            if (reference != null || count != null || create) {
                throw InvalidInputException.because("cli.issue.not-with-sheet");
            }
            if (!values.byTitle().isEmpty() || source() != null) {
                throw InvalidInputException.because("column.not-with-sheet");
            }
            if (document.isAskedFor()) {
                throw InvalidInputException.because("document.not-with-sheet");
            }
            return sheet.run(invocation, counter, code.orDefault(invocation, counter), date, key());
        }
        Request request = Request.one()
                .withDate(date)
                .withReference(reference)
                .withSource(source())
                .withValues(values.byTitle())
                .withCount(count == null ? 1 : count)
                .withCreateIfMissing(create)
                // Last, since the default code needs the book, which wrong input must not make.
                .withCode(code.orDefault(invocation, counter));
        Output out = invocation.out();
        if (document.isAskedFor()) {
            return document.issue(invocation, counter, request, key(), (number, file) -> print(out, number, file));
        }
        if (request.count() >= MANY) {
            out.note(Message.of("cli.many-numbers", request.count()));
        }
        invocation.book().issue(counter, request).forEach(number -> print(out, number, null));
        return Exit.DONE;
    }

    private Request.@Nullable Source source() {
        String number = madeFor != null ? madeFor : like;
        if ((madeFor != null && like != null) || (number == null && itsCounter != null)) {
            throw InvalidInputException.because("cli.issue.for-or-like");
        }
        return number == null ? null : new Request.Source(itsCounter, number, madeFor != null);
    }

    private void print(Output out, Allocation allocation, @Nullable Path file) {
        JsonLine fields = JsonLine.of(allocation);
        out.result(document.isAskedFor() ? fields.put("file", file) : fields, allocation.number());
        if (allocation.paymentReference() != null && !out.isJson()) {
            out.note(Message.of("payment.reference", allocation.paymentReference()));
        }
        if (allocation.warning() != null) {
            out.warn(allocation.warning());
        }
    }
}
