package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.faults.Answer.Outcome;
import dev.counterfoil.faults.Checker.Finding;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Engine;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Each engine meets each of its faults once, or its share of {@code -Dfaults=N}. {@code -Dfaults.seed} fixes the faults,
 * their victims and what the callers ask; how the processes interleave is left to the operating system.
 */
@EnabledOnOs(OS.LINUX)
class FaultSuiteTest {
    static final List<Engine> ENGINES = Stream.of(System.getProperty("faults.engines", "H2,SQLITE,POSTGRESQL,MARIADB")
                    .split(",", -1))
            .map(Engine::valueOf)
            .toList();

    private static final Duration LIMIT = Duration.ofMinutes(Long.getLong("faults.minutes", 600));
    private static final long SEED = Long.getLong("faults.seed", 1);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @ParameterizedTest
    @FieldSource("ENGINES")
    void nothingIsRepeatedOrLost(Engine engine) throws Exception {
        Random random = new Random(SEED * 31 + engine.name().hashCode());
        try (Site site = siteFor(engine)) {
            List<Fault> plan = plan(site, random);
            Map<Fault, Integer> struck = new EnumMap<>(Fault.class);
            Instant end = Instant.now().plus(LIMIT);
            List<Call> calls;
            try (Office office = new Office(site, folder, random, true)) {
                office.awaitRecovery();
                for (Fault fault : plan) {
                    if (Instant.now().isAfter(end)) {
                        break;
                    }
                    Random own = new Random(random.nextLong());
                    try {
                        Thread.sleep(own.nextInt(50));
                        fault.strike(office, own);
                        office.awaitRecovery();
                    } catch (Exception | AssertionError e) {
                        throw new AssertionError(
                                "Seed " + SEED + " failed at " + fault + " after " + struck + "; see " + folder, e);
                    }
                    struck.merge(fault, 1, Integer::sum);
                }
                calls = office.finish();
            }
            Tables tables = Tables.read(site);
            List<Finding> findings = Checker.check(calls, tables);
            long settled =
                    calls.stream().filter(call -> call.got(Outcome.UNKNOWN)).count();
            System.out.printf(
                    "%s, seed %d: %d faults, %d requests, %d settled by key, %d entries, %d findings %s%n",
                    engine.title(),
                    SEED,
                    struck.values().stream().mapToInt(Integer::intValue).sum(),
                    calls.size(),
                    settled,
                    tables.entries().size(),
                    findings.size(),
                    struck);

            assertThat(findings).as("findings with seed %d in %s", SEED, folder).isEmpty();
            assertThat(settled).isPositive();
            assertThat(calls.stream().filter(call -> call.got(Outcome.DONE)).map(Call::verb))
                    .contains("issue", "void", "reset");
            try (Book book = Book.open(site.url())) {
                assertThat(book.verify(Progress.NONE))
                        .allSatisfy(result -> assertThat(result.findings()).isEmpty());
            }
        }
    }

    /** The safeguard that is taken away: an answer is given only for a commit that has happened. */
    @Test
    void theCheckerCatchesADatabaseThatAcknowledgesARollback() throws Exception {
        try (Site site = siteFor(Engine.POSTGRESQL)) {
            List<Call> calls;
            // Without the restored-copy check, which would notice the loss and stop the run.
            try (Office office = new Office(site, folder, new Random(SEED), false)) {
                for (int i = 0; i < 20; i++) {
                    office.awaitRecovery();
                    Fault.play(office, Proxy.Trick.LIE);
                }
                calls = office.finish();
            }
            assertThat(Checker.check(calls, Tables.read(site)))
                    .extracting(Finding::kind)
                    .contains(Checker.Kind.LOST, Checker.Kind.REPEATED);
        }
    }

    /** Returns rounds in which every possible fault comes once. */
    private static List<Fault> plan(Site site, Random random) {
        List<Fault> round = new ArrayList<>(Fault.possibleAt(site));
        int count = Math.max(round.size(), Integer.getInteger("faults", 0) / ENGINES.size());
        List<Fault> plan = new ArrayList<>();
        while (plan.size() < count) {
            Collections.shuffle(round, random);
            plan.addAll(round);
        }
        return plan.subList(0, count);
    }

    private Site siteFor(Engine engine) throws Exception {
        return switch (engine) {
            case H2 -> Site.Embedded.h2(folder);
            case SQLITE -> Site.Embedded.sqlite(folder);
            case POSTGRESQL -> new PostgresPair();
            case MARIADB -> Served.mariaDb();
            default -> throw new IllegalArgumentException(engine.title());
        };
    }
}
