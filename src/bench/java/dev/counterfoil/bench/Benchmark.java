package dev.counterfoil.bench;

import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.OwnComputer;
import dev.counterfoil.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the named parts, or all, on throw-away databases, and prints each as a Markdown table. */
public final class Benchmark {
    static final Path OUTPUT = Path.of("target", "bench");

    /** Narrows a run to some engines, such as {@code -Dengines=H2,PostgreSQL}. */
    private static final String ENGINES = System.getProperty("engines", "");

    private static final Logger HIBERNATE_LOG = Logger.getLogger("org.hibernate");

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<String> wanted = List.of(String.join(",", arguments).split(",", -1));
        HIBERNATE_LOG.setLevel(Level.WARNING);
        Files.createDirectories(OUTPUT);
        Path scratch = Files.createTempDirectory(OUTPUT, "scratch").toAbsolutePath();
        System.setProperty(OwnComputer.PROPERTY, scratch.resolve("copies").toString());
        Map<String, Callable<Table>> parts = new LinkedHashMap<>();
        parts.put("tasks", () -> new Tasks(scratch).run());
        parts.put("joined", () -> new Joined(scratch).run());
        parts.put("contention", () -> new Contention(scratch).run());
        parts.put("distance", () -> new Distance(scratch).run());
        parts.put("copy", () -> new Copying(scratch).run());
        parts.put("fairness", () -> new Fairness(scratch).run());
        parts.put("import", () -> new Importing(scratch).run());
        parts.put("bulk", () -> new Bulk(scratch).run());
        parts.put("growth", () -> new Growth(scratch).run());
        parts.put("sort", () -> new Sorting(scratch).run());
        parts.put("completion", () -> new Completing(scratch).run());
        parts.put("repair", () -> new Repairs(scratch).run());
        parts.put("file", () -> new FileSize(scratch).run());
        parts.put("tables", () -> new ManyTables(scratch).run());
        parts.put("start", () -> new StartUp(scratch).run());
        if (!wanted.equals(List.of("all")) && !parts.keySet().containsAll(wanted)) {
            throw new IllegalArgumentException(
                    "The parts are all, " + String.join(", ", parts.keySet()) + "; not " + wanted);
        }
        try {
            for (Map.Entry<String, Callable<Table>> part : parts.entrySet()) {
                if (wanted.contains("all") || wanted.contains(part.getKey())) {
                    System.out.println("\n## " + part.getKey() + "\n");
                    Files.writeString(
                            OUTPUT.resolve(part.getKey() + ".md"),
                            part.getValue().call().toString());
                }
            }
        } finally {
            Tools.deleteTree(scratch);
        }
        // Ends the servers, through their shutdown hooks.
        System.exit(0);
    }

    static boolean includes(String engine) {
        return ENGINES.isEmpty() || List.of(ENGINES.split(",", -1)).contains(engine);
    }

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    /** Returns the median with the lowest and highest run, such as {@code 1,200 (1,150–1,310)}. */
    static String spread(String format, List<Double> values) {
        return String.format(
                Locale.ROOT,
                format + " (" + format + "–" + format + ")",
                median(values),
                Collections.min(values),
                Collections.max(values));
    }

    static String format(String format, double value) {
        return String.format(Locale.ROOT, format, value);
    }

    /** Starts a process with the JVM's own compilers, unlike the tests' children. */
    static ProcessBuilder child(List<String> options, Class<?> main, String... arguments) {
        ProcessBuilder command = ChildJvm.command(options, main, arguments);
        command.command().removeIf(option -> option.startsWith("-XX:Tiered"));
        return command;
    }
}
