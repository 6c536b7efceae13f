package dev.counterfoil.model;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.validator.routines.checkdigit.CheckDigit;
import org.apache.commons.validator.routines.checkdigit.CheckDigitException;
import org.apache.commons.validator.routines.checkdigit.IBANCheckDigit;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;
import org.apache.commons.validator.routines.checkdigit.ModulusTenCheckDigit;

/**
 * How a payment reference is derived from a number: from its digits, for {@link #RF} also its letters A to Z, and check
 * digits. Later releases may add schemes.
 */
public enum PaymentScheme {
    /** The creditor reference of ISO 11649. */
    RF(1, 21),
    /** Modulus 10: the Swedish OCR number, and one kind of Norwegian KID. */
    LUHN(1, 24),
    /** The other kind of Norwegian KID. Where no digit fits, it ends in a hyphen. */
    MOD11(1, 24),
    /** The Finnish reference number. */
    FI(3, 19),
    /** The Swiss QR reference. */
    CH(1, 26),
    /** The Belgian structured communication. */
    BE(1, 10),
    /** The Swedish OCR number with a length digit. */
    OCR(1, 23);

    private static final Pattern NO_DIGIT = Pattern.compile("[^0-9]");
    private static final Pattern NO_DIGIT_OR_LETTER = Pattern.compile("[^0-9A-Z]");
    private static final Pattern ZEROS = Pattern.compile("^0+");
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}+*/.]");

    final int fewest;
    final int most;

    PaymentScheme(int fewest, int most) {
        this.fewest = fewest;
        this.most = most;
    }

    /** Returns the word that the command line and the history use. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns a number's reference, unless the number is too long or too short for this scheme. */
    public Optional<String> findReference(String number) {
        return findReference(number, "");
    }

    /** As above, with the digits by which a bank has each Swiss reference begin. */
    Optional<String> findReference(String number, String prefix) {
        String stem = stem(number);
        if (stem.length() < fewest || stem.length() > most - prefix.length()) {
            return Optional.empty();
        }
        String kept = kept(number);
        String padded = kept.length() > most ? stem : kept;
        return Optional.of(
                switch (this) {
                    case RF -> "RF" + check(IBANCheckDigit.IBAN_CHECK_DIGIT, "RF00" + stem) + stem;
                    case LUHN -> padded + check(LuhnCheckDigit.LUHN_CHECK_DIGIT, stem);
                    case MOD11 -> padded + modulus11(stem);
                    case FI -> stem + check(new ModulusTenCheckDigit(new int[] {1, 7, 3}, true), stem);
                    case CH -> {
                        String digits = prefix + "0".repeat(most - prefix.length() - stem.length()) + stem;
                        yield digits + recursiveModulus10(digits);
                    }
                    case OCR -> {
                        // The length counts itself and the check digit.
                        String digits = stem + (stem.length() + 2) % 10;
                        yield digits + check(LuhnCheckDigit.LUHN_CHECK_DIGIT, digits);
                    }
                    case BE -> {
                        long value = Long.parseLong(stem);
                        String digits = String.format(Locale.ROOT, "%010d%02d", value, (value - 1) % 97 + 1);
                        yield "+++" + digits.substring(0, 3) + "/" + digits.substring(3, 7) + "/" + digits.substring(7)
                                + "+++";
                    }
                });
    }

    /** Returns a test for the number that a reference stands for, as a bank prints it; nothing if the text is no valid one. */
    public Optional<Predicate<String>> findNumberTest(String reference, String prefix) {
        String typed = SPACING.matcher(Texts.fold(reference)).replaceAll("");
        if (typed.length() < (this == RF ? 5 : 2)) {
            return Optional.empty();
        }
        String digits = this == RF
                ? typed.substring(4)
                : typed.substring(0, typed.length() - (this == BE || this == OCR ? 2 : 1));
        String stem =
                stem(digits.substring(prefix.isEmpty() ? 0 : Math.max(0, digits.length() - most + prefix.length())));
        return findReference(stem, prefix)
                .map(right -> SPACING.matcher(right).replaceAll(""))
                .filter(right -> withoutZeros(right).equals(withoutZeros(typed)))
                .map(right -> number -> stem(number).equals(stem));
    }

    /** Returns what tells one reference from another. Banks add and drop zeros in front of one that is all digits. */
    public String stem(String number) {
        return this == RF ? kept(number) : withoutZeros(kept(number));
    }

    /** Returns the characters of a text that a reference can hold. */
    String kept(String text) {
        return (this == RF ? NO_DIGIT_OR_LETTER : NO_DIGIT)
                .matcher(Texts.foldCase(text))
                .replaceAll("");
    }

    private static String withoutZeros(String digits) {
        return ZEROS.matcher(digits).replaceFirst("");
    }

    private static String check(CheckDigit method, String stem) {
        try {
            return method.calculate(stem);
        } catch (CheckDigitException e) {
            throw new IllegalStateException("A stem has only digits and letters, and is not zero: " + stem, e);
        }
    }

    private static char modulus11(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += (digits.charAt(digits.length() - 1 - i) - '0') * (2 + i % 6);
        }
        return "0-987654321".charAt(sum % 11);
    }

    private static int recursiveModulus10(String digits) {
        int carry = 0;
        for (int i = 0; i < digits.length(); i++) {
            carry = "0946827135".charAt((carry + digits.charAt(i) - '0') % 10) - '0';
        }
        return (10 - carry) % 10;
    }
}
