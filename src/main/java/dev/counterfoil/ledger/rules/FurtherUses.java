package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The uses of a number after its first, which an old register truly may have. Each is kept as an entry that takes no
 * number and moves nothing, so the number itself stays unique.
 */
final class FurtherUses {
    private record Use(String number, @Nullable LocalDate date, String reference) {
        Use(@Nullable String number, @Nullable String reference, @Nullable LocalDate date) {
            this(Texts.fold(requireNonNullElse(number, "")), date, Texts.fold(requireNonNullElse(reference, "")));
        }
    }

    private final Draft draft;
    private final String source;
    private final List<NewEntry> entries = new ArrayList<>();
    private final List<ImportResult.Conflict> added = new ArrayList<>();
    private @Nullable Set<Use> onRecord;

    FurtherUses(Draft draft, String source) {
        this.draft = draft;
        this.source = source;
    }

    /** Tells whether an earlier import has recorded this use. */
    boolean isOnRecord(NumberPlace place, Register.Line line) {
        if (onRecord == null) {
            onRecord = new EntryLookup(draft)
                    .ofKinds(draft.isNew() ? 0 : draft.state.head, EntryKind.REGISTER)
                    .map(entry -> new Use(entry.number(), entry.reference(), entry.date()))
                    .collect(Collectors.toSet());
        }
        return onRecord.contains(new Use(place.number(), line.reference(), line.date()));
    }

    void add(NumberPlace place, Register.Line line, Message why) {
        Message reason = line.voided()
                ? Message.of("import.used-again-cancelled", source)
                : Message.of("import.used-again", source);
        entries.add(place.entry(EntryKind.REGISTER)
                .document(line.date(), line.reference())
                .reason(reason));
        added.add(new ImportResult.Conflict(line.number(), why));
    }

    List<ImportResult.Conflict> added() {
        return added;
    }

    /** Appends their entries, which must come after the imported numbers. */
    void append() {
        entries.forEach(draft::append);
    }
}
