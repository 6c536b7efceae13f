package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.ChangeRule;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must hold of another program's row and of a fed column before a counter relies on them. */
public record LinkChecks(BookAccess access) {
    /** Returns the settings with their link spelled as the database spells it, or refuses them. */
    public Settings resolve(Settings settings) {
        requireColumn(settings);
        Link wanted = settings.link();
        if (wanted == null) {
            return settings;
        }
        Link link = access.ask(store -> store.catalogue().resolve(wanted));
        if (!settings.oneAtATime()
                && access.ask(store -> store.catalogue().counters()).stream()
                        .anyMatch(found -> takesBlocks(found, link))) {
            throw BROKEN_LINK.because("counter.block-size", link);
        }
        Settings.Builder resolved = settings.toBuilder().link(link);
        LinkedValue row = access.read(store -> store.linked(link));
        if (row.step() > 1 && settings.step() == 1) {
            resolved.step(row.step()).start(Math.floorMod(row.value() - 1, row.step()) + 1);
        }
        return resolved.build();
    }

    /** Looks at the fed column if a change names another. */
    void requireChangedColumn(String counter, ChangeRule rule, @Nullable String key) {
        List<String> keys = Stream.ofNullable(key).toList();
        // A change that has been made, such as a new column, need not fit the settings that it has led to.
        Optional<CounterRow> unchanged = access.read(store -> store.findCounter(BookAccess.nameKey(counter))
                .filter(row -> store.keyed(row.id(), keys).isEmpty()));
        unchanged.ifPresent(row -> {
            Settings before = SettingsHistory.parse(row.settings()).settings();
            Settings after = rule.applyTo(before);
            if (!Objects.equals(before.feeds(), after.feeds())) {
                requireColumn(after);
            }
        });
    }

    private void requireColumn(Settings settings) {
        String column = settings.feeds();
        if (column != null) {
            requireColumn(column);
        }
    }

    void requireColumn(String column) {
        access.tell(store -> store.catalogue().findHighest(new FedColumn(column, true, "", text -> Optional.empty())));
    }

    /** All rows of a table belong to one program, so one that is listed speaks for the rest. */
    private static boolean takesBlocks(FoundCounter found, Link link) {
        Link listed = found.link();
        return listed != null
                && found.ask().contains(FoundCounter.Question.BLOCK_SIZE)
                && (link.table() == null
                        ? listed.key().equals(link.key())
                        : link.table().equals(listed.table()));
    }
}
