package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.WithAmounts;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A made-up office with five years of invoices, the files that it works with, and another program's tables beside its book. */
record Office(SqlEngine engine, int invoices, Path home, String url) {
    static final int YEARS = 5;

    private static final List<String> TRADES = List.of("Bakery", "Motors", "Müller GmbH", "Café", "& Sons", "Print");

    static Office make(SqlEngine engine, int invoices, Path scratch) throws IOException {
        Path home = Files.createTempDirectory(scratch, "office");
        Workstation computer = new Workstation(Folders.under(home), new MemoryKeyring());
        SavedConnection connection = engine == SqlEngine.H2
                ? computer.local()
                : SavedConnection.of("office", engine.newDatabase(scratch).url());
        Office office = new Office(engine, invoices, home, connection.url());
        try (Book book = computer.open(connection, Options.defaults())) {
            book.init();
            office.fill(book);
        }
        office.addOtherProgram();
        return office;
    }

    static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }

    /** The invoices lie in the whole years before this one. */
    static int lastYear() {
        return today().getYear() - 1;
    }

    /** Returns one of last year's numbers. None of the first 96 is void. */
    static String number(int value) {
        return String.format(Locale.ROOT, "INV-%d-%05d", lastYear(), value);
    }

    String file(String name) {
        return home.resolve(name).toString();
    }

    String newDatabase() {
        return engine.newDatabase(home).url();
    }

    /** Undoes a reseed, so that the next has the same to do. */
    void putOrdersBehind() {
        new TestDatabase("office", url).execute("ALTER TABLE orders ALTER COLUMN id RESTART WITH 1");
    }

    private void fill(Book book) throws IOException {
        Language english = Language.of(Locale.UK);
        Settings yearly = Settings.named("invoices")
                .pattern("INV-{YYYY}-{N:5}")
                .restart(Restart.YEARLY)
                .build();
        book.create(WithAmounts.addTo(yearly, "19", english));
        book.create(
                WithAmounts.addTo(Settings.named("credits").pattern("CN-{N:4}").build(), "19", english));
        Random random = new Random(invoices);
        List<String> ledger = new ArrayList<>(List.of("Invoice number,Invoice date,Customer,Net"));
        Path sent = Files.createDirectory(home.resolve("sent"));
        for (int year = lastYear() - YEARS + 1; year <= lastYear(); year++) {
            for (Allocation row : fillYear(book, Year.of(year), random)) {
                ledger.add(String.join(
                        ",",
                        row.number(),
                        row.date().toString(),
                        row.reference(),
                        row.values().get(1)));
                if (year == lastYear()) {
                    Files.writeString(
                            sent.resolve(row.number() + ".pdf"), row.toString().repeat(20));
                }
            }
        }
        Files.write(home.resolve("ledger.csv"), ledger);
        Files.write(
                home.resolve("old.csv"),
                ledger.stream().map(line -> line.replace("INV-", "OLD-")).toList());
        Files.write(
                home.resolve("older.csv"),
                ledger.stream().map(line -> line.replace("INV-", "OLDER-")).toList());
        for (String sheet : List.of("rents", "fees")) {
            Files.write(
                    home.resolve(sheet + ".csv"),
                    Stream.concat(
                                    Stream.of("Customer,Net"),
                                    IntStream.range(0, invoices / 100).mapToObj(row -> sheet + " " + row + ",750.00"))
                            .toList());
        }
    }

    /** Nine in ten are marked as paid later, as by a clerk, and one in a hundred is void. Returns those that stand. */
    private List<Allocation> fillYear(Book book, Year year, Random random) {
        int count = invoices / YEARS;
        List<Allocation> rows = book.issueEach(
                "invoices",
                IntStream.range(0, count)
                        .mapToObj(i -> {
                            int customer = random.nextInt(invoices / 25);
                            return Request.one()
                                    .withDate(year.atDay(1 + i * 365 / count))
                                    .withReference("Example " + Integer.toString(customer * 7_919, 36) + " "
                                            + TRADES.get(customer % TRADES.size()))
                                    .withValue(
                                            "Net",
                                            BigDecimal.valueOf(2_000 + random.nextInt(400_000), 2)
                                                    .toString())
                                    .withValue("Address", customer + " Example Street\n12345 Sampleton");
                        })
                        .toList());
        Map<Boolean, List<Allocation>> spoiled =
                rows.stream().collect(Collectors.partitioningBy(row -> row.value() % 97 == 0));
        spoiled.get(true).forEach(row -> book.voidNumber("invoices", row.number(), "Spoiled"));
        spoiled.get(false).stream()
                .filter(row -> random.nextInt(10) > 0)
                .collect(Collectors.groupingBy(
                        row -> row.date().with(DayOfWeek.FRIDAY),
                        TreeMap::new,
                        Collectors.mapping(Allocation::number, Collectors.toList())))
                .forEach((friday, paid) -> book.numbers()
                        .note(
                                "invoices",
                                paid,
                                Map.of("Paid", friday.plusWeeks(2).toString())));
        return spoiled.get(false);
    }

    /** Its orders were imported with their keys, so their counter is behind. */
    private void addOtherProgram() {
        new TestDatabase("office", url)
                .execute(
                        "CREATE TABLE orders (id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY)",
                        "INSERT INTO orders SELECT * FROM "
                                + (engine == SqlEngine.H2 ? "SYSTEM_RANGE" : "generate_series") + "(1, " + invoices
                                + ")",
                        "CREATE TABLE NextIDs (TableName VARCHAR(64) PRIMARY KEY, NextID BIGINT NOT NULL)",
                        "INSERT INTO NextIDs VALUES ('tickets', 41)");
    }
}
