package dev.counterfoil.ledger.rules;

import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Reseed;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records one stage of the moves of other programs' counters, with an entry for each.
 *
 * @param database where they are, or null for the book's own database
 */
public record ReseedRule(
        ReseedRequest request, String reason, @Nullable String database, List<Reseed> moves, Stage stage)
        implements Rule<List<Reseed>> {
    public enum Stage {
        INTENDED,
        DONE,
        FAILED
    }

    @Override
    public List<Reseed> decide(Draft draft) {
        Preconditions.requireWritable(draft);
        for (int i = 0; i < moves.size(); i++) {
            Reseed move = moves.get(i);
            draft.append(new NewEntry(EntryKind.RESEED)
                    .document(null, Texts.reference(move.sequence()))
                    .reason(reason)
                    .count(Detail.COUNT, i == 0 && moves.size() > 1 ? moves.size() : 0)
                    .with(Detail.DATABASE, database)
                    .with(Detail.STAGE, stage.name().toLowerCase(Locale.ROOT))
                    .with(Detail.BEFORE, move.before())
                    .with(Detail.AFTER, move.after())
                    .with(Detail.STATEMENT, move.statement().replaceAll("\\p{Cntrl}", " ")));
        }
        return moves;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(request.content(reason), Stream.ofNullable(database));
    }

    @Override
    public List<Reseed> answerAgain(Draft draft, Entry first) {
        if (first.kind() != EntryKind.RESEED) {
            throw EarlierRequest.differs(first);
        }
        return EarlierRequest.entries(draft, first).stream()
                .map(entry -> new Reseed(
                        Objects.requireNonNull(entry.reference()),
                        Detail.BEFORE.number(entry),
                        Detail.AFTER.number(entry),
                        Objects.requireNonNull(Detail.STATEMENT.text(entry))))
                .toList();
    }

    /** It is archived from the start, so that it never issues. */
    @Override
    public Optional<Settings> findNewCounter(String name) {
        return Optional.of(Settings.named(name).archived(true).build());
    }
}
