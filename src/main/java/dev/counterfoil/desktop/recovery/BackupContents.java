package dev.counterfoil.desktop.recovery;

import static dev.counterfoil.desktop.recovery.VerifyStatus.TEXT;

import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.model.Entry;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Notes how far each counter of a backup had come, by which a person can tell how old the backup is. */
final class BackupContents implements BookSink {
    private final Map<String, Entry> lastTaken = new HashMap<>();
    private String counter = "";

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        counter = name;
    }

    @Override
    public void entry(StoredEntry stored) {
        if (stored.entry().takesNumber() && stored.withdrawnBy() == 0) {
            lastTaken.put(counter, stored.entry());
        }
    }

    Optional<String> findLastNumber(String name) {
        return Optional.ofNullable(lastTaken.get(name))
                .map(entry -> TEXT.get("chain.last", entry.number(), Formats.dateTime(entry.at())));
    }
}
