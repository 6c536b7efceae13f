package dev.counterfoil.inspect;

import dev.counterfoil.values.Course;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where this computer has seen a counter, oldest first. A look that finds it unchanged adds nothing.
 *
 * @param looks at most {@value #MOST}, of the last 90 days and the one before those
 */
public record Trend(List<Look> looks) {
    public static final Trend NONE = new Trend(List.of());
    private static final int MOST = 24;
    private static final Duration KEPT = Duration.ofDays(90);
    private static final Duration SHORTEST = Duration.ofMinutes(1);

    /** One look; {@code behind} if the counter was, so that its next move is a repair and says nothing of its pace. */
    public record Look(Instant at, BigInteger next, boolean behind) {}

    /** Reads what {@link #toString} wrote, and passes over anything else. */
    public static Trend parse(String text) {
        return new Trend(Pattern.compile("(\\d{1,12}):(-?\\d+)(!?)")
                .matcher(text)
                .results()
                .map(look -> new Look(
                        Instant.ofEpochSecond(Long.parseLong(look.group(1))),
                        new BigInteger(look.group(2)),
                        !look.group(3).isEmpty()))
                .toList());
    }

    Trend with(Look look, Course course) {
        List<Look> all = new ArrayList<>(looks);
        while (all.size() > 1 && all.get(1).at.isBefore(look.at.minus(KEPT))) {
            all.remove(0);
        }
        Look last = all.isEmpty() ? null : all.get(all.size() - 1);
        if (last == null || !last.next.equals(look.next) || (look.behind && !last.behind)) {
            all.add(look);
        }
        if (all.size() > MOST) {
            // The one that is missed least: between its nearest neighbours, and at no break.
            all.remove((int) IntStream.range(1, all.size() - 1)
                    .boxed()
                    .min(Comparator.comparing((Integer i) -> breaks(all, i, course) || breaks(all, i + 1, course))
                            .thenComparing(i -> Duration.between(all.get(i - 1).at, all.get(i + 1).at)))
                    .orElseThrow());
        }
        return new Trend(all);
    }

    /** Tells whether a counter came to a look other than by counting. */
    private static boolean breaks(List<Look> looks, int index, Course course) {
        return looks.get(index - 1).behind || course.isBeyond(looks.get(index - 1).next, looks.get(index).next);
    }

    /** Returns the latest look that the counter has gone back from and not regained, with the look after it. */
    Optional<List<Look>> findSetback(Course course) {
        for (int i = looks.size() - 2; i >= 0; i--) {
            if (course.isBeyond(looks.get(i).next, looks.get(looks.size() - 1).next)) {
                return Optional.of(looks.subList(i, i + 2));
            }
        }
        return Optional.empty();
    }

    /** Returns the day on which a limit is passed, at the pace since the last break; nothing without one, or if that is over a century away. */
    Optional<LocalDate> findDay(Supply supply, BigInteger limit, Instant now) {
        int from = looks.size() - 1;
        while (from > 0 && !breaks(looks, from, supply.course())) {
            from--;
        }
        if (from < 0
                || supply.left(limit).signum() == 0
                || Duration.between(looks.get(from).at, now).compareTo(SHORTEST) < 0) {
            return Optional.empty();
        }
        double taken = supply.next()
                .subtract(looks.get(from).next)
                .divide(supply.course().step())
                .doubleValue();
        double seconds = supply.left(limit).doubleValue()
                / taken
                * Duration.between(looks.get(from).at, now).toSeconds();
        return taken <= 0 || seconds > Duration.ofDays(36_500).toSeconds()
                ? Optional.empty()
                : Optional.of(LocalDate.ofInstant(now.plusSeconds((long) seconds), ZoneId.systemDefault()));
    }

    @Override
    public String toString() {
        return looks.stream()
                .map(look -> look.at.getEpochSecond() + ":" + look.next + (look.behind ? "!" : ""))
                .collect(Collectors.joining(" "));
    }
}
