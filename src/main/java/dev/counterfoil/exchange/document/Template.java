package dev.counterfoil.exchange.document;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipException;

/** A document with placeholders, read whole, so that it cannot change between being checked and being filled. */
public final class Template {
    /** The kinds of file that can be a template. */
    public static final List<String> KINDS = List.of("docx", "xlsx", "odt", "ods", "dotx", "xltx", "ott", "ots");

    /** The kind of document that is made from each kind of template file. */
    private static final Map<String, String> MADE = Map.of("dotx", "docx", "xltx", "xlsx", "ott", "odt", "ots", "ods");

    private interface Filler {
        void fill(DocumentParts parts, Function<String, Filling> values);
    }

    private interface Source {
        Map<String, byte[]> unzip() throws IOException;
    }

    private final Path file;
    private final Filler filler;
    private final Map<String, byte[]> parts;
    private final Set<String> used = new LinkedHashSet<>();

    /** Reads a template and fills it once on trial. It is refused unless it has the number, and only known placeholders. */
    private Template(Path file, Source source, Placeholders known) {
        this.file = file;
        filler = switch (extension()) {
            case "docx" -> OfficeText::fillWord;
            case "xlsx" -> ExcelFiller::fill;
            case "odt", "ods" -> OpenDocumentFiller::fill;
            default -> throw InvalidInputException.because("document.template-kind", file);
        };
        try {
            parts = source.unzip();
            DocumentParts trial = fill(name -> {
                used.add(name);
                return Filling.EMPTY;
            });
            trial.zip();
            RemainingParts.findMistyped(trial).ifPresent(text -> {
                throw InvalidInputException.because("document.mistyped", file, text);
            });
        } catch (ZipException | EOFException | DocumentParts.NotXml e) {
            throw new InvalidInputException(
                    e instanceof DocumentParts.NotXml part && part.isTooDeep()
                            ? Message.of("document.template-too-deep", file, DocumentParts.MOST_DEPTH)
                            : Message.of("document.template-damaged", file, DocumentFolder.extension(file)),
                    e);
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("document.template-unreadable", file, Disk.why(e)), e);
        }
        if (used.isEmpty()) {
            throw InvalidInputException.because("document.no-placeholder", file, known.written());
        }
        List<Message> unknown = used.stream()
                .filter(name -> !known.has(name))
                .map(Placeholders::inBraces)
                .toList();
        if (!unknown.isEmpty()) {
            throw InvalidInputException.because("document.unknown-placeholder", file, unknown, known.written());
        }
        if (used.stream().noneMatch(known::isNumber)) {
            throw InvalidInputException.because(
                    "document.no-number", file, known.written().get(0));
        }
    }

    static Template read(Path file, Placeholders known) {
        return new Template(
                file,
                () -> {
                    if (!Files.isRegularFile(file)) {
                        throw InvalidInputException.because("document.template-missing", file);
                    }
                    return DocumentParts.unzip(file);
                },
                known);
    }

    /** Reads the one that the book keeps. Its name is made on another computer, so only its ending is taken for a path. */
    static Template kept(Book book, Settings counter) {
        byte[] content = book.templates().read(counter);
        String name = Objects.toString(counter.template()).replaceAll("[^\\w. ]", "-");
        return new Template(Path.of(name), () -> DocumentParts.unzip(content), new Placeholders(counter));
    }

    /** Checks a file, and has the book keep it as a counter's template. */
    public static Entry keep(Book book, Settings counter, Path file) {
        try {
            byte[] content = new DocumentParts(read(file, new Placeholders(counter)).parts).zip();
            return book.templates().keep(counter.name(), String.valueOf(file.getFileName()), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the template that the book keeps to a new file, to be edited. */
    public static void saveCopy(Book book, Settings counter, Path file) {
        byte[] content = book.templates().read(counter);
        if (!Texts.fold(Objects.toString(counter.template()))
                .endsWith("." + Texts.fold(DocumentFolder.extension(file)))) {
            throw InvalidInputException.because("document.copy-kind", file, counter.template());
        }
        DocumentFolder.create(file, () -> content);
    }

    /** Returns the ending of the documents that it makes. */
    String extension() {
        return MADE.getOrDefault(DocumentFolder.extension(file), DocumentFolder.extension(file));
    }

    /** Returns the names of its placeholders. */
    Set<String> used() {
        return used;
    }

    DocumentParts fill(Function<String, Filling> values) {
        DocumentParts copy = new DocumentParts(RemainingParts.asDocument(parts));
        RemainingParts.fill(copy, values, guarded -> filler.fill(copy, guarded));
        return copy;
    }
}
