package dev.counterfoil.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.counterfoil.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The whole process of {@code import} into the embedded book. */
final class Importing {
    private static final int ROWS = 50_000;
    private static final int MANY_ROWS = 500_000;
    private static final int ROUNDS = 5;

    private final Path scratch;

    Importing(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws IOException {
        Table table = new Table("Work", "Time, s", "Against", "Its time, s", "Ratio");
        Path register = register(ROWS);
        List<Double> ours = new ArrayList<>();
        List<Double> plain = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Path book = newBook();
            ours.add(importInto(newBook(), register, ""));
            plain.add(seconds(new ProcessBuilder(
                    StartUp.JAVA,
                    "-cp",
                    StartUp.jars("h2-", "fastcsv-") + StartUp.PROBES,
                    PlainInsert.class.getName(),
                    register.toString(),
                    book.resolve("book/counterfoil").toString())));
        }
        table.row(
                "50,000 rows",
                Benchmark.spread("%.1f", ours),
                "a plain insert",
                Benchmark.spread("%.1f", plain),
                Benchmark.format("%.2f", Benchmark.median(ours) / Benchmark.median(plain)));
        Path large = register(MANY_ROWS);
        double tight = importInto(newBook(), large, "-Xmx256m");
        double roomy = importInto(newBook(), large, "-Xmx1g");
        table.row(
                "500,000 rows in 256 MB",
                Benchmark.format("%.1f", tight),
                "the same in 1 GB",
                Benchmark.format("%.1f", roomy),
                Benchmark.format("%.2f", tight / roomy));
        return table;
    }

    /** Writes five years of invoices to 5,000 customers. */
    private Path register(int rows) throws IOException {
        Random random = new Random(1);
        int yearly = rows / 5;
        Stream<String> lines = IntStream.range(0, rows).mapToObj(row -> {
            LocalDate date = LocalDate.ofYearDay(2020 + row / yearly, 1 + row % yearly * 365 / yearly);
            return String.format(
                    Locale.ROOT,
                    "INV-%d-%06d,%s,Example Customer %d",
                    date.getYear(),
                    1 + row % yearly,
                    date,
                    random.nextInt(5_000));
        });
        return Files.write(
                scratch.resolve(rows + ".csv"),
                Stream.concat(Stream.of("Invoice number,Date,Customer"), lines).toList());
    }

    private Path newBook() throws IOException {
        Path home = Files.createTempDirectory(scratch, "home");
        seconds(StartUp.counterfoil(home, "list"));
        return home;
    }

    private static double importInto(Path home, Path register, String javaOptions) {
        ProcessBuilder command = StartUp.counterfoil(home, "import", "invoices", register.toString(), "--create");
        command.environment().put("COUNTERFOIL_JAVA_OPTS", javaOptions);
        return seconds(command);
    }

    private static double seconds(ProcessBuilder command) {
        return Benchmark.seconds(() -> {
            try (ChildJvm child = ChildJvm.start(command.redirectError(StartUp.LOG))) {
                child.finish();
            }
        });
    }

    /** Reads the file and inserts its rows into the history's table. It checks nothing, and its hashes are made up. */
    static final class PlainInsert {
        private PlainInsert() {}

        public static void main(String[] files) throws IOException, SQLException {
            try (Connection connection = DriverManager.getConnection(
                            "jdbc:h2:" + files[1] + ";IFEXISTS=TRUE;WRITE_DELAY=0;MAX_COMPACT_TIME=0");
                    Statement sync = connection.createStatement();
                    PreparedStatement insert = connection.prepareStatement(
                            "INSERT INTO counterfoil_entry VALUES (1, ?, 'import', ?, 0, ?, ?, ?, ?, NULL, 'bench', NULL, ?, NULL, 0, NULL, ?, 0, ?, ?, ?)");
                    CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(Path.of(files[0]))) {
                connection.setAutoCommit(false);
                String now = Instant.now().toString();
                for (CsvRecord row : rows) {
                    long position = row.getStartingLineNumber();
                    if (position == 1) {
                        continue;
                    }
                    String number = row.getField(0);
                    Object[] values = {
                        position,
                        number.substring(4, 8),
                        Long.parseLong(number.substring(9)),
                        number,
                        row.getField(1),
                        row.getField(2),
                        now,
                        "0".repeat(64),
                        (number + "\n" + row.getField(2)).toLowerCase(Locale.ROOT),
                        "0123456789=" + number + ";",
                        "0123456789#" + position
                    };
                    for (int i = 0; i < values.length; i++) {
                        insert.setObject(i + 1, values[i]);
                    }
                    insert.addBatch();
                    if (position % 5_000 == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
                connection.commit();
                sync.execute("CHECKPOINT SYNC");
            }
        }
    }
}
