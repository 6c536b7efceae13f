package dev.counterfoil.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The ways in which people type a name on a keyboard that lacks its letters. */
public final class Spellings {
    private static final int REMEMBERED = 50_000;
    private static final Pattern MARKS = Pattern.compile("[\\u0300-\\u036f]");
    private static final Map<String, String> SPELLED_OUT =
            Map.of("Ä", "AE", "Ö", "OE", "Ü", "UE", "Å", "AA", "Ø", "OE");
    /** Letters that Unicode does not split into a base and an accent. */
    private static final Map<String, String> UNSPLIT =
            Map.of("Ø", "O", "Ł", "L", "Đ", "D", "Æ", "AE", "Œ", "OE", "’", "'");

    private Spellings() {}

    /** Returns a test for texts that hold the searched one: {@code Müller} is found by {@code muller} and by {@code mueller}. */
    public static Predicate<String> finder(String search) {
        String bare = bare(search);
        String spelledOut = spelledOut(search);
        Predicate<String> accented =
                text -> bare(text).contains(bare) || spelledOut(text).contains(spelledOut);
        // Taking accents off is slow, and a customer's name comes again and again.
        Map<String, Boolean> known = new ConcurrentHashMap<>();
        return text -> {
            if (!Texts.isAscii(text)) {
                return known.size() < REMEMBERED ? known.computeIfAbsent(text, accented::test) : accented.test(text);
            }
            String folded = text.toUpperCase(Locale.ROOT);
            return folded.contains(bare) || folded.contains(spelledOut);
        };
    }

    /** Returns a text without case and accents. */
    public static String bare(String text) {
        String folded = Texts.fold(text);
        return Texts.isAscii(folded)
                ? folded
                : replaced(
                        MARKS.matcher(Normalizer.normalize(folded, Normalizer.Form.NFD))
                                .replaceAll(""),
                        UNSPLIT);
    }

    private static String spelledOut(String text) {
        String folded = Texts.fold(text);
        return Texts.isAscii(folded) ? folded : bare(replaced(folded, SPELLED_OUT));
    }

    private static String replaced(String text, Map<String, String> letters) {
        String result = text;
        for (Map.Entry<String, String> letter : letters.entrySet()) {
            result = result.replace(letter.getKey(), letter.getValue());
        }
        return result;
    }
}
