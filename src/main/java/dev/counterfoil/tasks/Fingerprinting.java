package dev.counterfoil.tasks;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records the fingerprints of a counter's documents, and remembers their folder for the auditor's report. */
public record Fingerprinting(Workstation workstation, Book book, String counter) {
    /** A period of null is all of them. A reason lets files that have changed be recorded anew. */
    public NumberFiles.Recorded run(Path folder, @Nullable String period, @Nullable String reason, Progress progress) {
        Settings settings = Counters.named(book, counter).settings();
        String label = period == null
                ? null
                : settings.period(period).label().replace(Period.labelOf(Period.EVERY_CODE, ""), "");
        NumberFiles.Recorded result = new NumberFiles(book, settings, folder).record(label, reason, progress);
        workstation.documents().putFingerprinted(book, counter, folder);
        return result;
    }
}
