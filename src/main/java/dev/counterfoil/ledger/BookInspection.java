package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Inspection;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what is wrong with our counters and with those of other programs. */
public record BookInspection(BookAccess access) implements Inspection {
    @Override
    public List<Problem> check(Progress progress) {
        List<Problem> problems = new ArrayList<>();
        List<Counter> counters = List.of();
        try {
            if (access.ask(Store::findBook)
                    .filter(book -> book.status() != BookRow.Status.FILLING)
                    .isPresent()) {
                counters = new CounterOverview(access).counters();
                problems.addAll(OwnProblems.unverified(new BookVerifier(access).verifyAll(progress), counters));
            }
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NOT_ALLOWED) {
                throw refusal;
            }
            problems.add(new Problem(
                    "counterfoil",
                    Problem.Kind.NOT_CHECKED,
                    Message.of("check.book-unreadable"),
                    Problem.Remedy.OUTSIDE));
        }
        List<Counter> active = counters.stream()
                .filter(counter -> !counter.settings().archived())
                .toList();
        Survey survey = access.ask(store -> store.catalogue()
                .survey(active.stream()
                        .flatMap(counter -> Stream.ofNullable(counter.settings().feeds()))
                        .collect(Collectors.toSet())));
        active.forEach(counter -> problems.addAll(new OwnProblems(
                        access,
                        counter,
                        survey.fed().get(Objects.toString(counter.settings().feeds(), "")))
                .all()));
        for (Survey.Supply supply : survey.supplies()) {
            Link row = supply.link();
            Counter linked = active.stream()
                    .filter(counter ->
                            row != null && row.isSameRow(counter.settings().link()))
                    .findFirst()
                    .orElse(null);
            if (linked == null) {
                problems.addAll(new FoundProblems(supply, null).all());
            } else if (linked.settings().feeds() == null) {
                // The counter knows the range of its row, but not the column that the row seems to feed.
                List<Problem> more = new ArrayList<>(new FoundProblems(supply, linked.name()).all());
                more.removeIf(problem -> problems.stream()
                        .anyMatch(known -> known.kind() == problem.kind()
                                && known.counter().equals(problem.counter())));
                problems.addAll(more);
            }
        }
        survey.unread()
                .forEach((name, why) ->
                        problems.add(new Problem(name, Problem.Kind.NOT_CHECKED, why, Problem.Remedy.OUTSIDE)));
        return problems.stream().sorted(Problem.WORST_FIRST).toList();
    }
}
