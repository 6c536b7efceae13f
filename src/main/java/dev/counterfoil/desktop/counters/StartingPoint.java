package dev.counterfoil.desktop.counters;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.function.UnaryOperator;

/** The ways of numbering from which a new counter can begin. */
enum StartingPoint {
    YEARLY("INV-{YYYY}-{N:4}", Restart.YEARLY),
    RUNNING("INV-{N:5}", Restart.NEVER),
    MONTHLY("{YYYY}{MM}-{N:3}", Restart.MONTHLY),
    MONTHLY_COUNT_FIRST("{N}/{MM}/{YYYY}", Restart.MONTHLY),
    FISCAL("INV/{FY:2}-{FYE:2}/{N:4}", Restart.FISCAL, settings -> settings.fiscalStart(4)),
    CREDIT_NOTES("CN-{YYYY}-{N:4}", Restart.YEARLY),
    PLAIN("{N}", Restart.NEVER),
    CODES("{CODE}-{YYYY}-{N:3}", Restart.YEARLY, settings -> settings.codes(CodeList.ANY)),
    RANGES("B01{N:8}", Restart.NEVER),
    PAYMENT("{YYYY}{N:4}", Restart.YEARLY, settings -> settings.paymentScheme(PaymentScheme.RF)),
    WEEKLY("{WY}-{WW}-{N:3}", Restart.WEEKLY),
    TAX_YEAR("{FY}/{N:4}", Restart.FISCAL, settings -> settings.fiscalStart(MonthDay.of(4, 6))),
    BUDDHIST("IV{YYYY+543}-{N:4}", Restart.YEARLY),
    ROMAN("{N:3}/INV/{MM:roman}/{YYYY}", Restart.YEARLY);

    @SuppressWarnings("ImmutableEnumChecker") // Settings are immutable.
    final Settings settings;

    StartingPoint(String pattern, Restart restart) {
        this(pattern, restart, UnaryOperator.identity());
    }

    StartingPoint(String pattern, Restart restart, UnaryOperator<Settings.Builder> more) {
        settings = more.apply(Settings.named(name()).pattern(pattern).restart(restart))
                .build();
    }

    String title(LocalDate today) {
        return CounterTexts.TEXT.word("preset", this) + " · "
                + settings.forCode(settings.codes() == null ? null : "BER").format(1, today);
    }
}
