package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.values.NumberGivenTwice;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random work of one computer on two copies of a book, against a model that is the set of texts that went out. */
class CopiesModelTest {
    private static final List<String> PATTERNS =
            List.of("F{N}", "F1{N:4}", "F{N:7}", "F{N}0", "F2{N}", "G{N}", "G1{N:2}");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void noTextGoesOutTwice(long seed, @TempDir Path folder) {
        Random random = new Random(seed);
        Options options = LedgerTest.OPTIONS.withLastSeenFolder(folder);
        Set<String> given = new HashSet<>();
        try (Book original = Book.open("jdbc:h2:mem:", options);
                Book copy = Book.open("jdbc:h2:mem:", options)) {
            original.init();
            original.create(LedgerTest.plain().pattern("F{N}").build());
            give(given, original.codes().reserve("inv", null, 130_000, "Branch", null));
            for (int step = 0; step < 8; step++) {
                NumberPattern pattern = NumberPattern.parse(PATTERNS.get(random.nextInt(PATTERNS.size())));
                isAllowed(() -> original.reset("inv", Reset.to(1).withPattern(pattern), "New look"));
                give(given, original.codes().reserve("inv", null, 1 + random.nextInt(3_000), "Van", null));
            }
            copy.restore(sink -> original.backup(sink, Progress.NONE));
            int refusals = 0;
            for (int step = 0; step < 40; step++) {
                Book book = random.nextBoolean() ? original : copy;
                int count = 1 + random.nextInt(3);
                Runnable take = random.nextBoolean()
                        ? () -> give(given, book.codes().reserve("inv", null, count, "Van", null))
                        : () -> give(
                                given,
                                book.issue("inv", Request.one().withCount(count)).stream()
                                        .map(Allocation::number)
                                        .toList());
                if (!isAllowed(take)) {
                    refusals++;
                    book.recovery().goOn("This one is live");
                    take.run();
                }
            }
            assertThat(refusals).isPositive();
            assertThat(List.of(original, copy))
                    .allMatch(book -> book.verify("inv", Progress.NONE).findings().stream()
                            .noneMatch(finding -> finding.description()
                                    .findMark(NumberGivenTwice.class)
                                    .isPresent()));
        }
    }

    private static void give(Set<String> given, List<String> numbers) {
        assertThat(numbers.stream().filter(number -> !given.add(number))).isEmpty();
    }

    private static boolean isAllowed(Runnable write) {
        try {
            write.run();
            return true;
        } catch (RefusedException e) {
            return false;
        }
    }
}
