package dev.counterfoil.ledger;

import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.ReseedRule;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Reseed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Moves other programs' counters on the record. Most engines commit such a move by themselves, and the record may be in another database,
 * so the intents are written first and the outcomes after: a crash can leave an intent alone, but never a move without an entry.
 */
public record Reseeding(BookAccess access, Committer committer, Caller caller) {
    /** The history that records every reseed. The first reseed makes it, in the form of an archived counter. */
    public static final String RESEEDS = "reseeds";

    /**
     * What a reseed did.
     *
     * @param left why each other counter is as it was, by its name
     */
    public record Outcome(List<Reseed> moves, Map<String, CounterfoilException> left) {}

    /** Leaves out the record of reseeds, unless it waits for an admin as after a restore. */
    static List<Counter> without(List<Counter> counters) {
        return counters.stream()
                .filter(counter -> !counter.name().equals(RESEEDS)
                        || !counter.settings().archived()
                        || counter.last() != null
                        || !counter.warnings().isEmpty())
                .toList();
    }

    /** Returns what a reseed of this database would do. It writes nothing, and needs no book. */
    public ReseedPlan plan(ReseedRequest request, Watchlist watchlist) {
        List<Counter> own = new BookInspection(access).readable(new ArrayList<>());
        return access.ask(store -> new ReseedPlan(
                request,
                store.catalogue().survey(new Survey.Wanted(watchlist.columns(), List.of(), true)),
                own,
                watchlist.ignoring()));
    }

    /** Returns the moves of a plan as SQL, for someone else to run. */
    public List<String> script(ReseedPlan plan) {
        if (plan.request().back()) {
            throw InvalidInputException.because("reseed.back-by-script");
        }
        return access.ask(store -> plan.mover().script(plan.moves()));
    }

    /** Returns what the request with this book's key did, if it has been answered. {@code database} is as for {@link #run}. */
    public Optional<Outcome> findAnswer(ReseedRequest request, String reason, @Nullable String database) {
        String key = caller.key();
        boolean answered = key != null
                && access.read(store -> store.findCounter(BookAccess.nameKey(RESEEDS))
                        .filter(row -> !store.keyed(row.id(), List.of(key)).isEmpty())
                        .isPresent());
        return answered
                ? Optional.of(new Outcome(
                        committer.write(
                                RESEEDS,
                                new ReseedRule(
                                        request, Texts.reason(reason), database, List.of(), ReseedRule.Stage.DONE),
                                caller),
                        Map.of()))
                : Optional.empty();
    }

    /**
     * Makes the moves of a plan, and records them in this book.
     *
     * @param database where the plan's counters are, or null if they are in this book's own database
     */
    public Outcome run(ReseedPlan plan, String reason, @Nullable String database) {
        String why = Texts.reason(reason);
        Caller keyless = new Caller(null, caller.actor());
        Map<String, CounterfoilException> left = new LinkedHashMap<>(plan.left());
        List<Reseed> done = new ArrayList<>();
        List<Reseed> failed = new ArrayList<>();
        record(new ReseedRule(plan.request(), why, database, plan.moves(), ReseedRule.Stage.INTENDED), keyless);
        try {
            access.tell(store -> plan.mover().move(plan.moves(), plan.request().back(), done::add, (move, failure) -> {
                failed.add(move);
                left.put(move.sequence(), failure);
            }));
        } finally {
            record(new ReseedRule(plan.request(), why, database, failed, ReseedRule.Stage.FAILED), keyless);
            // Only a whole answer carries the request key, so that the rest can be asked for again under it.
            record(
                    new ReseedRule(plan.request(), why, database, done, ReseedRule.Stage.DONE),
                    left.isEmpty() && done.size() == plan.moves().size() ? caller : keyless);
        }
        return new Outcome(done, left);
    }

    private void record(ReseedRule rule, Caller by) {
        if (!rule.moves().isEmpty()) {
            committer.write(RESEEDS, rule, by);
        }
    }

    /** Returns the entries that this book has about counters of a name, in any database, oldest first. */
    public List<HistoryRow> recorded(String name, Filter filter) {
        List<HistoryRow> rows = new ArrayList<>();
        if (new CounterOverview(access).findCounter(RESEEDS).isPresent()) {
            new History(access).read(RESEEDS, filter, Progress.NONE, row -> {
                if (row.entry().kind() == EntryKind.RESEED
                        && Texts.fold(Objects.toString(row.entry().reference())).equals(Texts.fold(name))) {
                    rows.add(row);
                }
            });
        }
        return rows;
    }
}
