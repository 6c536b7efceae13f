package dev.counterfoil.exchange.report;

import com.lowagie.text.Chunk;
import com.lowagie.text.Document;
import com.lowagie.text.Element;
import com.lowagie.text.ExceptionConverter;
import com.lowagie.text.Font;
import com.lowagie.text.PageSize;
import com.lowagie.text.Phrase;
import com.lowagie.text.Rectangle;
import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.ColumnText;
import com.lowagie.text.pdf.PdfPCell;
import com.lowagie.text.pdf.PdfPTable;
import com.lowagie.text.pdf.PdfPageEventHelper;
import com.lowagie.text.pdf.PdfWriter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import java.awt.Color;
import java.io.IOException;
import java.io.OutputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lays the report out on A4, in an embedded font that has Latin, Greek and Cyrillic. */
final class PdfReport {
    private static final String FONT = "font-fallback/LiberationSans-Regular.ttf";
    private static final Color INK = new Color(0x1F2328);
    private static final Color MUTED = new Color(0x59636E);
    private static final Color RULE = new Color(0xD1D9E0);
    private static final Color SHADE = new Color(0xEEF1F4);
    private static final int ROWS_HELD = 200;
    private static final int REPEATED = 2;

    /** In points; the longest amount is narrower. */
    private static final int WIDEST_WORD = 210;

    private final BaseFont face = BaseFont.createFont(FONT, BaseFont.IDENTITY_H, BaseFont.EMBEDDED);
    private final Font body = new Font(face, 8, Font.NORMAL, INK);
    private final Font aside = new Font(face, 8, Font.NORMAL, MUTED);
    private final Font struck = new Font(face, 8, Font.STRIKETHRU, MUTED);
    private final Font bold = new Font(face, 8, Font.BOLD, INK);
    private final Document document = new Document(PageSize.A4.rotate(), 40, 40, 36, 48);
    private final PdfWriter writer;
    private final Language language;

    private PdfReport(Language language, OutputStream out) throws IOException {
        this.language = language;
        writer = PdfWriter.getInstance(document, out);
        writer.setCloseStream(false);
    }

    /** Writes the title and the facts, and then whatever {@code body} adds. */
    static void write(
            Language language,
            Message title,
            Message made,
            Map<Message, Message> facts,
            Consumer<PdfReport> body,
            OutputStream out)
            throws IOException {
        try {
            PdfReport report = new PdfReport(language, out);
            report.open(title, made, facts);
            body.accept(report);
            report.document.close();
        } catch (ExceptionConverter e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void open(Message title, Message made, Map<Message, Message> facts) {
        writer.setPageEvent(new PdfPageEventHelper() {
            @Override
            public void onEndPage(PdfWriter pages, Document page) {
                Phrase foot = phrase(language.say(title) + " · " + language.say(made), aside);
                Phrase number = phrase(language.say(Message.of("report.page", pages.getPageNumber())), aside);
                ColumnText.showTextAligned(pages.getDirectContent(), Element.ALIGN_LEFT, foot, page.left(), 26, 0);
                ColumnText.showTextAligned(pages.getDirectContent(), Element.ALIGN_RIGHT, number, page.right(), 26, 0);
            }
        });
        document.addTitle(language.say(title));
        document.addCreator("Counterfoil");
        document.open();
        PdfPTable head = table(new float[] {13, 87});
        head.addCell(spanning(language.say(title), new Font(face, 18, Font.BOLD, INK), 2, 0, 10));
        facts.forEach((name, value) -> {
            head.addCell(spanning(language.say(name), aside, 1, 1, 3));
            head.addCell(spanning(language.say(value), body, 1, 1, 3));
        });
        head.setSpacingAfter(6);
        document.add(head);
    }

    /** Ends with lines on which to write the place, the date and a name, and to sign. */
    void linesToSign() {
        PdfPTable lines = table(new float[] {30, 5, 30, 5, 30});
        lines.setKeepTogether(true);
        lines.addCell(spanning(" ", body, 5, 44, 0));
        List<Message> labels = List.of(
                Message.of("report.sign.place"), Message.of("report.sign.name"), Message.of("report.sign.signature"));
        for (Message label : labels) {
            PdfPCell line = spanning(language.say(label), aside, 1, 2, 0);
            line.setBorder(Rectangle.TOP);
            if (labels.indexOf(label) > 0) {
                lines.addCell(spanning("", body, 1, 0, 0));
            }
            lines.addCell(line);
        }
        document.add(lines);
    }

    void section(Section section) {
        // A heading must not be the last thing on its page.
        if (writer.getVerticalPosition(true) - document.bottom()
                < (section.rows().isEmpty() ? 50 : 100)) {
            document.newPage();
        }
        PdfPTable heading = table(new float[] {1});
        heading.addCell(spanning(language.say(section.title()), new Font(face, 12, Font.BOLD, INK), 1, 16, 3));
        heading.addCell(spanning(
                language.say(section.rows().isEmpty() ? Message.of("report.empty") : section.explanation()),
                aside,
                1,
                1,
                6));
        document.add(heading);
        if (!section.rows().isEmpty()) {
            rows(section);
        }
    }

    /** Writes a table. Columns that the page has no room for follow in further ones, after the first two again. */
    void rows(Section section) {
        float[] least = leastWidths(section);
        List<Integer> shown = new ArrayList<>();
        for (int column = 0; column < least.length; column++) {
            if (shown.size() > REPEATED
                    && shown.stream().mapToDouble(each -> least[each]).sum() + least[column] > width()) {
                rows(section, shown, least);
                document.newPage();
                shown.subList(REPEATED, shown.size()).clear();
            }
            shown.add(column);
        }
        rows(section, shown, least);
    }

    private void rows(Section section, List<Integer> shown, float[] least) {
        PdfPTable table = table(widths(section, shown, least));
        table.setHeaderRows(1);

        table.setComplete(false);
        for (int i : shown) {
            PdfPCell heading = cell(language.say(section.columns().get(i).heading()), section.holdsFigures(i), body);
            heading.setBackgroundColor(SHADE);
            table.addCell(heading);
        }
        int count = 0;
        for (List<Object> row : section.rows()) {
            for (int i : shown) {
                table.addCell(cell(row.get(i), section.columns().get(i)));
            }
            if (++count % ROWS_HELD == 0 && count < section.rows().size()) {
                document.add(table);
            }
        }
        table.setComplete(true);
        document.add(table);
    }

    /** Each column needs room for its longest word, in its heading or written out in a cell. Only a text's is ever broken. */
    private float[] leastWidths(Section section) {
        float[] widths = new float[section.columns().size()];
        for (int i = 0; i < widths.length; i++) {
            int column = i;
            widths[i] = 9
                    + (float) Stream.concat(
                                    Stream.of(language.say(
                                            section.columns().get(i).heading())),
                                    section.rows().stream()
                                            .flatMap(row -> row.get(column) instanceof Section.Shown shown
                                                    ? Stream.of(shown.text())
                                                    : Stream.empty()))
                            .flatMap(text -> Stream.of(text.split("[ \n]")))
                            .mapToDouble(word -> Math.min(WIDEST_WORD, face.getWidthPoint(word, body.getSize())))
                            .max()
                            .orElse(0);
        }
        return widths;
    }

    /** What is left of the page goes to the columns by their shares. */
    private float[] widths(Section section, List<Integer> shown, float[] least) {
        int shares =
                shown.stream().mapToInt(i -> section.columns().get(i).width()).sum();
        float[] widths = new float[shown.size()];
        float[] wanted = new float[widths.length];
        float free = width();
        float allWanted = 0;
        for (int i = 0; i < widths.length; i++) {
            widths[i] = least[shown.get(i)];
            wanted[i] =
                    Math.max(0, width() * section.columns().get(shown.get(i)).width() / shares - widths[i]);
            free -= widths[i];
            allWanted += wanted[i];
        }
        for (int i = 0; i < widths.length && free > 0; i++) {
            widths[i] += free * wanted[i] / allWanted;
        }
        return widths;
    }

    private float width() {
        return document.right() - document.left();
    }

    private static PdfPTable table(float[] widths) {
        PdfPTable table = new PdfPTable(widths);
        table.setWidthPercentage(100);
        return table;
    }

    private PdfPCell cell(Object value, Section.Column column) {
        if (value instanceof Section.Shown shown) {
            return cell(
                    shown.text(),
                    shown.figure(),
                    switch (shown.look()) {
                        case PLAIN -> body;
                        case STRUCK -> struck;
                        case BOLD -> bold;
                    });
        }
        return value instanceof Long figure
                ? cell(String.format(language.formats(), column.holdsPositions() ? "%d" : "%,d", figure), true, body)
                : cell(language.say(Message.of("text.plain", value)), false, body);
    }

    private PdfPCell cell(String text, boolean figure, Font font) {
        PdfPCell cell = spanning(text, font, 1, 2, 5);
        cell.setPaddingLeft(4);
        cell.setPaddingRight(4);
        cell.setBorder(Rectangle.BOTTOM);
        cell.setBorderColor(RULE);
        cell.setHorizontalAlignment(figure ? Element.ALIGN_RIGHT : Element.ALIGN_LEFT);
        return cell;
    }

    private PdfPCell spanning(String text, Font font, int columns, float above, float below) {
        PdfPCell cell = new PdfPCell(phrase(text, font));
        cell.setColspan(columns);
        cell.setBorder(Rectangle.NO_BORDER);
        cell.setLeading(0, 1.2f);
        cell.setPadding(0);
        cell.setPaddingTop(above);
        cell.setPaddingBottom(below);
        return cell;
    }

    /** A character that the font lacks would vanish, so its code is printed in its place. */
    private Phrase phrase(String text, Font font) {
        StringBuilder printable = new StringBuilder();
        // French groups digits with a narrow space, which the font lacks.
        Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace('\u202F', '\u00A0')
                .codePoints()
                .forEach(c -> printable.append(
                        face.charExists(c) || c == '\n'
                                ? Character.toString(c)
                                : String.format(Locale.ROOT, "[U+%04X]", c)));
        Chunk chunk = new Chunk(printable.toString(), font);
        // A line would otherwise also end at the hyphen within a number.
        chunk.setSplitCharacter((start, at, end, characters, chunks) -> characters[at] == ' ');
        return new Phrase(chunk);
    }
}
