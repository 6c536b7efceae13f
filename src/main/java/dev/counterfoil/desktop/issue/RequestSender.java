package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.LostAnswers;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.PendingRequests.Pending;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Sends requests for numbers through the outbox, and puts what comes of them in the card's terms. It blocks. */
record RequestSender(BookSession session) {
    /** Sends a new request, unless there is something to ask first. */
    IssueOutcome sendUnlessDoubted(Counter counter, Request request, Set<Class<?>> accepted) throws Exception {
        try {
            Optional<IssueOutcome> doubt = new Doubts(session.book(), counter, request).findFirst(accepted);
            if (doubt.isPresent()) {
                return doubt.get();
            }
            new NumberDocuments(session, counter.name()).check(request);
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
            return IssueOutcome.Issued.of(session.lostAnswers()
                    .outbox()
                    .send(new Pending(counter, keyed), () -> session.book().issue(counter, keyed)));
        } catch (OutcomeUnknownException e) {
            return new IssueOutcome.Unknown(keyed, LostAnswers.whyUnknown(e));
        } catch (Outbox.DoneEarlier e) {
            return new IssueOutcome.DoneEarlier(keyed);
        } catch (CounterfoilException e) {
            return failed(request, e);
        }
    }

    private IssueOutcome failed(Request request, CounterfoilException failure) {
        if (failure instanceof RefusedException refusal && refusal.reason() == RefusedException.Reason.WRONG_CLOCK) {
            return new IssueOutcome.WrongClock(request.withKey(null), refusal.description());
        }
        return new IssueOutcome.Failed(
                request.withKey(null),
                session.workstation().explain(session.connection(), failure),
                AppWindow.isUnreachable(failure));
    }
}
