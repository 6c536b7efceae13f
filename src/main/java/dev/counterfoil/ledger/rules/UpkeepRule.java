package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Entry;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A write of the ledger's own, which looks at the counter before it acts and so does no harm when it runs twice. */
public record UpkeepRule(Consumer<Draft> upkeep) implements Rule<Boolean> {

    @Override
    public Boolean decide(Draft draft) {
        upkeep.accept(draft);
        return true;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.empty();
    }

    @Override
    public Boolean answerAgain(Draft draft, Entry first) {
        return true;
    }
}
