package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import dev.counterfoil.values.Original;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Issues consecutive numbers for one date and reference. The original is the number that the request starts from, if any. */
public record IssueRule(Request request, @Nullable Original original) implements TakingRule<List<Allocation>> {
    public IssueRule(Request request) {
        this(request, null);
    }

    @Override
    public List<Allocation> decide(Draft draft) {
        Map<Integer, String> given = Column.changed(
                original == null ? Map.of() : original.valuesFor(draft.settings()),
                ColumnInput.changes(draft.settings(), request.values()));
        String reference =
                request.reference() == null && original != null ? original.row().reference() : request.reference();
        NextNumbers next = new NextNumbers(draft);
        NextNumbers.Block block = next.plan(request.code(), request.date(), request.count());
        Map<Integer, String> values = draft.settings().workOut(Map.of(), null, given, block.date());
        if (original != null && request.values().isEmpty()) {
            original.requireSumsIn(draft.settings(), values);
        }
        List<Allocation> numbers = new ArrayList<>(block.count());
        for (int i = 0; i < block.count(); i++) {
            NewEntry entry = next.entry(EntryKind.ISSUE, block, i, reference)
                    .withValues(Detail.VALUE, values)
                    .with(Detail.FOR, madeFor())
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
        ColumnInput.requireSame(draft, first, first, request);
        if (madeFor() != null && !Objects.equals(madeFor(), Detail.FOR.text(first))) {
            throw EarlierRequest.differs(first);
        }
        List<Allocation> numbers = new ArrayList<>(request.count());
        EarlierRequest.visitNumbers(
                draft,
                first,
                row -> numbers.add(requireNonNull(row.allocation()).answering(draft.settings(), true, null)));
        return Collections.unmodifiableList(numbers);
    }

    private @Nullable String madeFor() {
        return original != null && requireNonNull(request.source()).linked()
                ? original.row().number()
                : null;
    }
}
