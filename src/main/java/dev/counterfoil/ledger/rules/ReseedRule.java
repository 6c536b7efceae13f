package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Reseed;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records one stage of a native sequence's move. */
public record ReseedRule(Asked asked, Reseed move, Stage stage) implements Rule<Reseed> {
    /** What the admin asked for. */
    public record Asked(String name, @Nullable Long next, String reason) {}

    public enum Stage {
        INTENDED,
        DONE,
        FAILED
    }

    @Override
    public Reseed decide(Draft draft) {
        Preconditions.requireWritable(draft);
        draft.append(new NewEntry(EntryKind.RESEED)
                .document(null, Texts.reference(move.sequence()))
                .reason(asked.reason)
                .with(Detail.STAGE, stage.name().toLowerCase(Locale.ROOT))
                .with(Detail.BEFORE, move.before())
                .with(Detail.AFTER, move.after())
                .with(Detail.STATEMENT, move.statement().replaceAll("\\p{Cntrl}", " ")));
        return move;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(Texts.fold(asked.name), asked.next, asked.reason);
    }

    @Override
    public Reseed answerAgain(Draft draft, Entry first) {
        if (first.kind() != EntryKind.RESEED) {
            throw EarlierRequest.differs(first);
        }
        return new Reseed(
                Objects.requireNonNull(first.reference()),
                Detail.BEFORE.number(first),
                Detail.AFTER.number(first),
                Objects.requireNonNull(Detail.STATEMENT.text(first)));
    }

    /** It is archived from the start, so that it never issues. */
    @Override
    public Optional<Settings> findNewCounter(String name) {
        return Optional.of(Settings.named(name).archived(true).build());
    }
}
