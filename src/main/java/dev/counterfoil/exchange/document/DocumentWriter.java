package dev.counterfoil.exchange.document;

import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_NUMBER;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes one counter's documents. Making it checks the template and the folder, so do that before taking a number. */
public final class DocumentWriter {
    /** The kinds of file that can be a template. */
    public static final List<String> TEMPLATES = List.of("docx", "xlsx", "odt", "ods");

    private final Book book;
    private final Settings counter;
    private final Placeholders placeholders;
    private final Template template;
    private final DocumentFolder folder;

    public DocumentWriter(Book book, Settings counter, Path template, Path folder) {
        this.book = book;
        this.counter = counter;
        this.placeholders = new Placeholders(counter);
        this.template = Template.read(template, placeholders);
        this.folder = new DocumentFolder(folder);
        this.folder.requireWritable();
    }

    /** Refuses a request if the number that it would take has a file already. */
    public void requireRoomFor(Request request) {
        String next = book.codes().peek(counter.name(), request.code(), request.date());
        Path file = folder.fileFor(next, template.extension());
        // If a colleague has taken that number meanwhile, the file is theirs and the request will get another.
        if (Files.exists(file) && book.numbers().find(counter.name(), next).isEmpty()) {
            throw InvalidInputException.because("document.next-exists", file, next);
        }
    }

    /** Writes the document of a number, as it stands now. */
    public Path write(String number) {
        Allocation row = book.numbers()
                .find(counter.name(), number)
                .orElseThrow(() -> NO_SUCH_NUMBER.because("document.no-such-number", counter.name(), number));
        if (row.status() != Allocation.Status.ISSUED) {
            throw NOT_AS_EXPECTED.because("document.void", row.number());
        }
        Path file = folder.fileFor(row.number(), template.extension());
        DocumentFolder.create(file, template.fill(placeholders.of(row, Locale.getDefault(Locale.Category.FORMAT))));
        return file;
    }

    /** Writes the document of a number that has just been issued. The repeat of a request keeps what the first wrote. */
    public Path writeIssued(String number, boolean replayed) {
        Path file = folder.fileFor(number, template.extension());
        return replayed && Files.isRegularFile(file) ? file : write(number);
    }
}
