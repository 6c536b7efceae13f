package dev.counterfoil.tasks;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.DocumentWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.PendingRequests;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Sends requests for numbers through the outbox, and tells what came of them. It blocks. */
public record RequestSender(Workstation workstation, SavedConnection connection, Book book, Outbox outbox) {
    /** Sends a new request, unless there is something to ask first, or its document could not be written. */
    IssueOutcome sendUnlessDoubted(Counter counter, Request request, Set<Class<?>> accepted) throws Exception {
        try {
            Optional<IssueOutcome> doubt = new Slips(book, counter, request).findFirst(accepted);
            if (doubt.isPresent()) {
                return doubt.get();
            }
            workstation.documents().find(book, counter.name()).ifPresent(chosen -> {
                Settings now = Counters.named(book, counter.name()).settings();
                chosen.findFor(now)
                        .ifPresent(choice -> new DocumentWriter(book, now, choice.template(), choice.folder())
                                .requireRoomFor(request));
            });
            return send(counter.name(), request);
        } catch (CounterfoilException e) {
            return failed(request, e);
        }
    }

    /** Sends a request; one that has a key is being sent again. */
    IssueOutcome send(String counter, Request request) throws Exception {
        Request keyed = request.key() != null
                ? request
                : request.withKey(UUID.randomUUID().toString());
        try {
            return IssueOutcome.Issued.of(
                    outbox.send(new PendingRequests.Pending(counter, keyed), () -> book.issue(counter, keyed)));
        } catch (OutcomeUnknownException e) {
            return new IssueOutcome.Unknown(
                    keyed,
                    e.getCause() instanceof CounterfoilException cause
                            ? cause.description().causeOnly()
                            : null);
        } catch (Outbox.DoneEarlier e) {
            return new IssueOutcome.DoneEarlier(keyed);
        } catch (CounterfoilException e) {
            return failed(request, e);
        }
    }

    private IssueOutcome failed(Request request, CounterfoilException failure) {
        RefusedException.Reason refused = failure instanceof RefusedException refusal ? refusal.reason() : null;
        if (refused == RefusedException.Reason.WRONG_CLOCK) {
            return new IssueOutcome.WrongClock(request.withKey(null), failure.description());
        }
        boolean unreachable = failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.UNREACHABLE;
        return new IssueOutcome.Failed(
                request.withKey(null),
                workstation.explain(connection, failure),
                unreachable
                        ? IssueOutcome.Cause.UNREACHABLE
                        : refused == RefusedException.Reason.NO_SUCH_CODE
                                ? IssueOutcome.Cause.CODE
                                : IssueOutcome.Cause.OTHER);
    }
}
