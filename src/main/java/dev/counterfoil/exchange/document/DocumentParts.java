package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The files inside a document's zip. Those that nobody opens as XML go into the copy byte for byte. */
final class DocumentParts {
    private static final int MOST_BYTES = 100 << 20;

    /** How deep elements may lie within each other. Writing a part out takes a stack as deep as that. */
    static final int MOST_DEPTH = 500;

    /** A part is damaged, or nested too deep. */
    static final class NotXml extends RuntimeException {
        private static final long serialVersionUID = 1;

        private NotXml(Exception cause) {
            super(cause);
        }

        /** Java's parser has a code for that limit, and no exception of its own. */
        boolean isTooDeep() {
            return String.valueOf(getMessage()).contains("JAXP00010006");
        }
    }

    private final Map<String, byte[]> parts;
    private final Map<String, Document> opened = new HashMap<>();

    DocumentParts(Map<String, byte[]> parts) {
        this.parts = parts;
    }

    static Map<String, byte[]> unzip(Path file) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>();
        int room = MOST_BYTES;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    room -= take(entry, in, room, parts);
                }
            }
        }
        return parts;
    }

    /** Reads what {@link #zip} wrote. Not every program's zip can be read from its beginning. */
    static Map<String, byte[]> unzip(byte[] zipped) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>();
        int room = MOST_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(zipped))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                room -= take(entry, zip, room, parts);
            }
        }
        return parts;
    }

    private static int take(ZipEntry entry, InputStream in, int room, Map<String, byte[]> parts) throws IOException {
        byte[] content = in.readNBytes(room);
        if (content.length == room) {
            throw new ZipException("Too large for a template");
        }
        parts.put(entry.getName(), content);
        return content.length;
    }

    /** Returns the root of each part whose name matches. What is changed in it goes into the {@link #zip}. */
    List<Element> open(String names) {
        List<Element> roots = new ArrayList<>();
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
            if (part.getKey().matches(names)) {
                Document xml = opened.get(part.getKey());
                if (xml == null) {
                    xml = parse(part.getValue());
                    opened.put(part.getKey(), xml);
                }
                roots.add(xml.getDocumentElement());
            }
        }
        return roots;
    }

    /** Returns the root of each part that is open, or is XML and holds a text. */
    List<Element> openWith(String text) {
        return parts.entrySet().stream()
                .filter(part -> opened.containsKey(part.getKey())
                        || (part.getKey().matches(".*\\.(xml|rels|vml)")
                                && new String(part.getValue(), ISO_8859_1)
                                        .replace("\0", "")
                                        .contains(text)))
                .flatMap(part -> open(Pattern.quote(part.getKey())).stream())
                .toList();
    }

    /** Returns the elements with this name, in any namespace and at any depth. */
    static List<Element> within(Element parent, String name) {
        NodeList found = parent.getElementsByTagNameNS("*", name);
        List<Element> elements = new ArrayList<>();
        for (int i = 0, count = found.getLength(); i < count; i++) {
            elements.add((Element) found.item(i));
        }
        return elements;
    }

    /** Makes an element in the namespace of another. */
    static Element create(Element like, String name) {
        String prefix = like.getPrefix() == null ? "" : like.getPrefix() + ":";
        return like.getOwnerDocument().createElementNS(like.getNamespaceURI(), prefix + name);
    }

    static void remove(Element element) {
        element.getParentNode().removeChild(element);
    }

    byte[] zip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                Document xml = opened.get(part.getKey());
                byte[] content = xml == null ? part.getValue() : serialize(xml);
                ZipEntry entry = new ZipEntry(part.getKey());
                // The same parts give the same bytes.
                entry.setTimeLocal(LocalDate.of(2000, 1, 1).atStartOfDay());
                // OpenDocument wants its first part readable without unpacking.
                if (part.getKey().equals("mimetype") || content.length == 0) {
                    CRC32 checksum = new CRC32();
                    checksum.update(content);
                    entry.setMethod(ZipEntry.STORED);
                    entry.setSize(content.length);
                    entry.setCrc(checksum.getValue());
                }
                zip.putNextEntry(entry);
                zip.write(content);
            }
        }
        return bytes.toByteArray();
    }

    private static Document parse(byte[] content) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", MOST_DEPTH);
            DocumentBuilder builder = factory.newDocumentBuilder();
            // Without a handler the parser prints its errors.
            builder.setErrorHandler(new DefaultHandler());
            Document xml = builder.parse(new ByteArrayInputStream(content));
            xml.setXmlStandalone(true);
            return xml;
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new NotXml(e);
        }
    }

    private static byte[] serialize(Document xml) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(xml), new StreamResult(bytes));
        } catch (TransformerException e) {
            throw new IOException(e);
        }
        return bytes.toByteArray();
    }
}
