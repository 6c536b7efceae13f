package dev.counterfoil.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.desktop.WindowTasks;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;

/** Every command, task of the window and documented call of the library, at an office's size and at ten times that. */
final class Tasks {
    private static final int OFFICE = Integer.getInteger("invoices", 10_000);

    /** Narrows a run to some doors, such as {@code -Ddoors=window,library}. */
    private static final String DOORS = System.getProperty("doors", "library,window,commands");

    private final Path scratch;
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Map<String, Double>> rows = new LinkedHashMap<>();

    Tasks(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        for (SqlEngine engine : SqlEngine.wanted()) {
            for (int invoices : engine == SqlEngine.MARIADB ? List.<Integer>of() : List.of(OFFICE, 10 * OFFICE)) {
                time(Office.make(engine, invoices, scratch));
            }
        }
        Table table = new Table(
                Stream.concat(Stream.of("Milliseconds"), columns.stream()).toArray(String[]::new));
        rows.forEach((task, times) -> table.row(
                Stream.concat(Stream.of(task), columns.stream().map(times::get).map(Tasks::cell))
                        .toArray()));
        return table;
    }

    private void time(Office office) throws Exception {
        String column = office.engine().title + Benchmark.format(" %,.0f", office.invoices());
        columns.add(column);
        ObjDoubleConsumer<String> note = (task, seconds) -> {
            System.out.println(column + ", " + task + ": " + cell(seconds * 1e3));
            rows.computeIfAbsent(task, first -> new HashMap<>()).put(column, seconds * 1e3);
        };
        if (DOORS.contains("library")) {
            new LibraryTasks(office, note).run();
        }
        if (DOORS.contains("window")) {
            timeWindow(note, office.home().toString(), office.url(), Office.number(1));
            office.putOrdersBehind();
        }
        // A move ends a book where it was, so the window's comes last, and takes it on from there.
        String url = DOORS.contains("commands") ? new CommandTasks(office, note).run() : office.url();
        if (DOORS.contains("window")) {
            timeWindow(note, office.home().toString(), url, Office.number(1), office.newDatabase());
        }
    }

    /** The window gets a process of its own, with the launcher's options for Java. */
    private static void timeWindow(ObjDoubleConsumer<String> note, String... arguments) throws Exception {
        List<String> options = List.of(
                "-Dtestfx.headless=true",
                "-Dtestfx.robot=glass",
                "-Dprism.order=sw",
                "-Dheadless.geometry=1920x1200-32",
                "-Duser.language=en",
                "-Duser.country=GB",
                "-XX:+UseSerialGC",
                "-XX:InitialRAMPercentage=2",
                "-XX:MaxRAMPercentage=50",
                "-XX:TieredStopAtLevel=1");
        List<String> command = new ArrayList<>(List.of(StartUp.JAVA, "-cp", System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(WindowTasks.class.getName());
        command.addAll(List.of(arguments));
        Process window = new ProcessBuilder(command).redirectError(StartUp.LOG).start();
        try (BufferedReader lines = window.inputReader(UTF_8)) {
            lines.lines()
                    .map(line -> line.split("\t", -1))
                    .forEach(line -> note.accept(line[0], Double.parseDouble(line[1])));
        }
        if (window.waitFor() != 0) {
            throw new IllegalStateException("The window failed; see processes.log");
        }
    }

    private static String cell(Double millis) {
        return millis == null ? "–" : Benchmark.format(millis < 10 ? "%.1f" : "%,.0f", millis);
    }
}
