package dev.counterfoil.cli;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Reseed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What an entry says beyond its columns, in words. */
public final class EntryText {
    private EntryText() {}

    /** Returns the parts, which are shown with commas between them. */
    public static List<Message> details(Entry entry) {
        List<Message> parts = new ArrayList<>();
        if (Detail.BEFORE.isIn(entry)) {
            parts.add(Message.of("cli.entry.before-after", Detail.BEFORE.text(entry), Detail.AFTER.text(entry)));
        }
        Reseed.findStage(entry).ifPresent(parts::add);
        if (Detail.LAST.isIn(entry) && Detail.COUNT.isIn(entry)) {
            parts.add(Message.of("cli.entry.to", Detail.LAST.text(entry)));
        }
        if (Detail.SKIPPED.isIn(entry)) {
            parts.add(Message.of("cli.entry.skipped", Detail.SKIPPED.text(entry)));
        }
        if (Detail.LOST.isIn(entry)) {
            parts.add(Message.of("cli.entry.lost", Detail.LOST.text(entry)));
        }
        if (Detail.WITHDRAWN.isIn(entry)) {
            parts.add(Message.of("cli.entry.withdrawn", Detail.WITHDRAWN.text(entry)));
        }
        Stream.of(Detail.CHANGED, Detail.FOUND)
                .flatMap(line -> Stream.ofNullable(line.text(entry)))
                .map(Message::plain)
                .forEach(parts::add);
        NumberGivenTwice.in(entry).forEach(twice -> parts.add(twice.description()));
        return parts;
    }
}
