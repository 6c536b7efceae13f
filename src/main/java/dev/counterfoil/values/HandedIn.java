package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What was handed in for one counter, and what becomes of it when an admin goes on.
 *
 * @param by how many entries each person, or each file through a person, has handed in
 * @param putBack how many of them continue the history, and are put back as they were
 * @param others how many are carried over by new entries, or answered as practice
 * @param byAdmins those that are put back and that only an admin could have written; going on vouches for them
 * @param twice the numbers among them that the book has also given
 * @param left what could not be carried over, such as a change of settings, and is left to the admin
 */
public record HandedIn(
        String counter,
        Map<String, Long> by,
        long putBack,
        long others,
        List<Entry> byAdmins,
        List<NumberGivenTwice> twice,
        List<Message> left) {
    /** Says it in one sentence. */
    public Message summary() {
        return Message.of("hold.handed-in", counter, by.keySet().stream().toList(), putBack, others);
    }

    /** Returns what needs an admin's eye, with at most so many of each sort. */
    public List<Message> remarks(int most) {
        List<Message> remarks = new ArrayList<>();
        for (List<Message> sort : List.of(
                twice.stream().map(NumberGivenTwice::description).toList(),
                left,
                byAdmins.stream()
                        .map(entry -> Message.of("hold.by-admin", describe(entry, List.of())))
                        .toList())) {
            sort.stream().limit(most - 1).forEach(remarks::add);
            if (sort.size() >= most) {
                remarks.add(
                        sort.size() == most
                                ? sort.get(most - 1)
                                : Message.of("text.and-more", sort.get(most - 1), sort.size() - most));
            }
        }
        return remarks;
    }

    /** Says what an entry did, and who wrote it when. */
    public static Message describe(Entry entry, List<Column> columns) {
        List<Message> parts = new ArrayList<>(List.of(EntryWords.listed(
                EntryWords.kind(entry.kind()),
                entry.number() == null && entry.period() != null ? DetailLine.period(entry.period()) : entry.number(),
                entry.date(),
                entry.reference(),
                StoredMessage.reason(entry))));
        EntryLines.of(entry, columns).stream()
                .limit(entry.kind() == EntryKind.CREATE ? 2 : 10)
                .forEach(line -> parts.add(line.text()));
        return Message.of("hold.entry", DetailLine.joinedTexts(parts), entry.person(), entry.at());
    }
}
