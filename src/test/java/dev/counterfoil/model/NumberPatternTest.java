package dev.counterfoil.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.MonthDay;
import java.util.HashMap;
import java.util.List;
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
import org.junit.jupiter.api.Test;

class NumberPatternTest {
    private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 1);

    @Provide
    Arbitrary<String> patterns() {
        Arbitrary<String> side = Arbitraries.of(
                        "{YYYY}",
                        "{yy}",
                        "{Q}",
                        "{MM}",
                        "{DD}",
                        "{FY}",
                        "{FY:2}",
                        "{FYE}",
                        "{fye:2}",
                        "{WW}",
                        "{WY}",
                        "{wy:2}",
                        "{MM:Roman}",
                        "{YYYY+543}",
                        "{YY+43}",
                        "{YYYY-1911}",
                        "{FY+1}",
                        "I",
                        "-",
                        "/",
                        "7",
                        "Süd",
                        "ß",
                        "№",
                        ".*",
                        "\\E")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts))
                .filter(text -> text.length() <= 28);
        return Combinators.combine(side, Arbitraries.of("{N}", "{n:3}", "{N:12}"), side)
                .as((before, value, after) -> before + value + after);
    }

    @Provide
    Arbitrary<MonthDay> fiscalStarts() {
        return Combinators.combine(Arbitraries.integers().between(1, 12), Arbitraries.of(1, 1, 6, 28))
                .as(MonthDay::of);
    }

    @Provide
    Arbitrary<String> codes() {
        return Arbitraries.strings().withChars("AIXÖ017").ofMinLength(1).ofMaxLength(16);
    }

    @Property(seed = "6", tries = 1_500, maxDiscardRatio = 20)
    void anAcceptedPatternTellsItsCodeFromAllElse(
            @ForAll("patterns") String text,
            @ForAll boolean before,
            @ForAll("codes") String code,
            @ForAll @LongRange(max = 2_000) long value,
            @ForAll @IntRange(max = 400) int day) {
        Settings settings;
        try {
            settings = Settings.named("c")
                    .pattern(before ? "{code}" + text : text + "{CODE}")
                    .codes(new CodeList(List.of(code)))
                    .build();
        } catch (InvalidInputException refusal) {
            assertThat(refusal.getMessage()).containsAnyOf("could run into", "characters");
            return;
        }
        String number = settings.forCode(code).format(value, FIRST_DAY.plusDays(day));

        NumberPattern.Match match =
                settings.match(number.toLowerCase(Locale.ROOT)).orElseThrow();

        assertThat(match)
                .extracting(NumberPattern.Match::code, NumberPattern.Match::value, NumberPattern.Match::number)
                .containsExactly(code, value, number);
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
            @ForAll("fiscalStarts") MonthDay fiscalStart) {
        NumberPattern pattern = NumberPattern.parse(text);
        String number = pattern.format(value, FIRST_DAY.plusDays(day), fiscalStart, null);

        NumberPattern.Match match = pattern.match(" " + number.toLowerCase(Locale.ROOT), fiscalStart)
                .orElseThrow();

        assertThat(match.value()).isEqualTo(value);
        assertThat(match.number()).isEqualTo(number);
        if (match.date() != null) {
            assertThat(pattern.format(value, match.date(), fiscalStart, null)).isEqualTo(number);
        }
        assertThat(NumberPattern.parse(pattern.toString())).isEqualTo(pattern);
    }

    @Property(seed = "2", tries = 1_200, maxDiscardRatio = 20)
    void anAcceptedPatternNeverGivesTwoPeriodsOneText(
            @ForAll("patterns") String text, @ForAll Restart restart, @ForAll("fiscalStarts") MonthDay fiscalStart) {
        NumberPattern pattern = NumberPattern.parse(text);
        Assume.that(pattern.findMissingToken(restart, fiscalStart).isEmpty());

        Map<String, Period> periods = new HashMap<>();
        FIRST_DAY.datesUntil(FIRST_DAY.plusYears(3)).forEach(date -> {
            Period period = new PeriodCalendar(restart, fiscalStart, null).of(date);
            assertThat(periods.computeIfAbsent(pattern.format(1, date, fiscalStart, null), unused -> period))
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
                .match(text, MonthDay.of(1, 1))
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
            @ForAll("fiscalStarts") MonthDay fiscalStart,
            @ForAll @IntRange(max = 9_000) int day) {
        LocalDate date = FIRST_DAY.plusDays(day);
        Period period = new PeriodCalendar(restart, fiscalStart, null).of(date);

        assertThat(period.contains(date)).isTrue();
        assertThat(new PeriodCalendar(restart, fiscalStart, null)
                        .parse(period.label().toLowerCase(Locale.ROOT)))
                .isEqualTo(period);
        if (restart != Restart.NEVER) {
            assertThat(new PeriodCalendar(restart, fiscalStart, null)
                            .of(period.last().plusDays(1))
                            .label())
                    .isGreaterThan(period.label());
        }
    }

    @Test
    void aYearInTheLettersOfAnotherLanguageIsAnsweredWithOurs() {
        for (String pattern : List.of("GS-{JJJJ}-{N}", "{aaaa}/{N}")) {
            assertThatThrownBy(() -> NumberPattern.parse(pattern)).hasMessageContaining("{YYYY} or {YY} for the year");
        }
    }

    @Test
    void theTokensThatAPatternLacksAreNamedInTheReadersLanguage() {
        assertThatThrownBy(() -> Settings.named("inv").restart(Restart.MONTHLY).build())
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        refusal -> assertThat(refusal.description().text(Locale.GERMAN))
                                .contains("{YYYY} und {MM}"));
    }
}
