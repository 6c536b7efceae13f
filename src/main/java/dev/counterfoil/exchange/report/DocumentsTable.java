package dev.counterfoil.exchange.report;

import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The report's page on the documents whose fingerprints are on the record. A book that has none has no such page. */
final class DocumentsTable {
    final Section section = new Section(Message.of("report.documents"), Message.of("report.documents-explained"))
            .with(Message.of("report.column.counter"), 15)
            .with(Message.of("report.column.result"), 85);

    void add(Book book, Settings counter, @Nullable String period, Optional<Path> folder, Progress progress) {
        Set<Long> recorded = NumberFiles.recorded(book, counter.name()).keySet();
        if (recorded.isEmpty()) {
            return;
        }
        try {
            NumberFiles files = new NumberFiles(
                    book, counter, folder.orElseThrow(() -> InvalidInputException.because("report.no-folder")));
            long[] unchanged = {0};
            files.forEach(period, progress, number -> {
                List<NumberFiles.Change> changes = files.changes(number);
                changes.forEach(change -> section.add(counter.name(), change.description()));
                unchanged[0] += changes.isEmpty() && recorded.contains(number.entry()) ? 1 : 0;
            });
            section.add(counter.name(), Message.of("report.documents-unchanged", unchanged[0]));
        } catch (InvalidInputException e) {
            section.add(counter.name(), Message.of("report.documents-not-compared", e.description()));
        }
    }
}
