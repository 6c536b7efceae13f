package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.model.Progress;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Verification;
import java.util.List;

/** The checkpoints of a book in a database. */
public record Checkpoints(BookAccess access) {
    /** Returns where each history ends now. It verifies nothing. */
    public Checkpoint take() {
        return new Checkpoint(rows().stream()
                .map(row -> new Checkpoint.End(row.name(), row.head(), row.hash()))
                .toList());
    }

    /**
     * Verifies every counter. It is also a finding if a history no longer leads through the checkpoint, or if one of its
     * counters is gone; no later acknowledgement changes that.
     */
    public List<Verification> verify(Checkpoint kept, Progress progress) {
        BookVerifier verifier = new BookVerifier(access);
        if (kept.ends().isEmpty()) {
            return verifier.verifyAll(progress);
        }
        List<Verification> verified = verifier.verifyAll((done, total) -> progress.at(done, 2 * total));
        List<CounterRow> rows = rows();
        long total = rows.stream().mapToLong(CounterRow::head).sum();
        CopyAudit replay = new CopyAudit(kept);
        long before = total;
        for (CounterRow row : rows) {
            long offset = before;
            replay.counter(row.id(), row.name(), row.settings(), row.head(), row.hash());
            verifier.stream(row, (done, head) -> progress.at(offset + done, 2 * total), replay::entry);
            before += row.head();
        }
        return replay.compared(verified);
    }

    private List<CounterRow> rows() {
        return BookVerifier.sorted(access.read(Reading::counters));
    }
}
