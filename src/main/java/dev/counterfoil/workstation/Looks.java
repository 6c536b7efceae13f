package dev.counterfoil.workstation;

import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.values.Sha256;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What this computer keeps about checking one database: the admin's watchlist, and where it has seen each counter. */
public final class Looks {
    private static final String FILLS = "fills.";

    private final PropertiesFile watchlist;
    private final PropertiesFile seen;

    /** The two are apart, since what was seen is written often and may be lost. */
    Looks(Folders folders, String location) {
        String name = Sha256.hex(location).substring(0, 16) + ".properties";
        watchlist = new PropertiesFile(folders.data().resolve("watchlists").resolve(name));
        seen = new PropertiesFile(folders.data().resolve("looks").resolve(name));
    }

    public Watchlist watchlist() {
        Properties all = watchlist.read();
        Map<String, String> columns = all.stringPropertyNames().stream()
                .filter(key -> key.startsWith(FILLS))
                .collect(Collectors.toMap(key -> key.substring(FILLS.length()), all::getProperty));
        try {
            return new Watchlist(
                    Integer.parseInt(all.getProperty("warn", Integer.toString(Watchlist.USUAL.warn()))),
                    Integer.parseInt(all.getProperty("critical", Integer.toString(Watchlist.USUAL.critical()))),
                    all.getProperty("ignore", "").lines().toList(),
                    columns);
        } catch (NumberFormatException | InvalidInputException e) {
            throw PrivateFiles.unreadable(watchlist.path(), e);
        }
    }

    /** Keeps the thresholds of a watchlist, and what it ignores. */
    public void keepLimits(Watchlist limits) {
        watchlist.update(all -> {
            PropertiesFile.set(all, "warn", limits.warn());
            PropertiesFile.set(all, "critical", limits.critical());
            PropertiesFile.set(all, "ignore", String.join("\n", limits.ignored()));
        });
    }

    /** Keeps the {@code table.column} that a counter fills, after making sure of both; null forgets it. */
    public void nameColumn(Book book, String counter, @Nullable String column) {
        String name =
                ReseedPlan.named(book.foundCounters(), List.of(counter)).get(0).name();
        if (column != null) {
            book.requireColumn(column);
        }
        watchlist.update(all -> PropertiesFile.set(all, FILLS + name, column));
    }

    Map<String, Trend> trends() {
        Properties all = seen.read();
        return all.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, name -> Trend.parse(all.getProperty(name))));
    }

    /** Keeps the trends of the counters that are there now, if any has changed. */
    void remember(Health health, Map<String, Trend> before) {
        Map<String, Trend> now = health.rows().stream()
                .filter(row -> !row.trend().looks().isEmpty())
                .collect(Collectors.toMap(Standing::name, Standing::trend, (one, other) -> one));
        if (!now.equals(before)) {
            Properties all = new Properties();
            now.forEach((name, trend) -> all.setProperty(name, trend.toString()));
            seen.write(all);
        }
    }

    /** Forgets where counters were seen, after a move that is neither a pace nor a surprise. */
    public void forget(List<Reseed> moves) {
        if (Files.exists(seen.path())) {
            seen.update(all -> moves.forEach(move -> all.remove(move.sequence())));
        }
    }
}
