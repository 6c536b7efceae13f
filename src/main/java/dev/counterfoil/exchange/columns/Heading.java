package dev.counterfoil.exchange.columns;

import static dev.counterfoil.exchange.columns.Meaning.AMOUNT;
import static dev.counterfoil.exchange.columns.Meaning.CUSTOMER;
import static dev.counterfoil.exchange.columns.Meaning.DATE;
import static dev.counterfoil.exchange.columns.Meaning.DOCUMENT;
import static dev.counterfoil.exchange.columns.Meaning.ENTERED;
import static dev.counterfoil.exchange.columns.Meaning.EVENT;
import static dev.counterfoil.exchange.columns.Meaning.FILLER;
import static dev.counterfoil.exchange.columns.Meaning.FIRM;
import static dev.counterfoil.exchange.columns.Meaning.ID;
import static dev.counterfoil.exchange.columns.Meaning.INVOICE;
import static dev.counterfoil.exchange.columns.Meaning.ISSUE;
import static dev.counterfoil.exchange.columns.Meaning.ITEM;
import static dev.counterfoil.exchange.columns.Meaning.JOURNAL;
import static dev.counterfoil.exchange.columns.Meaning.NAME;
import static dev.counterfoil.exchange.columns.Meaning.NUMBER;
import static dev.counterfoil.exchange.columns.Meaning.OTHER;
import static dev.counterfoil.exchange.columns.Meaning.PAYMENT;
import static dev.counterfoil.exchange.columns.Meaning.POSTING;
import static dev.counterfoil.exchange.columns.Meaning.REFERENCE;
import static dev.counterfoil.exchange.columns.Meaning.REMARK;
import static dev.counterfoil.exchange.columns.Meaning.SHORT_NUMBER;
import static dev.counterfoil.exchange.columns.Meaning.SIDE;
import static dev.counterfoil.exchange.columns.Meaning.STATUS;
import static dev.counterfoil.exchange.columns.Meaning.TEXT;
import static dev.counterfoil.exchange.columns.Meaning.TYPE;
import static dev.counterfoil.exchange.columns.Meaning.WHEN;

import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A heading, taken word by word, whether it is written {@code Invoice Date}, {@code invoiced_at} or {@code PieceDate}.
 * For each role it gives points: from {@link #NAMES_IT} on it names the role, and {@link #NEVER} rules it out.
 */
public final class Heading {
    static final int NEVER = -99;
    static final int NAMES_IT = 4;

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
    private static final Pattern WORD_BEGINS =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\p{L})(?=\\d)");
    private static final Pattern TWO_WORDS = Pattern.compile("\\b(?:(bill)(?:ed)? (to)|(credit) (note))\\b");

    private final Set<Meaning> meanings = EnumSet.noneOf(Meaning.class);
    private final List<String> words;
    private int unknown;

    public Heading(String text) {
        String spaced = text.length() > 80
                ? ""
                : WORD_BEGINS
                        .matcher(ASIDE.matcher(text).replaceAll(" ").replace("#", " no "))
                        .replaceAll(" ");
        words = Words.of(TWO_WORDS.matcher(String.join(" ", Words.of(spaced))).replaceAll("$1$2$3$4"));
        for (String word : words) {
            List<Meaning> known = Meaning.of(word);
            meanings.addAll(known);
            // The first of several like fields is the main one: Belegfeld 1.
            unknown += known.isEmpty() && !word.equals("1") ? 1 : 0;
        }
        meanings.remove(FILLER);
    }

    /** Returns how many roles a row's cells name, which tells a row of headings from others. */
    public static int rolesNamedIn(Row row) {
        List<Heading> headings = row.cells().stream()
                .filter(cell -> !cell.isBlank())
                .limit(200)
                .map(cell -> new Heading(cell.text()))
                .toList();
        return (int) Stream.of(ColumnRole.values())
                .filter(role -> headings.stream().anyMatch(heading -> heading.names(role)))
                .count();
    }

    public boolean names(ColumnRole role) {
        return points(role) >= NAMES_IT;
    }

    /** Tells whether it says more than "No.", which may count rows or customers. */
    public boolean namesADocumentsNumber() {
        return names(ColumnRole.NUMBER) && has(INVOICE, DOCUMENT);
    }

    /** Tells whether it is a word such as "Voided", beneath which a yes or a date cancels the row. */
    public boolean meansCancelled() {
        return Words.speaksOfCancelling(String.join(" ", words))
                && !has(AMOUNT, REMARK, NAME, NUMBER, SHORT_NUMBER)
                && unknown <= 1
                && !words.contains("by");
    }

    /** Tells whether this is ERPNext's state of a document, in which 2 is cancelled. */
    public boolean isDocstatus() {
        return words.equals(List.of("docstatus"));
    }

    /** Tells whether it heads free text, which may differ from line to line of one invoice. */
    public boolean isFreeText() {
        return has(TEXT, REMARK) && !has(CUSTOMER);
    }

    /** Tells whether it names a ledger's journal, of which only that of sales holds invoices. */
    public boolean isJournal() {
        return has(JOURNAL);
    }

    boolean isAccount() {
        return words.stream().anyMatch(word -> word.matches("accounts?|(gegen)?konto|compte|cuenta"));
    }

    boolean has(Meaning... any) {
        return Stream.of(any).anyMatch(meanings::contains);
    }

    int points(ColumnRole role) {
        return switch (role) {
            case NUMBER -> asNumber();
            case DATE -> asDate();
            case REFERENCE -> asReference();
            case STATUS -> asStatus();
            case TYPE -> asType();
        };
    }

    private int asNumber() {
        if (has(DATE, ISSUE, ENTERED, EVENT, PAYMENT, TEXT, REMARK, STATUS, TYPE, JOURNAL, SIDE, ITEM, OTHER)
                || (has(AMOUNT, CUSTOMER, FIRM) && !(has(INVOICE) && has(NUMBER, SHORT_NUMBER)))
                || (has(WHEN) && !has(NUMBER, SHORT_NUMBER))) {
            return NEVER;
        }
        int noun = has(NUMBER, SHORT_NUMBER) ? 3 : has(REFERENCE) ? 1 : has(ID, NAME) ? -3 : 0;
        // "Invoiced" or "Billing" alone heads a tick or a method.
        if (noun == 0 && String.join(" ", words).matches(".*(ed|ing|ion)")) {
            return 0;
        }
        if (has(INVOICE, DOCUMENT)) {
            return Math.max(0, (has(INVOICE) ? 8 : 6) + noun - 3 * unknown - (has(CUSTOMER, FIRM) ? 3 : 0));
        }
        if (has(POSTING) || unknown > 0) {
            return noun > 0 ? 2 : 0;
        }
        return has(NUMBER) ? 7 : has(SHORT_NUMBER) ? 5 : has(REFERENCE, ID, NAME) ? 2 : 0;
    }

    private int asDate() {
        if (has(EVENT, PAYMENT, OTHER, ITEM, NUMBER, SHORT_NUMBER, ID, STATUS) || meansCancelled()) {
            return NEVER;
        }
        if (has(ENTERED)) {
            return 1;
        }
        if (!has(DATE, WHEN, ISSUE)) {
            return has(INVOICE) ? 3 : 2;
        }
        if (has(INVOICE, DOCUMENT, ISSUE)) {
            return Math.max(2, (has(INVOICE) ? 10 : 8) - 3 * unknown);
        }
        return has(DATE) && unknown == 0 ? (has(POSTING) ? 4 : 6) : 2;
    }

    private int asReference() {
        if (has(DATE, WHEN, EVENT, PAYMENT, STATUS, TYPE, JOURNAL, AMOUNT, SIDE, ITEM, OTHER, REMARK, ENTERED)) {
            return NEVER;
        }
        if (has(CUSTOMER, FIRM)) {
            int points =
                    has(NUMBER, SHORT_NUMBER, ID, REFERENCE) ? 4 : (has(CUSTOMER) ? 10 : 8) + (has(NAME, TEXT) ? 1 : 0);
            return Math.max(0, points - 2 * unknown);
        }
        if (has(TEXT)) {
            return 1;
        }
        if (has(INVOICE, DOCUMENT, NUMBER, SHORT_NUMBER, ID)) {
            return NEVER;
        }
        return Math.max(0, (has(NAME) ? 7 : has(REFERENCE) ? 5 : 0) - 2 * unknown);
    }

    private int asStatus() {
        if (meansCancelled()) {
            return 10;
        }
        if (!(has(STATUS) || words.equals(List.of("state"))) || has(OTHER, ITEM, CUSTOMER, EVENT, DATE, WHEN)) {
            return NEVER;
        }
        return has(PAYMENT) ? 4 : (has(INVOICE, DOCUMENT) ? 8 : 7) - 2 * unknown;
    }

    private int asType() {
        if (has(PAYMENT, OTHER, ITEM, CUSTOMER, AMOUNT, EVENT, REMARK, STATUS) || (has(TEXT) && !has(JOURNAL))) {
            return NEVER;
        }
        return has(TYPE, JOURNAL) && unknown <= 1 && !has(NUMBER, SHORT_NUMBER) ? NAMES_IT + (has(TEXT) ? 1 : 0) : 0;
    }

    public boolean suggestsAmounts() {
        return has(AMOUNT) && !suggestsDates();
    }

    public boolean suggestsDates() {
        return has(DATE, WHEN);
    }

    /** Tells whether whole figures beneath it name something, as an order's or a year's do, and so are no amounts. */
    public boolean namesSomething() {
        return (has(NUMBER, SHORT_NUMBER, ID, REFERENCE, OTHER, CUSTOMER, FIRM, NAME, TYPE, JOURNAL, STATUS, POSTING)
                        && !has(AMOUNT))
                || !Collections.disjoint(words, Words.listed("no-amount"));
    }

    /** Tells whether a 1 beneath it says yes, as under Paid. */
    public boolean asksWhether() {
        return (has(EVENT) || meansCancelled()) && !has(AMOUNT, ITEM);
    }

    public boolean namesTheCurrency() {
        return !Collections.disjoint(words, Words.listed("currency")) && !has(AMOUNT);
    }
}
