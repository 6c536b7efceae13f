package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RandomIds;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a whole book out of a database, and puts one into an empty database. */
public final class BookCopy {
    private final BookAccess access;
    private final BookSetUp setUp;

    public BookCopy(BookAccess access) {
        this.access = access;
        this.setUp = new BookSetUp(access);
    }

    /** The history is append-only, so the entries up to the heads of one moment are a consistent copy. */
    public List<Verification> backup(BookSink sink, Progress progress) {
        Preconditions.requireFilled(access.read(Reading::book));
        sink.book(new BookCopies(access).bookId());
        BookVerifier verifier = new BookVerifier(access);
        return BookVerifier.each(BookVerifier.sorted(access.read(Reading::counters)), progress, (row, part) -> {
            access.read(store -> store.findCounter(row.nameKey()).map(now -> access.draft(store, now)));
            sink.counter(row.id(), row.name(), row.settings(), row.head(), row.hash());
            ChainAudit audit = new ChainAudit(row.id(), SettingsHistory.parse(row.settings()));
            verifier.stream(row, part, stored -> {
                StoredEntry then = stored.withdrawnBy() > row.head()
                        ? new StoredEntry(stored.entry(), 0, stored.approved())
                        : stored;
                audit.accept(then);
                sink.entry(then);
            });
            return audit.conclude(row.name(), row.head(), row.hash());
        });
    }

    public List<Verification> restore(Consumer<BookSink> source, boolean trial) {
        Optional<BookRow> before = setUp.findBook();
        BookRow filling = claim(RandomIds.newKey());
        try {
            Stop stop = new Stop(trial ? Stop.Cause.TRIAL : Stop.Cause.RESTORED, 1, "");
            ChainLoader loader = new ChainLoader(access, counter -> stop);
            List<Verification> chains = fill(source, loader);
            String id = loader.findBook().orElseGet(new BookCopies(access)::bookId);
            if (!trial && !chains.isEmpty()) {
                access.repeatable(transaction -> {
                    transaction.lockBook();
                    Inbox inbox = Inbox.read(transaction);
                    return inbox.add(transaction, inbox.label(transaction, access.options, null, null), Map.of(), stop);
                });
            }
            setUp.swap(
                    filling, new BookRow(BookId.forRow(id), trial ? BookRow.Status.TRIAL : BookRow.Status.LIVE, null));
            return chains;
        } catch (RuntimeException failure) {
            try {
                if (setUp.findBook().equals(Optional.of(filling))) {
                    setUp.removeCounters();
                    before.ifPresent(book -> setUp.swap(filling, book));
                }
            } catch (CounterfoilException cleanUp) {
                // The book stays marked as being filled and its counters on hold, so nothing can be issued from it.
                failure.addSuppressed(cleanUp);
            }
            throw failure;
        }
    }

    /** Refuses a database that holds a book with counters. */
    void requireEmpty() {
        BookRow book = setUp.findBook().orElse(null);
        if (book == null) {
            setUp.requireFit(false);
        } else if (!isReplaceable(book)
                && (book.status() != BookRow.Status.LIVE
                        || !access.read(Reading::counters).isEmpty())) {
            throw notEmpty();
        }
    }

    /** Marks an empty database as being filled, which keeps everyone else from making counters in it. */
    BookRow claim(String id) {
        requireEmpty();
        BookRow filling = new BookRow(id, BookRow.Status.FILLING, null);
        if (setUp.findBook().isEmpty()) {
            setUp.create(filling);
        }
        access.repeatable(transaction -> {
            if (!isReplaceable(transaction.lockBook())
                    && !transaction.counters().isEmpty()) {
                throw notEmpty();
            }
            transaction.save(filling);
            return true;
        });
        setUp.removeCounters();
        return filling;
    }

    List<Verification> fill(Consumer<BookSink> source, ChainLoader loader) {
        return access.ask(store -> {
            try {
                source.accept(loader);
                return loader.finish();
            } catch (StoreFailure failure) {
                throw failure.kind() == StoreFailure.Kind.DUPLICATE
                        ? new InvalidInputException(Message.of("book.copy-doubled"), failure)
                        : failure;
            }
        });
    }

    private RefusedException notEmpty() {
        return CONFLICT.because("book.not-empty", access.location());
    }

    private static boolean isReplaceable(BookRow book) {
        return book.status() == BookRow.Status.FILLING || book.status() == BookRow.Status.TRIAL;
    }
}
