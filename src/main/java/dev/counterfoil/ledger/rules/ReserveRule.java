package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.LongStream;

/** Sets a block of numbers aside; the request's reference is who holds it. */
public record ReserveRule(Request request) implements TakingRule<List<String>> {
    public ReserveRule {
        if (request.reference() == null) {
            throw InvalidInputException.because("request.no-holder");
        }
    }

    @Override
    public List<String> decide(Draft draft) {
        NextNumbers next = new NextNumbers(draft);
        NextNumbers.Block block = next.plan(request.code(), request.date(), request.count());
        if (block.value(block.count() - 1) - block.first()
                > (block.count() - 1) * draft.settings().step()) {
            throw EXHAUSTED.because("range.block-too-large", block.count(), block.text(0));
        }
        return texts(
                draft,
                draft.append(next.entry(EntryKind.RESERVE, block, 0, request.reference())
                        .range(block.count(), block.text(block.count() - 1))));
    }

    @Override
    public List<String> answerAgain(Draft draft, Entry first) {
        EarlierRequest.require(first, EntryKind.RESERVE, null, EarlierRequest.count(first) == request.count());
        EarlierRequest.requireCode(first, first, request.code());
        EarlierRequest.requireDocument(first, first, request.date(), request.reference());
        return texts(draft, first);
    }

    private List<String> texts(Draft draft, Entry entry) {
        Settings settings = draft.state.history.at(entry.position()).forPeriod(requireNonNull(entry.period()));
        long first = requireNonNull(entry.value());
        LocalDate date = requireNonNull(entry.date());
        return LongStream.range(0, request.count())
                .mapToObj(i -> settings.format(first + i * settings.step(), date))
                .toList();
    }
}
