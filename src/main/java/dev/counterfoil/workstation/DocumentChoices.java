package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Each counter's template and folder. They are kept here, since the same drive has another name on the next computer. */
public final class DocumentChoices {
    /**
     * Where a counter's documents come from and go to.
     *
     * @param template the file that is filled
     * @param folder where each copy is saved
     */
    public record Choice(Path template, Path folder) {}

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
        return template == null || folder == null
                ? Optional.empty()
                : Optional.of(new Choice(Path.of(template), Path.of(folder)));
    }

    /** Stores a counter's choice; null removes it. */
    public void put(Book book, String counter, @Nullable Choice choice) {
        String key = CounterKey.of(book, counter);
        file.update(all -> {
            PropertiesFile.set(all, key + ".template", choice == null ? null : choice.template);
            PropertiesFile.set(all, key + ".folder", choice == null ? null : choice.folder);
        });
    }
}
