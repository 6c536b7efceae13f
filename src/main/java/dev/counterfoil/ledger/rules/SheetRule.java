package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Issues one number for each row: in their order or, under strict date order, by date. */
public record SheetRule(List<Request> rows) implements TakingRule<List<Allocation>> {
    public SheetRule {
        if (rows.isEmpty()
                || rows.size() > Request.MAX_COUNT
                || rows.stream().anyMatch(row -> row.count() != 1 || row.key() != null)) {
            throw InvalidInputException.because("request.sheet-size", Request.MAX_COUNT);
        }
    }

    @Override
    public Request request() {
        return rows.get(0);
    }

    @Override
    public List<Allocation> decide(Draft draft) {
        Stream<Integer> order = IntStream.range(0, rows.size()).boxed();
        if (draft.settings().strictDateOrder()) {
            order = order.sorted(Comparator.comparing(
                    row -> Objects.requireNonNullElse(rows.get(row).date(), draft.today())));
        }
        NextNumbers next = new NextNumbers(draft);
        Allocation[] numbers = new Allocation[rows.size()];
        int done = 0;
        for (int row : order.toList()) {
            Request request = rows.get(row);
            NextNumbers.Block block = next.plan(request.code(), request.date(), 1);
            NewEntry entry = next.entry(EntryKind.ISSUE, block, 0, request.reference())
                    .by(request.actor())
                    .withValues(Detail.VALUE, ColumnInput.workedOut(draft.settings(), request.values(), block.date()))
                    .count(Detail.COUNT, done == 0 ? rows.size() : 0)
                    .with(Detail.ROW, row + 1);
            numbers[row] = next.issue(entry, ++done == rows.size());
        }
        return List.of(numbers);
    }

    @Override
    public List<Allocation> answerAgain(Draft draft, Entry first) {
        if (!Detail.ROW.isIn(first) || EarlierRequest.count(first) != rows.size()) {
            throw EarlierRequest.keyUsed(first, Message.of("request.no-sheet", rows.size()));
        }
        Allocation[] numbers = new Allocation[rows.size()];
        EarlierRequest.visitNumbers(draft, first, row -> {
            int index = (int) Detail.ROW.number(row.entry()) - 1;
            EarlierRequest.requireCode(first, row.entry(), rows.get(index).code());
            EarlierRequest.requireDocument(
                    first, row.entry(), rows.get(index).date(), rows.get(index).reference());
            ColumnInput.requireNoOther(draft, first, row.entry(), rows.get(index));
            numbers[index] = requireNonNull(row.allocation()).answering(draft.settings(), true, null);
        });
        return List.of(numbers);
    }
}
