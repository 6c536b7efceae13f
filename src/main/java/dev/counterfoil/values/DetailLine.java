package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One thing that an entry's detail says, under a name and in a form that people read. */
public record DetailLine(Message label, Message value) {
    /** Returns label and value as one text. */
    public Message text() {
        return Message.of("entry.labelled", label, value);
    }

    /** Returns several lines as one text. */
    public static Message joined(List<DetailLine> lines) {
        return joinedTexts(lines.stream().map(DetailLine::text).toList());
    }

    /** Returns several texts as one, with a sign between them that no amount or list has. */
    public static Message joinedTexts(List<Message> texts) {
        return texts.stream()
                .reduce((before, after) -> Message.of("entry.and", before, after))
                .orElse(Message.plain(""));
    }

    /** Returns a period's label, with a word for the one period of a counter that never restarts. */
    public static Message period(String label) {
        if (!Period.isEndless(label)) {
            return Message.plain(label);
        }
        String code = Period.codeOf(label);
        return code == null ? Message.of("entry.all-numbers") : Message.plain(code);
    }

    /** Returns where a book is: its URL on the command line, and for the office just the server or the file. */
    public static Message place(String url) {
        return Message.of("text.place", url, url.replaceFirst("^(jdbc:\\w+|ravendb):(https?:)?(//|file:)?", ""));
    }

    /** A line from a later release has no label here, and is shown under its stored name. */
    static Message label(String name) {
        return find("entry.line." + name).or(() -> find("setting." + name)).orElse(Message.plain(name));
    }

    /** Returns a stored value: as a word if the line takes one of a few, as a date if it takes one, or as it is. */
    public static Message value(String name, String stored) {
        return find("entry.word." + name + "." + stored.toLowerCase(Locale.ROOT))
                .or(() -> Column.findDate(stored)
                        .filter(date -> name.equals("date-before") || name.equals("restart-from"))
                        .map(date -> Message.of("text.plain", date)))
                .orElseGet(() -> stored.startsWith("jdbc:") ? place(stored) : Message.plain(stored));
    }

    static Message change(Message before, Message after) {
        return Message.of("entry.change", before, after);
    }

    private static Optional<Message> find(String code) {
        return Optional.of(Message.of(code)).filter(Message::hasText);
    }
}
