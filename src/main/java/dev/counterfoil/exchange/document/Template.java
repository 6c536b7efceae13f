package dev.counterfoil.exchange.document;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipException;

/** A document with placeholders, read whole, so that it cannot change between being checked and being filled. */
final class Template {
    private interface Filler {
        void fill(DocumentParts parts, Function<String, Filling> values);
    }

    private final String extension;
    private final Filler filler;
    private final Map<String, byte[]> parts;

    private Template(String extension, Filler filler, Map<String, byte[]> parts) {
        this.extension = extension;
        this.filler = filler;
        this.parts = parts;
    }

    /** Reads a template and fills it once on trial. It is refused unless it has placeholders, and only known ones. */
    static Template read(Path file, Placeholders known) {
        String extension = DocumentFolder.extension(file);
        Filler filler = switch (extension) {
            case "docx" -> OfficeText::fillWord;
            case "xlsx" -> ExcelFiller::fill;
            case "odt", "ods" -> OpenDocumentFiller::fill;
            default -> throw InvalidInputException.because("document.template-kind", file);
        };
        if (!Files.isRegularFile(file)) {
            throw InvalidInputException.because("document.template-missing", file);
        }
        Set<String> used = new LinkedHashSet<>();
        Template template;
        try {
            template = new Template(extension, filler, DocumentParts.unzip(file));
            template.fill(name -> {
                        used.add(name);
                        return Filling.EMPTY;
                    })
                    .zip();
        } catch (ZipException | EOFException | DocumentParts.NotXml e) {
            throw new InvalidInputException(
                    e instanceof DocumentParts.NotXml part && part.isTooDeep()
                            ? Message.of("document.template-too-deep", file, DocumentParts.MOST_DEPTH)
                            : Message.of("document.template-damaged", file, extension),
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
        return template;
    }

    String extension() {
        return extension;
    }

    DocumentParts fill(Function<String, Filling> values) {
        DocumentParts copy = new DocumentParts(parts);
        filler.fill(copy, values);
        return copy;
    }
}
