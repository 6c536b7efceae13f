package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of European sheets, compared without case, accents or punctuation. */
public final class Words {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final ResourceBundle LISTS =
            ResourceBundle.getBundle("dev.counterfoil.exchange.table.words", Locale.ROOT);
    private static final Pattern CLAUSE_END = Pattern.compile("[\\p{Pd},;:/()]");
    private static final Set<String> CANCELLED = listed("cancelled");
    private static final Set<String> CANCELLATION = listed("cancellation");
    private static final Set<String> CARRIED_OUT = listed("carried-out");
    private static final Set<String> NOT_WHOLLY = listed("not-wholly");
    private static final Set<String> OF_THE_INVOICE = listed("of-the-invoice");
    private static final Set<String> NOT_THE_INVOICE = listed("not-the-invoice");
    private static final Set<String> YES = listed("yes");
    private static final Set<String> NO = listed("no");
    private static final Set<String> DRAFT = listed("draft");
    private static final String TOTAL_WORD = "(?:(?:grand|sub|sous)[ -]?)?(?:totals?|totaux|totales|sum|suma|somme"
            + "|(?:gesamt|zwischen|end|monats|jahres)?summen?|gesamt(?:betrag|ergebnis)?|insgesamt|ergebnis|[uü]bertrag)";
    private static final Pattern TOTAL = Pattern.compile("(?iu)" + TOTAL_WORD + "(?:[\\s:]+(.*))?");
    private static final Set<String> OF_A_TOTAL = listed("of-a-total");

    private Words() {}

    /** Returns one of the lists in {@code words.properties}. */
    public static Set<String> listed(String name) {
        return Set.copyOf(List.of(LISTS.getString(name).split(" +", -1)));
    }

    /** Returns the words and groups of digits in a text. */
    public static List<String> of(String text) {
        String plain = text.chars().allMatch(c -> c < 128)
                ? text
                : MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                        .replaceAll("");
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; end <= plain.length(); end++) {
            if (end == plain.length() || !Character.isLetterOrDigit(plain.charAt(end))) {
                if (start < end) {
                    words.add(plain.substring(start, end).toLowerCase(Locale.ROOT));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** Tells whether a status says that its invoice is cancelled, as "cancelled by phone" does, and "paid - reminder cancelled" does not. */
    public static boolean meansCancelled(String status) {
        return speaksOfCancelling(status)
                && CLAUSE_END
                        .splitAsStream(status)
                        .map(clause -> of(clause).stream()
                                .dropWhile(word -> OF_THE_INVOICE.contains(word) || word.matches("\\d+"))
                                .limit(2)
                                .toList())
                        .anyMatch(start -> !start.isEmpty()
                                && isCancelling(start.get(0))
                                && Collections.disjoint(start, NOT_THE_INVOICE)
                                && (start.size() == 1
                                        || !CANCELLATION.contains(start.get(0))
                                        || CARRIED_OUT.contains(start.get(1))
                                        || start.get(1).matches("\\d+")));
    }

    /** Tells whether a text has a word for cancelled that it does not deny. */
    public static boolean speaksOfCancelling(String text) {
        List<String> words = of(text);
        return words.stream().anyMatch(Words::isCancelling) && Collections.disjoint(words, NOT_WHOLLY);
    }

    private static boolean isCancelling(String word) {
        return CANCELLED.contains(word) || CANCELLATION.contains(word);
    }

    public static boolean meansDraft(String status) {
        List<String> words = of(status);
        return !Collections.disjoint(words, DRAFT)
                && words.stream().allMatch(word -> DRAFT.contains(word) || OF_THE_INVOICE.contains(word));
    }

    public static boolean meansNo(String text) {
        return NO.contains(String.join("", of(text)));
    }

    /** Tells whether a text says "void" or the like, and nothing else. A question mark is a doubt. */
    public static boolean saysJustCancelled(String text) {
        return isOneOf(CANCELLED, text) && !text.contains("?");
    }

    public static boolean saysJustDraft(String text) {
        return isOneOf(DRAFT, text);
    }

    private static boolean isOneOf(Set<String> known, String text) {
        if (text.length() < 4 || text.length() > 30 || Character.isDigit(text.charAt(text.length() - 1))) {
            return false;
        }
        List<String> words = of(text);
        return words.size() == 1 && known.contains(words.get(0));
    }

    public static boolean meansYes(String text) {
        return YES.contains(String.join("", of(text)));
    }

    /** Returns what follows a leading "Total", which is empty if nothing does. */
    public static Optional<String> findAfterTotal(String text) {
        Matcher total = TOTAL.matcher(text);
        return total.matches() ? Optional.of(requireNonNullElse(total.group(1), "")) : Optional.empty();
    }

    /** Tells whether a text is a total's label, as "Total March" is and "Total Cleaning" is not. */
    public static boolean labelsATotal(String text) {
        return findAfterTotal(text)
                .map(Words::of)
                .filter(rest -> rest.isEmpty()
                        || text.endsWith(":")
                        || OF_A_TOTAL.contains(rest.get(0))
                        || DateText.isMonth(rest.get(0))
                        || rest.get(0).matches("q?[0-9]+"))
                .isPresent();
    }
}
