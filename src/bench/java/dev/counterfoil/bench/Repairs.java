package dev.counterfoil.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.testing.TestDatabase;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The packaged command line at an admin's two large jobs, on PostgreSQL, each beside what they would otherwise run. */
final class Repairs {
    private static final int SEQUENCES = 2_000;
    private static final int ROWS = 10_000_000;

    private final Path scratch;
    private final TestDatabase database;

    Repairs(Path scratch) {
        this.scratch = scratch;
        database = SqlEngine.POSTGRESQL.newDatabase(scratch);
    }

    Table run() throws Exception {
        Table table = new Table("Work", "Counterfoil, s", "Plain SQL, s");
        database.execute(each("CREATE TABLE t%1$d (id SERIAL PRIMARY KEY); INSERT INTO t%1$d VALUES (500)"));
        List<Double> ours = new ArrayList<>();
        List<Double> plain = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            ours.add(seconds(0, "reseed", "--all", "--reason", "Benchmark", "--db", database.url()));
            database.execute(each("SELECT setval('t%d_id_seq', 1)"));
            plain.add(Benchmark.seconds(
                    () -> database.execute(each("SELECT setval('t%1$d_id_seq', max(id)) FROM t%1$d"))));
            database.execute(each("SELECT setval('t%d_id_seq', 1)"));
        }
        table.row("`reseed --all`, 2,000 sequences", Benchmark.spread("%.2f", ours), Benchmark.spread("%.2f", plain));

        database.execute("CREATE TABLE sales AS SELECT 'S-' || lpad(n::text, 8, '0') AS number FROM generate_series(1, "
                + ROWS + ") n WHERE n % 100000 <> 7");
        String query =
                "SELECT n FROM (SELECT n, n - lag(n) OVER (ORDER BY n) AS step FROM (SELECT substr(number, 3)::int AS n FROM sales) a) b WHERE step <> 1";
        table.row(
                "`gaps --column`, ten million rows in 256 MB",
                Benchmark.format("%.1f", seconds(1, "gaps", "--column", "sales.number", "--db", database.url())),
                Benchmark.format("%.1f", Benchmark.seconds(() -> database.execute(query))));
        Path file = scratch.resolve("sales.csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("Number,Date\n");
            for (int n = 1; n <= ROWS; n++) {
                out.write(n % 100_000 == 7 ? "" : "S-" + (10_000_000 + n) + ",2025-03-31\n");
            }
        }
        table.row("`gaps FILE`, likewise", Benchmark.format("%.1f", seconds(1, "gaps", file.toString())), "");
        return table;
    }

    private static String[] each(String statement) {
        return IntStream.range(0, SEQUENCES)
                .mapToObj(i -> String.format(Locale.ROOT, statement, i))
                .toArray(String[]::new);
    }

    private double seconds(int exit, String... arguments) throws Exception {
        ProcessBuilder command = StartUp.counterfoil(scratch.resolve("admin"), arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("COUNTERFOIL_JAVA_OPTS", "-Xmx256m");
        long start = System.nanoTime();
        assertThat(command.start().waitFor()).isEqualTo(exit);
        return (System.nanoTime() - start) / 1e9;
    }
}
