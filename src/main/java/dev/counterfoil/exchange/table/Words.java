package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of English, German, French and Spanish sheets, compared without case, accents or punctuation. */
public final class Words {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Set<String> CANCELLED = setOf(
            "void voided cancel cancelled canceled annulled deleted storniert storno annulliert ungultig ungueltig geloscht geloescht"
                    + " annule annulee supprime supprimee anulado anulada cancelado cancelada eliminado eliminada");
    private static final Set<String> CANCELLATION = setOf("cancellation stornierung annulation anulacion");
    private static final Set<String> NOT_WHOLLY =
            setOf("not no non partly partially nicht kein keine teilweise pas partiellement parcialmente sin");
    private static final Set<String> YES = setOf("yes y x true 1 ja j wahr oui vrai si verdadero");
    private static final Set<String> DRAFT = setOf("draft entwurf brouillon borrador");
    private static final String TOTAL_WORD = "(?:(?:grand|sub|sous)[ -]?)?(?:totals?|totaux|totales|sum|suma|somme"
            + "|(?:gesamt|zwischen|end|monats|jahres)?summen?|gesamt(?:betrag|ergebnis)?|insgesamt|ergebnis|[uü]bertrag)";
    private static final Pattern TOTAL = Pattern.compile("(?iu)" + TOTAL_WORD + "(?:[\\s:]+(.*))?");
    /** What follows the word in a total's label, but not in a firm's name. */
    private static final Set<String> OF_A_TOTAL = setOf(
            "for of all amount net gross sales invoices invoiced due paid open incl excl year month quarter eur usd gbp chf"
                    + " fur aller netto brutto betrag rechnungen umsatz offen jahr monat quartal inkl"
                    + " pour de du des ht ttc general factures annee mois del facturas facturado ano mes");

    private Words() {}

    /** Returns the words of a list that has spaces between them. */
    public static Set<String> setOf(String words) {
        return Set.of(words.split(" ", -1));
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

    /** Tells whether a status means cancelled, as "cancelled by phone" does and "not cancelled" does not. */
    public static boolean meansCancelled(String text) {
        List<String> words = of(text);
        return words.stream().anyMatch(word -> CANCELLED.contains(word) || CANCELLATION.contains(word))
                && Collections.disjoint(words, NOT_WHOLLY);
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
