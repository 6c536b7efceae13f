package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.ReseedRule;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.Reseed;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves a native sequence on the record. Most engines commit such a move by themselves, so the intent is written first
 * and the outcome after: a crash can leave an intent alone, but never a move without an entry.
 */
public record Reseeding(BookAccess access, Committer committer, Caller caller) {
    /** The archived counter whose history records every reseed. The first reseed makes it. */
    public static final String RESEEDS = "reseeds";

    /** Returns what {@link #reseed} would do, or refuses as it would. Writes nothing, and works before set-up. */
    public Reseed previewReseed(String name, @Nullable Long wanted) {
        return plan(access.ask(store -> store.catalogue().sequence(name)), wanted);
    }

    /**
     * Moves a native sequence or identity column forward, and never back.
     *
     * @param wanted the value that it is to give next, or null for the first one past the columns that it fills
     */
    public Reseed reseed(String name, @Nullable Long wanted, String reason) {
        ReseedRule.Asked asked = new ReseedRule.Asked(name, wanted, Texts.reason(reason));
        if (isAnswered()) {
            return committer.write(
                    RESEEDS, new ReseedRule(asked, new Reseed(name, 0, 0, ""), ReseedRule.Stage.DONE), caller);
        }
        Catalogue.Movable sequence = access.ask(store -> store.catalogue().sequence(name));
        Reseed plan = plan(sequence, wanted);
        // Only the entry that holds the answer carries the request key.
        Caller keyless = new Caller(null, caller.actor());
        committer.write(RESEEDS, new ReseedRule(asked, plan, ReseedRule.Stage.INTENDED), keyless);
        Reseed done;
        try {
            done = access.ask(store -> sequence.moveTo(plan.after()));
        } catch (RefusedException | UnavailableException failure) {
            if (!(failure instanceof UnavailableException lost) || lost.reason() == UnavailableException.Reason.BUSY) {
                committer.write(RESEEDS, new ReseedRule(asked, plan, ReseedRule.Stage.FAILED), keyless);
            }
            throw failure;
        }
        return committer.write(RESEEDS, new ReseedRule(asked, done, ReseedRule.Stage.DONE), caller);
    }

    private boolean isAnswered() {
        String key = caller.key();
        return key != null
                && access.read(store -> store.findCounter(BookAccess.nameKey(RESEEDS))
                        .filter(row -> !store.keyed(row.id(), List.of(key)).isEmpty())
                        .isPresent());
    }

    private Reseed plan(Catalogue.Movable sequence, @Nullable Long wanted) {
        Survey.Supply supply = sequence.supply();
        Survey.Fill ahead = supply.findAhead().orElse(null);
        BigInteger reached = ahead == null ? null : ahead.reached();
        BigInteger next;
        if (wanted != null) {
            next = BigInteger.valueOf(wanted);
        } else if (reached != null) {
            next = supply.firstPast(reached);
        } else {
            throw CONFLICT.because(
                    supply.fills().isEmpty()
                            ? Message.of("reseed.no-column", supply.name(), supply.next())
                            : Message.of("reseed.not-behind", supply.name(), supply.next()));
        }
        if (!supply.isBeyond(next, supply.next())) {
            throw WOULD_REPEAT.because("reseed.backwards", supply.name(), supply.next(), next);
        }
        if (ahead != null && reached != null && !supply.isBeyond(next, reached)) {
            throw WOULD_REPEAT.because("reseed.still-behind", next, ahead.name(), reached, supply.firstPast(reached));
        }
        if (supply.isBeyond(next, supply.narrowestEnd()) || next.bitLength() > 63) {
            throw EXHAUSTED.because("reseed.past-end", supply.name(), next, supply.narrowestEnd());
        }
        return new Reseed(
                supply.name(),
                supply.next().longValue(),
                next.longValue(),
                access.ask(store -> sequence.statement(next.longValue())));
    }
}
