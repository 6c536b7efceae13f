package dev.counterfoil.tasks;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.Coverage;
import dev.counterfoil.exchange.register.Reconciliation;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares a counter's history with one of three things: a ledger's export, a folder of documents, or a column of the database. */
public record Comparing(
        String counter,
        @Nullable Path file,
        @Nullable Path folder,
        @Nullable String column) {
    public Comparing {
        if (folder != null ? file != null || column != null : (file == null) == (column == null)) {
            throw new InvalidInputException(
                    folder != null ? Message.of("document.folder-alone") : Message.of("reconcile.file-or-column"));
        }
    }

    /** {@code reading} says how a file is read. */
    public Reconciliation run(Book book, Supplier<TableOptions> reading, Coverage covered, Progress progress) {
        if (folder != null) {
            return Reconciliation.withFolder(book, counter, folder, covered, progress);
        }
        return file != null
                ? Reconciliation.withFile(book, counter, file, reading.get(), covered, progress)
                : Reconciliation.withColumn(book, counter, requireNonNull(column), covered, progress);
    }

    /** Writes the differences to a file, but never over the one that was compared. */
    public void save(Reconciliation result, Path out, Function<Message, String> say) {
        if (file != null) {
            WholeFile.refuseToReplace(file, out);
        }
        result.write(out, say);
    }
}
