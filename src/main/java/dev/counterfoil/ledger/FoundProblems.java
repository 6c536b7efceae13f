package dev.counterfoil.ledger;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.FoundCounter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with another program's sequence or row.
 *
 * @param linkedAs the counter of ours that shares the row, or null
 */
record FoundProblems(Survey.Supply supply, @Nullable String linkedAs) {
    private String name() {
        return linkedAs != null ? linkedAs : supply.name();
    }

    List<Problem> all() {
        List<Problem> problems = new ArrayList<>();
        List<String> unique = supply.fills().stream()
                .filter(Survey.Fill::unique)
                .map(Survey.Fill::name)
                .toList();
        // One that is meant to go round is rightly below what its column holds.
        if (!supply.wraps() || !unique.isEmpty()) {
            supply.findAhead().map(this::behind).ifPresent(problems::add);
        }
        if (!supply.wraps()) {
            findRunningOut().ifPresent(problems::add);
        } else if (!unique.isEmpty()) {
            problems.add(outside(Problem.Kind.CYCLES, Message.of("check.cycles", supply.end(), unique)));
        }
        for (Survey.Fill fill : supply.fills()) {
            problems.addAll(
                    narrowKeys(name(), fill, max -> supply.isBeyond(supply.narrowestEnd(), supply.limitOf(max))));
        }
        return problems;
    }

    /** Names each foreign key to a column that is narrower than it, if the counter can get past what the key holds. */
    static List<Problem> narrowKeys(String counter, Survey.Fill fill, Predicate<BigInteger> canPass) {
        return fill.narrowKeys().entrySet().stream()
                .filter(key -> canPass.test(key.getValue()))
                .map(key -> new Problem(
                        counter,
                        Problem.Kind.NARROW_KEY,
                        Message.of("check.narrow-key", key.getKey(), key.getValue(), fill.name()),
                        Problem.Remedy.OUTSIDE))
                .toList();
    }

    private Problem behind(Survey.Fill fill) {
        BigInteger reached = Objects.requireNonNull(fill.reached());
        BigInteger past = supply.firstPast(reached);
        Message found = Message.of("check.behind", supply.next(), fill.name(), reached);
        if (supply.isBeyond(past, supply.narrowestEnd()) || past.bitLength() > 63) {
            return outside(Problem.Kind.BEHIND, Message.sentences(List.of(found, Message.of("check.no-room"))));
        }
        Problem.Remedy remedy = linkedAs != null
                ? Problem.Remedy.RESET
                : supply.link() != null ? Problem.Remedy.LINK : Problem.Remedy.RESEED;
        Message advice = switch (remedy) {
            case RESET -> Message.of("check.reset-to", past);
            case LINK -> Message.of("check.link-and-reset", past);
            default -> Message.of("check.reseed-to", past);
        };
        return new Problem(
                name(), Problem.Kind.BEHIND, Message.sentences(List.of(found, advice)), remedy, past.longValue(), null);
    }

    private Optional<Problem> findRunningOut() {
        BigInteger end = supply.narrowestEnd();
        Message limit = supply.findNarrower()
                .map(fill -> Message.of("check.column-ends", fill.name(), end))
                .orElse(Message.of("check.range-ends", end));
        if (supply.isBeyond(supply.next(), end)) {
            return Optional.of(outside(Problem.Kind.USED_UP, Message.of("check.used-up", limit)));
        }
        double used = supply.used(end);
        BigInteger left = end.subtract(supply.next()).divide(supply.step()).add(BigInteger.ONE);
        return used < FoundCounter.RUNNING_OUT
                ? Optional.empty()
                : Optional.of(outside(
                        Problem.Kind.RUNNING_OUT,
                        Message.counted("check.running-out", left.longValue(), (int) (used * 100), limit)));
    }

    private Problem outside(Problem.Kind kind, Message message) {
        return new Problem(name(), kind, message, Problem.Remedy.OUTSIDE);
    }
}
