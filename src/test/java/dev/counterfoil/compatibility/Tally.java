package dev.counterfoil.compatibility;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** What is wrong with values that should be exactly 1 to some count. */
record Tally(List<Long> repeated, List<Long> missing, List<Long> foreign) {
    static final Tally CLEAN = new Tally(List.of(), List.of(), List.of());

    static Tally of(List<Long> values, long count) {
        Map<Long, Long> times =
                values.stream().collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
        return new Tally(
                times.keySet().stream().filter(value -> times.get(value) > 1).toList(),
                LongStream.rangeClosed(1, count)
                        .boxed()
                        .filter(value -> !times.containsKey(value))
                        .toList(),
                times.keySet().stream()
                        .filter(value -> value < 1 || value > count)
                        .toList());
    }
}
