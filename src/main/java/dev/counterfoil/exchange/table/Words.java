package dev.counterfoil.exchange.table;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words of English, German, French and Spanish sheets, compared without case, accents or punctuation. */
final class Words {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern BETWEEN = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Set<String> CANCELLED = setOf(
            "void voided cancel cancelled canceled cancellation annulled storniert storno stornierung annulliert ungultig"
                    + " annule annulee annulation anulado anulada anulacion cancelado cancelada");
    private static final Set<String> NOT_WHOLLY =
            setOf("not no non partly partially nicht kein keine teilweise pas partiellement parcialmente sin");
    private static final Set<String> YES = setOf("yes y x true 1 ja j wahr oui vrai si verdadero");
    private static final String TOTAL_WORD = "(?:(?:grand|sub|sous)[ -]?)?(?:totals?|totaux|totales|sum|suma|somme"
            + "|(?:gesamt|zwischen|end|monats|jahres)?summen?|gesamt(?:betrag|ergebnis)?|insgesamt|ergebnis|[uü]bertrag)";
    private static final Pattern TOTAL = Pattern.compile("(?iu)" + TOTAL_WORD + "(?:[\\s:].*)?");
    private static final Pattern ONLY_TOTAL = Pattern.compile("(?iu)" + TOTAL_WORD + "[\\s:]*");

    private Words() {}

    private static Set<String> setOf(String words) {
        return Set.of(words.split(" ", -1));
    }

    static List<String> of(String text) {
        String plain =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
        return BETWEEN.splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    static boolean meansCancelled(String text) {
        List<String> words = of(text);
        return !Collections.disjoint(words, CANCELLED) && Collections.disjoint(words, NOT_WHOLLY);
    }

    static boolean meansYes(String text) {
        return YES.contains(String.join("", of(text)));
    }

    static boolean beginsWithTotal(String text) {
        return TOTAL.matcher(text).matches();
    }

    static boolean isTotal(String text) {
        return ONLY_TOTAL.matcher(text).matches();
    }
}
