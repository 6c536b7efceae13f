package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.Envelope;
import dev.counterfoil.ledger.query.NumberReader;
import dev.counterfoil.ledger.rules.counter.ChangeRule;
import dev.counterfoil.ledger.rules.numbers.NoteRule;
import dev.counterfoil.ledger.rules.numbers.VoidManyRule;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.numbers.NumberList;
import dev.counterfoil.model.numbers.NumberQuery;
import dev.counterfoil.model.numbers.NumberRow;
import dev.counterfoil.model.numbers.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The list of numbers, and the writes that are made from it. */
public record LedgerNumbers(Ledger ledger, Envelope envelope) implements Numbers {
    private NumberReader reader() {
        return new NumberReader(ledger.access());
    }

    @Override
    public List<NumberRow> latest(String counter, @Nullable String period, int limit) {
        return reader().latest(counter, period, limit);
    }

    @Override
    public NumberList list(String counter, NumberQuery query, int limit, Progress progress) {
        return reader().list(counter, query, limit, progress);
    }

    @Override
    public NumberList update(NumberList list, int limit, Progress progress) {
        return reader().update(list, limit, progress);
    }

    @Override
    public Optional<NumberRow> find(String counter, String number) {
        return reader().find(counter, number);
    }

    @Override
    public List<Entry> story(String counter, NumberRow row) {
        return reader().story(counter, row);
    }

    @Override
    public Entry changeColumns(String counter, Consumer<Settings.Builder> change) {
        return ledger.change(counter, new ChangeRule(change, Message.of("column.usual-reason")), envelope);
    }

    @Override
    public Entry note(String counter, String number, Map<String, String> values) {
        return ledger.write(counter, new NoteRule(number, values), envelope);
    }

    @Override
    public List<Entry> voidAll(String counter, List<Stretch> stretches, String reason) {
        return ledger.write(counter, new VoidManyRule(stretches, Texts.reason(reason)), envelope);
    }
}
