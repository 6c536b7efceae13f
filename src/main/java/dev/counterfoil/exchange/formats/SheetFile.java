package dev.counterfoil.exchange.formats;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** An open CSV file, workbook or folder of e-invoices. The kinds are told apart by content, since names are often wrong. */
public interface SheetFile extends AutoCloseable {
    /**
     * Opens a file.
     *
     * @param streamed whether its rows are only looked at in passing, so that a CSV file may be larger
     * @param encoding a CSV file's encoding, or null to detect it
     * @param headings counts the headings in a row, by which a CSV file's separator is told
     * @param askForEncoding makes the error for a problem that the right encoding may settle
     */
    static SheetFile open(
            Path file,
            boolean streamed,
            @Nullable Charset encoding,
            ToIntFunction<Row> headings,
            Function<Message, InvalidInputException> askForEncoding) {
        if (Files.isDirectory(file) || EInvoiceFolder.couldHold(file)) {
            return EInvoiceFolder.read(file);
        }
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    Files.exists(file) ? Message.of("file.not-a-file", file) : Message.of("file.missing", file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(MarkupFile.TELLING_BYTES);
            String start = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
            int times = streamed && !start.matches("d0cf11e0|504b0304") ? ReadingLimits.STREAMED : 1;
            if (Files.size(file) > ReadingLimits.MOST_BYTES * times) {
                throw ReadingLimits.tooLarge(file, ReadingLimits.MOST_BYTES * times);
            }
            return switch (start) {
                case "d0cf11e0" -> XlsFile.open(file);
                case "504b0304" ->
                    ZippedXml.open(file, zip -> zip.has(OdsFile.CONTENT) ? new OdsFile(zip) : new XlsxFile(zip));
                default ->
                    MarkupFile.begins(head)
                            ? new MarkupFile(file, encoding, askForEncoding)
                            : new CsvFile(file, ReadingLimits.MOST_ROWS * times, encoding, headings, askForEncoding);
            };
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Returns the error for a file that the system does not hand over. */
    static InvalidInputException unreadable(Path file, IOException cause) {
        return new InvalidInputException(Message.of("file.read-failed", file, Disk.why(cause)), cause);
    }

    /** Returns its sheets in their order, hidden ones included. */
    List<Sheet> sheets();

    /** Returns how a CSV file's bytes are read as text. */
    default Optional<TextSample> findText() {
        return Optional.empty();
    }

    /** Names what in it could not be read. */
    default List<Message> passedOver() {
        return List.of();
    }

    @Override
    default void close() {}
}
