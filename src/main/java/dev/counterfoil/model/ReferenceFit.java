package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** Decides whether a pattern gives every number a payment reference, and none that another has. */
record ReferenceFit(Settings settings, PaymentScheme scheme) {
    /** Each of its parts that can begin with a zero does. */
    private static final LocalDate EARLY_DAY = LocalDate.of(2030, 1, 7);

    void require() {
        NumberPattern kept = settings.pattern().withLiterals(scheme::kept);
        if (kept.has(DateToken.Unit.ROMAN) && (scheme != PaymentScheme.RF || kept.showsCode())) {
            throw InvalidInputException.because("payment.roman", scheme.word());
        }
        if (kept.runsTogether()) {
            throw InvalidInputException.because("payment.unpadded", scheme.word());
        }
        CodeList codes = settings.codes();
        if (codes != null && !tellsCodesApart(codes, kept)) {
            throw new InvalidInputException(
                    scheme == PaymentScheme.RF
                            ? Message.of("payment.codes-rf", settings.pattern())
                            : Message.of("payment.codes", scheme.word()));
        }
        for (Settings each : settings.forEachListedCode()) {
            requireFit(each, settings.start());
            Long end = settings.end();
            if (end != null) {
                requireFit(each, end);
            }
            settings.ranges().forEach(range -> requireFit(each, range.last()));
            if (scheme != PaymentScheme.RF) {
                requireZerosNotToMatter(each);
            }
        }
    }

    private boolean tellsCodesApart(CodeList codes, NumberPattern kept) {
        List<String> listed = codes.listed();
        if (!listed.stream().allMatch(code -> scheme.kept(code).equals(code))) {
            return false;
        }
        return listed.stream().map(String::length).distinct().count() == 1
                || (scheme == PaymentScheme.RF
                        && (!kept.codeAdjoinsValue()
                                || (!codes.isAny() && listed.stream().allMatch(code -> code.matches("[A-Z]+")))));
    }

    private void requireFit(Settings each, long value) {
        String number = each.format(
                Math.max(
                        value,
                        settings.ranges().isEmpty()
                                ? 0
                                : settings.ranges().get(0).first()),
                EARLY_DAY);
        if (settings.findPaymentReference(number).isEmpty()) {
            throw InvalidInputException.because(
                    "payment.no-fit",
                    number,
                    scheme.word(),
                    scheme.fewest,
                    scheme.most - settings.paymentPrefix().length());
        }
    }

    /** Under {@code {MM}{N}}, 01 with 15 and 11 with 5 are both 115 to a bank. It cannot happen if the value never grows wider. */
    private void requireZerosNotToMatter(Settings each) {
        Long end = settings.end();
        boolean grows = end == null
                || each.format(end, EARLY_DAY).length()
                        > each.format(0, EARLY_DAY).length();
        int zeros = leadingZeros(beforeValue(each, EARLY_DAY));
        // Zeros that every number begins with are harmless.
        boolean constant =
                settings.codes() == null && zeros == leadingZeros(beforeValue(each, LocalDate.of(2030, 11, 28)));
        if (grows && zeros > 0 && !constant) {
            throw InvalidInputException.because("payment.leading-zero", settings.pattern(), scheme.word());
        }
    }

    private String beforeValue(Settings each, LocalDate date) {
        String one = scheme.kept(each.format(Long.MAX_VALUE, date));
        return one.substring(
                0,
                Arrays.mismatch(
                        one.toCharArray(),
                        scheme.kept(each.format(Long.MAX_VALUE / 2, date)).toCharArray()));
    }

    private int leadingZeros(String digits) {
        return digits.length() - scheme.stem(digits).length();
    }
}
