package dev.counterfoil.exchange.formats;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** A folder of e-invoices, with those inside it, as one table with a row for each file. */
public final class EInvoiceFolder implements SheetFile {
    private static final List<String> HEADINGS = List.of("Invoice number", "Invoice date", "Customer", "Type", "Total");

    /** The column of an invoice's total. */
    public static final int TOTAL = HEADINGS.indexOf("Total");

    private static final int MOST_FILES = 200_000;
    private static final int MOST_DEPTH = 8;
    private static final int NAMED = 50;
    private static final Pattern XML_INVOICE = Pattern.compile(
            "(?s).*<(\\w+:)?(Invoice|CreditNote|CrossIndustry\\w+|StandardBusinessDocument)\\s+xmlns.*");

    private final List<Row> rows = new ArrayList<>();
    private final List<Message> passedOver = new ArrayList<>();

    private EInvoiceFolder() {
        rows.add(new Row(new Row.Place(null, 1), HEADINGS.stream().map(Cell::of).toList()));
    }

    /** Tells whether a file begins as an e-invoice does. */
    public static boolean couldHold(Path file) {
        try {
            String head = Files.isRegularFile(file) ? head(file) : "";
            return head.startsWith("%PDF-")
                    || (head.startsWith("<") && XML_INVOICE.matcher(head).matches());
        } catch (IOException e) {
            throw SheetFile.unreadable(file, e);
        }
    }

    private static String head(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return MarkupFile.ascii(in.readNBytes(4 * MarkupFile.TELLING_BYTES)).strip();
        }
    }

    /** Reads a folder, or just one file. */
    static SheetFile read(Path folder) {
        EInvoiceFolder read = new EInvoiceFolder();
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, MOST_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(file -> Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(Message.of("document.folder-unreadable", folder, Disk.why(e)), e);
        }
        if (files.size() > MOST_FILES) {
            throw InvalidInputException.because("e-invoice.too-many", folder, MOST_FILES);
        }
        files.forEach(file ->
                read.add(file, String.valueOf(file.equals(folder) ? file.getFileName() : folder.relativize(file))));
        if (read.rows.size() == 1) {
            throw new InvalidInputException(Message.sentences(
                    Stream.concat(Stream.of(Message.of("e-invoice.none", folder)), read.passedOver().stream())
                            .toList()));
        }
        return read;
    }

    private void add(Path file, String name) {
        try {
            String head = head(file);
            if (Files.size(file) > EInvoice.MOST_BYTES) {
                passedOver.add(Message.of("e-invoice.too-large", name, EInvoice.MOST_BYTES / ReadingLimits.MEGABYTE));
                return;
            }
            boolean isPdf = head.startsWith("%PDF-");
            (isPdf || head.startsWith("<") ? EInvoice.find(file, isPdf) : Optional.<EInvoice>empty())
                    .ifPresentOrElse(
                            invoice -> add(invoice, name), () -> passedOver.add(Message.of("e-invoice.other", name)));
        } catch (IOException | XMLStreamException | RuntimeException e) {
            // The PDF library reports damage with unchecked exceptions of many kinds.
            passedOver.add(Message.of("e-invoice.damaged", name));
        }
    }

    private void add(EInvoice invoice, String name) {
        BigDecimal total = invoice.total();
        rows.add(new Row(
                new Row.Place(null, rows.size() + 1, name),
                List.of(
                        new Cell(invoice.number(), null, null),
                        Cell.of(invoice.date().toString()),
                        Cell.of(invoice.buyer().replaceAll("\\s+", " ")),
                        Cell.of(invoice.isCreditNote() ? "Credit note" : "Invoice"),
                        total == null
                                ? Cell.EMPTY
                                : new Cell((Column.stored(total) + " " + invoice.currency()).strip(), total, null))));
    }

    @Override
    public List<Sheet> sheets() {
        return List.of(WorkbookSheet.of("", rows));
    }

    @Override
    public List<Message> passedOver() {
        return passedOver.isEmpty()
                ? List.of()
                : List.of(Message.of(
                        "e-invoice.passed-over",
                        passedOver.size() > NAMED
                                ? Message.of("text.and-more", passedOver.subList(0, NAMED), passedOver.size() - NAMED)
                                : passedOver));
    }
}
