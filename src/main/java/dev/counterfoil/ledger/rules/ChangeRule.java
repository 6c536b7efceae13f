package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a counter's settings, starting from those in force once it is locked. */
public record ChangeRule(Consumer<Settings.Builder> change, Message reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireWritable(draft);
        Settings before = draft.settings();
        Settings after = new FixedSettings(draft).admit(applyTo(before));
        if (SettingsText.difference(before, after).isEmpty()) {
            throw CONFLICT.because("counter.unchanged", before.name());
        }
        if (!after.pattern().equals(before.pattern())
                || !Objects.equals(after.restartFrom(), before.restartFrom())
                || after.restart() != before.restart()
                || !after.fiscalStartDay().equals(before.fiscalStartDay())
                || (after.paymentScheme() != null
                        && (after.paymentScheme() != before.paymentScheme()
                                || !Objects.equals(after.codes(), before.codes())))) {
            new RepeatCheck(draft, after).requireNoRepeat();
        }
        OtherCounters.requireApart(draft, after, !draft.state.history.hasHad(after.pattern()));
        return append(draft, after, reason);
    }

    /** Appends a change that has been checked. */
    static Entry append(Draft draft, Settings after, Message reason) {
        return draft.append(new NewEntry(EntryKind.CHANGE)
                .reason(reason)
                .with(Detail.CHANGED, SettingsText.difference(draft.settings(), after))
                .withSettings(after)
                .withEach(Detail.WAS, SettingsText.replaced(draft.settings(), after)));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(
                SettingsText.write(applyTo(first == null ? draft.settings() : SettingsText.readBefore(first))),
                reason.text());
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.require(first, EntryKind.CHANGE, reason.text(), true);
    }

    public Settings applyTo(Settings before) {
        Settings.Builder builder = before.toBuilder();
        change.accept(builder);
        return builder.build();
    }
}
