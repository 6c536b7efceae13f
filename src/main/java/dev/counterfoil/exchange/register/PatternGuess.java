package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.columns.Thousands;
import dev.counterfoil.exchange.register.PatternCandidates.Candidate;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The pattern and restart rule that example numbers seem to follow. It is a proposal for a person to confirm.
 *
 * @param pattern what most of the examples fit
 * @param restart the restart rule, under which the pattern cannot repeat
 * @param fiscalStart the first month of the fiscal year: 1 without one, and April unless dates say otherwise
 */
public record PatternGuess(NumberPattern pattern, Restart restart, int fiscalStart) {
    private static final int SAMPLE = 200;
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    /** Numbers are no series if this many are missing for each that is there, and more than {@link #FEW_MISSING} in all. */
    private static final int MISSING_FOR_EACH = 100;

    private static final int FEW_MISSING = 1_000;
    private static final List<Integer> FISCAL_STARTS = List.of(4, 7, 10, 2, 3, 5, 6, 8, 9, 11, 12);

    /** Proposes settings from one number, such as RE-2026-0147; nothing if no pattern can give it. */
    public static Optional<PatternGuess> find(String number, LocalDate today) {
        try {
            return find(List.of(new Register.Line(number, null, null, false)), today);
        } catch (InvalidInputException notANumber) {
            return Optional.empty();
        }
    }

    /** Proposes settings for the commonest kind of number among the examples; nothing if they are no series. */
    public static Optional<PatternGuess> find(List<Register.Line> examples, LocalDate today) {
        return findForShape(examples, today).filter(guess -> guess.makesASeriesOf(examples));
    }

    /** Returns a pattern that the user gave, with the restart rule that the examples follow under it. */
    public static PatternGuess of(NumberPattern pattern, int fiscalStart, List<Register.Line> examples) {
        Settings trial = trial(pattern).fiscalStart(fiscalStart).build();
        return new PatternGuess(
                pattern, restart(new Candidate(pattern.toString(), 0), trial, matches(trial, examples)), fiscalStart);
    }

    /** Returns the least that a counter needs to read numbers by a pattern. */
    static Settings.Builder trial(NumberPattern pattern) {
        return Settings.named("trial").pattern(pattern).codes(pattern.showsCode() ? CodeList.ANY : null);
    }

    private boolean makesASeriesOf(List<Register.Line> examples) {
        Settings settings = applyTo(Settings.named("trial")).build();
        Collection<LongSummaryStatistics> periods =
                periods(settings, matches(settings, examples)).values();
        long count = periods.stream().mapToLong(LongSummaryStatistics::getCount).sum();
        double missing = periods.stream()
                .mapToDouble(values -> (double) values.getMax() - values.getMin() + 1 - values.getCount())
                .sum();
        return (count > 1 || examples.size() < 3) && (missing <= FEW_MISSING || missing <= count * MISSING_FOR_EACH);
    }

    /** Proposes the pattern of the commonest kind of number, using the examples' dates where they have any. */
    static Optional<PatternGuess> findForShape(List<Register.Line> examples, LocalDate today) {
        List<Register.Line> alike = commonest(
                examples.stream()
                        .filter(line -> !shape(line).equals(line.number()))
                        .toList(),
                line -> shape(line));
        if (alike.isEmpty()) {
            return Optional.empty();
        }
        int stride = (alike.size() + SAMPLE - 1) / SAMPLE;
        List<Register.Line> sample = IntStream.iterate(0, i -> i < alike.size(), i -> i + stride)
                .mapToObj(alike::get)
                .toList();
        boolean dated = sample.stream().anyMatch(line -> line.date() != null);
        try {
            for (Candidate candidate :
                    PatternCandidates.of(alike.get(alike.size() / 2).number())) {
                if (!dated
                        && ((candidate.isFiscal() && !candidate.spansYears()) || candidate.count("{M}", "{D}") > 0)) {
                    continue;
                }
                Settings best = null;
                long most = (sample.size() + 1L) / 2 - 1;
                for (int month : candidate.isFiscal() ? FISCAL_STARTS : List.of(1)) {
                    Settings trial = Settings.named("trial")
                            .pattern(candidate.text())
                            .fiscalStart(month)
                            .build();
                    long fitting = sample.stream()
                            .filter(line -> fits(candidate, trial, line, today))
                            .count();
                    long nearly = sample.stream()
                            .filter(line -> fits(candidate, trial, line, today) || isDatedJustOutside(trial, line))
                            .count();
                    if (fitting > most && nearly * 10 >= sample.size() * 9L) {
                        best = trial;
                        most = fitting;
                    }
                }
                if (best != null
                        && candidate.dateDigits() == 0
                        && alike.stream().allMatch(PatternGuess::hasThousandsMarked)) {
                    return Optional.of(new PatternGuess(NumberPattern.PLAIN, Restart.NEVER, 1));
                }
                if (best != null) {
                    return Optional.of(complete(candidate, best, alike));
                }
            }
        } catch (InvalidInputException cannotBeAPattern) {
            return Optional.empty();
        }
        return Optional.empty();
    }

    /** Sets the pattern, restart rule and fiscal start. */
    public Settings.Builder applyTo(Settings.Builder settings) {
        return settings.pattern(pattern).restart(restart).fiscalStart(fiscalStart);
    }

    private static boolean hasThousandsMarked(Register.Line line) {
        return Thousands.areMarked(line.number());
    }

    private static String shape(Register.Line line) {
        return shape(line.number());
    }

    /** Returns a number with a mark in the place of each run of digits. */
    static String shape(String number) {
        return DIGITS.matcher(number).replaceAll("#");
    }

    private static <T> List<T> commonest(List<T> items, Function<T, Object> kind) {
        return items.stream()
                .collect(Collectors.groupingBy(kind, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private static boolean fits(Candidate candidate, Settings trial, Register.Line line, LocalDate today) {
        NumberPattern.Match match =
                trial.pattern().match(line.number(), trial.fiscalStartDay()).orElse(null);
        if (match == null || match.date() == null) {
            return match != null;
        }
        if (line.date() != null) {
            return trial.format(match.value(), line.date()).equals(trial.format(match.value(), match.date()));
        }
        // With no date to compare, digits pass for a year only if it is recent; the less they stand out, the more so.
        boolean fullYear = candidate.count("{YYYY}", "{FY}") > 0;
        int age = today.getYear() - match.date().getYear();
        if (candidate.isJoined()) {
            return (fullYear || candidate.spansYears()) && age >= -1 && age <= 10;
        }
        return age >= -1 && age <= (fullYear ? 40 : 10);
    }

    /** December's number is often written in January, and now and then January's in December. */
    private static boolean isDatedJustOutside(Settings trial, Register.Line line) {
        LocalDate date = line.date();
        return date != null
                && trial.pattern()
                        .match(line.number(), trial.fiscalStartDay())
                        .filter(match -> Stream.of(date.minusMonths(1), date.plusWeeks(2))
                                .anyMatch(near -> trial.format(match.value(), near)
                                        .equals(trial.format(match.value(), requireNonNullElse(match.date(), near)))))
                        .isPresent();
    }

    private static PatternGuess complete(Candidate candidate, Settings trial, List<Register.Line> lines) {
        List<NumberPattern.Match> matches = matches(trial, lines);
        Restart restart = restart(candidate, trial, matches);
        String padded = candidate.text().replace("{N}", "{N:" + width(trial, matches, restart) + "}");
        return new PatternGuess(NumberPattern.parse(padded), restart, trial.fiscalStart());
    }

    private static List<NumberPattern.Match> matches(Settings trial, List<Register.Line> lines) {
        return lines.stream()
                .flatMap(line ->
                        trial
                                .pattern()
                                .match(Thousands.unmarked(line.number(), trial), trial.fiscalStartDay())
                                .stream())
                .toList();
    }

    private static Restart restart(Candidate candidate, Settings trial, List<NumberPattern.Match> matches) {
        return Stream.of(
                        Restart.DAILY,
                        Restart.MONTHLY,
                        Restart.QUARTERLY,
                        candidate.isFiscal() ? Restart.FISCAL : Restart.YEARLY)
                .filter(rule -> rule != Restart.QUARTERLY || candidate.count("{Q}") > 0)
                .filter(rule -> trial.pattern()
                        .findMissingToken(rule, trial.fiscalStartDay())
                        .isEmpty())
                .filter(rule -> !runsOn(trial.toBuilder().restart(rule).build(), matches))
                .findFirst()
                .orElse(Restart.NEVER);
    }

    private static SortedMap<String, LongSummaryStatistics> periods(
            Settings settings, List<NumberPattern.Match> matches) {
        return matches.stream()
                .collect(Collectors.groupingBy(
                        match -> settings.periodOf(requireNonNullElse(match.date(), LocalDate.EPOCH))
                                .label(),
                        TreeMap::new,
                        Collectors.summarizingLong(NumberPattern.Match::value)));
    }

    /** Tells whether most periods go on from the one before, instead of beginning again. */
    private static boolean runsOn(Settings settings, List<NumberPattern.Match> matches) {
        var values = List.copyOf(periods(settings, matches).values());
        long runningOn = IntStream.range(1, values.size())
                .filter(i -> values.get(i).getMin() > values.get(i - 1).getMax())
                .count();
        return runningOn * 2 > values.size() - 1;
    }

    private static int width(Settings trial, List<NumberPattern.Match> matches, Restart restart) {
        boolean varies = trial.pattern().toString().matches(".*\\{[MD]}.*");
        int fixed = trial.format(0, LocalDate.EPOCH).length() - 1;
        List<Integer> padded = new ArrayList<>();
        int shortest = Integer.MAX_VALUE;
        for (NumberPattern.Match match : matches) {
            int digits = match.number().length()
                    - (varies
                            ? trial.format(0, requireNonNullElse(match.date(), LocalDate.EPOCH))
                                            .length()
                                    - 1
                            : fixed);
            shortest = Math.min(shortest, digits);
            if (digits > Long.toString(match.value()).length()) {
                padded.add(digits);
            }
        }
        if (!padded.isEmpty()) {
            return commonest(padded, digits -> digits).get(0);
        }
        return restart != Restart.NEVER && shortest >= 4 ? shortest : 1;
    }
}
