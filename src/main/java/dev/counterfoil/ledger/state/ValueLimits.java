package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Settings;
import java.util.Objects;

/** Which values a counter can take. */
public final class ValueLimits {
    private ValueLimits() {}

    public static boolean isOnStep(Settings settings, long value) {
        return (value - settings.start()) % settings.step() == 0;
    }

    public static void requireOnStep(Settings settings, long value) {
        if (!isOnStep(settings, value)) {
            throw InvalidInputException.because(
                    "number.off-step", value, settings.name(), settings.start(), settings.step());
        }
    }

    /** Returns the highest value that may be taken. */
    public static long end(Draft draft) {
        Settings settings = draft.settings();
        long end = Math.min(Objects.requireNonNullElse(settings.end(), Long.MAX_VALUE), ceiling(settings));
        return Math.min(end, LinkedRow.end(draft));
    }

    /** Returns the highest value that leaves room in 64 bits for the next value. */
    public static long ceiling(Settings settings) {
        return Long.MAX_VALUE - settings.step();
    }

    /** Refuses a number that is longer than the counter, or its payment reference, allows. */
    public static void requireShortEnough(Settings settings, String number) {
        PaymentScheme scheme = settings.paymentScheme();
        if (scheme != null && settings.findPaymentReference(number).isEmpty()) {
            throw EXHAUSTED.because("payment.exhausted", number, scheme.word());
        }
        Integer limit = settings.maxLength();
        if (limit != null && number.codePointCount(0, number.length()) > limit) {
            throw EXHAUSTED.because("number.too-long", number, limit);
        }
    }

    public static long onStepAbove(Settings settings, long value) {
        return value + 1 + Math.floorMod(settings.start() - value - 1, settings.step());
    }
}
