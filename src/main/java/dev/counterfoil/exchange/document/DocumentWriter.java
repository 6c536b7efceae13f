package dev.counterfoil.exchange.document;

import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_NUMBER;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.FileName;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes one counter's documents. Making it checks the template and the folder, so do that before taking a number. */
public final class DocumentWriter {
    private final Book book;
    private final Settings counter;
    private final Placeholders placeholders;
    private final Template template;
    private final DocumentFolder folder;

    /** Without a template of its own, it takes the one that the book keeps. */
    public DocumentWriter(Book book, Settings counter, @Nullable Path template, Path folder) {
        this.book = book;
        this.counter = counter;
        this.placeholders = new Placeholders(counter);
        this.template = template == null ? Template.kept(book, counter) : Template.read(template, placeholders);
        this.folder = new DocumentFolder(folder, counter.fileName());
        this.folder.requireWritable();
    }

    /** Refuses a request if the number that it would take has a file already. */
    public void requireRoomFor(Request request) {
        String next = book.codes().peek(counter.name(), request.code(), request.date());
        LocalDate date = requireNonNullElse(request.date(), LocalDate.now(counter.zone()));
        Path named = folder.fileFor(next, date, request.reference(), template.extension());
        // A name that holds more than the number may be there with another customer or date.
        Path file = counter.fileName().equals(FileName.PLAIN)
                ? named
                : folder.index().apply(next).orElse(named);
        // If a colleague has taken that number meanwhile, the file is theirs and the request will get another.
        if (Files.exists(file) && book.numbers().find(counter.name(), next).isEmpty()) {
            throw InvalidInputException.because("document.next-exists", file, next);
        }
    }

    /** Writes the document of a number that has no file yet, as it stands now. */
    public Path write(String number) {
        Allocation row = standing(number);
        folder.index().apply(row.number()).ifPresent(file -> {
            throw InvalidInputException.because("document.exists", file);
        });
        return write(row, () -> {});
    }

    /** Writes it whether or not it has a file, which is set aside under another name. */
    public Path writeAgain(String number) {
        Allocation row = standing(number);
        return write(row, () -> {
            folder.index().apply(row.number()).ifPresent(DocumentFolder::setAside);
            Optional.of(fileFor(row)).filter(Files::exists).ifPresent(DocumentFolder::setAside);
        });
    }

    /** Writes the document of a number that has just been issued. The repeat of a request keeps what the first wrote. */
    public Path writeIssued(String number, boolean replayed) {
        return Optional.of(number)
                .filter(same -> replayed)
                .flatMap(same -> folder.index().apply(same))
                .orElseGet(() -> write(standing(number), () -> {}));
    }

    /** Returns the placeholders whose values have changed since a number's file was last saved. */
    public List<String> changedSince(String number, Path file) {
        Allocation now = book.numbers().find(counter.name(), number).orElse(null);
        if (now == null || now.status() != Allocation.Status.ISSUED) {
            return List.of();
        }
        Allocation then = book.numbers()
                .asAt(counter.name(), now, Instant.ofEpochMilli(file.toFile().lastModified()));
        return template.used().stream()
                .filter(name -> !fillings(now).apply(name).equals(fillings(then).apply(name)))
                .map(String::strip)
                .toList();
    }

    private Allocation standing(String number) {
        Allocation row = book.numbers()
                .find(counter.name(), number)
                .orElseThrow(() -> NO_SUCH_NUMBER.because("document.no-such-number", counter.name(), number));
        if (row.status() != Allocation.Status.ISSUED) {
            throw NOT_AS_EXPECTED.because("document.void", row.number());
        }
        return row;
    }

    private Path write(Allocation row, Runnable makeRoom) {
        Path file = fileFor(row);
        DocumentParts filled = template.fill(fillings(row));
        List<Entry> story = book.numbers().story(counter.name(), row);
        makeRoom.run();
        DocumentFolder.create(file, filled::zip);
        // The drive's clock may differ from the book's, with which the file's time is compared.
        Instant changed = story.get(story.size() - 1).at();
        if (changed.plus(Duration.ofHours(1)).toEpochMilli() > file.toFile().lastModified()) {
            file.toFile().setLastModified(changed.toEpochMilli());
        }
        return file;
    }

    private Function<String, Filling> fillings(Allocation row) {
        return placeholders.of(row, Locale.getDefault(Locale.Category.FORMAT));
    }

    private Path fileFor(Allocation row) {
        return folder.fileFor(row.number(), row.date(), row.reference(), template.extension());
    }
}
