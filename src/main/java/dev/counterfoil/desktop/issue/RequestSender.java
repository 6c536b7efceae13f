package dev.counterfoil.desktop.issue;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.PendingRequests;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Sends requests so that none is forgotten: each is on this computer's disk until its answer is known. It blocks. */
record RequestSender(Counterfoil book, Workstation workstation, SavedConnection connection) {
    /** Sends a new request, unless its reference already has a number. */
    IssueOutcome sendIfNew(String counter, Request request) {
        String reference = request.reference();
        try {
            List<Allocation> earlier = reference == null ? List.of() : book.numbersFor(counter, reference);
            return earlier.isEmpty() ? send(counter, request) : new IssueOutcome.AlreadyHas(request, earlier);
        } catch (CounterfoilException e) {
            return new IssueOutcome.Failed(explain(e));
        }
    }

    IssueOutcome send(String counter, Request request) {
        Request keyed = request.withKey(UUID.randomUUID().toString());
        try {
            workstation.pending().put(connection, counter, keyed);
            return issue(counter, keyed);
        } catch (CounterfoilException e) {
            forget(keyed);
            return new IssueOutcome.Failed(explain(e));
        }
    }

    /** Sends a request again. A database that does not answer leaves it as unknown as it was. */
    IssueOutcome settle(String counter, Request keyed) {
        try {
            return issue(counter, keyed);
        } catch (UnavailableException e) {
            return new IssueOutcome.Unknown(keyed, IssueController.TEXT.get("unknown.still"));
        } catch (CounterfoilException e) {
            forget(keyed);
            return new IssueOutcome.Failed(explain(e));
        }
    }

    /** Returns a request without an answer for each counter that has one, under the counter's present name. */
    Map<String, Request> unsettled() {
        Map<String, Request> requests = new LinkedHashMap<>();
        for (PendingRequests.Pending pending : workstation.pending().list(connection)) {
            String key = Objects.requireNonNull(pending.request().key());
            book.findCounter(pending.counter())
                    .or(() -> book.counters().stream()
                            .filter(renamed -> book.knowsKey(renamed.name(), key))
                            .findFirst())
                    .ifPresentOrElse(
                            counter -> requests.putIfAbsent(counter.name(), pending.request()),
                            () -> forget(pending.request()));
        }
        return requests;
    }

    private IssueOutcome issue(String counter, Request keyed) {
        try {
            IssueOutcome issued = IssueOutcome.Issued.of(book.issue(counter, keyed));
            forget(keyed);
            return issued;
        } catch (OutcomeUnknownException e) {
            return new IssueOutcome.Unknown(keyed, "");
        }
    }

    /** A request that stays on the disk is merely settled once more, so failing here must not hide the answer. */
    private void forget(Request keyed) {
        try {
            workstation.pending().remove(Objects.requireNonNull(keyed.key()));
        } catch (CounterfoilException e) {
            workstation.log().error("A settled request could not be removed", e);
        }
    }

    private Message explain(CounterfoilException failure) {
        return workstation.explain(connection, failure);
    }
}
