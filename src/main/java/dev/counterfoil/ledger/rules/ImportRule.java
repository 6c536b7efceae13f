package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings in numbers that were kept elsewhere, all or none. */
public record ImportRule(Register register, Progress progress) implements Rule<ImportResult> {
    @Override
    public ImportResult decide(Draft draft) {
        return new RegisterImport(draft, register).run(progress);
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(
                Stream.of(
                        register.source(), register.alsoPatterns(), register.skipOthers(), register.recordConflicts()),
                register.lines().stream()
                        .flatMap(line -> Stream.concat(
                                Stream.of(line.number(), line.date(), line.reference(), line.voided()),
                                new TreeMap<>(line.values()).entrySet().stream())));
    }

    @Override
    public ImportResult answerAgain(Draft draft, Entry first) {
        // An import that adds columns begins with that change.
        Entry announcement = first.kind() == EntryKind.CHANGE
                ? new EntryLookup(draft)
                        .findEntry(first.position() + 1)
                        .filter(next -> next.key() == null)
                        .orElse(first)
                : first;
        return new RegisterImport(draft, register)
                .answerAgain(EarlierRequest.require(announcement, EntryKind.REGISTER, register.source(), true));
    }

    @Override
    public boolean takesValues() {
        return true;
    }

    @Override
    public Optional<Settings> findNewCounter(String name) {
        return Optional.ofNullable(register.createWith())
                .map(settings -> settings.toBuilder().name(name).build());
    }

    @Override
    public void create(Draft draft) {
        new CreateRule(draft.settings(), null).decide(draft);
    }
}
