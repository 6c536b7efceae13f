package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Whose numbers a report is about.
 *
 * @param organisation the organisation's name, or null to leave a line for it
 * @param book the name of the book's connection, or its URL if it has none
 */
public record Letterhead(@Nullable String organisation, String book) {
    public Letterhead {
        organisation = Texts.reference(organisation);
    }

    /** Returns the book's name; in place of a URL, the name of its database or file. */
    Message bookName() {
        return Message.plain(
                book.startsWith("jdbc:") || book.startsWith("ravendb:")
                        ? book.replaceFirst("[;?].*", "")
                                .replaceFirst("/+$", "")
                                .replaceFirst(".*[/\\\\:]", "")
                        : book);
    }
}
