package dev.counterfoil.inspect;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Mover;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Course;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a reseed would move, and what it would leave. Making one writes nothing. */
public final class ReseedPlan {
    /** What an entry's reference holds. */
    private static final int LONGEST_NAME = 200;

    private final ReseedRequest request;
    private final Mover mover;
    private final Map<String, Supply> source = new HashMap<>();
    private final Map<String, CounterfoilException> left = new LinkedHashMap<>();
    private final List<Reseed> moves;
    private final long notCompared;
    private boolean questionsJump;

    /** Plans it, and refuses if a name is unknown. A row that one of {@code own} is linked to is left to that counter's reset, and one that is ignored is moved only by name. */
    public ReseedPlan(ReseedRequest request, Survey survey, List<Counter> own, Predicate<String> ignored) {
        this.request = request;
        mover = survey.mover();
        Optional.ofNullable(request.like())
                .ifPresent(like -> like.counters()
                        .forEach(counter -> source.compute(counter.name(), (name, unset) -> counter.supply())));
        List<FoundCounter> chosen = request.names().isEmpty()
                ? survey.counters().stream()
                        .filter(counter -> !ignored.test(counter.name()))
                        .toList()
                : named(survey.counters(), request.names());
        Map<String, Long> targets = new LinkedHashMap<>();
        for (FoundCounter counter : chosen) {
            try {
                if (!request.names().isEmpty() || needsMove(counter)) {
                    targets.put(counter.name(), target(counter, own));
                }
            } catch (RefusedException refusal) {
                left.put(counter.name(), refusal);
            }
        }
        moves = mover.prepare(targets);
        notCompared = chosen.stream()
                .filter(counter -> counter.doubt() != null
                        && !targets.containsKey(counter.name())
                        && !left.containsKey(counter.name()))
                .count();
    }

    /** Returns the counters with these names, each as it is spelled or else in whatever letter case it alone has. */
    public static List<FoundCounter> named(List<FoundCounter> counters, List<String> names) {
        Map<String, List<FoundCounter>> alike =
                counters.stream().collect(Collectors.groupingBy(counter -> Texts.fold(counter.name())));
        return names.stream()
                .map(name -> {
                    List<FoundCounter> found = alike.getOrDefault(Texts.fold(name), List.of());
                    return found.stream()
                            .filter(counter ->
                                    found.size() == 1 || counter.name().equals(name.strip()))
                            .findFirst()
                            .orElseThrow(() -> NO_SUCH_COUNTER.because("reseed.missing", name));
                })
                .distinct()
                .toList();
    }

    private boolean needsMove(FoundCounter counter) {
        Supply supply = counter.supply();
        Supply like = source.get(counter.name());
        Doubt doubt = counter.doubt();
        // One that this login is kept from comparing may need it, and is reported as left.
        boolean hindered = doubt != null && doubt.kind() == Doubt.Kind.HINDERED;
        if (supply == null || hindered) {
            return like != null || hindered;
        }
        if (request.back()) {
            return counter.doubt() == null
                    && !supply.wraps()
                    && supply.course().isBeyond(supply.next(), lowest(supply));
        }
        return FoundProblems.collides(supply)
                || (request.like() != null && (like == null || supply.course().isBeyond(like.next(), supply.next())));
    }

    /** Returns its first value past its columns and the margin, which for empty ones is where it starts. */
    private BigInteger lowest(Supply supply) {
        Course course = supply.course();
        BigInteger margin = BigInteger.valueOf(request.margin() * course.step().signum());
        return findLimiting(supply)
                .map(Fill::highest)
                .map(highest -> supply.firstPast(highest.add(margin)))
                .filter(past -> !request.back() || course.isBeyond(past, course.start()))
                .orElse(
                        request.back()
                                ? supply.firstPast(course.start()
                                        .add(margin)
                                        .subtract(
                                                BigInteger.valueOf(course.step().signum())))
                                : supply.next());
    }

    /** Returns the column that it must be past. One that is meant to go round need pass none. */
    private Optional<Fill> findLimiting(Supply supply) {
        return supply.findFurthest().filter(fill -> request.back() || !supply.wraps() || fill.unique());
    }

    private long target(FoundCounter counter, List<Counter> own) {
        String name = counter.name();
        Supply supply = counter.supply();
        Doubt doubt = counter.doubt();
        if (name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw CONFLICT.because("reseed.odd-name", name, LONGEST_NAME);
        }
        if (counter.isLinkedAmong(own)) {
            throw CONFLICT.because("reseed.linked", name);
        }
        Optional.ofNullable(supply)
                .flatMap(known -> mover.findUnmovable(name, request.back()))
                .ifPresent(why -> {
                    throw CONFLICT.because(why);
                });
        // Going forward does no harm where some reason to is known.
        if (supply == null
                || (doubt != null
                        && (request.back()
                                || (doubt.kind() == Doubt.Kind.HINDERED
                                        && !supply.isBehind()
                                        && request.like() == null)))) {
            throw NOT_ALLOWED.because(
                    "reseed.not-compared", name, requireNonNull(doubt).why());
        }
        Course course = supply.course();
        BigInteger target = wanted(name, supply);
        Fill furthest = findLimiting(supply).orElse(null);
        BigInteger highest = furthest == null ? null : furthest.highest();
        if (!request.back() && !course.isBeyond(target, supply.next())) {
            throw request.next() != null
                    ? WOULD_REPEAT.because("reseed.backwards", name, supply.next(), target)
                    : CONFLICT.because(
                            doubt != null && request.like() == null
                                    ? Message.of("reseed.no-column", name, supply.next())
                                    : Message.of("reseed.not-behind", name, supply.next()));
        }
        if (furthest != null && highest != null && !course.isBeyond(target, highest)) {
            throw WOULD_REPEAT.because(
                    "reseed.still-behind", target, furthest.name(), highest, supply.firstPast(highest));
        }
        if (request.back() && (!course.isBeyond(supply.next(), target) || course.isBeyond(course.start(), target))) {
            throw CONFLICT.because("reseed.not-back", name, supply.next(), target, course.start());
        }
        if (course.isBeyond(target, supply.end()) || target.bitLength() > 63) {
            throw EXHAUSTED.because(
                    "reseed.past-end", name, target, supply.end().min(BigInteger.valueOf(Long.MAX_VALUE)));
        }
        double skipped = supply.at(target).used(supply.end()) - supply.used(supply.end());
        if (skipped > 0.5 && request.like() == null && !request.mayJump()) {
            questionsJump = true;
            throw NOT_AS_EXPECTED.because("reseed.jump", name, supply.next(), target, (int) (skipped * 100));
        }
        return target.longValue();
    }

    private BigInteger wanted(String name, Supply supply) {
        Long next = request.next();
        ReseedRequest.Source like = request.like();
        BigInteger lowest = lowest(supply);
        if (like == null) {
            return next == null ? lowest : BigInteger.valueOf(next);
        }
        Supply theirs = source.get(name);
        if (theirs == null) {
            throw NO_SUCH_COUNTER.because("reseed.not-in-source", name, like.name());
        }
        return supply.course().isBeyond(theirs.next(), lowest) ? theirs.next() : lowest;
    }

    public ReseedRequest request() {
        return request;
    }

    public List<Reseed> moves() {
        return moves;
    }

    /** Returns why each counter that was named, or needs a move, would be left as it is. */
    public Map<String, CounterfoilException> left() {
        return Collections.unmodifiableMap(left);
    }

    /** Returns of how many others it is not known whether they need one. */
    public long notCompared() {
        return notCompared;
    }

    /** Tells whether one is left only because it would skip most of its range. */
    public boolean questionsJump() {
        return questionsJump;
    }

    /** Returns the way to make the moves, which is for whoever records them. */
    public Mover mover() {
        return mover;
    }
}
