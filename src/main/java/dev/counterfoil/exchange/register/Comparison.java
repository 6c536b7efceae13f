package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.Thousands;
import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.exchange.register.Reconciliation.Difference;
import dev.counterfoil.exchange.register.Reconciliation.Problem;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the booked numbers, then ticks them off against the history as it streams past. */
final class Comparison {
    private static final Pattern BARE = Pattern.compile("0*([0-9]+)");

    private record Booked(String number, @Nullable LocalDate date) {}

    private final Book book;
    private final Settings settings;
    private final @Nullable String period;
    private final Coverage covered;
    private final Map<String, Booked> booked = new LinkedHashMap<>();
    private final List<Difference> differences = new ArrayList<>();
    private long agreeing;

    Comparison(Book book, String counter, Coverage covered) {
        this.covered = covered;
        this.book = book;
        this.settings = Counters.named(book, counter).settings();
        this.period = covered.period() == null
                ? null
                : settings.period(covered.period()).label();
    }

    Settings settings() {
        return settings;
    }

    void booked(String number, @Nullable LocalDate date) {
        if (!number.isBlank()) {
            booked.putIfAbsent(key(Thousands.unmarked(number, settings)), new Booked(number.strip(), date));
        }
    }

    /** Books often drop a number's padding, so that makes no difference. */
    private String key(String number) {
        String folded = Texts.fold(number);
        Matcher bare = BARE.matcher(folded);
        if (bare.matches()) {
            return bare.group(1);
        }
        return settings.match(number).map(match -> Texts.fold(match.number())).orElse(folded);
    }

    Reconciliation finish(ReadingNotes notes, Progress progress) {

        // A column of integers holds values, not texts. These name one number each only if the counter never began
        // again.
        boolean byValue = settings.restart() == Restart.NEVER
                && booked.keySet().stream().allMatch(key -> BARE.matcher(key).matches())
                && settings.format(1, LocalDate.EPOCH).chars().anyMatch(c -> !Character.isDigit(c))
                && book.totals(settings.name()).size() == 1;
        book.readHistory(settings.name(), Filter.ALL, progress, row -> {
            Allocation number = row.allocation();
            if (number != null && number.status() != Allocation.Status.WITHDRAWN) {
                tick(number, booked.remove(byValue ? Long.toString(number.value()) : key(number.number())) != null);
            }
        });
        booked.values().stream()
                .filter(each -> covered.includes(each.date))
                .forEach(each -> differences.add(new Difference(each.number, Problem.NOT_ISSUED, null, null)));
        return new Reconciliation(agreeing, List.copyOf(differences), notes, Map.of());
    }

    /** A void number's document is kept or thrown away as the office likes, unless its fingerprint is on the record. */
    Reconciliation withFiles(Path folder, Progress progress) {
        NumberFiles files = new NumberFiles(book, settings, folder);
        files.forEach(period, progress, number -> {
            if (!covered.includes(number.date())) {
                return;
            }
            List<NumberFiles.Change> changes = files.changes(number);
            changes.forEach(change -> differences.add(new Difference(
                    number.number(),
                    change.gone() ? Problem.NO_FILE : Problem.CHANGED,
                    number.date(),
                    number.reference(),
                    change.file())));
            if (changes.isEmpty() && number.status() == Allocation.Status.ISSUED) {
                if (files.hasFile(number)) {
                    agreeing++;
                } else {
                    differences.add(
                            new Difference(number.number(), Problem.NO_FILE, number.date(), number.reference()));
                }
            }
        });
        return new Reconciliation(agreeing, List.copyOf(differences), ReadingNotes.NONE, Map.of());
    }

    private void tick(Allocation number, boolean isBooked) {
        if (!covered.includes(number.date())) {
            return;
        }
        boolean stands = number.status() == Allocation.Status.ISSUED;
        if (isBooked && stands) {
            agreeing++;
        } else if (isBooked || (stands && (period == null || Period.covers(period, number.period())))) {
            differences.add(new Difference(
                    number.number(),
                    isBooked ? Problem.BOOKED_VOID : Problem.NOT_BOOKED,
                    number.date(),
                    number.reference()));
        }
    }
}
