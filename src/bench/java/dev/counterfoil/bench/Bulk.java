package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** 100,000 numbers in one call, against a plain batched insert of the very same rows into the same table. */
final class Bulk {
    private static final int COUNT = 100_000;
    private static final int ROUNDS = 3;

    private final Path scratch;

    Bulk(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws SQLException {
        Table table = new Table(
                "Engine", "100,000 in one call, s", "Plain insert, s", "Ratio", "1,000,000 in a 512 MB heap, s");
        for (SqlEngine engine : SqlEngine.wanted()) {
            List<Double> ours = new ArrayList<>();
            List<Double> plain = new ArrayList<>();
            for (int round = 0; round <= ROUNDS; round++) {
                TestDatabase source = engine.newDatabase(scratch);
                TestDatabase copy = engine.newDatabase(scratch);
                try (Book book = SqlEngine.newBook(source.url());
                        Book empty = Book.open(copy.url())) {
                    empty.init();
                    ours.add(issue(book, COUNT));
                    plain.add(insert(engine, copy, rows(source)));
                }
            }
            List<Double> warmOurs = ours.subList(1, ours.size());
            List<Double> warmPlain = plain.subList(1, plain.size());
            try (ChildJvm million = ChildJvm.start(Benchmark.child(
                    List.of("-Xmx512m"), Bulk.class, engine.newDatabase(scratch).url()))) {
                table.row(
                        engine.title,
                        Benchmark.spread("%.2f", warmOurs),
                        Benchmark.spread("%.2f", warmPlain),
                        Benchmark.format("%.2f", Benchmark.median(warmOurs) / Benchmark.median(warmPlain)),
                        Objects.toString(million.readLine(), "failed"));
            }
        }
        return table;
    }

    /** Issues a million numbers, in whatever heap the process was given. */
    public static void main(String[] url) {
        try (Book book = SqlEngine.newBook(url[0])) {
            System.out.println(Benchmark.format("%.1f", issue(book, Request.MAX_COUNT)));
        }
    }

    static double issue(Book book, int count) {
        AtomicReference<List<Allocation>> numbers = new AtomicReference<>();
        double seconds =
                Benchmark.seconds(() -> numbers.set(book.issue("invoices", Contention.REQUEST.withCount(count))));
        Race.requireGapless(numbers.get().stream().mapToLong(Allocation::value));
        return seconds;
    }

    private static List<Object[]> rows(TestDatabase database) throws SQLException {
        try (Connection connection = database.connect();
                Statement select = connection.createStatement();
                ResultSet found =
                        select.executeQuery("SELECT * FROM counterfoil_entry WHERE kind = 'issue' ORDER BY entry_no")) {
            ResultSetMetaData columns = found.getMetaData();
            List<Object[]> rows = new ArrayList<>();
            while (found.next()) {
                Object[] row = new Object[columns.getColumnCount()];
                for (int i = 0; i < row.length; i++) {
                    row[i] = found.getObject(i + 1);
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private static double insert(SqlEngine engine, TestDatabase database, List<Object[]> rows) throws SQLException {
        String marks = String.join(", ", Collections.nCopies(rows.get(0).length, "?"));
        try (Connection connection = engine.connect(database);
                PreparedStatement insert =
                        connection.prepareStatement("INSERT INTO counterfoil_entry VALUES (" + marks + ")")) {
            long start = System.nanoTime();
            int done = 0;
            for (Object[] row : rows) {
                for (int i = 0; i < row.length; i++) {
                    insert.setObject(i + 1, row[i]);
                }
                insert.addBatch();
                if (++done % 5_000 == 0 || done == rows.size()) {
                    insert.executeBatch();
                }
            }
            engine.commit(connection);
            return (System.nanoTime() - start) / 1e9;
        }
    }
}
