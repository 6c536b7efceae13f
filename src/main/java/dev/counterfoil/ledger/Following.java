package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_NUMBER;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.FollowRule;
import dev.counterfoil.ledger.rules.IssueRule;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Original;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Issues numbers that start from an earlier one. Where each is to name the other, the earlier one is told in a
 * transaction of its own, since a transaction has one counter. That is tried beforehand, and a request that is sent again finishes it.
 */
record Following(Book book, BookAccess access, String counter, Request request) {
    private static final int MOST_AT_ONCE = 100;

    /** {@code issue} and {@code follow} run a rule, the second on the counter that it is given. */
    List<Allocation> run(Function<IssueRule, List<Allocation>> issue, BiConsumer<String, FollowRule> follow) {
        Request.Source source = request.source();
        if (source == null) {
            return issue.apply(new IssueRule(request));
        }
        Original original = find(source);
        if (!source.linked()) {
            return issue.apply(new IssueRule(request, original));
        }
        if (request.count() > MOST_AT_ONCE) {
            throw InvalidInputException.because("input.count", MOST_AT_ONCE, request.count());
        }
        String its = original.counter().name();
        String number = original.row().number();
        access.preview(its, new FollowRule(number, List.of()));
        List<Allocation> numbers = issue.apply(new IssueRule(request, original));
        try {
            follow.accept(
                    its,
                    new FollowRule(
                            number, numbers.stream().map(Allocation::number).toList()));
        } catch (RefusedException | UnavailableException | OutcomeUnknownException e) {
            // The numbers are taken, which a failure would deny.
            access.options
                    .notices()
                    .accept(Message.of(
                            "for.not-named",
                            numbers.get(0).number(),
                            number,
                            e.description().causeOnly()));
        }
        return numbers;
    }

    /** Where several counters have the number, one to link to is in another counter, and one to copy in this. */
    private Original find(Request.Source source) {
        List<Original> found = new ArrayList<>();
        for (Counter each : book.counters()) {
            if (source.counter() == null || Texts.fold(source.counter()).equals(Texts.fold(each.name()))) {
                book.numbers()
                        .find(each.name(), source.number())
                        .ifPresent(row -> found.add(new Original(each.settings(), row)));
            }
        }
        List<Original> likely = found.stream()
                .filter(each -> Texts.fold(each.counter().name()).equals(Texts.fold(counter)) != source.linked())
                .toList();
        List<Original> choice = likely.isEmpty() ? found : likely;
        if (choice.size() > 1) {
            throw InvalidInputException.because(
                    "for.several",
                    source.number(),
                    choice.stream().map(each -> each.counter().name()).toList());
        }
        return choice.stream()
                .findFirst()
                .orElseThrow(() -> NO_SUCH_NUMBER.because(
                        source.counter() == null
                                ? Message.of("for.none", source.number())
                                : Message.of("number.not-issued", source.counter(), source.number())));
    }
}
