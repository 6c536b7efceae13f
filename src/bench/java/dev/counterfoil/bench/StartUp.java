package dev.counterfoil.bench;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whole processes, from their start until they have done their job. The two windows need a display. */
final class StartUp {
    private static final int ROUNDS = 11;
    private static final Path APP = Path.of("target", "counterfoil").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final ProcessBuilder.Redirect LOG = ProcessBuilder.Redirect.appendTo(
            Benchmark.OUTPUT.resolve("processes.log").toFile());
    static final String PROBES =
            File.pathSeparator + Path.of("target", "test-classes").toAbsolutePath();

    private final Path scratch;
    private final Table table = new Table("Process", "Counterfoil, s", "Bare, s", "Ratio");

    StartUp(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        List<String> issue =
                counterfoil(scratch, "issue", "invoices", "--create").command();
        compare(
                "`counterfoil issue`",
                true,
                issue,
                List.of(
                        JAVA,
                        "-cp",
                        jars("h2-") + PROBES,
                        BareCommit.class.getName(),
                        scratch.resolve("bare").toString()));
        if (System.getenv("DISPLAY") == null) {
            System.out.println("There is no display, so the window is not measured. Run under xvfb-run.");
            return table;
        }
        compareWindow("window ready to issue", "counterfoil");
        compareWindow("window with its lists", "lists");
        return table;
    }

    private void compareWindow(String name, String until) throws Exception {
        // The launcher itself, made to start a probe in front of the window.
        String probe = "-cp target/counterfoil/lib/*:target/test-classes " + WindowProbe.class.getName() + " " + until;
        compare(
                name,
                false,
                List.of(
                        "env",
                        "COUNTERFOIL_JAVA_OPTS=" + probe,
                        counterfoil(scratch).command().get(0)),
                List.of(JAVA, "-cp", jars("javafx-") + PROBES, WindowProbe.class.getName(), "empty"));
    }

    private void compare(String name, boolean untilExit, List<String> ours, List<String> bare) throws Exception {
        List<Double> first = new ArrayList<>();
        List<Double> second = new ArrayList<>();
        for (int round = 0; round <= ROUNDS; round++) {
            first.add(seconds(ours, untilExit));
            second.add(seconds(bare, untilExit));
        }
        first.remove(0);
        second.remove(0);
        table.row(
                name,
                Benchmark.spread("%.2f", first),
                Benchmark.spread("%.2f", second),
                Benchmark.format("%.2f", Benchmark.median(first) / Benchmark.median(second)));
    }

    private double seconds(List<String> command, boolean untilExit) throws IOException, InterruptedException {
        ProcessBuilder builder = at(scratch.resolve("home"), command);
        long start = System.nanoTime();
        Process process = builder.start();
        try (InputStream output = process.getInputStream()) {
            boolean answered = output.read() >= 0;
            long answeredAt = System.nanoTime();
            if (process.waitFor() != 0 || !answered) {
                throw new IllegalStateException(command + " failed; see processes.log");
            }
            return ((untilExit ? System.nanoTime() : answeredAt) - start) / 1e9;
        }
    }

    /** Returns the packaged command line, with all its files in one folder. */
    static ProcessBuilder counterfoil(Path home, String... arguments) {
        return at(
                home,
                Stream.concat(Stream.of(APP.resolve("bin/counterfoil").toString()), Stream.of(arguments))
                        .toList());
    }

    private static ProcessBuilder at(Path home, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(LOG);
        builder.environment().put("COUNTERFOIL_HOME", home.toString());
        builder.environment().remove("COUNTERFOIL_DB");
        return builder;
    }

    static String jars(String... prefixes) throws IOException {
        try (Stream<Path> jars = Files.list(APP.resolve("lib"))) {
            return jars.filter(jar ->
                            Stream.of(prefixes).anyMatch(jar.getFileName().toString()::startsWith))
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
        }
    }

    /** The least that a Java program can do to take a durable number from H2. */
    static final class BareCommit {
        private BareCommit() {}

        public static void main(String[] file) throws SQLException {
            try (Connection connection =
                            DriverManager.getConnection("jdbc:h2:" + file[0] + ";WRITE_DELAY=0;MAX_COMPACT_TIME=0");
                    Statement sql = connection.createStatement()) {
                sql.execute("CREATE TABLE IF NOT EXISTS bare AS SELECT 0 AS taken");
                sql.execute("UPDATE bare SET taken = taken + 1");
                sql.execute("CHECKPOINT SYNC");
                System.out.println("done");
            }
        }
    }
}
