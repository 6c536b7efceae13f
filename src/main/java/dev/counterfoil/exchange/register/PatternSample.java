package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.Thousands;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Finds the patterns of any number of numbers, from an even sample of each shape. */
final class PatternSample {
    private static final int EACH = 1_000;
    private static final int MOST_SHAPES = 200;
    private static final int MOST_OF_A_SHAPE = 50;

    private static final class Shape {
        final List<Register.Line> lines = new ArrayList<>();
        long seen;
    }

    private final Map<String, Shape> shapes = new HashMap<>();

    /** Seeded, so that the same numbers always give the same answer. */
    private final SplittableRandom random = new SplittableRandom(1);

    static String shapeOf(String number) {
        return PatternGuess.shape(Texts.fold(number));
    }

    void add(NumberUse use) {
        Shape shape =
                shapes.computeIfAbsent(shapeOf(use.number), unused -> shapes.size() < MOST_SHAPES ? new Shape() : null);
        if (shape == null) {
            return;
        }
        shape.seen++;
        long place = shape.lines.size() < EACH ? shape.lines.size() : random.nextLong(shape.seen);
        try {
            if (place < EACH) {
                Register.Line line = new Register.Line(use.number, use.date, null, false);
                if (place == shape.lines.size()) {
                    shape.lines.add(line);
                } else {
                    shape.lines.set((int) place, line);
                }
            }
        } catch (InvalidInputException noNumber) {
            // It will fit no pattern, and be named as such.
        }
    }

    /** Returns the patterns of each shape. One shape has several where digits tell its series apart, as a branch's do. */
    Map<String, List<Settings>> patterns(LocalDate today) {
        Map<String, List<Settings>> patterns = new HashMap<>();
        shapes.forEach((name, shape) -> {
            List<Settings> found = new ArrayList<>();
            List<Register.Line> rest = new ArrayList<>(shape.lines);
            for (int tries = 0; tries < MOST_OF_A_SHAPE && !rest.isEmpty(); tries++) {
                String start = rest.get(0).number().replaceFirst("\\d+\\D*$", "");
                List<Register.Line> alike = rest.stream()
                        .filter(line -> line.number().startsWith(start))
                        .toList();
                Settings settings = PatternGuess.findForShape(rest, today)
                        .or(() -> PatternGuess.findForShape(alike, today))
                        .map(guess -> guess.applyTo(Settings.named("trial")).build())
                        .orElse(null);
                if (settings != null
                        && rest.removeIf(line -> settings.match(Thousands.unmarked(line.number(), settings))
                                .isPresent())) {
                    found.add(settings);
                } else {
                    rest.removeAll(alike);
                }
            }
            patterns.put(name, found);
        });
        return patterns;
    }
}
