package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Issues consecutive numbers for one date and reference. */
public record IssueRule(Request request) implements TakingRule<List<Allocation>> {
    @Override
    public List<Allocation> decide(Draft draft) {
        Map<Integer, String> values = ColumnInput.filled(draft.settings(), request.values());
        NextNumbers next = new NextNumbers(draft);
        NextNumbers.Block block = next.plan(request.code(), request.date(), request.count());
        List<Allocation> numbers = new ArrayList<>(block.count());
        for (int i = 0; i < block.count(); i++) {
            NewEntry entry = next.entry(EntryKind.ISSUE, block, i, request.reference())
                    .withValues(Detail.VALUE, values)
                    .count(Detail.COUNT, i == 0 && block.count() > 1 ? block.count() : 0);
            numbers.add(next.issue(entry, i == block.count() - 1));
        }
        return Collections.unmodifiableList(numbers);
    }

    @Override
    public List<Allocation> answerAgain(Draft draft, Entry first) {
        if (first.kind() != EntryKind.ISSUE && !Detail.CARRIED.isIn(first)) {
            throw EarlierRequest.keyUsed(first, Message.of("request.no-issue"));
        }
        if (EarlierRequest.count(first) != request.count()) {
            throw EarlierRequest.keyUsed(first, Message.of("request.other-count", EarlierRequest.count(first)));
        }
        EarlierRequest.requireCode(first, first, request.code());
        EarlierRequest.requireDocument(first, first, request.date(), request.reference());
        ColumnInput.requireSame(draft, first, first, request.values());
        List<Allocation> numbers = new ArrayList<>(request.count());
        EarlierRequest.visitNumbers(
                draft,
                first,
                row -> numbers.add(requireNonNull(row.allocation()).answering(draft.settings(), true, null)));
        return Collections.unmodifiableList(numbers);
    }
}
