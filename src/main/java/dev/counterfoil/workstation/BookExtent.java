package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How far each history of a book went at one moment. */
record BookExtent(List<Head> heads) {
    private static final Pattern LINE = Pattern.compile("(?m)^(\\d{1,18}) (\\w+) (.+)$");

    record Head(long entries, String hash, String counter) {}

    static BookExtent of(List<Verification> chains) {
        return new BookExtent(chains.stream()
                .map(chain -> new Head(chain.entries(), chain.hash(), chain.counter()))
                .toList());
    }

    static BookExtent parse(String text) {
        return new BookExtent(LINE.matcher(text)
                .results()
                .map(line -> new Head(Long.parseLong(line.group(1)), line.group(2), line.group(3)))
                .toList());
    }

    String text() {
        return heads.stream()
                .map(head -> head.entries + " " + head.hash + " " + head.counter)
                .collect(Collectors.joining("\n"));
    }

    long entries() {
        return heads.stream().mapToLong(Head::entries).sum();
    }

    boolean isAllOf(List<Counter> counters) {
        return heads.stream()
                .map(Head::hash)
                .collect(Collectors.toSet())
                .containsAll(counters.stream().map(Counter::hash).toList());
    }

    /** Tells whether a book is known to hold all of this still, as one that was restored or put back does not. */
    boolean isPartOf(Book book) {
        Map<String, String> hashes = book.counters().stream().collect(Collectors.toMap(Counter::name, Counter::hash));
        return !heads.isEmpty()
                && heads.stream()
                        .allMatch(head -> hashes.containsKey(head.counter)
                                && (head.hash.equals(hashes.get(head.counter))
                                        || book.history(head.counter, Filter.ALL, head.entries + 1, 1).stream()
                                                .anyMatch(row ->
                                                        row.entry().hash().equals(head.hash))));
    }
}
