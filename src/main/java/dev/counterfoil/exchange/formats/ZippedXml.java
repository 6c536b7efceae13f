package dev.counterfoil.exchange.formats;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The zip of XML parts that an xlsx or ods file is. Names count without their namespace, in which Strict xlsx differs. */
final class ZippedXml {
    /** Reads one part. */
    @FunctionalInterface
    interface PartReader {
        void read(XmlPart part) throws XMLStreamException;
    }

    private final Path file;
    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new HashMap<>();

    private ZippedXml(Path file, ZipFile zip) {
        this.file = file;
        this.zip = zip;
        zip.stream().forEach(entry -> entries.put(key(entry.getName()), entry));
    }

    /** Opens the archive for a workbook, which then closes it. */
    static SheetFile open(Path file, Function<ZippedXml, SheetFile> workbook) throws IOException {
        ZippedXml archive;
        try {
            archive = new ZippedXml(file, new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1));
        } catch (ZipException | EOFException e) {
            throw damaged(file, e);
        }
        try {
            if (archive.entries.values().stream().mapToLong(ZipEntry::getSize).sum() > ReadingLimits.MOST_INFLATED) {
                throw ReadingLimits.inflatesTooFar(file);
            }
            return workbook.apply(archive);
        } catch (RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    private static String key(String name) {
        return name.replace('\\', '/').replaceFirst("^/", "").toLowerCase(Locale.ROOT);
    }

    static InvalidInputException damaged(Path file, @Nullable Exception cause) {
        return new InvalidInputException(Message.of("file.damaged", file), cause);
    }

    Path file() {
        return file;
    }

    boolean has(String name) {
        return entries.containsKey(key(name));
    }

    void read(String name, PartReader reader) {
        ZipEntry entry = entries.get(key(name));
        if (entry == null) {
            throw damaged(file, null);
        }
        try (InputStream in = zip.getInputStream(entry)) {
            reader.read(new XmlPart(file, in));
        } catch (IOException | XMLStreamException | NumberFormatException e) {
            throw damaged(file, e);
        }
    }

    void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw SheetFile.unreadable(file, e);
        }
    }
}
