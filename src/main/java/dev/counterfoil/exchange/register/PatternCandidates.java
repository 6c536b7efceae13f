package dev.counterfoil.exchange.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the patterns that could have given one number, the likeliest first. */
final class PatternCandidates {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    private static final int MOST_GROUPS = 6;
    /** The ways in which one group of digits shows a date, by its length. */
    private static final Map<Integer, List<String>> DATES = Map.of(
            1,
            List.of("{Q}", "{M}", "{D}"),
            2,
            List.of("{YY}", "{MM}", "{DD}", "{FY:2}", "{FYE:2}", "{M}", "{D}"),
            4,
            List.of("{YYYY}", "{YY}{MM}", "{MM}{YY}", "{FY:2}{FYE:2}", "{FY}", "{FYE}"),
            6,
            List.of("{YYYY}{MM}", "{YY}{MM}{DD}", "{MM}{YYYY}", "{FY}{FYE:2}"),
            8,
            List.of("{YYYY}{MM}{DD}", "{DD}{MM}{YYYY}"));

    /**
     * A pattern to try.
     *
     * @param text the pattern, with a bare {@code {N}}
     * @param dateDigits how many of the number's digits it reads as a date
     */
    record Candidate(String text, int dateDigits) {
        Candidate then(String more, int digits) {
            return new Candidate(text + more, dateDigits + digits);
        }

        int count(String... tokens) {
            return Stream.of(tokens)
                    .mapToInt(token -> (text.length() - text.replace(token, "").length()) / token.length())
                    .sum();
        }

        boolean isFiscal() {
            return text.contains("{FY");
        }

        /** Tells whether it names both years, as in 2025-26, which shows a fiscal year even without dates. */
        boolean spansYears() {
            return count("{FY}", "{FY:2}") == 1 && count("{FYE}", "{FYE:2}") == 1;
        }

        /** Tells whether the running number follows a date with nothing between them. */
        boolean isJoined() {
            return text.contains("}{N}");
        }

        private boolean makesSense() {
            int years = count("{YYYY}", "{YY}", "{FY}", "{FY:2}", "{FYE}", "{FYE:2}");
            int withinYear = count("{MM}", "{M}", "{Q}");
            return (years <= 1 || (years == 2 && spansYears()))
                    && withinYear <= Math.min(1, years)
                    && count("{DD}", "{D}") <= count("{MM}", "{M}")
                    && count("{M}{N}", "{D}{N}") == 0
                    && count("{Q}") == count("Q{Q}", "q{Q}", "T{Q}");
        }
    }

    private PatternCandidates() {}

    static List<Candidate> of(String number) {
        List<MatchResult> all = DIGITS.matcher(number).results().toList();
        List<MatchResult> groups = all.subList(Math.max(0, all.size() - MOST_GROUPS), all.size());
        List<Candidate> found = new ArrayList<>();
        for (int running = groups.size() - 1; running >= 0; running--) {
            Stream<Candidate> partial = Stream.of(new Candidate("", 0));
            int end = 0;
            for (int i = 0; i < groups.size(); i++) {
                MatchResult group = groups.get(i);
                String literal = number.substring(end, group.start());
                List<Candidate> readings = i == running ? asRunningNumber(group.group()) : asDate(group.group());
                partial = partial.flatMap(
                        head -> readings.stream().map(next -> head.then(literal + next.text, next.dateDigits)));
                end = group.end();
            }
            String tail = number.substring(end);
            partial.map(head -> head.then(tail, 0))
                    .filter(Candidate::makesSense)
                    .forEach(found::add);
        }
        found.sort(Comparator.comparingInt(Candidate::dateDigits).reversed());
        return found;
    }

    private static List<Candidate> asDate(String digits) {
        List<Candidate> readings = new ArrayList<>();
        DATES.getOrDefault(digits.length(), List.of())
                .forEach(tokens -> readings.add(new Candidate(tokens, digits.length())));
        readings.add(new Candidate(digits, 0));
        return readings;
    }

    private static List<Candidate> asRunningNumber(String digits) {
        List<Candidate> readings = new ArrayList<>(List.of(new Candidate("{N}", 0)));
        for (int length = 2; length <= digits.length() - 3; length += 2) {
            for (String tokens : DATES.getOrDefault(length, List.of())) {
                readings.add(new Candidate(tokens + "{N}", length));
            }
        }
        return readings;
    }
}
