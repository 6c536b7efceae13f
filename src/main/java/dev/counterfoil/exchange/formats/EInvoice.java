package dev.counterfoil.exchange.formats;

import com.lowagie.text.pdf.PRStream;
import com.lowagie.text.pdf.PdfName;
import com.lowagie.text.pdf.PdfReader;
import dev.counterfoil.model.Column;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * What a list needs of a structured invoice in UBL or CII, on its own or inside a PDF. No DTD or entity is followed.
 *
 * @param total with tax, and below zero for a credit note
 */
record EInvoice(
        String number,
        LocalDate date,
        String buyer,
        @Nullable BigDecimal total,
        String currency,
        boolean isCreditNote) {
    static final long MOST_BYTES = 50 * ReadingLimits.MEGABYTE;

    /** The codes of UNTDID 1001 that EN 16931 takes for credit notes. */
    private static final Set<String> CREDIT_NOTES =
            Set.of("81", "83", "261", "262", "296", "308", "381", "396", "420", "458", "532");

    private static final Pattern ROOT = Pattern.compile(
            "urn:oasis:names:specification:ubl:\\S+ (Invoice|CreditNote)|\\S* CrossIndustry(Invoice|Document)");
    private static final int MOST_DEPTH = 100;

    /** Where each stands, below the root: first in UBL, then in CII and its forerunner. */
    private enum Part {
        NUMBER("ID|(Header)?ExchangedDocument/ID"),
        DATE("IssueDate|(Header)?ExchangedDocument/IssueDateTime/DateTimeString"),
        TYPE("(Invoice|CreditNote)TypeCode|(Header)?ExchangedDocument/TypeCode"),
        BUYER(
                "AccountingCustomerParty/Party/PartyLegalEntity/RegistrationName|\\w+/Applicable\\w+Agreement/BuyerTradeParty/Name"),
        TRADING_NAME("AccountingCustomerParty/Party/PartyName/Name"),
        TOTAL(
                "LegalMonetaryTotal/TaxInclusiveAmount|\\w+/Applicable\\w+Settlement/\\w+MonetarySummation/GrandTotalAmount"),
        CURRENCY("DocumentCurrencyCode|\\w+/Applicable\\w+Settlement/InvoiceCurrencyCode");

        private final Pattern path;

        Part(String path) {
            this.path = Pattern.compile(path);
        }
    }

    /** Reads a file, and returns nothing if it is sound but holds no such invoice. */
    static Optional<EInvoice> find(Path file, boolean isPdf) throws IOException, XMLStreamException {
        if (!isPdf) {
            try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
                return find(in);
            }
        }
        try (PdfReader pdf = new PdfReader(Files.readAllBytes(file))) {
            for (int i = 0; i < pdf.getXrefSize(); i++) {
                Optional<EInvoice> found =
                        pdf.getPdfObject(i) instanceof PRStream stream ? findAttached(stream) : Optional.empty();
                if (found.isPresent()) {
                    return found;
                }
            }
            return Optional.empty();
        }
    }

    /** The library would unpack a stream whole, however large it gets. */
    private static Optional<EInvoice> findAttached(PRStream stream) throws IOException, XMLStreamException {
        if (!PdfName.EMBEDDEDFILE.equals(stream.getAsName(PdfName.TYPE))
                && !String.valueOf(stream.getAsName(PdfName.SUBTYPE)).contains("xml")) {
            return Optional.empty();
        }
        InputStream raw = new ByteArrayInputStream(PdfReader.getStreamBytesRaw(stream));
        try (InputStream in = stream.contains(PdfName.FILTER) ? new InflaterInputStream(raw) : raw) {
            byte[] content = in.readNBytes((int) MOST_BYTES);
            return MarkupFile.ascii(Arrays.copyOf(content, 200)).strip().startsWith("<")
                    ? find(new ByteArrayInputStream(content))
                    : Optional.empty();
        }
    }

    private static Optional<EInvoice> find(InputStream in) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", MOST_DEPTH);
        XMLStreamReader xml = factory.createXMLStreamReader(in);
        // Peppol puts an envelope round it.
        while (!xml.isStartElement()
                || !ROOT.matcher(xml.getNamespaceURI() + " " + xml.getLocalName())
                        .matches()) {
            if (!xml.hasNext()) {
                return Optional.empty();
            }
            xml.next();
        }
        boolean creditNote = xml.getLocalName().equals("CreditNote");
        Map<Part, String> parts = new EnumMap<>(Part.class);
        Deque<String> path = new ArrayDeque<>();
        while (xml.next() != XMLStreamConstants.END_ELEMENT || path.pollLast() != null) {
            if (xml.isStartElement()) {
                path.add(xml.getLocalName());
                String place = path.size() > 4 ? "" : String.join("/", path);
                for (Part part : Part.values()) {
                    if (part.path.matcher(place).matches()) {
                        parts.putIfAbsent(part, xml.getElementText().strip());
                        path.removeLast();
                    }
                }
            }
        }
        return Optional.of(of(parts, creditNote || CREDIT_NOTES.contains(parts.getOrDefault(Part.TYPE, "")))
                .orElseThrow(() -> new XMLStreamException("No number or no date")));
    }

    private static Optional<EInvoice> of(Map<Part, String> parts, boolean creditNote) {
        String number = parts.getOrDefault(Part.NUMBER, "");
        return Column.findDate(
                        parts.getOrDefault(Part.DATE, "").replaceFirst("^(\\d{4})-?(\\d\\d)-?(\\d\\d).*", "$1-$2-$3"))
                .filter(date -> !number.isEmpty())
                .map(date -> new EInvoice(
                        number,
                        date,
                        parts.getOrDefault(Part.BUYER, parts.getOrDefault(Part.TRADING_NAME, "")),
                        Column.findAmount(parts.get(Part.TOTAL))
                                .map(total -> creditNote ? total.negate() : total)
                                .orElse(null),
                        parts.getOrDefault(Part.CURRENCY, ""),
                        creditNote));
    }
}
