package dev.counterfoil.exchange.document;

import static dev.counterfoil.exchange.document.DocumentParts.within;

import dev.counterfoil.exchange.document.StaleFormulas.Place;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Fills an xlsx file: cells, headers, footers and text boxes. */
final class ExcelFiller {
    private static final String DATE_FORMAT = "14";
    private static final String AMOUNT_FORMAT = "4";
    private static final int LONGEST_HEADER = 255;
    private static final Pattern ENDS_IN_FONT_SIZE = Pattern.compile("&\\d+$");

    /** Excel reads {@code _x0041_} as {@code A}. */
    private static final String ESCAPE = "_(?=x\\p{XDigit}{4}_)";

    /** Bold on and off again, which keeps two characters of a header apart. */
    private static final String NOTHING = "&B&B";

    private final Function<String, Filling> values;
    private final List<Element> strings;
    private final List<Element> styles;
    private final LocalDate dayZero;

    private ExcelFiller(DocumentParts parts, Function<String, Filling> values) {
        this.values = values;
        strings = all(parts.open("xl/sharedStrings\\.xml"), "si");
        styles = all(parts.open("xl/styles\\.xml"), "cellXfs");
        boolean from1904 = all(parts.open("xl/workbook\\.xml"), "workbookPr").stream()
                .anyMatch(options -> Set.of("1", "true").contains(options.getAttribute("date1904")));
        dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    }

    static void fill(DocumentParts parts, Function<String, Filling> values) {
        ExcelFiller filler = new ExcelFiller(parts, values);
        List<Element> sheets = parts.open("xl/worksheets/[^/]+\\.xml");
        // What a formula made of the placeholders would otherwise be shown as it was saved.
        filler.findStale(sheets).forEach(ExcelFiller::clear);
        all(sheets, "c").stream().filter(cell -> within(cell, "f").isEmpty()).forEach(filler::fillCell);
        all(sheets, "headerFooter").stream()
                .flatMap(margins -> within(margins, "*").stream())
                .forEach(filler::fillHeader);
        for (Element part : parts.open("xl/(sharedStrings|worksheets/[^/]+|comments[^/]*)\\.xml")) {
            OfficeText.fill(part, name -> values.apply(name).text().replaceAll(ESCAPE, "_x005F_"));
        }
        for (Element drawing : parts.open("xl/drawings/[^/]+\\.xml")) {
            OfficeText.fill(drawing, name -> values.apply(name).text());
        }
        all(parts.open("xl/workbook\\.xml"), "calcPr").forEach(options -> options.setAttribute("fullCalcOnLoad", "1"));
    }

    private List<Element> findStale(List<Element> sheets) {
        StaleFormulas formulas = new StaleFormulas();
        Map<String, Element> shared = new HashMap<>();
        // Without their names, the cells cannot be told apart.
        boolean named = all(sheets, "c").stream()
                .allMatch(cell -> cell.getAttribute("r").matches("[A-Z]{1,3}\\d{1,7}"));
        for (Element cell : all(sheets, "c")) {
            Place place = Place.of(named ? cell.getAttribute("r") : "");
            for (Element formula : within(cell, "f")) {
                if (!formula.getTextContent().isEmpty()) {
                    shared.put(formula.getAttribute("si"), cell);
                }
                Element first = shared.getOrDefault(formula.getAttribute("si"), cell);
                formulas.add(
                        cell,
                        place,
                        named ? within(first, "f").get(0).getTextContent() : "",
                        named ? Place.of(first.getAttribute("r")) : place);
            }
            findString(cell)
                    .filter(string -> string.getTextContent().contains("{{"))
                    .ifPresent(string -> formulas.addFilled(place));
        }
        return formulas.find();
    }

    private void fillCell(Element cell) {
        findString(cell)
                .flatMap(string -> OfficeText.paragraphs(string).stream().findFirst())
                .flatMap(Paragraph::findSolePlaceholder)
                .map(values)
                .ifPresent(filling -> {
                    if (filling.value() instanceof LocalDate date) {
                        setNumber(cell, Long.toString(ChronoUnit.DAYS.between(dayZero, date)), DATE_FORMAT);
                    } else if (filling.value() instanceof BigDecimal amount) {
                        setNumber(cell, amount.toPlainString(), AMOUNT_FORMAT);
                    } else if (filling.text().isEmpty()) {
                        clear(cell);
                    }
                });
    }

    private Optional<Element> findString(Element cell) {
        return cell.getAttribute("t").equals("s")
                ? findAt(strings, cell.getTextContent())
                : within(cell, "is").stream().findFirst();
    }

    private void setNumber(Element cell, String number, String usualFormat) {
        clear(cell);
        cell.insertBefore(DocumentParts.create(cell, "v"), cell.getFirstChild()).setTextContent(number);
        for (Element list : styles) {
            List<Element> known = within(list, "xf");
            findAt(known, cell.hasAttribute("s") ? cell.getAttribute("s") : "0")
                    .filter(ExcelFiller::lacksNumberFormat)
                    .ifPresent(style -> {
                        Element formatted = (Element) list.appendChild(style.cloneNode(true));
                        formatted.setAttribute("numFmtId", usualFormat);
                        formatted.setAttribute("applyNumberFormat", "1");
                        list.setAttribute("count", Integer.toString(known.size() + 1));
                        cell.setAttribute("s", Integer.toString(known.size()));
                    });
        }
    }

    /** Excel knows General and Text by their numbers; LibreOffice defines them in each file. */
    private static boolean lacksNumberFormat(Element style) {
        String id = style.getAttribute("numFmtId");
        return Set.of("", "0", "49").contains(id)
                || within(style.getOwnerDocument().getDocumentElement(), "numFmt").stream()
                        .filter(format -> format.getAttribute("numFmtId").equals(id))
                        .anyMatch(format -> format.getAttribute("formatCode").matches("(?i)General|@"));
    }

    /** In a header, {@code &} begins a code, and digits after a font size would be read as part of that. */
    private void fillHeader(Element header) {
        String before = header.getTextContent();
        String after = Paragraph.PLACEHOLDER.matcher(before).replaceAll(found -> {
            String text = values.apply(found.group(1)).text().replace("&", "&&").replaceAll(ESCAPE, "_" + NOTHING);
            boolean afterSize = ENDS_IN_FONT_SIZE
                    .matcher(before.substring(0, found.start()))
                    .find();
            return Matcher.quoteReplacement(afterSize ? NOTHING + text : text);
        });
        if (after.length() > LONGEST_HEADER && !after.equals(before)) {
            after = after.substring(0, LONGEST_HEADER).replaceAll("[&\\p{Cs}]+$", "");
        }
        header.setTextContent(after);
    }

    private static void clear(Element cell) {
        cell.removeAttribute("t");
        Stream.concat(within(cell, "v").stream(), within(cell, "is").stream()).forEach(DocumentParts::remove);
    }

    private static Optional<Element> findAt(List<Element> elements, String index) {
        return Optional.of(index.strip())
                .filter(digits -> digits.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .filter(place -> place < elements.size())
                .map(elements::get);
    }

    private static List<Element> all(List<Element> roots, String name) {
        return roots.stream().flatMap(root -> within(root, name).stream()).toList();
    }
}
