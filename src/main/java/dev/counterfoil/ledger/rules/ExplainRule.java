package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a range of numbers is missing. */
public record ExplainRule(String firstText, String lastText, String reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireWritable(draft);
        NumberPlace first = NumberPlace.of(draft.state, firstText);
        NumberPlace last = NumberPlace.of(draft.state, lastText);
        Amendments.requireRange(first, last);
        Preconditions.requireNotClosed(draft.state, first.period());
        Series series = first.findSeries(draft.state).orElseThrow(() -> notMissing(first.number()));
        long value = first.value();
        for (Span span : series.spans.within(first.value(), last.value())) {
            if (span.first() != value || (span.kind() != Range.Kind.UNEXPLAINED && span.kind() != Range.Kind.LOST)) {
                break;
            }
            value = span.last() + series.step;
        }
        if (value <= last.value()) {
            throw notMissing(
                    value == first.value() ? first.number() : SeriesTexts.text(draft, series, value, draft.state.head));
        }
        return draft.append(first.entry(EntryKind.EXPLAIN)
                .range(series.spans.size(first.value(), last.value()), last.number())
                .reason(reason));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(
                NumberPlace.find(draft.state, lastText).map(NumberPlace::value).orElse(null), reason);
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.requireAbout(draft, first, EntryKind.EXPLAIN, firstText, reason);
    }

    private static RefusedException notMissing(String number) {
        return CONFLICT.because("number.not-missing", number);
    }
}
