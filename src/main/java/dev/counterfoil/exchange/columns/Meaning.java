package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a word in a heading speaks of. The words are {@linkplain Words#listed listed} under {@code heading}. */
enum Meaning {
    INVOICE,
    DOCUMENT,
    ISSUE,
    POSTING,
    NUMBER,
    SHORT_NUMBER,
    ID,
    REFERENCE,
    DATE,
    /** Makes a date of what goes before it, as in {@code invoiced_at}. */
    WHEN,
    /** When a row was put in, which is often the document's day too. */
    ENTERED,
    /** Any other event in an invoice's life. */
    EVENT,
    PAYMENT,
    CUSTOMER,
    FIRM,
    NAME,
    TEXT,
    REMARK,
    STATUS,
    TYPE,
    JOURNAL,
    AMOUNT,
    /** Found only in the postings of a ledger. */
    SIDE,
    /** Found in a list of invoices' lines. */
    ITEM,
    /** Something else that has a number, a date or a name of its own. */
    OTHER,
    /** Says nothing either way. */
    FILLER;

    private static final Map<String, Meaning> BY_WORD = new HashMap<>();
    private static final int SHORTEST_PART = 2;

    static {
        for (Meaning meaning : values()) {
            Words.listed("heading." + meaning.name().toLowerCase(Locale.ROOT))
                    .forEach(word -> BY_WORD.put(word, meaning));
        }
    }

    /** Returns what a word means: one thing, several if it is put together like Rechnungsdatum, or none. */
    static List<Meaning> of(String word) {
        Meaning whole = BY_WORD.getOrDefault(
                word, word.matches(".{4,}[sn]") ? BY_WORD.get(word.substring(0, word.length() - 1)) : null);
        if (whole != null) {
            return List.of(whole);
        }
        for (int cut = Math.min(word.length() - SHORTEST_PART, 14); cut >= SHORTEST_PART; cut--) {
            Meaning first = BY_WORD.get(word.substring(0, cut));
            if (first == null || (cut < 4 && first != INVOICE && first != SHORT_NUMBER)) {
                continue;
            }
            // German joins words with an s or an n.
            for (int next = cut; next <= ("sn".indexOf(word.charAt(cut)) < 0 ? cut : cut + 1); next++) {
                List<Meaning> rest = word.length() - next < SHORTEST_PART ? List.of() : of(word.substring(next));
                if (!rest.isEmpty()) {
                    return Stream.concat(Stream.of(first), rest.stream()).toList();
                }
            }
        }
        return List.of();
    }
}
