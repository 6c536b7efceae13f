package dev.counterfoil.ledger.inspection;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.Envelope;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.model.inspection.Inspection;
import dev.counterfoil.model.inspection.Reseed;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Survey;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves a native sequence on the record. Most engines commit such a move by themselves, so the intent is written first
 * and the outcome after: a crash can leave an intent alone, but never a move without an entry.
 */
record Reseeding(BookAccess access, Committer committer, Envelope envelope) {
    Reseed preview(String name, @Nullable Long wanted) {
        return plan(access.ask(store -> store.catalogue().sequence(name)), wanted);
    }

    Reseed run(String name, @Nullable Long wanted, String reason) {
        ReseedRule.Asked asked = new ReseedRule.Asked(name, wanted, reason);
        if (isAnswered()) {
            return committer.write(
                    Inspection.RESEEDS,
                    new ReseedRule(asked, new Reseed(name, 0, 0, ""), ReseedRule.Stage.DONE),
                    envelope);
        }
        Catalogue.Movable sequence = access.ask(store -> store.catalogue().sequence(name));
        Reseed plan = plan(sequence, wanted);
        // Only the entry that holds the answer carries the request key.
        Envelope keyless = new Envelope(null, envelope.actor());
        committer.write(Inspection.RESEEDS, new ReseedRule(asked, plan, ReseedRule.Stage.INTENDED), keyless);
        Reseed done;
        try {
            done = access.ask(store -> sequence.moveTo(plan.after()));
        } catch (RefusedException | UnavailableException failure) {
            if (!(failure instanceof UnavailableException lost) || lost.reason() == UnavailableException.Reason.BUSY) {
                committer.write(Inspection.RESEEDS, new ReseedRule(asked, plan, ReseedRule.Stage.FAILED), keyless);
            }
            throw failure;
        }
        return committer.write(Inspection.RESEEDS, new ReseedRule(asked, done, ReseedRule.Stage.DONE), envelope);
    }

    private boolean isAnswered() {
        String key = envelope.key();
        return key != null
                && access.read(store -> store.findCounter(BookAccess.nameKey(Inspection.RESEEDS))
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
            throw new RefusedException(
                    RefusedException.Reason.CONFLICT,
                    supply.fills().isEmpty()
                            ? Message.of("reseed.no-column", supply.name(), supply.next())
                            : Message.of("reseed.not-behind", supply.name(), supply.next()));
        }
        if (!supply.isBeyond(next, supply.next())) {
            throw new RefusedException(
                    RefusedException.Reason.WOULD_REPEAT,
                    Message.of("reseed.backwards", supply.name(), supply.next(), next));
        }
        if (ahead != null && reached != null && !supply.isBeyond(next, reached)) {
            throw new RefusedException(
                    RefusedException.Reason.WOULD_REPEAT,
                    Message.of("reseed.still-behind", next, ahead.name(), reached, supply.firstPast(reached)));
        }
        if (supply.isBeyond(next, supply.narrowestEnd()) || next.bitLength() > 63) {
            throw new RefusedException(
                    RefusedException.Reason.EXHAUSTED,
                    Message.of("reseed.past-end", supply.name(), next, supply.narrowestEnd()));
        }
        return new Reseed(
                supply.name(),
                supply.next().longValue(),
                next.longValue(),
                access.ask(store -> sequence.statement(next.longValue())));
    }
}
