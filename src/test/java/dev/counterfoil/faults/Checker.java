package dev.counterfoil.faults;

import dev.counterfoil.faults.Answer.Outcome;
import dev.counterfoil.faults.Tables.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges a run from what callers were told and what the tables hold. It uses no class of the product. */
final class Checker {
    enum Kind {
        /** One number went to two requests, or one request was given two answers. */
        REPEATED,
        /** Something that a caller was told is not stored. */
        LOST,
        /** Something is stored that nobody was told, such as after "nothing was taken". */
        UNTOLD,
        /** The values do not follow on from each other, or the counter does not follow from its history. */
        GAP,
        /** An entry is missing from a chain, or does not fit its hash. */
        CHAIN,
        /** A caller met an exception that the API does not promise. */
        BROKE
    }

    record Finding(Kind kind, String what) {}

    private final List<Finding> findings = new ArrayList<>();

    private Checker() {}

    static List<Finding> check(List<Call> calls, Tables tables) {
        Checker checker = new Checker();
        checker.checkAnswers(calls);
        for (Row counter : tables.counters()) {
            List<Row> entries = tables.entriesOf(counter);
            checker.checkChain(counter, entries);
            checker.checkValues(counter, entries, tables.periodsOf(counter));
        }
        checker.compare(calls, tables);
        return checker.findings;
    }

    private void checkAnswers(List<Call> calls) {
        Map<String, String> owners = new HashMap<>();
        for (Call call : calls) {
            require(!call.got(Outcome.BROKE), Kind.BROKE, call);
            require(call.results().size() <= 1, Kind.REPEATED, call);
            if (call.verb().equals("issue")) {
                for (String result : call.results()) {
                    for (String number : result.split(",", -1)) {
                        String other = owners.putIfAbsent(call.counter() + " " + number, call.key());
                        require(
                                other == null || other.equals(call.key()),
                                Kind.REPEATED,
                                number + " went to " + other + " and " + call.key());
                    }
                }
            }
        }
    }

    private void compare(List<Call> calls, Tables tables) {
        Map<String, List<String>> stored = new HashMap<>();
        for (Row counter : tables.counters()) {
            for (Row entry : tables.entriesOf(counter)) {
                String kind = entry.text("kind");
                if (!kind.equals("create")) {
                    String key = entry.text(kind.equals("issue") ? "reference" : "reason");
                    stored.computeIfAbsent(counter.text("name") + " " + kind + " " + key, unused -> new ArrayList<>())
                            .add(entry.text(kind.equals("reset") ? "number_value" : "number_text"));
                }
            }
        }
        for (Call call : calls) {
            List<String> found = stored.remove(call.counter() + " " + call.verb() + " " + call.key());
            if (call.results().isEmpty()) {
                require(found == null, Kind.UNTOLD, call + " is stored as " + found);
            } else {
                require(
                        found != null
                                && String.join(",", found).equals(call.results().get(0)),
                        Kind.LOST,
                        call + " is stored as " + found);
            }
        }
        stored.forEach((request, found) -> require(false, Kind.UNTOLD, "nobody asked for " + request));
    }

    private void checkValues(Row counter, List<Row> entries, List<Row> periods) {
        Map<String, Long> next = new HashMap<>();
        Set<String> issued = new HashSet<>();
        Set<String> voided = new HashSet<>();
        for (Row entry : entries) {
            String period = entry.text("period");
            String number = entry.text("number_text");
            switch (entry.text("kind")) {
                case "issue" -> {
                    long value = entry.number("number_value");
                    require(issued.add(number), Kind.REPEATED, entry);
                    require(value == next.getOrDefault(period, 1L), Kind.GAP, entry);
                    next.put(period, value + 1);
                }
                case "void" -> require(issued.contains(number) && voided.add(number), Kind.REPEATED, entry);
                case "reset" -> next.put(period, entry.number("number_value"));
                default -> {}
            }
        }
        Map<String, Long> kept =
                periods.stream().collect(Collectors.toMap(row -> row.text("period"), row -> row.number("next_value")));
        kept.put(counter.text("period"), counter.number("next_value"));
        next.forEach((period, value) -> require(
                value.equals(kept.get(period)),
                Kind.GAP,
                period + " should go on at " + value + ", not " + kept.get(period)));
    }

    private void checkChain(Row counter, List<Row> entries) {
        String previous = EntryHash.START;
        long position = 0;
        for (Row entry : entries) {
            require(
                    entry.number("entry_no") == ++position
                            && EntryHash.of(entry, previous).equals(entry.text("hash")),
                    Kind.CHAIN,
                    entry);
            previous = entry.text("hash");
        }
        require(
                counter.number("head") == position && Objects.equals(counter.text("hash"), previous),
                Kind.CHAIN,
                counter);
    }

    private void require(boolean holds, Kind kind, Object what) {
        if (!holds) {
            findings.add(new Finding(kind, what.toString()));
        }
    }
}
