package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.ComingTexts;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Finds used numbers that share a payment reference with each other, or with one still to come. */
final class SharedReferences {
    private final PaymentScheme scheme;
    private final List<ComingTexts> coming;
    private final int longestFirst;
    private final Map<String, String> numbers = new HashMap<>();

    SharedReferences(Settings settings, ToLongFunction<String> nextIn) {
        this.scheme = requireNonNull(settings.paymentScheme());
        List<Settings> stems = settings.forEachListedCode().stream()
                .map(Settings::writingStems)
                .toList();
        this.coming = stems.stream().map(each -> new ComingTexts(each, nextIn)).toList();
        this.longestFirst = stems.get(0).format(0, LocalDate.EPOCH).length();
    }

    void requireOwn(String number) {
        String stem = scheme.stem(number);
        String other = numbers.putIfAbsent(stem, number);
        if (other != null && !other.equals(number)) {
            throw WOULD_REPEAT.because("payment.shared", other, number);
        }
        // A stem of digits has lost the zeros that the pattern may put in front.
        for (int zeros = 0; zeros <= (scheme == PaymentScheme.RF ? 0 : longestFirst); zeros++) {
            String written = "0".repeat(zeros) + stem;
            if (coming.stream().anyMatch(texts -> texts.canWrite(written))) {
                throw WOULD_REPEAT.because("payment.would-share", number);
            }
        }
    }
}
