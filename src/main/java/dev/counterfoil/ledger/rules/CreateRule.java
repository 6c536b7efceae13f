package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.LinkedPeriod;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a counter, which may continue a series from its last number or from a linked row. */
public record CreateRule(Settings settings, @Nullable String lastNumber) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        if (!draft.isNew()) {
            throw OtherCounters.nameTaken(settings);
        }
        NewEntry entry = new NewEntry(EntryKind.CREATE)
                .withSettings(settings)
                .with(Detail.SAME_PATTERN, settings.allowSamePattern());
        Link link = settings.link();
        if (lastNumber != null && link != null) {
            throw InvalidInputException.because("counter.linked-last-number");
        }
        if (lastNumber != null) {
            NumberPlace last = NumberPlace.of(draft.state, lastNumber);
            Preconditions.requireCode(settings, Period.codeOf(last.period()));
            if (last.value() < settings.start() - settings.step() || last.value() > ValueLimits.end(draft)) {
                throw InvalidInputException.because(
                        "counter.last-number-range", last.number(), settings.start(), ValueLimits.end(draft));
            }
            entry.in(last.period(), 0).number(last.value() + settings.step(), last.number());
        }
        if (link != null) {
            long next = LinkedRow.next(draft, link);
            entry.in(settings.periodOf(draft.today()).label(), 0)
                    .number(
                            next,
                            next > settings.start()
                                    ? settings.format(next - settings.step(), LinkedPeriod.date(draft))
                                    : null);
        }
        OtherCounters.requireApart(draft, settings, true);
        return draft.append(entry);
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(SettingsText.write(settings), lastNumber == null ? null : Texts.fold(lastNumber));
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.require(
                first,
                EntryKind.CREATE,
                null,
                first.kind() == EntryKind.CREATE && SettingsText.read(first).equals(settings));
    }

    @Override
    public Optional<Settings> findNewCounter(String name) {
        return Optional.of(settings);
    }

    /** Deciding makes it. */
    @Override
    public void create(Draft draft) {}
}
