package dev.counterfoil.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class NumberPatternTest {
    private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 1);

    @Provide
    Arbitrary<String> patterns() {
        Arbitrary<String> side = Arbitraries.of(
                        "{YYYY}", "{yy}", "{Q}", "{MM}", "{DD}", "{FY}", "{FY:2}", "{FYE}", "{fye:2}", "-", "/", "7",
                        "Süd", "ß", "№", ".*", "\\E")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
        return Combinators.combine(side, Arbitraries.of("{N}", "{n:3}", "{N:12}"), side)
                .as((before, value, after) -> before + value + after);
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("{}N:YMQF2049- ß\u0000\n").ofMaxLength(14);
    }

    @Property(seed = "1", tries = 1_000)
    void aNumberReadsBackAsItsValueAndADateThatWritesItAgain(
            @ForAll("patterns") String text,
            @ForAll @LongRange long value,
            @ForAll @IntRange(max = 9_000) int day,
            @ForAll @IntRange(min = 1, max = 12) int fiscalStart) {
        NumberPattern pattern = NumberPattern.parse(text);
        String number = pattern.format(value, FIRST_DAY.plusDays(day), fiscalStart);

        NumberPattern.Match match = pattern.match(" " + number.toLowerCase(Locale.ROOT), fiscalStart)
                .orElseThrow();

        assertThat(match.value()).isEqualTo(value);
        assertThat(match.number()).isEqualTo(number);
        if (match.date() != null) {
            assertThat(pattern.format(value, match.date(), fiscalStart)).isEqualTo(number);
        }
        assertThat(NumberPattern.parse(pattern.toString())).isEqualTo(pattern);
    }

    @Property(seed = "2", tries = 600, maxDiscardRatio = 20)
    void anAcceptedPatternNeverGivesTwoPeriodsOneText(
            @ForAll("patterns") String text,
            @ForAll Restart restart,
            @ForAll @IntRange(min = 1, max = 12) int fiscalStart) {
        NumberPattern pattern = NumberPattern.parse(text);
        Assume.that(pattern.findMissingToken(restart, fiscalStart).isEmpty());

        Map<String, Period> periods = new HashMap<>();
        FIRST_DAY.datesUntil(FIRST_DAY.plusYears(3)).forEach(date -> {
            Period period = Period.of(restart, fiscalStart, date);
            assertThat(periods.computeIfAbsent(pattern.format(1, date, fiscalStart), unused -> period))
                    .isEqualTo(period);
        });
    }

    @Property(seed = "3", tries = 3_000)
    void anyTextIsAPatternOrIsRefusedWithACause(@ForAll("noise") String text) {
        try {
            NumberPattern pattern = NumberPattern.parse(text);
            assertThat(NumberPattern.parse(pattern.toString())).isEqualTo(pattern);
        } catch (InvalidInputException refusal) {
            assertThat(refusal.getMessage()).containsAnyOf("pattern", "token", "width");
        }
    }

    @Property(seed = "4", tries = 2_000)
    void whateverMatchesIsWrittenTheSameButForPadding(@ForAll("digits") String text) {
        NumberPattern.parse("{YY}{MM}{N:3}")
                .match(text, 1)
                .ifPresentOrElse(
                        match -> assertThat(match.number())
                                .startsWith(text.substring(0, 4))
                                .endsWith(Long.toString(match.value())),
                        () -> assertThat(text).doesNotMatch("\\d\\d(0[1-9]|1[0-2])\\d{1,18}"));
    }

    @Provide
    Arbitrary<String> digits() {
        return Arbitraries.strings().withChars("00112359").ofMaxLength(40);
    }

    @Property(seed = "5", tries = 500)
    void aPeriodHoldsItsDatesAndReadsBackFromItsLabel(
            @ForAll Restart restart,
            @ForAll @IntRange(min = 1, max = 12) int fiscalStart,
            @ForAll @IntRange(max = 9_000) int day) {
        LocalDate date = FIRST_DAY.plusDays(day);
        Period period = Period.of(restart, fiscalStart, date);

        assertThat(period.contains(date)).isTrue();
        assertThat(Period.parse(restart, fiscalStart, period.label().toLowerCase(Locale.ROOT)))
                .isEqualTo(period);
        if (restart != Restart.NEVER) {
            assertThat(Period.of(restart, fiscalStart, period.last().plusDays(1))
                            .label())
                    .isGreaterThan(period.label());
        }
    }
}
