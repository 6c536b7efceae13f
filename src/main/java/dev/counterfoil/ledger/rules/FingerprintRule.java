package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.values.Fingerprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records the files that some numbers have, each in a note that takes the place of any before. A closed period admits it. */
public record FingerprintRule(
        Map<String, List<Fingerprint>> byNumber, @Nullable String reason) implements Rule<List<Entry>> {
    @Override
    public List<Entry> decide(Draft draft) {
        List<NewEntry> notes = new ArrayList<>();
        byNumber.forEach((number, files) -> {
            NewEntry note = NewEntry.about(
                            EntryKind.NOTE, new EntryLookup(draft).standing(Amendments.holder(draft, number)))
                    .withEach(Detail.FILE, Fingerprint.lines(files));
            notes.add(reason == null ? note : note.reason(reason));
        });
        return Amendments.appendAll(draft, notes);
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return byNumber.entrySet().stream();
    }

    @Override
    public List<Entry> answerAgain(Draft draft, Entry first) {
        return EarlierRequest.entries(draft, EarlierRequest.require(first, EntryKind.NOTE, reason, true));
    }
}
