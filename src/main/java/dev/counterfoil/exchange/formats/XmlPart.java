package dev.counterfoil.exchange.formats;

import static java.util.Objects.requireNonNullElse;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Walks the elements of one XML part as they stream past, within the limits. It follows no DTD. */
final class XmlPart {
    private final XMLStreamReader xml;
    private long bytes;
    private long itemStart;
    private int depth;

    XmlPart(Path file, InputStream in) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // The sizes that an archive declares can be wrong, so what passes is measured as well.
        xml = factory.createXMLStreamReader(new FilterInputStream(in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                bytes += read;
                if (bytes - itemStart > ReadingLimits.MOST_IN_A_ROW) {
                    throw ReadingLimits.rowTooLarge(file);
                }
                if (bytes > ReadingLimits.MOST_INFLATED) {
                    throw ReadingLimits.inflatesTooFar(file);
                }
                return read;
            }
        });
    }

    /** Moves to the next element anywhere in the part, and from there counts a row's size anew. */
    boolean nextItem() throws XMLStreamException {
        itemStart = bytes;
        return nextWithin(0);
    }

    /** Returns the depth of the element just begun, by which {@link #nextWithin} knows its end. */
    int depth() {
        return depth;
    }

    /** Moves to the next element inside the one at that depth, and tells whether there is one. */
    boolean nextWithin(int parent) throws XMLStreamException {
        return nextWithin(parent, null);
    }

    /** As {@link #nextWithin(int)}, adding the text on the way. */
    boolean nextWithin(int parent, @Nullable StringBuilder text) throws XMLStreamException {
        while (depth >= parent && xml.hasNext()) {
            xml.next();
            if (xml.isStartElement()) {
                depth++;
                return true;
            } else if (xml.isEndElement()) {
                depth--;
            } else if (text != null && xml.hasText() && xml.getEventType() != XMLStreamConstants.COMMENT) {
                text.append(xml.getText());
            }
        }
        return false;
    }

    /** Returns the text of the element just begun, and moves to its end. */
    String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        int own = depth;
        while (nextWithin(own, text)) {
            // The text of inner elements is added on the way.
        }
        return text.toString();
    }

    String name() {
        return xml.getLocalName();
    }

    /** Returns an attribute, which is empty if it is missing. */
    String attribute(String name) {
        return requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    int number(String attribute, int otherwise) {
        String digits = attribute(attribute).strip();
        return digits.isEmpty() ? otherwise : Integer.parseInt(digits);
    }
}
