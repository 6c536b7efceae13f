package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways of numbering from which a new counter can begin. In a pattern, %1$s is a prefix that no other counter has,
 * and %2$s what the offices of the window's language put before a credit note's number.
 */
enum StartingPoint {
    YEARLY("%1$s-{YYYY}-{N:4}", Restart.YEARLY),
    AMOUNTS("%1$s-{YYYY}-{N:4}", Restart.YEARLY),
    RUNNING("%1$s-{N:5}", Restart.NEVER),
    MONTHLY("{YYYY}{MM}-{N:3}", Restart.MONTHLY),
    MONTHLY_COUNT_FIRST("{N}/{MM}/{YYYY}", Restart.MONTHLY),
    FISCAL("%1$s/{FY:2}-{FYE:2}/{N:4}", Restart.FISCAL, settings -> settings.fiscalStart(4)),
    CREDIT_NOTES("%2$s-{YYYY}-{N:4}", Restart.YEARLY),
    PLAIN("{N}", Restart.NEVER),
    CODES("{CODE}-{YYYY}-{N:3}", Restart.YEARLY, settings -> settings.codes(CodeList.ANY)),
    RANGES("B01{N:8}", Restart.NEVER),
    PAYMENT("{YYYY}{N:4}", Restart.YEARLY, settings -> settings.paymentScheme(PaymentScheme.RF)),
    WEEKLY("{WY}-{WW}-{N:3}", Restart.WEEKLY),
    TAX_YEAR("{FY}/{N:4}", Restart.FISCAL, settings -> settings.fiscalStart(MonthDay.of(4, 6))),
    BUDDHIST("IV{YYYY+543}-{N:4}", Restart.YEARLY),
    ROMAN("{N:3}/INV/{MM:roman}/{YYYY}", Restart.YEARLY);

    private final String pattern;
    private final Restart restart;

    @SuppressWarnings("ImmutableEnumChecker") // It keeps no state.
    private final UnaryOperator<Settings.Builder> more;

    StartingPoint(String pattern, Restart restart) {
        this(pattern, restart, UnaryOperator.identity());
    }

    StartingPoint(String pattern, Restart restart, UnaryOperator<Settings.Builder> more) {
        this.pattern = pattern;
        this.restart = restart;
        this.more = more;
    }

    /** Returns what to put before the numbers of a new counter: the first of the usual prefixes that no other has. */
    static String freePrefix(List<Counter> others) {
        return Stream.concat(
                        Stream.of("invoice", "credit-note", "delivery-note")
                                .map(kind -> ScreenTexts.COMMON.get("prefix." + kind)),
                        IntStream.iterate(2, place -> place + 1)
                                .mapToObj(place -> ScreenTexts.COMMON.get("prefix.invoice") + place))
                .filter(prefix -> others.stream()
                        .noneMatch(
                                other -> Texts.fold(other.settings().pattern().toString())
                                        .matches(Pattern.quote(prefix) + "(\\W.*)?")))
                .findFirst()
                .orElseThrow();
    }

    Settings settings(String prefix) {
        String written = pattern.formatted(prefix, ScreenTexts.COMMON.get("prefix.credit-note"));
        return more.apply(Settings.named(name()).pattern(written).restart(restart))
                .build();
    }

    String title(String prefix, LocalDate today) {
        Settings settings = settings(prefix);
        return CounterTexts.TEXT.word("preset", this) + " · "
                + settings.forCode(settings.codes() == null ? null : ScreenTexts.COMMON.get("example.code"))
                        .format(1, today);
    }
}
