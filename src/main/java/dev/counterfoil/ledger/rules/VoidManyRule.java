package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Numbers;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Stretch;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Voids stretches of issued or reserved numbers, all or none. Each number gets the entry that a single void would write. */
public record VoidManyRule(List<Stretch> stretches, String reason) implements Rule<List<Entry>> {
    public VoidManyRule {
        if (stretches.isEmpty()) {
            throw InvalidInputException.because("input.required", Message.of("input.name.number"));
        }
    }

    @Override
    public List<Entry> decide(Draft draft) {
        Preconditions.requireWritable(draft);
        Set<String> numbers = new LinkedHashSet<>();
        for (Stretch stretch : stretches) {
            numbers.addAll(numbers(draft, stretch));
            requireFewEnough(numbers.size());
        }
        List<Entry> entries = new ArrayList<>();
        for (String number : numbers) {
            entries.add(draft.append(new VoidRule(number, reason)
                    .entry(draft)
                    .count(Detail.COUNT, entries.isEmpty() ? numbers.size() : 0)));
        }
        return entries;
    }

    private static List<String> numbers(Draft draft, Stretch stretch) {
        NumberPlace first = place(draft, stretch.first());
        NumberPlace last = place(draft, stretch.last());
        Amendments.requireRange(first, last);
        Series series = first.findSeries(draft.state).orElseThrow(() -> Amendments.notIssued(draft, stretch.first()));
        long count = series.spans.size(first.value(), last.value());
        requireFewEnough(count);
        if (count == 1) {
            return List.of(first.number());
        }
        // A text can show a month or day, which for a reserved number is that of its block.
        EntryLookup lookup = new EntryLookup(draft);
        Map<Long, String> texts = new TreeMap<>();
        for (Span span : series.spans.within(first.value(), last.value())) {
            Entry cause = lookup.findEntry(span.entry()).orElse(null);
            for (long value = span.first(); value <= span.last(); value += series.step) {
                Span one = new Span(series.period, series.index, value, value, span.kind(), span.entry());
                texts.put(value, SeriesTexts.range(draft, series, one, cause).first());
            }
        }
        Set<Long> issued = LongStream.range(0, count)
                .map(i -> first.value() + i * series.step)
                .filter(value -> !texts.containsKey(value))
                .boxed()
                .collect(Collectors.toSet());
        LongFunction<String> likely = SeriesTexts.writer(draft, series, series.lastEntry);
        issued.forEach(value -> texts.put(value, likely.apply(value)));
        lookup.holdersOf(series, issued, likely)
                .forEach((value, holder) ->
                        texts.put(value, requireNonNull(holder.entry().number())));
        return List.copyOf(texts.values());
    }

    private static NumberPlace place(Draft draft, String number) {
        return NumberPlace.findHolder(draft, number)
                .map(StoredEntry::entry)
                .map(entry -> new NumberPlace(
                        requireNonNull(entry.number()),
                        requireNonNull(entry.value()),
                        requireNonNull(entry.period()),
                        entry.series()))
                .or(() -> VoidRule.findReserved(draft, number))
                .orElseThrow(() -> Amendments.notIssued(draft, number));
    }

    private static void requireFewEnough(long count) {
        if (count > Numbers.MOST_VOIDS) {
            throw InvalidInputException.because("number.too-many-voids", Numbers.MOST_VOIDS, count);
        }
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(
                Stream.of(reason),
                stretches.stream()
                        .flatMap(stretch -> Stream.of(stretch.first(), stretch.last()))
                        .map(Texts::fold));
    }

    @Override
    public List<Entry> answerAgain(Draft draft, Entry first) {
        EarlierRequest.require(first, EntryKind.VOID, reason, Detail.COUNT.isIn(first));
        return EarlierRequest.entries(draft, first);
    }
}
