package dev.counterfoil.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComingTextsTest {
    private static final LocalDate DAY = LocalDate.of(2021, 11, 5);
    private static final List<String> HEADS = List.of("", "", "1", "0", "21", "F", "f1", "{YY}", "{Q}", "{MM}", "1{Q}");
    private static final List<String> TAILS = List.of("", "", "", "0", "1", "A", "{Q}");

    private static Settings any(Random random) {
        String pattern = HEADS.get(random.nextInt(HEADS.size())) + "{N:" + (1 + random.nextInt(3)) + "}"
                + TAILS.get(random.nextInt(TAILS.size()));
        return Settings.named("c")
                .pattern(pattern)
                .start(random.nextInt(4))
                .step(List.of(1, 1, 2, 3, 10).get(random.nextInt(5)))
                .build();
    }

    /** Brute force: tries every way of reading the text as a value of the counter, in each month of a century. */
    private static boolean canWrite(Settings settings, long next, Set<String> blanks, String text) {
        for (int from = 0; from < text.length(); from++) {
            for (int to = from + 1; to <= text.length() && Character.isDigit(text.charAt(to - 1)); to++) {
                long value = Long.parseLong(text.substring(from, to));
                if (value >= next
                        && (value - next) % settings.step() == 0
                        && blanks.contains(text.substring(0, from) + "#" + text.substring(to))
                        && settings.format(value, DAY).length() == text.length()) {
                    return true;
                }
            }
        }
        return false;
    }

    @Test
    void agreesWithBruteForce() {
        Random random = new Random(12);
        int meetings = 0;
        for (int round = 0; round < 400; round++) {
            Settings used = any(random);
            Settings coming = any(random);
            long next = coming.start() + coming.step() * random.nextInt(150);
            long first = used.start() + used.step() * random.nextInt(200);
            long last = first + used.step() * random.nextInt(1_500);
            Set<String> blanks = IntStream.range(0, 1_200)
                    .mapToObj(month -> Texts.fold(coming.format(777_777_777, DAY.plusMonths(month)))
                            .replaceFirst("777777777(?!7)", "#"))
                    .collect(Collectors.toSet());
            List<Long> expected = LongStream.iterate(first, value -> value <= last, value -> value + used.step())
                    .filter(value -> canWrite(coming, next, blanks, Texts.fold(used.format(value, DAY))))
                    .boxed()
                    .toList();

            Optional<Long> found = new ComingTexts(coming, period -> next)
                    .findAmong(TextFrame.between(used, DAY, DAY).get(0), Progression.of(first, used.step(), last));

            assertThat(found.isPresent())
                    .as("%s %d to %d, then %s from %d", used, first, last, coming, next)
                    .isEqualTo(!expected.isEmpty());
            found.ifPresent(value -> assertThat(expected).contains(value));
            meetings += found.isPresent() ? 1 : 0;
        }
        assertThat(meetings).isBetween(40, 360);
    }

    @Test
    void agreesWithReadingEachTextBackWhereThereAreCodes() {
        Random random = new Random(3);
        List<String> patterns = List.of(
                "{CODE}-{N}",
                "{CODE}-{N:2}",
                "{N}-{CODE}",
                "A{CODE}-{N}",
                "{CODE}-1{N}",
                "{CODE}1-{N}",
                "{CODE}-{Q}{N}",
                "{N}A{CODE}",
                "{CODE}A{N}",
                "{CODE}-{MM:roman}{N}",
                "{CODE}-I{N}");
        List<String> codes = List.of("A", "AA", "7", "A1", "17");
        int meetings = 0;
        for (int round = 0; round < 150; round++) {
            List<Settings> pair = Stream.generate(() -> Settings.named("c")
                            .pattern(patterns.get(random.nextInt(patterns.size())))
                            .codes(CodeList.ANY)
                            .build())
                    .limit(2)
                    .toList();
            Settings used = pair.get(0).forCode(codes.get(random.nextInt(codes.size())));
            int ahead = random.nextInt(200);
            ComingTexts coming = new ComingTexts(pair.get(1), period -> period.length() < 7 ? ahead : 1);
            long first = 1L + random.nextInt(100);
            long last = first + random.nextInt(60);
            LocalDate day = DAY.withMonth(1 + random.nextInt(3));

            Optional<Long> found =
                    coming.findAmong(TextFrame.between(used, day, day).get(0), Progression.of(first, 1, last));

            assertThat(found.isPresent())
                    .as("%s %d to %d, then %s", used.format(0, day), first, last, pair.get(1))
                    .isEqualTo(LongStream.rangeClosed(first, last)
                            .anyMatch(value -> coming.canWrite(used.format(value, day))));
            meetings += found.isPresent() ? 1 : 0;
        }
        assertThat(meetings).isBetween(10, 140);
    }

    @Test
    void findsOneValueAmongQuintillions() {
        Settings used = Settings.named("c").pattern("F{N}").build();
        Settings coming = Settings.named("c").pattern("F9223372036854775{N:3}").build();

        assertThat(new ComingTexts(coming, period -> 806)
                        .findAmong(TextFrame.between(used, DAY, DAY).get(0), Progression.of(1, 1, Long.MAX_VALUE - 1)))
                .contains(Long.MAX_VALUE - 1);
    }
}
