package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has a number name those that were made for it. One that it names already gets no entry, so it can be sent again. */
public record FollowRule(String number, List<String> followers) implements Rule<Boolean> {
    @Override
    public Boolean decide(Draft draft) {
        Allocation row = new EntryLookup(draft).standing(Amendments.holder(draft, number));
        followers.stream()
                .filter(follower -> !row.followedBy().contains(follower))
                .forEach(follower ->
                        draft.append(NewEntry.about(EntryKind.NOTE, row).with(Detail.FOLLOWED_BY, follower)));
        return true;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return followers.stream();
    }

    @Override
    public Boolean answerAgain(Draft draft, Entry first) {
        return true;
    }
}
