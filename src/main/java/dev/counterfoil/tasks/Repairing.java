package dev.counterfoil.tasks;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.Reseeding;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reseeds the counters of a database, on the record of its own book if it has one, and otherwise on that of the admin's. */
public record Repairing(Workstation workstation, SavedConnection connection, Book book) {
    /**
     * Where moves are recorded, in place of where they usually are.
     *
     * @param password that of its login, or null
     */
    public record Elsewhere(SavedConnection book, @Nullable String password) {}

    public ReseedPlan plan(ReseedRequest request) {
        return book.reseeding().plan(request, workstation.looks(connection).watchlist());
    }

    /** Returns the book that usually records this database's moves. */
    public SavedConnection usualRecord() {
        return book.describe().status() == Database.Status.NOT_SET_UP ? workstation.adminsBook() : connection;
    }

    /** Returns what a request did, if its key shows that it has been answered. */
    public Optional<Reseeding.Outcome> findAnswer(
            ReseedRequest request, String reason, @Nullable Elsewhere record, @Nullable String key) {
        return key == null
                ? Optional.empty()
                : inRecord(record, key, (reseeding, database) -> reseeding.findAnswer(request, reason, database));
    }

    /** Makes the moves that were previewed. With none, no book is opened or made. */
    public Reseeding.Outcome run(ReseedPlan plan, String reason, @Nullable Elsewhere record, @Nullable String key) {
        if (plan.moves().isEmpty()) {
            return new Reseeding.Outcome(List.of(), plan.left());
        }
        Reseeding.Outcome outcome =
                inRecord(record, key, (reseeding, database) -> reseeding.run(plan, reason, database));
        workstation.looks(connection).forget(outcome.moves());
        return outcome;
    }

    private <T> T inRecord(
            @Nullable Elsewhere wanted, @Nullable String key, BiFunction<Reseeding, @Nullable String, T> work) {
        Elsewhere record = wanted != null ? wanted : new Elsewhere(usualRecord(), null);
        if (workstation.placeOf(record.book).equals(book.location())) {
            return work.apply(book.withKey(key).reseeding(), null);
        }
        return workstation.use(record.book, record.password, other -> {
            T result = work.apply(other.withKey(key).reseeding(), book.location());
            workstation.backups(record.book).runIfDue(other, false);
            return result;
        });
    }

    /** Writes the moves of a plan as SQL. Nothing is recorded, since nothing is moved. */
    public void writeScript(ReseedPlan plan, String reason, Path file) {
        Stream<String> head = Stream.of(
                        Message.of("reseed.script-head", book.location(), LocalDate.now(ZoneId.systemDefault()))
                                .text(),
                        Texts.reason(reason))
                .map(line -> "-- " + line.replaceAll("\\p{Cntrl}|\\R", " "));
        String script =
                Stream.concat(head, book.reseeding().script(plan).stream()).collect(Collectors.joining("\n", "", "\n"));
        WholeFile.write(file, out -> out.write(script.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Returns the recorded moves of one of this database's counters, oldest first: those in its own book, and those in the admin's. If
     * there are none, they are those that its book has recorded for a counter of that name in another database.
     */
    public List<HistoryRow> moves(String name, Filter filter) {
        List<HistoryRow> here =
                book.describe().status().isReadable() ? book.reseeding().recorded(name, filter) : List.of();
        List<HistoryRow> own = new ArrayList<>(
                here.stream().filter(row -> !Detail.DATABASE.isIn(row.entry())).toList());
        SavedConnection admins = workstation.adminsBook();
        if (!workstation.placeOf(admins).equals(book.location())
                && (!workstation.isLocal(admins) || workstation.hasLocalBook())) {
            workstation.use(admins, null, other -> other.reseeding().recorded(name, filter)).stream()
                    .filter(row -> book.location().equals(Detail.DATABASE.text(row.entry())))
                    .forEach(own::add);
        }
        own.sort(Comparator.comparing(row -> row.entry().at()));
        return own.isEmpty() ? here : own;
    }
}
