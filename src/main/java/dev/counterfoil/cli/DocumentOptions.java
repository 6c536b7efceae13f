package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.DocumentWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The template that a number is put into, and the folder for the result. */
public final class DocumentOptions {
    @Option(names = "--template", paramLabel = "FILE")
    private @Nullable Path template;

    @Option(names = "--into", paramLabel = "FOLDER")
    private @Nullable Path folder;

    public boolean isAskedFor() {
        return template != null || folder != null;
    }

    /** Checks the template and folder, issues, and writes a document for each number. All that are taken are printed. */
    public Exit issue(
            Invocation invocation,
            String counter,
            Request request,
            @Nullable String key,
            BiConsumer<Allocation, @Nullable Path> print) {
        Book book = invocation.book();
        DocumentWriter writer = check(book, counter, request, key);
        Output out = invocation.out();
        Exit exit = Exit.DONE;
        for (Allocation number : book.issue(counter, request)) {
            Path file = null;
            try {
                file = writer.writeIssued(number.number(), number.replayed());
            } catch (CounterfoilException e) {
                out.error(Message.of(
                        "document.taken-not-written",
                        number.number(),
                        invocation.explain(e).causeOnly()));
                out.note(Message.of(
                        "document.write-again",
                        counter,
                        number.number(),
                        template == null ? "" : " --template \"" + template + "\"",
                        folder));
                // Every other code of failure promises that nothing was taken.
                exit = Exit.UNKNOWN;
            }
            print.accept(number, file);
        }
        return exit;
    }

    DocumentWriter writer(Book book, Settings counter) {
        if (folder == null || (template == null && counter.template() == null)) {
            throw InvalidInputException.because("document.both-options");
        }
        return new DocumentWriter(book, counter, template, folder);
    }

    private DocumentWriter check(Book book, String counter, Request request, @Nullable String key) {
        boolean isNew = request.createIfMissing() && book.findCounter(counter).isEmpty();
        Settings settings = isNew
                ? Settings.named(counter).build()
                : Counters.named(book, counter).settings();
        try {
            DocumentWriter writer = writer(book, settings);
            if (!isNew && (key == null || !book.knowsKey(counter, key))) {
                writer.requireRoomFor(request);
            }
            return writer;
        } catch (InvalidInputException e) {
            throw new InvalidInputException(e.description().nothingTaken(), e);
        }
    }
}
