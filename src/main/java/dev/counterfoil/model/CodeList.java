package dev.counterfoil.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The codes, such as branches or customers, for each of which a counter counts separately.
 *
 * @param listed the codes that are allowed, in order; if there are none, any is
 */
public record CodeList(List<String> listed) {
    /** Any code begins a count when it is first used. */
    public static final CodeList ANY = new CodeList(List.of());

    static final Pattern CODE = Pattern.compile("[\\p{L}0-9]{1,16}");

    /** A list is part of the counter's settings, whose room is limited. */
    private static final int LONGEST = 5_000;

    public CodeList {
        listed = listed.stream().map(CodeList::checked).distinct().sorted().toList();
        if (listed.equals(List.of("ANY"))) {
            listed = List.of();
        }
        if (String.join(",", listed).length() > LONGEST) {
            throw InvalidInputException.because("code.list-too-long", LONGEST);
        }
    }

    /** Reads {@code any}, or codes with commas, semicolons or spaces between them. */
    public static CodeList parse(String text) {
        List<String> codes = Arrays.stream(text.split("[,;\\s]+"))
                .filter(code -> !code.isEmpty())
                .toList();
        if (codes.isEmpty()) {
            throw InvalidInputException.because("code.list-empty");
        }
        return new CodeList(codes);
    }

    /** Returns a code as it is stored and shown, in upper case. */
    public static String checked(String code) {
        String folded = Texts.fold(code);
        if (!isCode(folded)) {
            throw InvalidInputException.because("code.malformed", code);
        }
        return folded;
    }

    public static boolean isCode(String text) {
        return CODE.matcher(text).matches();
    }

    public boolean isAny() {
        return listed.isEmpty();
    }

    public boolean allows(String code) {
        return isAny() || Collections.binarySearch(listed, code) >= 0;
    }

    @Override
    public String toString() {
        return isAny() ? "any" : String.join(",", listed);
    }
}
