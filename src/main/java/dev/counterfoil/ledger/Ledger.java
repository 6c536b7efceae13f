package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.Envelope;
import dev.counterfoil.ledger.commit.SharedCommits;
import dev.counterfoil.ledger.inspection.BookInspection;
import dev.counterfoil.ledger.query.LinkChecks;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.rules.counter.ChangeRule;
import dev.counterfoil.ledger.rules.counter.CreateRule;
import dev.counterfoil.ledger.rules.counter.ResetRule;
import dev.counterfoil.ledger.rules.numbers.IssueRule;
import dev.counterfoil.ledger.state.encoding.SettingsHistory;
import dev.counterfoil.ledger.transfer.BookMove;
import dev.counterfoil.ledger.transfer.BookRecovery;
import dev.counterfoil.ledger.transfer.FormatUpgrade;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.BookFormat;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Recovery;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.inspection.Inspection;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Store;
import java.sql.Connection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the parts of the ledger together, for one store. */
public final class Ledger implements AutoCloseable {
    private final BookAccess access;
    private final Committer committer;
    private final SharedCommits shared;

    public Ledger(Store store, Options options) {
        this.access = new BookAccess(store, options);
        this.committer = new Committer(access, new CounterTransaction(access.guard));
        this.shared = new SharedCommits(access, committer);
    }

    public List<Allocation> issue(String name, Request request, Envelope envelope) {
        return shared.issue(name, new IssueRule(request), envelope.or(request));
    }

    public <T> T write(String name, Rule<T> rule, Envelope envelope) {
        return committer.write(name, rule, envelope);
    }

    public <T> T join(Connection connection, String name, Rule<T> rule, Envelope envelope) {
        return committer.join(connection, name, rule, envelope);
    }

    public Entry create(Settings wanted, @Nullable String lastNumber, Envelope envelope) {
        Entry created =
                write(wanted.name(), new CreateRule(new LinkChecks(access).resolve(wanted), lastNumber), envelope);
        try {
            // It may take the place of one that this computer knew.
            committer.holdIfBehind();
        } catch (CounterfoilException e) {
            // The counter stands and its caller must hear of it; the next write looks again.
        }
        return created;
    }

    public Entry change(String name, ChangeRule rule, Envelope envelope) {
        List<String> keys = Stream.ofNullable(envelope.key()).toList();
        // A change that has been made, such as a new column, need not fit the settings that it has led to.
        Optional<CounterRow> unchanged = access.read(store -> store.findCounter(BookAccess.nameKey(name))
                .filter(row -> store.keyed(row.id(), keys).isEmpty()));
        unchanged.ifPresent(row -> {
            Settings before = SettingsHistory.parse(row.settings()).settings();
            Settings after = rule.applyTo(before);
            if (!Objects.equals(before.feeds(), after.feeds())) {
                new LinkChecks(access).requireColumn(after);
            }
        });
        return write(name, rule, envelope);
    }

    public Rule<ResetResult> reset(Reset reset, String reason) {
        return new ResetRule(reset, reason, access.guard::seenBeyond);
    }

    /** For reads, previews, and questions to the store that involve no rule. */
    public BookAccess access() {
        return access;
    }

    public Recovery recovery(Envelope envelope) {
        return new BookRecovery(access, committer, envelope);
    }

    public Inspection inspection(Envelope envelope) {
        return new BookInspection(access, committer, envelope);
    }

    public BookFormat format() {
        return new FormatUpgrade(access, committer);
    }

    public BookMove moving(Ledger target) {
        return new BookMove(access, committer, target.access, target.committer);
    }

    @Override
    public void close() {
        shared.close();
        access.store.close();
    }
}
