package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Each counter's folder of documents. It is kept here, since the same drive has another name on the next computer. */
public final class DocumentChoices {
    /**
     * Where a counter's documents come from and go to.
     *
     * @param template a file that is filled where the book keeps no template, or null
     * @param folder where each copy is saved
     */
    public record Choice(@Nullable Path template, Path folder) {
        /** Returns it as it holds for a counter, unless there is no template at all. The book's goes first. */
        public Optional<Choice> findFor(Settings counter) {
            return counter.template() != null
                    ? Optional.of(new Choice(null, folder))
                    : Optional.of(this).filter(own -> template != null);
        }
    }

    private final PropertiesFile file;

    DocumentChoices(Path file) {
        this.file = new PropertiesFile(file);
    }

    /** Looks up a counter's choice. On a computer that has none at all, the database is not asked. */
    public Optional<Choice> find(Book book, String counter) {
        Properties all = file.read();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        String key = CounterKey.of(book, counter);
        String template = all.getProperty(key + ".template");
        String folder = all.getProperty(key + ".folder");
        return Optional.ofNullable(folder)
                .map(chosen -> new Choice(template == null ? null : Path.of(template), Path.of(chosen)));
    }

    /** Stores a counter's choice; null removes it. */
    public void put(Book book, String counter, @Nullable Choice choice) {
        String key = CounterKey.of(book, counter);
        file.update(all -> {
            PropertiesFile.set(all, key + ".template", choice == null ? null : choice.template);
            PropertiesFile.set(all, key + ".folder", choice == null ? null : choice.folder);
        });
    }

    /** Returns the folder from which a counter's fingerprints were last taken on this computer, or else that of its documents. */
    public Optional<Path> findFolder(Book book, String counter) {
        Properties all = file.read();
        return Optional.ofNullable(
                        all.isEmpty() ? null : all.getProperty(CounterKey.of(book, counter) + ".fingerprinted"))
                .map(Path::of)
                .or(() -> find(book, counter).map(Choice::folder));
    }

    public void putFingerprinted(Book book, String counter, Path folder) {
        String key = CounterKey.of(book, counter);
        file.update(all -> PropertiesFile.set(all, key + ".fingerprinted", folder.toAbsolutePath()));
    }
}
